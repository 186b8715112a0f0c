/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-shelf.h"

#include <glib/gi18n.h>

#include "ql-library.h"

#define GAMES "games"
#define ARCHIVE "archive"

struct _QlShelf
{
  QlTransaction *transaction;
  GHashTable *known;     /* SGF text to QlGame, both borrowed */
  GHashTable *games;     /* id to QlGame */
  GPtrArray *unreadable; /* texts in the key, which go back into it as they are */
  GPtrArray *leaving;    /* ids whose files go once the key is written */
  gboolean is_writable;
  gboolean has_changed;
};

static char *
build_name (const char *folder, const char *id)
{
  return g_strdup_printf ("%s/%s.sgf", folder, id);
}

static gboolean
write_game (QlShelf *self, const char *folder, QlGame *game)
{
  g_autofree char *name = build_name (folder, ql_game_get_id (game));

  return ql_transaction_write_file (self->transaction, name, ql_game_get_sgf (game));
}

static QlGame *
read_game (QlShelf *self, const char *sgf)
{
  QlGame *game = g_hash_table_lookup (self->known, sgf);

  return game != NULL ? g_object_ref (game) : ql_game_new_from_sgf (sgf, NULL);
}

static void
insert (QlShelf *self, QlGame *game)
{
  g_hash_table_replace (self->games, (gpointer) ql_game_get_id (game), g_object_ref (game));
}

static void
read_key (QlShelf *self)
{
  g_auto (GStrv) texts = ql_transaction_read_games (self->transaction, QL_KEY_LIBRARY);

  g_hash_table_remove_all (self->games);
  g_ptr_array_set_size (self->unreadable, 0);
  self->is_writable = texts != NULL;
  for (int i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      g_autoptr (QlGame) game = read_game (self, texts[i]);

      if (game != NULL)
        insert (self, game);
      else
        g_ptr_array_add (self->unreadable, g_strdup (texts[i]));
    }
}

QlShelf *
ql_shelf_open (QlTransaction *transaction, GPtrArray *known)
{
  QlShelf *self = g_new0 (QlShelf, 1);

  self->transaction = transaction;
  self->known = g_hash_table_new (g_str_hash, g_str_equal);
  self->games = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->unreadable = g_ptr_array_new_with_free_func (g_free);
  self->leaving = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < known->len; i++)
    g_hash_table_insert (self->known, (gpointer) ql_game_get_sgf (known->pdata[i]),
                         known->pdata[i]);

  read_key (self);
  if (self->unreadable->len > 0)
    ql_transaction_notify (transaction,
                           ngettext ("%u saved game cannot be read and is left untouched",
                                     "%u saved games cannot be read and are left untouched",
                                     self->unreadable->len),
                           self->unreadable->len);
  return self;
}

void
ql_shelf_free (QlShelf *self)
{
  g_hash_table_unref (self->known);
  g_hash_table_unref (self->games);
  g_ptr_array_unref (self->unreadable);
  g_ptr_array_unref (self->leaving);
  g_free (self);
}

QlGame *
ql_shelf_lookup (QlShelf *self, const char *id)
{
  return g_hash_table_lookup (self->games, id);
}

void
ql_shelf_remove (QlShelf *self, const char *id)
{
  if (!g_hash_table_contains (self->games, id))
    return;
  g_ptr_array_add (self->leaving, g_strdup (id));
  g_hash_table_remove (self->games, id);
  self->has_changed = TRUE;
}

void
ql_shelf_put (QlShelf *self, QlGame *game)
{
  g_autofree char *archive = ql_transaction_build_path (self->transaction, ARCHIVE);

  if (ql_library_check_size (game, NULL))
    {
      write_game (self, GAMES, game);
      insert (self, game);
      self->has_changed = TRUE;
    }
  else if (write_game (self, ARCHIVE, game))
    ql_transaction_notify (
        self->transaction,
        _ ("The library holds games of up to %d KiB. A larger one has been saved "
           "in %s"),
        QL_LIBRARY_MAX_GAME_KIB, archive);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  QlGame *first = *(QlGame *const *) a;
  QlGame *second = *(QlGame *const *) b;
  const int order = ql_game_is_newer (second, first) - ql_game_is_newer (first, second);

  return order != 0 ? order : strcmp (ql_game_get_id (first), ql_game_get_id (second));
}

static GPtrArray *
list_games (QlShelf *self)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer game;

  g_hash_table_iter_init (&iter, self->games);
  while (g_hash_table_iter_next (&iter, NULL, &game))
    g_ptr_array_add (games, g_object_ref (game));
  g_ptr_array_sort (games, compare_newest_first);
  return games;
}

/* Starred games stay even past the limit, and so does a game whose archive file fails. */
static void
archive_surplus (QlShelf *self)
{
  g_autoptr (GPtrArray) games = list_games (self);
  g_autofree char *archive = ql_transaction_build_path (self->transaction, ARCHIVE);
  const guint before = games->len;

  for (guint i = before; i > 0 && g_hash_table_size (self->games) > QL_LIBRARY_MAX_GAMES; i--)
    {
      QlGame *game = games->pdata[i - 1];

      if (ql_game_get_starred (game))
        continue;
      if (!write_game (self, ARCHIVE, game))
        break;
      ql_shelf_remove (self, ql_game_get_id (game));
    }

  if (g_hash_table_size (self->games) < before)
    ql_transaction_notify (self->transaction,
                           _ ("The library is full, so its oldest games have moved to %s"),
                           archive);
}

static gboolean
write_key (QlShelf *self)
{
  g_autoptr (GPtrArray) games = list_games (self);
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (texts, (gpointer) ql_game_get_sgf (games->pdata[i]));
  g_ptr_array_extend (texts, self->unreadable, NULL, NULL);
  g_ptr_array_add (texts, NULL);
  return ql_transaction_write_games (self->transaction, QL_KEY_LIBRARY, (GStrv) texts->pdata);
}

GPtrArray *
ql_shelf_commit (QlShelf *self)
{
  if (!self->has_changed)
    return list_games (self);

  if (self->is_writable)
    archive_surplus (self);
  if (!self->is_writable)
    g_hash_table_remove_all (self->games);
  else if (!write_key (self))
    read_key (self);
  else
    for (guint i = 0; i < self->leaving->len; i++)
      {
        g_autofree char *name = build_name (GAMES, self->leaving->pdata[i]);

        ql_transaction_remove_file (self->transaction, name);
      }
  return list_games (self);
}

static QlGame *
load_game (QlShelf *self, const char *folder, const char *file_name)
{
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  g_autofree char *id = g_strndup (file_name, strcspn (file_name, "."));
  QlGame *stored = ql_shelf_lookup (self, id);
  g_autoptr (QlGame) game = NULL;
  g_autofree char *sgf = NULL;

  if (strcmp (file_name + strlen (id), ".sgf") != 0 ||
      !g_file_get_contents (path, &sgf, NULL, NULL) ||
      (stored != NULL && strcmp (sgf, ql_game_get_sgf (stored)) == 0))
    return NULL;

  game = read_game (self, sgf);
  if (game == NULL || strcmp (ql_game_get_id (game), id) != 0 ||
      !ql_library_check_size (game, NULL) || (stored != NULL && !ql_game_is_newer (game, stored)))
    return NULL;
  return g_steal_pointer (&game);
}

GPtrArray *
ql_shelf_list_restorable (QlShelf *self)
{
  g_autofree char *folder = ql_transaction_build_path (self->transaction, GAMES);
  g_autoptr (GDir) dir = self->is_writable ? g_dir_open (folder, 0, NULL) : NULL;
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  const char *file_name;

  while (dir != NULL && (file_name = g_dir_read_name (dir)) != NULL)
    {
      QlGame *game = load_game (self, folder, file_name);

      if (game != NULL)
        g_ptr_array_add (games, game);
    }
  return games;
}
