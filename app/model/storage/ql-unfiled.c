/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-unfiled.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/storage/ql-game-folder.h"
#include "records/formats/ql-sgf.h"

#define FOLDER_STUDIES "studies"
#define DATE_LENGTH (sizeof "2026-01-31" - 1)

static char *
dup_contents (QlTransaction *transaction, const char *name)
{
  g_autofree char *path = ql_transaction_build_path (transaction, name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

QlSavedGame *
ql_unfiled_read_game (QlTransaction *transaction, const char *name)
{
  g_autofree char *sgf = dup_contents (transaction, name);

  return sgf != NULL ? ql_saved_game_new_from_sgf (sgf, NULL) : NULL;
}

/* Each state has a name of its own, so that the library never removes one that it has not read. */
static char *
build_name (QlSavedGame *game)
{
  g_autofree char *time = g_date_time_format (ql_saved_game_get_modified (game), "%Y%m%dT%H%M%S%f");

  return g_strdup_printf (QL_FOLDER_UNFILED "/%s-%s.sgf", ql_saved_game_get_id (game), time);
}

gboolean
ql_unfiled_write (QlTransaction *transaction, QlSavedGame *game)
{
  g_autofree char *name = build_name (game);

  return ql_transaction_write_file_full (transaction, name, ql_saved_game_get_sgf (game),
                                         QL_WRITE_QUIET);
}

void
ql_unfiled_link (QlTransaction *transaction, QlSavedGame *game, const char *name)
{
  g_autofree char *new_name = build_name (game);
  g_autofree char *from = ql_transaction_build_path (transaction, name);
  g_autofree char *to = ql_transaction_build_path (transaction, new_name);
  g_autofree char *folder = g_path_get_dirname (to);

  g_mkdir (folder, 0700);
  if (link (from, to) != 0 && errno != EEXIST)
    ql_unfiled_write (transaction, game);
}

/* Takes @game, which may be NULL. */
static void
add_file (GHashTable *files, const char *name, QlSavedGame *game)
{
  if (game != NULL)
    g_hash_table_insert (files, g_strdup (name), game);
}

void
ql_unfiled_find (QlTransaction *transaction, GHashTable *files)
{
  g_auto (GStrv) names =
      ql_transaction_list_files (transaction, QL_FOLDER_UNFILED, "^[0-9a-f]+-[0-9T]+\\.sgf$");

  for (int i = 0; names[i] != NULL; i++)
    add_file (files, names[i], ql_unfiled_read_game (transaction, names[i]));
}

/* The id depends on the text, so a file that is taken in twice gives one game. */
static QlSavedGame *
identify (QlRecord *record, const char *sgf)
{
  g_autofree char *id = ql_saved_game_derive_id (sgf);

  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_ID, id);
  return ql_saved_game_new (record, NULL);
}

QlSavedGame *
ql_unfiled_fork (QlSavedGame *game)
{
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);

  return identify (record, ql_saved_game_get_sgf (game));
}

static void
set_default (QlRecord *record, const char *property, const char *value)
{
  if (ql_record_get_property (record, QL_NODE_ROOT, property) == NULL)
    ql_record_set_property (record, QL_NODE_ROOT, property, value);
}

static QlSavedGame *
read_study (QlTransaction *transaction, const char *name)
{
  g_autofree char *sgf = dup_contents (transaction, name);
  g_autoptr (QlRecord) record = sgf != NULL ? ql_sgf_read_stored (sgf, NULL) : NULL;
  g_autofree char *day = g_strndup (name + strlen (FOLDER_STUDIES "/"), DATE_LENGTH);
  g_autofree char *noon = g_strconcat (day, "T12:00:00Z", NULL);
  g_autofree char *title = NULL;
  const char *subject;

  if (record == NULL)
    return NULL;
  /* A file that was once the open study names what it is about. */
  subject = ql_record_get_property (record, QL_NODE_ROOT, "QYN");
  title = g_strdup_printf (_ ("Study: %s"), subject != NULL ? subject : day);
  set_default (record, "GN", title);
  set_default (record, QL_PROPERTY_STUDY, "");
  set_default (record, QL_PROPERTY_MODIFIED, noon);
  return identify (record, sgf);
}

void
ql_unfiled_find_strays (QlTransaction *transaction, GHashTable *files)
{
  g_auto (GStrv) studies = ql_transaction_list_files (transaction, FOLDER_STUDIES,
                                                      "^\\d{4}-\\d\\d-\\d\\d-[0-9a-f]+\\.sgf$");
  g_auto (GStrv) lines =
      ql_transaction_list_files (transaction, QL_FOLDER_ARCHIVE, "^[0-9a-f]{12}-\\d+\\.sgf$");

  for (int i = 0; studies[i] != NULL; i++)
    add_file (files, studies[i], read_study (transaction, studies[i]));
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (QlSavedGame) game = ql_unfiled_read_game (transaction, lines[i]);

      add_file (files, lines[i], game != NULL ? ql_unfiled_fork (game) : NULL);
    }
}
