/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-game-folder.h"

#include <glib/gstdio.h>
#include <stdint.h>

#include "model/storage/ql-game-table.h"

#define ID_PATTERN "[0-9a-f]{" G_STRINGIFY (QL_GAME_ID_LENGTH) "}"

struct _QlGameFolder
{
  const char *name;
  char *etag;        /* of the folder, when @games last matched all of it */
  GHashTable *etags; /* id to the etag of its file as last seen, even if that is unreadable */
  GHashTable *games;
};

QlGameFolder *
ql_game_folder_new (const char *name)
{
  QlGameFolder *self = g_new0 (QlGameFolder, 1);

  self->name = name;
  self->etags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->games = ql_game_table_new ();
  return self;
}

void
ql_game_folder_free (QlGameFolder *self)
{
  g_free (self->etag);
  g_hash_table_unref (self->etags);
  g_hash_table_unref (self->games);
  g_free (self);
}

GHashTable *
ql_game_folder_get_games (QlGameFolder *self)
{
  return self->games;
}

guint
ql_game_folder_count_unreadable (QlGameFolder *self)
{
  return g_hash_table_size (self->etags) - g_hash_table_size (self->games);
}

static char *
build_name (QlGameFolder *self, const char *id)
{
  return g_strdup_printf ("%s/%s.sgf", self->name, id);
}

/* A text that changes whenever the file or folder does; NULL if there is none. */
static char *
dup_etag (QlTransaction *transaction, const char *name)
{
  g_autofree char *path = ql_transaction_build_path (transaction, name);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

/* Takes @etag, which is NULL if the file is gone. @game is NULL if the file holds none. */
static void
remember (QlGameFolder *self, const char *id, char *etag, QlSavedGame *game)
{
  g_autofree char *key = g_strdup (id);
  g_autoptr (QlSavedGame) placed =
      game != NULL ? ql_saved_game_with_archived (game, g_str_equal (self->name, QL_FOLDER_ARCHIVE))
                   : NULL;

  if (placed != NULL && etag != NULL)
    ql_game_table_add (self->games, placed);
  else
    g_hash_table_remove (self->games, key);
  if (etag != NULL)
    g_hash_table_insert (self->etags, g_steal_pointer (&key), etag);
  else
    g_hash_table_remove (self->etags, key);
}

void
ql_game_folder_read (QlGameFolder *self,
                     QlTransaction *transaction,
                     GHashTable *known,
                     const char *id)
{
  g_autofree char *name = build_name (self, id);
  g_autofree char *path = ql_transaction_build_path (transaction, name);
  g_autofree char *etag = dup_etag (transaction, name);
  g_autofree char *sgf = NULL;
  g_autoptr (QlSavedGame) game = NULL;
  QlSavedGame *expected = g_hash_table_lookup (known, id);

  if (g_strcmp0 (etag, g_hash_table_lookup (self->etags, id)) == 0)
    return;
  if (etag != NULL && g_file_get_contents (path, &sgf, NULL, NULL))
    game = expected != NULL && strcmp (ql_saved_game_get_sgf (expected), sgf) == 0
               ? g_object_ref (expected)
               : ql_saved_game_new_from_sgf (sgf, NULL);
  if (game != NULL && strcmp (ql_saved_game_get_id (game), id) != 0)
    g_clear_object (&game);
  remember (self, id, g_steal_pointer (&etag), game);
}

static gboolean
is_up_to_date (QlGameFolder *self, QlTransaction *transaction)
{
  g_autofree char *etag = dup_etag (transaction, self->name);

  return g_strcmp0 (etag, self->etag) == 0;
}

static void
mark_up_to_date (QlGameFolder *self, QlTransaction *transaction)
{
  g_free (self->etag);
  self->etag = dup_etag (transaction, self->name);
}

void
ql_game_folder_read_all (QlGameFolder *self, QlTransaction *transaction, GHashTable *known)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) names = NULL;
  GHashTableIter iter;
  gpointer id;

  if (is_up_to_date (self, transaction))
    return;
  ql_transaction_remove_leftovers (transaction, self->name, ID_PATTERN);
  names = ql_transaction_list_files (transaction, self->name, "^" ID_PATTERN "\\.sgf$");
  for (int i = 0; names[i] != NULL; i++)
    g_hash_table_add (ids, g_strndup (names[i] + strlen (self->name) + 1, QL_GAME_ID_LENGTH));
  /* Those that were there before may have been deleted. */
  for (g_hash_table_iter_init (&iter, self->etags); g_hash_table_iter_next (&iter, &id, NULL);)
    g_hash_table_add (ids, g_strdup (id));

  for (g_hash_table_iter_init (&iter, ids); g_hash_table_iter_next (&iter, &id, NULL);)
    ql_game_folder_read (self, transaction, known, id);
  mark_up_to_date (self, transaction);
}

/* Notes that this process has made the file of @id hold @game, or with NULL has removed it. A
 * folder that was up to date before still is. */
static void
note_change (QlGameFolder *self,
             QlTransaction *transaction,
             const char *id,
             QlSavedGame *game,
             gboolean was_up_to_date)
{
  g_autofree char *name = build_name (self, id);

  remember (self, id, game != NULL ? dup_etag (transaction, name) : NULL, game);
  if (was_up_to_date)
    mark_up_to_date (self, transaction);
}

static gboolean
holds (QlGameFolder *self, QlTransaction *transaction, QlSavedGame *game)
{
  g_autoptr (GHashTable) known = ql_game_table_new ();
  QlSavedGame *found;

  ql_game_table_add (known, game);
  ql_game_folder_read (self, transaction, known, ql_saved_game_get_id (game));
  found = g_hash_table_lookup (self->games, ql_saved_game_get_id (game));
  return found != NULL && ql_saved_game_has_same_text (found, game);
}

gboolean
ql_game_folder_write (QlGameFolder *self,
                      QlTransaction *transaction,
                      QlSavedGame *game,
                      QlWriteMode mode)
{
  g_autofree char *name = build_name (self, ql_saved_game_get_id (game));
  const gboolean was_up_to_date = is_up_to_date (self, transaction);

  if (holds (self, transaction, game))
    return TRUE;
  if (!ql_transaction_write_file_full (transaction, name, ql_saved_game_get_sgf (game), mode))
    return FALSE;
  note_change (self, transaction, ql_saved_game_get_id (game), game, was_up_to_date);
  return TRUE;
}

gboolean
ql_game_folder_take (QlGameFolder *self,
                     QlTransaction *transaction,
                     QlSavedGame *game,
                     QlGameFolder *from)
{
  const char *id = ql_saved_game_get_id (game);
  g_autofree char *old_name = build_name (from, id);
  g_autofree char *new_name = build_name (self, id);
  g_autofree char *old_path = ql_transaction_build_path (transaction, old_name);
  g_autofree char *new_path = ql_transaction_build_path (transaction, new_name);
  const gboolean was_up_to_date = is_up_to_date (self, transaction);
  const gboolean from_was_up_to_date = is_up_to_date (from, transaction);

  if (!holds (from, transaction, game) || g_rename (old_path, new_path) != 0)
    return ql_game_folder_write (self, transaction, game, QL_WRITE_SYNCED);
  note_change (self, transaction, id, game, was_up_to_date);
  note_change (from, transaction, id, NULL, from_was_up_to_date);
  return TRUE;
}

void
ql_game_folder_remove (QlGameFolder *self, QlTransaction *transaction, const char *id)
{
  g_autofree char *name = build_name (self, id);
  const gboolean was_up_to_date = is_up_to_date (self, transaction);

  ql_transaction_remove_file (transaction, name);
  note_change (self, transaction, id, NULL, was_up_to_date);
}
