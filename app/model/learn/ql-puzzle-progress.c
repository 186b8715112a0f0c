/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-progress.h"

#include <glib/gi18n.h>

#define FILE_NAME "puzzles.ini"
#define FORMAT_VERSION 1

#define GENERAL "Puzzles"
#define PROGRESS "Progress"
#define OWN "Own"

/* NULL if the file has to be left alone. */
static GKeyFile *
load (QlTransaction *transaction)
{
  g_autofree char *path = ql_transaction_build_path (transaction, FILE_NAME);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  int version = 0;

  if (g_file_get_contents (path, &text, &length, &error) ? length == 0
                                                         : error->code == G_FILE_ERROR_NOENT)
    return g_steal_pointer (&file);
  if (text != NULL && g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (file, GENERAL, "version", NULL);
  if (version == FORMAT_VERSION)
    return g_steal_pointer (&file);

  ql_transaction_fail (
      transaction,
      version > FORMAT_VERSION
          ? _ ("%s was saved by a later version of Quinline and is left untouched. "
               "Progress in the puzzles is not kept")
          : _ ("%s cannot be read and is left untouched. Progress in the puzzles "
               "is not kept until you remove it"),
      path);
  return NULL;
}

GKeyFile *
ql_puzzle_progress_read (QlTransaction *transaction)
{
  GKeyFile *file = load (transaction);

  return file != NULL ? file : g_key_file_new ();
}

static void
merge_group (GKeyFile *into, GKeyFile *from, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (from, group, NULL, NULL);

  for (int i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      g_autofree char *value = g_key_file_get_value (from, group, keys[i], NULL);

      if (strcmp (group, PROGRESS) == 0)
        ql_puzzle_progress_raise_standing (into, keys[i],
                                           ql_puzzle_progress_get_standing (from, keys[i]));
      else
        g_key_file_set_value (into, group, keys[i], value);
    }
}

static void
merge (GKeyFile *into, GKeyFile *from)
{
  g_key_file_set_integer (into, GENERAL, "version", FORMAT_VERSION);
  merge_group (into, from, GENERAL);
  merge_group (into, from, PROGRESS);
  merge_group (into, from, OWN);
}

static void
save (QlTransaction *transaction, gpointer changes)
{
  g_autoptr (GKeyFile) file = load (transaction);
  g_autofree char *text = NULL;

  if (file == NULL)
    return;
  merge (file, changes);
  text = g_key_file_to_data (file, NULL, NULL);
  ql_transaction_write_file (transaction, FILE_NAME, text);
}

void
ql_puzzle_progress_save (GKeyFile *self, QlStore *store)
{
  GKeyFile *copy = g_key_file_new ();

  merge (copy, self);
  ql_store_queue (store, save, (GDestroyNotify) g_key_file_unref, copy);
}

QlPuzzleStanding
ql_puzzle_progress_get_standing (GKeyFile *self, const char *id)
{
  g_autofree char *word = g_key_file_get_value (self, PROGRESS, id, NULL);

  if (word == NULL)
    return QL_STANDING_OPEN;
  return strcmp (word, "solved") == 0 ? QL_STANDING_SOLVED : QL_STANDING_HELPED;
}

void
ql_puzzle_progress_raise_standing (GKeyFile *self, const char *id, QlPuzzleStanding standing)
{
  if (standing > ql_puzzle_progress_get_standing (self, id))
    g_key_file_set_value (self, PROGRESS, id, standing == QL_STANDING_SOLVED ? "solved" : "helped");
}

char *
ql_puzzle_progress_dup_current (GKeyFile *self)
{
  return g_key_file_get_value (self, GENERAL, "current", NULL);
}

void
ql_puzzle_progress_set_current (GKeyFile *self, const char *id)
{
  g_key_file_set_value (self, GENERAL, "current", id);
}

GDateTime *
ql_puzzle_progress_dup_searched (GKeyFile *self)
{
  g_autofree char *text = g_key_file_get_value (self, GENERAL, "searched-until", NULL);

  return text != NULL ? g_date_time_new_from_iso8601 (text, NULL) : NULL;
}

void
ql_puzzle_progress_set_searched (GKeyFile *self, GDateTime *time)
{
  g_autofree char *text = g_date_time_format_iso8601 (time);

  g_key_file_set_value (self, GENERAL, "searched-until", text);
}

GPtrArray *
ql_puzzle_progress_list_own (GKeyFile *self)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
  g_auto (GStrv) ids = g_key_file_get_keys (self, OWN, NULL, NULL);

  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autofree char *text = g_key_file_get_value (self, OWN, ids[i], NULL);
      g_autoptr (QlPuzzle) puzzle = ql_puzzle_parse (text, NULL);

      if (puzzle != NULL && puzzle->chapter == QL_CHAPTER_OWN)
        g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
    }
  return puzzles;
}

void
ql_puzzle_progress_add_own (GKeyFile *self, const QlPuzzle *puzzle)
{
  g_autofree char *text = ql_puzzle_to_text (puzzle);

  g_key_file_set_value (self, OWN, puzzle->id, text);
}
