/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-current-game.h"

#include <glib/gi18n.h>

#include "model/storage/ql-backups.h"

#define FILE_NAME "current.sgf"

typedef struct
{
  QlSavedGame *game;
  char *previous_id;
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
load (QlTransaction *transaction, gpointer data)
{
  g_autoptr (QlSavedGame) from_file = ql_backups_read (transaction, FILE_NAME, NULL);
  QlSavedGame **game = data;

  ql_backups_sweep (transaction, ".");
  read_key (transaction, game);
  if (from_file != NULL && (*game == NULL || ql_saved_game_is_newer (from_file, *game)))
    g_set_object (game, from_file);
}

QlSavedGame *
ql_current_game_load (QlStore *store)
{
  QlSavedGame *game = NULL;

  ql_store_queue (store, load, NULL, &game);
  ql_store_flush (store);
  return game;
}

static gboolean
has_id (QlSavedGame *game, const char *id)
{
  return g_strcmp0 (ql_saved_game_get_id (game), id) == 0;
}

static void
run_save (QlTransaction *transaction, gpointer data)
{
  const Save *save = data;
  const char *texts[] = { ql_saved_game_get_sgf (save->game), NULL };
  g_autoptr (QlSavedGame) found = ql_backups_read (transaction, FILE_NAME, NULL);
  g_autoptr (QlSavedGame) stored = NULL;

  if (found != NULL && !has_id (found, ql_saved_game_get_id (save->game)) &&
      !has_id (found, save->previous_id))
    ql_backups_link (transaction, FILE_NAME, found);

  ql_transaction_write_file (transaction, FILE_NAME, texts[0]);
  if (read_key (transaction, &stored))
    ql_transaction_write_games (transaction, QL_KEY_CURRENT_GAME, (GStrv) texts);
}

static void
free_save (gpointer data)
{
  Save *save = data;

  g_object_unref (save->game);
  g_free (save->previous_id);
  g_free (save);
}

void
ql_current_game_save (QlStore *store, QlSavedGame *game, QlSavedGame *previous)
{
  Save *save = g_new (Save, 1);

  *save = (Save){ g_object_ref (game),
                  previous != NULL ? g_strdup (ql_saved_game_get_id (previous)) : NULL };
  ql_store_queue (store, run_save, free_save, save);
}

void
ql_current_game_back_up (QlTransaction *transaction, const char *id)
{
  g_autoptr (QlSavedGame) game = ql_backups_read (transaction, FILE_NAME, NULL);

  if (game != NULL && has_id (game, id))
    ql_backups_link (transaction, FILE_NAME, game);
}
