/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-library-transaction.h"

#include <glib/gi18n.h>

#include "model/storage/ql-current-game.h"
#include "model/storage/ql-library.h"

typedef enum
{
  KEY_USABLE,
  KEY_FOREIGN, /* of a later version, or unreadable */
  KEY_DAMAGED, /* empty until it is restored */
} KeyState;

struct _QlLibraryTransaction
{
  QlTransaction *transaction;
  GHashTable *known;     /* SGF text to QlSavedGame */
  GHashTable *games;     /* id to QlSavedGame */
  GHashTable *unsaved;   /* the same, borrowed */
  GPtrArray *unreadable; /* texts in the key, which go back into it as they are */
  GPtrArray *leaving;    /* ids whose files go once the key is written */
  KeyState key;
  gboolean has_changed;
};

static void
remember (QlLibraryTransaction *self, QlSavedGame *game)
{
  g_hash_table_replace (self->known, (gpointer) ql_saved_game_get_sgf (game), g_object_ref (game));
}

static void
insert (QlLibraryTransaction *self, QlSavedGame *game)
{
  ql_game_table_add (self->games, game);
  remember (self, game);
}

static GPtrArray *
list_games (GHashTable *table)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer game;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, NULL, &game))
    g_ptr_array_add (games, g_object_ref (game));
  g_ptr_array_sort (games, ql_saved_game_compare);
  return games;
}

static void
read_key (QlLibraryTransaction *self)
{
  g_auto (GStrv) texts = ql_transaction_read_games (self->transaction, QL_KEY_LIBRARY);

  if (texts != NULL)
    self->key = KEY_USABLE;
  else
    self->key =
        ql_transaction_is_damaged (self->transaction, QL_KEY_LIBRARY) ? KEY_DAMAGED : KEY_FOREIGN;

  g_clear_pointer (&self->games, g_hash_table_unref);
  self->games = self->key == KEY_FOREIGN ? ql_backups_read_all (self->transaction, self->known)
                                         : ql_game_table_new ();
  g_ptr_array_set_size (self->unreadable, 0);
  for (int i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      g_autoptr (QlSavedGame) game = ql_backups_parse (texts[i], self->known);

      if (game != NULL)
        insert (self, game);
      else
        g_ptr_array_add (self->unreadable, g_strdup (texts[i]));
    }
}

/* Returns whether the game's file could be written. */
static gboolean
shelve (QlLibraryTransaction *self, QlSavedGame *game)
{
  g_autofree char *archive = ql_transaction_build_path (self->transaction, QL_FOLDER_ARCHIVE);
  const gboolean fits = ql_library_check_size (game, NULL);

  if (fits)
    insert (self, game);
  if (!(fits ? ql_backups_write : ql_backups_archive) (self->transaction, game))
    {
      ql_game_table_add (self->unsaved, game);
      ql_current_game_back_up (self->transaction, ql_saved_game_get_id (game));
      return FALSE;
    }

  if (!fits)
    ql_transaction_notify (
        self->transaction,
        _ ("The library holds games of up to %d KiB. A larger one has been saved in %s"),
        QL_LIBRARY_MAX_GAME_KIB, archive);
  g_hash_table_remove (self->unsaved, ql_saved_game_get_id (game));
  return TRUE;
}

/* The key is tried only once a file has worked. A write that fails is announced as a change of the
 * key, which would bring on the next attempt without end. */
static void
retry_unsaved (QlLibraryTransaction *self)
{
  g_autoptr (GPtrArray) games = list_games (self->unsaved);

  g_hash_table_remove_all (self->unsaved);
  for (guint i = 0; i < games->len; i++)
    {
      QlSavedGame *stored =
          ql_library_transaction_lookup (self, ql_saved_game_get_id (games->pdata[i]));

      if (stored == NULL || !ql_saved_game_is_newer (stored, games->pdata[i]))
        self->has_changed |= shelve (self, games->pdata[i]);
    }
}

QlLibraryTransaction *
ql_library_transaction_open (QlTransaction *transaction, GPtrArray *known, GHashTable *unsaved)
{
  QlLibraryTransaction *self = g_new0 (QlLibraryTransaction, 1);

  self->transaction = transaction;
  self->known = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->unsaved = unsaved;
  self->unreadable = g_ptr_array_new_with_free_func (g_free);
  self->leaving = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < known->len; i++)
    remember (self, known->pdata[i]);

  read_key (self);
  if (self->unreadable->len > 0)
    ql_transaction_notify (transaction,
                           ngettext ("%u saved game cannot be read and is left untouched",
                                     "%u saved games cannot be read and are left untouched",
                                     self->unreadable->len),
                           self->unreadable->len);
  retry_unsaved (self);
  return self;
}

void
ql_library_transaction_free (QlLibraryTransaction *self)
{
  g_hash_table_unref (self->known);
  g_hash_table_unref (self->games);
  g_ptr_array_unref (self->unreadable);
  g_ptr_array_unref (self->leaving);
  g_free (self);
}

QlSavedGame *
ql_library_transaction_lookup (QlLibraryTransaction *self, const char *id)
{
  return g_hash_table_lookup (self->games, id);
}

void
ql_library_transaction_remove (QlLibraryTransaction *self, const char *id)
{
  if (!g_hash_table_contains (self->games, id))
    return;
  g_ptr_array_add (self->leaving, g_strdup (id));
  g_hash_table_remove (self->unsaved, id);
  g_hash_table_remove (self->games, id);
  self->has_changed = TRUE;
}

void
ql_library_transaction_put (QlLibraryTransaction *self, QlSavedGame *game)
{
  shelve (self, game);
  self->has_changed = TRUE;
}

/* Starred games stay even past the limit, and so does a game whose archive file fails. */
static void
archive_surplus (QlLibraryTransaction *self)
{
  g_autoptr (GPtrArray) games = list_games (self->games);
  g_autofree char *archive = ql_transaction_build_path (self->transaction, QL_FOLDER_ARCHIVE);
  const guint before = games->len;

  for (guint i = before; i > 0 && g_hash_table_size (self->games) > QL_LIBRARY_MAX_GAMES; i--)
    {
      QlSavedGame *game = games->pdata[i - 1];

      if (ql_saved_game_get_starred (game))
        continue;
      if (!ql_backups_archive (self->transaction, game))
        break;
      ql_library_transaction_remove (self, ql_saved_game_get_id (game));
    }

  if (g_hash_table_size (self->games) < before)
    ql_transaction_notify (self->transaction,
                           _ ("The library is full, so its oldest games have moved to %s"),
                           archive);
}

static gboolean
fits_the_key (gpointer id, gpointer game, gpointer data)
{
  return ql_library_check_size (game, NULL);
}

static gboolean
write_key (QlLibraryTransaction *self)
{
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  archive_surplus (self);
  games = list_games (self->games);
  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (texts, (gpointer) ql_saved_game_get_sgf (games->pdata[i]));
  g_ptr_array_extend (texts, self->unreadable, NULL, NULL);
  g_ptr_array_add (texts, NULL);
  if (!ql_transaction_write_games (self->transaction, QL_KEY_LIBRARY, (GStrv) texts->pdata))
    return FALSE;
  g_hash_table_foreach_remove (self->unsaved, fits_the_key, NULL);
  return TRUE;
}

static void
show_unsaved (gpointer id, gpointer game, gpointer self)
{
  if (ql_library_check_size (game, NULL))
    insert (self, game);
}

GPtrArray *
ql_library_transaction_commit (QlLibraryTransaction *self)
{
  if (!self->has_changed)
    return list_games (self->games);

  if (self->key == KEY_FOREIGN || (self->key == KEY_USABLE && write_key (self)))
    for (guint i = 0; i < self->leaving->len; i++)
      ql_backups_remove (self->transaction, self->leaving->pdata[i]);
  else
    {
      read_key (self);
      g_hash_table_foreach (self->unsaved, show_unsaved, self);
    }
  return list_games (self->games);
}

static gboolean
is_in_library (gpointer id, gpointer backup, gpointer self)
{
  QlSavedGame *stored = ql_library_transaction_lookup (self, id);

  return stored != NULL && !ql_saved_game_is_newer (backup, stored);
}

GPtrArray *
ql_library_transaction_reconcile (QlLibraryTransaction *self)
{
  g_autoptr (GHashTable) backups = ql_backups_read_all (self->transaction, self->known);
  g_autoptr (GPtrArray) games = list_games (self->games);

  ql_backups_complete (self->transaction, games, backups);
  g_hash_table_foreach_remove (backups, is_in_library, self);
  return list_games (backups);
}
