/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-backups.h"

#include <glib/gstdio.h>

#include "model/storage/ql-library.h"

#define GAMES "games"

/* As g_file_set_contents() names its temporary files. */
#define LEFTOVER_PATTERN "^(current|study|[0-9a-f]+)\\.sgf\\.[0-9A-Z]{6}$"

GHashTable *
ql_game_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
}

void
ql_game_table_add (GHashTable *table, QlSavedGame *game)
{
  g_hash_table_replace (table, (gpointer) ql_saved_game_get_id (game), g_object_ref (game));
}

static char *
build_name (const char *folder, const char *id)
{
  return g_strdup_printf ("%s/%s.sgf", folder, id);
}

static char *
build_path (QlTransaction *transaction, QlSavedGame *game)
{
  g_autofree char *name = build_name (GAMES, ql_saved_game_get_id (game));

  return ql_transaction_build_path (transaction, name);
}

static void
make_folder (QlTransaction *transaction, const char *name)
{
  g_autofree char *path = ql_transaction_build_path (transaction, name);

  g_mkdir (path, 0700);
}

QlSavedGame *
ql_backups_parse (const char *sgf, GHashTable *known)
{
  QlSavedGame *game = known != NULL ? g_hash_table_lookup (known, sgf) : NULL;

  return game != NULL ? g_object_ref (game) : ql_saved_game_new_from_sgf (sgf, NULL);
}

QlSavedGame *
ql_backups_read (QlTransaction *transaction, const char *name, GHashTable *known)
{
  g_autofree char *path = ql_transaction_build_path (transaction, name);
  g_autofree char *sgf = NULL;

  return g_file_get_contents (path, &sgf, NULL, NULL) ? ql_backups_parse (sgf, known) : NULL;
}

GHashTable *
ql_backups_read_all (QlTransaction *transaction, GHashTable *known)
{
  g_autofree char *folder = ql_transaction_build_path (transaction, GAMES);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GHashTable *games = ql_game_table_new ();
  const char *file_name;

  ql_backups_sweep (transaction, GAMES);
  while (dir != NULL && (file_name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *id = g_strndup (file_name, strcspn (file_name, "."));
      g_autofree char *name = build_name (GAMES, id);
      g_autoptr (QlSavedGame) game = NULL;

      if (strcmp (file_name + strlen (id), ".sgf") == 0)
        game = ql_backups_read (transaction, name, known);
      if (game != NULL && strcmp (ql_saved_game_get_id (game), id) == 0 &&
          ql_library_check_size (game, NULL))
        ql_game_table_add (games, game);
    }
  return games;
}

gboolean
ql_backups_write (QlTransaction *transaction, QlSavedGame *game)
{
  g_autofree char *name = build_name (GAMES, ql_saved_game_get_id (game));

  return ql_transaction_write_file (transaction, name, ql_saved_game_get_sgf (game));
}

/* A game that has outgrown the library is archived again after each move, and replaces its earlier
 * state. But if the game went on from an older state, what is there has moves that @game lacks. */
static char *
choose_archive_name (QlTransaction *transaction, QlSavedGame *game)
{
  for (int n = 1;; n++)
    {
      g_autofree char *stem = n == 1 ? g_strdup (ql_saved_game_get_id (game))
                                     : g_strdup_printf ("%s-%d", ql_saved_game_get_id (game), n);
      g_autofree char *name = build_name (QL_FOLDER_ARCHIVE, stem);
      g_autofree char *path = ql_transaction_build_path (transaction, name);
      GStatBuf status;

      if (g_stat (path, &status) != 0 ||
          (gsize) status.st_size <= strlen (ql_saved_game_get_sgf (game)))
        return g_steal_pointer (&name);
    }
}

/* The archive has the only copy. A file that is moved there is on the disk already, where a new one
 * might not outlast a power cut. */
gboolean
ql_backups_archive (QlTransaction *transaction, QlSavedGame *game)
{
  g_autofree char *name = choose_archive_name (transaction, game);
  g_autofree char *from = build_path (transaction, game);
  g_autofree char *to = ql_transaction_build_path (transaction, name);
  g_autofree char *sgf = NULL;

  make_folder (transaction, QL_FOLDER_ARCHIVE);
  if (g_file_get_contents (from, &sgf, NULL, NULL) &&
      strcmp (sgf, ql_saved_game_get_sgf (game)) == 0 && g_rename (from, to) == 0)
    return TRUE;
  return ql_transaction_write_file (transaction, name, ql_saved_game_get_sgf (game));
}

void
ql_backups_remove (QlTransaction *transaction, const char *id)
{
  g_autofree char *name = build_name (GAMES, id);

  ql_transaction_remove_file (transaction, name);
}

void
ql_backups_complete (QlTransaction *transaction, GPtrArray *games, GHashTable *backups)
{
  make_folder (transaction, GAMES);
  for (guint i = 0; i < games->len; i++)
    {
      QlSavedGame *game = games->pdata[i];
      QlSavedGame *backup = g_hash_table_lookup (backups, ql_saved_game_get_id (game));
      g_autofree char *path = NULL;

      if (backup != NULL && !ql_saved_game_is_newer (game, backup))
        continue;
      path = build_path (transaction, game);
      if (!g_file_set_contents (path, ql_saved_game_get_sgf (game), -1, NULL))
        return;
    }
}

void
ql_backups_link (QlTransaction *transaction, const char *name, QlSavedGame *game)
{
  g_autofree char *backup_name = build_name (GAMES, ql_saved_game_get_id (game));
  g_autoptr (QlSavedGame) backup = ql_backups_read (transaction, backup_name, NULL);
  g_autofree char *from = ql_transaction_build_path (transaction, name);
  g_autofree char *to = ql_transaction_build_path (transaction, backup_name);
  g_autofree char *temporary = g_strconcat (to, ".LINKED", NULL);

  if (ql_saved_game_is_blank (game) || (backup != NULL && !ql_saved_game_is_newer (game, backup)))
    return;
  make_folder (transaction, GAMES);
  if (link (from, temporary) != 0 || g_rename (temporary, to) != 0)
    ql_backups_write (transaction, game);
}

void
ql_backups_sweep (QlTransaction *transaction, const char *name)
{
  g_autofree char *folder = ql_transaction_build_path (transaction, name);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) leftover = g_regex_new (LEFTOVER_PATTERN, G_REGEX_RAW, 0, NULL);
  const char *file_name;

  while (dir != NULL && (file_name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match (leftover, file_name, 0, NULL))
      {
        g_autofree char *path = g_build_filename (folder, file_name, NULL);

        g_unlink (path);
      }
}
