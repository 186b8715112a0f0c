/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-progress.h"

#define GENERAL "Puzzles"
#define PROGRESS "Progress"
#define OWN "Own"

QlProgressFile *
ql_puzzle_progress_read (QlTransaction *transaction)
{
  static const QlProgressFormat format = { "puzzles.ini", GENERAL, 1 };

  return ql_progress_file_read (&format, transaction);
}

QlPuzzleStanding
ql_puzzle_progress_get_standing (QlProgressFile *self, const char *id)
{
  g_autofree char *word =
      g_key_file_get_value (ql_progress_file_get_keys (self), PROGRESS, id, NULL);

  if (word == NULL)
    return QL_STANDING_OPEN;
  return strcmp (word, "solved") == 0 ? QL_STANDING_SOLVED : QL_STANDING_HELPED;
}

void
ql_puzzle_progress_raise_standing (QlProgressFile *self, const char *id, QlPuzzleStanding standing)
{
  if (standing > ql_puzzle_progress_get_standing (self, id))
    ql_progress_file_set (self, PROGRESS, id, standing == QL_STANDING_SOLVED ? "solved" : "helped");
}

char *
ql_puzzle_progress_dup_current (QlProgressFile *self)
{
  return g_key_file_get_value (ql_progress_file_get_keys (self), GENERAL, "current", NULL);
}

void
ql_puzzle_progress_set_current (QlProgressFile *self, const char *id)
{
  ql_progress_file_set (self, GENERAL, "current", id);
}

GDateTime *
ql_puzzle_progress_dup_searched (QlProgressFile *self)
{
  g_autofree char *text =
      g_key_file_get_value (ql_progress_file_get_keys (self), GENERAL, "searched-until", NULL);

  return text != NULL ? g_date_time_new_from_iso8601 (text, NULL) : NULL;
}

void
ql_puzzle_progress_set_searched (QlProgressFile *self, GDateTime *time)
{
  g_autofree char *text = g_date_time_format_iso8601 (time);

  ql_progress_file_set (self, GENERAL, "searched-until", text);
}

GPtrArray *
ql_puzzle_progress_list_own (QlProgressFile *self)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
  g_auto (GStrv) ids = g_key_file_get_keys (ql_progress_file_get_keys (self), OWN, NULL, NULL);

  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autofree char *text =
          g_key_file_get_value (ql_progress_file_get_keys (self), OWN, ids[i], NULL);
      g_autoptr (QlPuzzle) puzzle = ql_puzzle_parse (text, NULL);

      if (puzzle != NULL && puzzle->chapter == QL_CHAPTER_OWN)
        g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
    }
  return puzzles;
}

void
ql_puzzle_progress_add_own (QlProgressFile *self, const QlPuzzle *puzzle)
{
  g_autofree char *text = ql_puzzle_to_text (puzzle);

  ql_progress_file_set (self, OWN, puzzle->id, text);
}
