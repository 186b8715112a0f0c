/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-current-game.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/storage/ql-unfiled.h"

#define FILE_NAME "current.sgf"

/* The key waits a second, and a second more for each of these in the library's key. So its writes
 * take the same small share of the processor whatever their size. */
#define BYTES_PER_SECOND_OF_DELAY (100 * 1000)

struct _QlCurrentGame
{
  QlStore *store;
  QlLibrary *library;
  QlSavedGame *game;   /* as last loaded or saved; NULL if there has been none */
  gboolean is_unfiled; /* whether the library lacks this state of it */
  gboolean file_is_stale;
  gboolean key_is_stale;
  guint key_timer;
};

typedef struct
{
  QlSavedGame *from_file;
  QlSavedGame *from_key;
  gint64 file_time; /* when the file was written, in microseconds */
} Copies;

typedef struct
{
  QlCurrentGame *owner;
  QlSavedGame *game;
  QlSavedGame *previous; /* nullable */
  QlSavedGame *to_file;  /* nullable: one of those two, for the library */
  gboolean has_worked;
} Save;

/* Returns whether the key may be written. */
static gboolean
read_key (QlTransaction *transaction, QlSavedGame **game)
{
  g_auto (GStrv) texts = ql_transaction_read_games (transaction, QL_KEY_CURRENT_GAME);
  g_autoptr (GError) error = NULL;

  if (texts == NULL || texts[0] == NULL)
    return texts != NULL;

  *game = ql_saved_game_new_from_sgf (texts[0], &error);
  if (*game == NULL)
    ql_transaction_fail (
        transaction,
        /* Translators: the cause follows. */
        _ ("The game in the setting “%s” cannot be read and is left untouched. %s"),
        QL_KEY_CURRENT_GAME, error->message);
  return *game != NULL;
}

static void
load_key (QlTransaction *transaction, gpointer data)
{
  read_key (transaction, &((Copies *) data)->from_key);
}

static void
load_file (QlTransaction *transaction, gpointer data)
{
  g_autofree char *path = ql_transaction_build_path (transaction, FILE_NAME);
  Copies *copies = data;
  GStatBuf status;

  ql_transaction_remove_leftovers (transaction, ".", "current");
  ql_transaction_remove_leftovers (transaction, QL_FOLDER_UNFILED, ".+");
  copies->from_file = ql_unfiled_read_game (transaction, FILE_NAME);
  if (g_stat (path, &status) == 0)
    copies->file_time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

static gboolean
is_same_game (QlSavedGame *a, QlSavedGame *b)
{
  return a != NULL && b != NULL && g_str_equal (ql_saved_game_get_id (a), ql_saved_game_get_id (b));
}

/* The key is ahead only if the file could not be written. A game that was opened from the library
 * may be older than the one that it replaced, so between two games the time of the file counts. */
static gboolean
key_is_ahead (const Copies *copies)
{
  GDateTime *time;

  if (copies->from_key == NULL || copies->from_file == NULL)
    return copies->from_key != NULL;
  time = ql_saved_game_get_modified (copies->from_key);
  return ql_saved_game_is_newer (copies->from_key, copies->from_file) &&
         (is_same_game (copies->from_key, copies->from_file) ||
          g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time) >
              copies->file_time);
}

QlSavedGame *
ql_current_game_load (QlStore *store)
{
  Copies copies = { 0 };
  gboolean use_key;

  ql_store_queue (store, load_key, NULL, &copies);
  ql_store_queue_urgent (store, load_file, NULL, &copies);
  ql_store_flush (store);
  use_key = key_is_ahead (&copies);
  g_clear_object (use_key ? &copies.from_file : &copies.from_key);
  return use_key ? copies.from_key : copies.from_file;
}

static Save *
new_save (QlCurrentGame *self)
{
  Save *save = g_new0 (Save, 1);

  save->owner = self;
  save->game = g_object_ref (self->game);
  return save;
}

static void
free_save (Save *save)
{
  g_object_unref (save->game);
  g_clear_object (&save->previous);
  g_free (save);
}

static void
write_key (QlTransaction *transaction, gpointer data)
{
  Save *save = data;
  const char *texts[] = { ql_saved_game_get_sgf (save->game), NULL };
  g_autoptr (QlSavedGame) stored = NULL;

  save->has_worked = read_key (transaction, &stored) &&
                     ql_transaction_write_games (transaction, QL_KEY_CURRENT_GAME, (GStrv) texts);
}

static void
on_key_written (gpointer data)
{
  Save *save = data;

  save->owner->key_is_stale |= !save->has_worked;
  free_save (save);
}

static void
save_key (gpointer data)
{
  QlCurrentGame *self = data;

  g_clear_handle_id (&self->key_timer, g_source_remove);
  self->key_is_stale = FALSE;
  ql_store_queue (self->store, write_key, on_key_written, new_save (self));
}

/* No game leaves the file before it has another. One that this process has never had on its board
 * is another window's. */
static void
write_file (QlTransaction *transaction, gpointer data)
{
  Save *save = data;
  g_autoptr (QlSavedGame) found = ql_unfiled_read_game (transaction, FILE_NAME);
  const gboolean is_foreign = found != NULL && !ql_saved_game_is_blank (found) &&
                              !is_same_game (found, save->game) &&
                              !is_same_game (found, save->previous);

  if (is_foreign || is_same_game (found, save->to_file))
    ql_unfiled_link (transaction, found, FILE_NAME);
  if (save->to_file != NULL &&
      (found == NULL || !ql_saved_game_has_same_text (found, save->to_file)))
    ql_unfiled_write (transaction, save->to_file);
  save->has_worked =
      ql_transaction_write_file (transaction, FILE_NAME, ql_saved_game_get_sgf (save->game));
}

static void
on_file_written (gpointer data)
{
  Save *save = data;
  QlCurrentGame *self = save->owner;

  if (save->to_file != NULL)
    ql_library_save (self->library, save->to_file);
  else if (save->has_worked)
    ql_library_retry (self->library);

  self->file_is_stale = !save->has_worked;
  self->key_is_stale = TRUE;
  if (self->file_is_stale)
    save_key (self);
  else if (self->key_timer == 0)
    self->key_timer = g_timeout_add_once (
        1000 * (1 + ql_library_get_key_size (self->library) / BYTES_PER_SECOND_OF_DELAY), save_key,
        self);
  free_save (save);
}

/* @to_file is @game, the game so far, or NULL. */
static void
save_file (QlCurrentGame *self, QlSavedGame *game, QlSavedGame *to_file)
{
  QlSavedGame *previous = self->game;
  Save *save;

  self->game = g_object_ref (game);
  save = new_save (self);
  save->previous = previous;
  save->to_file = to_file != NULL && !ql_saved_game_is_blank (to_file) ? to_file : NULL;
  ql_store_queue_urgent (self->store, write_file, on_file_written, save);
}

static gboolean
is_finished (QlSavedGame *game)
{
  return ql_saved_game_get_verdict (game).outcome != QL_OUTCOME_NONE;
}

void
ql_current_game_update (QlCurrentGame *self, QlSavedGame *game)
{
  self->is_unfiled = !is_finished (game);
  save_file (self, game, self->is_unfiled ? NULL : game);
}

void
ql_current_game_replace (QlCurrentGame *self, QlSavedGame *game)
{
  save_file (self, game, self->is_unfiled ? self->game : NULL);
  self->is_unfiled = FALSE;
}

void
ql_current_game_flush (QlCurrentGame *self)
{
  ql_store_flush (self->store);
  if (self->file_is_stale)
    save_file (self, self->game, NULL);
  else
    ql_library_retry (self->library);
  ql_store_flush (self->store);
  if (self->key_is_stale)
    save_key (self);
  ql_store_flush (self->store);
}

QlCurrentGame *
ql_current_game_new (QlStore *store, QlLibrary *library, QlSavedGame *loaded)
{
  QlCurrentGame *self = g_new0 (QlCurrentGame, 1);

  self->store = g_object_ref (store);
  self->library = g_object_ref (library);
  g_set_object (&self->game, loaded);
  self->is_unfiled = loaded != NULL && !is_finished (loaded);
  return self;
}

void
ql_current_game_free (QlCurrentGame *self)
{
  ql_current_game_flush (self);
  g_clear_handle_id (&self->key_timer, g_source_remove);
  g_clear_object (&self->game);
  g_object_unref (self->library);
  g_object_unref (self->store);
  g_free (self);
}
