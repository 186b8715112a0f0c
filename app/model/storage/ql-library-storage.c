/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-library-storage.h"

#include <glib/gi18n.h>

#include "model/storage/ql-game-folder.h"
#include "model/storage/ql-game-table.h"
#include "model/storage/ql-library-key.h"
#include "model/storage/ql-unfiled.h"

struct _QlLibraryStorage
{
  QlLibraryKey key; /* with the edits of this transaction */
  QlGameFolder *files;
  QlGameFolder *archive;
  GHashTable *unsaved; /* games that are listed though the key or the archive has not taken them */

  /* These are of one transaction. */
  QlTransaction *transaction;
  gboolean key_has_changed;
  GHashTable *tried;   /* games whose file has been written, or has failed */
  GPtrArray *leaving;  /* ids whose files go once the key is written */
  GHashTable *unfiled; /* a file's name to its game; the file goes once the game is safe */
};

QlLibraryStorage *
ql_library_storage_new (void)
{
  QlLibraryStorage *self = g_new0 (QlLibraryStorage, 1);

  ql_library_key_init (&self->key);
  self->files = ql_game_folder_new (QL_FOLDER_GAMES);
  self->archive = ql_game_folder_new (QL_FOLDER_ARCHIVE);
  self->unsaved = ql_game_table_new ();
  self->tried = ql_game_table_new ();
  self->leaving = g_ptr_array_new_with_free_func (g_free);
  self->unfiled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
ql_library_storage_free (QlLibraryStorage *self)
{
  ql_library_key_clear (&self->key);
  ql_game_folder_free (self->files);
  ql_game_folder_free (self->archive);
  g_hash_table_unref (self->unsaved);
  g_hash_table_unref (self->tried);
  g_ptr_array_unref (self->leaving);
  g_hash_table_unref (self->unfiled);
  g_free (self);
}

void
ql_library_storage_begin (QlLibraryStorage *self, QlTransaction *transaction)
{
  self->transaction = transaction;
  self->key_has_changed = FALSE;
  g_hash_table_remove_all (self->tried);
  g_ptr_array_set_size (self->leaving, 0);
  g_hash_table_remove_all (self->unfiled);
  ql_library_key_read (&self->key, transaction);
}

void
ql_library_storage_read_files (QlLibraryStorage *self)
{
  guint n;

  ql_game_folder_read_all (self->files, self->transaction, self->key.games);
  ql_game_folder_read_all (self->archive, self->transaction, self->key.games);
  n = self->key.unreadable->len + ql_game_folder_count_unreadable (self->archive);
  if (n > 0)
    ql_transaction_notify (self->transaction,
                           ngettext ("%u saved game cannot be read and is left untouched",
                                     "%u saved games cannot be read and are left untouched", n),
                           n);
}

/* The games outside the archive. */
static GHashTable *
get_main_games (QlLibraryStorage *self)
{
  return self->key.state == QL_LIBRARY_KEY_FOREIGN ? ql_game_folder_get_games (self->files)
                                                   : self->key.games;
}

/* Either may be NULL. @preferred wins a tie. */
static QlSavedGame *
get_later (QlSavedGame *preferred, QlSavedGame *other)
{
  return preferred == NULL || (other != NULL && ql_saved_game_is_newer (other, preferred))
             ? other
             : preferred;
}

static QlSavedGame *
find_in (QlGameFolder *folder, const char *id)
{
  return g_hash_table_lookup (ql_game_folder_get_games (folder), id);
}

/* The state of a game that is listed, from what has been read so far. */
static QlSavedGame *
find_listed (QlLibraryStorage *self, const char *id)
{
  return get_later (
      g_hash_table_lookup (self->unsaved, id),
      get_later (g_hash_table_lookup (get_main_games (self), id), find_in (self->archive, id)));
}

QlSavedGame *
ql_library_storage_lookup (QlLibraryStorage *self, const char *id)
{
  QlSavedGame *game;

  if (self->key.state == QL_LIBRARY_KEY_FOREIGN)
    ql_game_folder_read (self->files, self->transaction, self->key.games, id);
  ql_game_folder_read (self->archive, self->transaction, self->key.games, id);
  game = find_listed (self, id);
  return game != NULL ? g_object_ref (game) : NULL;
}

/* Its file outside the archive goes too. */
static void
remove_from_key (QlLibraryStorage *self, const char *id)
{
  if (g_hash_table_contains (self->key.games, id))
    {
      g_ptr_array_add (self->leaving, g_strdup (id));
      g_hash_table_remove (self->key.games, id);
      self->key_has_changed = TRUE;
    }
  else
    ql_game_folder_remove (self->files, self->transaction, id);
}

/* A game that is imported or archived takes a free place, but only a star that is given to it here
 * makes it take another game's. */
static gboolean
belongs_in_key (QlLibraryStorage *self, QlSavedGame *game)
{
  GHashTable *games = get_main_games (self);

  if (strlen (ql_saved_game_get_sgf (game)) > (gsize) QL_LIBRARY_MAX_GAME_KIB * 1024)
    return FALSE;
  if (g_hash_table_size (games) < QL_LIBRARY_MAX_GAMES ||
      g_hash_table_contains (games, ql_saved_game_get_id (game)))
    return TRUE;
  return ql_saved_game_is_archived (game) ? ql_saved_game_get_starred (game)
                                          : !ql_saved_game_is_imported (game);
}

void
ql_library_storage_replace (QlLibraryStorage *self, QlSavedGame *game)
{
  const char *id = ql_saved_game_get_id (game);
  const gboolean in_key = belongs_in_key (self, game);
  g_autoptr (QlSavedGame) placed = ql_saved_game_with_archived (game, !in_key);

  ql_game_table_add (self->tried, placed);
  ql_game_table_add (self->unsaved, placed);
  if (in_key)
    {
      ql_game_folder_write (self->files, self->transaction, placed, QL_WRITE_COPY);
      ql_game_table_add (self->key.games, placed);
      self->key_has_changed = TRUE;
    }
  else if (ql_game_folder_write (self->archive, self->transaction, placed,
                                 ql_saved_game_is_imported (game) ? QL_WRITE_COPY
                                                                  : QL_WRITE_SYNCED))
    {
      g_hash_table_remove (self->unsaved, id);
      remove_from_key (self, id);
    }
}

void
ql_library_storage_save (QlLibraryStorage *self, QlSavedGame *game)
{
  g_autoptr (QlSavedGame) stored = ql_library_storage_lookup (self, ql_saved_game_get_id (game));
  g_autoptr (QlSavedGame) labelled = NULL;

  if (stored != NULL && !ql_saved_game_is_newer (game, stored))
    return;
  labelled = stored == NULL ? g_object_ref (game)
                            : ql_saved_game_relabel (game, ql_saved_game_get_name (stored),
                                                     ql_saved_game_get_starred (stored));
  ql_library_storage_replace (self, labelled);
}

void
ql_library_storage_remove (QlLibraryStorage *self, const char *id)
{
  g_autofree char *review = ql_saved_game_name_review (id);

  g_hash_table_remove (self->unsaved, id);
  ql_game_folder_remove (self->archive, self->transaction, id);
  remove_from_key (self, id);
  ql_transaction_remove_file (self->transaction, review);
}

/* An archived state that the key hides is left over from a move between the two. But if it is the
 * longer one, the game went on from an earlier state, and it has moves that the key lacks. */
static void
resolve_hidden_state (QlLibraryStorage *self, QlSavedGame *game)
{
  const char *id = ql_saved_game_get_id (game);
  QlSavedGame *hidden = find_in (self->archive, id);
  g_autoptr (QlSavedGame) fork = NULL;

  if (hidden == NULL || ql_saved_game_is_newer (hidden, game))
    return;
  if (ql_saved_game_is_newer (game, hidden) &&
      strlen (ql_saved_game_get_sgf (hidden)) > strlen (ql_saved_game_get_sgf (game)))
    fork = ql_unfiled_fork (hidden);
  if (fork == NULL ||
      ql_game_folder_write (self->archive, self->transaction, fork, QL_WRITE_SYNCED))
    ql_game_folder_remove (self->archive, self->transaction, id);
}

void
ql_library_storage_repair (QlLibraryStorage *self)
{
  g_autoptr (GPtrArray) games = ql_game_table_list (self->key.games);

  for (guint i = 0; i < games->len; i++)
    {
      QlSavedGame *game = games->pdata[i];
      QlSavedGame *file = find_in (self->files, ql_saved_game_get_id (game));

      if (file == NULL || ql_saved_game_is_newer (game, file))
        ql_game_folder_write (self->files, self->transaction, game, QL_WRITE_QUIET);
      resolve_hidden_state (self, game);
    }
  ql_transaction_remove_leftovers (self->transaction, ".", "study(-[0-9a-f]+)?");
  ql_unfiled_find_strays (self->transaction, self->unfiled);
}

/* Returns FALSE if the archive cannot be written. */
static gboolean
move_to_archive (QlLibraryStorage *self, QlSavedGame *game)
{
  const char *id = ql_saved_game_get_id (game);
  g_autoptr (QlSavedGame) latest = ql_library_storage_lookup (self, id);

  if (!ql_game_folder_take (self->archive, self->transaction, latest, self->files))
    return FALSE;
  g_hash_table_remove (self->unsaved, id);
  remove_from_key (self, id);
  return TRUE;
}

/* Imported games go before the user's own, and of each kind the oldest first. Starred games stay
 * even past the limit. */
static void
archive_surplus (QlLibraryStorage *self)
{
  g_autoptr (GPtrArray) games = ql_game_table_list (self->key.games);

  for (int pass = 0; pass < 2; pass++)
    for (guint i = games->len; i > 0 && g_hash_table_size (self->key.games) > QL_LIBRARY_MAX_GAMES;
         i--)
      {
        QlSavedGame *game = games->pdata[i - 1];

        if (!ql_saved_game_get_starred (game) && ql_saved_game_is_imported (game) == (pass == 0) &&
            !move_to_archive (self, game))
          return;
      }
  if (g_hash_table_size (self->key.games) < games->len)
    ql_transaction_notify (self->transaction, _ ("The library is full, so older games move to the "
                                                 "archive. They stay in the list and the results"));
}

/* Returns whether the edits have reached the key, or the files that stand in for it. */
static gboolean
write_key (QlLibraryStorage *self)
{
  if (self->key.state != QL_LIBRARY_KEY_USABLE)
    return self->key.state == QL_LIBRARY_KEY_FOREIGN;
  archive_surplus (self);
  return ql_library_key_write (&self->key, self->transaction);
}

static gboolean
has_file (QlLibraryStorage *self, QlSavedGame *game)
{
  QlSavedGame *file = find_in (self->files, ql_saved_game_get_id (game));

  return file != NULL && ql_saved_game_has_same_text (file, game);
}

/* For g_hash_table_foreach_remove() on the unsaved games, once the key is written. */
static gboolean
finish_saving (gpointer id, gpointer game, gpointer data)
{
  QlLibraryStorage *self = data;

  if (g_hash_table_lookup (self->key.games, id) != game ||
      (self->key.state == QL_LIBRARY_KEY_FOREIGN && !has_file (self, game)))
    return FALSE;
  if (find_in (self->archive, id) != NULL)
    ql_game_folder_remove (self->archive, self->transaction, id);
  return TRUE;
}

static void
retry_unsaved (QlLibraryStorage *self)
{
  g_autoptr (GPtrArray) games = ql_game_table_list (self->unsaved);

  for (guint i = 0; i < games->len; i++)
    {
      const char *id = ql_saved_game_get_id (games->pdata[i]);
      g_autoptr (QlSavedGame) latest = ql_library_storage_lookup (self, id);

      if (latest != games->pdata[i])
        g_hash_table_remove (self->unsaved, id);
      else if (!g_hash_table_contains (self->tried, id))
        ql_library_storage_replace (self, latest);
    }
}

static void
take_in_unfiled (gpointer name, gpointer game, gpointer self)
{
  ql_library_storage_save (self, game);
}

static void
remove_unfiled (gpointer name, gpointer game, gpointer data)
{
  QlLibraryStorage *self = data;
  QlSavedGame *unsaved = g_hash_table_lookup (self->unsaved, ql_saved_game_get_id (game));

  if (unsaved == NULL || has_file (self, unsaved))
    ql_transaction_remove_file (self->transaction, name);
}

void
ql_library_storage_commit (QlLibraryStorage *self)
{
  ql_unfiled_find (self->transaction, self->unfiled);
  g_hash_table_foreach (self->unfiled, take_in_unfiled, self);
  retry_unsaved (self);

  if (self->key_has_changed && write_key (self))
    {
      g_hash_table_foreach_remove (self->unsaved, finish_saving, self);
      for (guint i = 0; i < self->leaving->len; i++)
        if (!g_hash_table_contains (self->key.games, self->leaving->pdata[i]))
          ql_game_folder_remove (self->files, self->transaction, self->leaving->pdata[i]);
    }
  else if (self->key_has_changed)
    ql_library_key_read (&self->key, self->transaction);
  g_hash_table_foreach (self->unfiled, remove_unfiled, self);
}

static gboolean
lacks_file (gpointer id, gpointer game, gpointer self)
{
  return !has_file (self, game);
}

gboolean
ql_library_storage_needs_retry (QlLibraryStorage *self)
{
  return g_hash_table_find (self->unsaved, lacks_file, self) != NULL;
}

gboolean
ql_library_storage_is_damaged (QlLibraryStorage *self)
{
  return self->key.state == QL_LIBRARY_KEY_DAMAGED ||
         ql_transaction_is_damaged (self->transaction, QL_KEY_CURRENT_GAME);
}

static void
add_size (gpointer id, gpointer game, gpointer size)
{
  *(gsize *) size += strlen (ql_saved_game_get_sgf (game));
}

gsize
ql_library_storage_get_key_size (QlLibraryStorage *self)
{
  gsize size = 0;

  g_hash_table_foreach (self->key.games, add_size, &size);
  return size;
}

GHashTable *
ql_library_storage_dup_games (QlLibraryStorage *self)
{
  GHashTable *const places[] = { get_main_games (self), ql_game_folder_get_games (self->archive),
                                 self->unsaved };
  GHashTable *games = ql_game_table_new ();
  GHashTableIter iter;
  gpointer id;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    for (g_hash_table_iter_init (&iter, places[i]); g_hash_table_iter_next (&iter, &id, NULL);)
      ql_game_table_add (games, find_listed (self, id));
  return games;
}

GPtrArray *
ql_library_storage_list_restorable (QlLibraryStorage *self)
{
  g_autoptr (GHashTable) games = ql_game_table_new ();
  GHashTableIter iter;
  gpointer id, file;

  g_hash_table_iter_init (&iter, ql_game_folder_get_games (self->files));
  while (g_hash_table_iter_next (&iter, &id, &file))
    if (find_listed (self, id) == NULL || ql_saved_game_is_newer (file, find_listed (self, id)))
      ql_game_table_add (games, file);
  return ql_game_table_list (games);
}
