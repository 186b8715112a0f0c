/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-current-game.h"

#include <glib/gi18n.h>

#define FILE_NAME "current.sgf"

/* Returns whether the key may be written. */
static gboolean
read_key (QlTransaction *transaction, QlGame **game)
{
  g_auto (GStrv) texts = ql_transaction_read_games (transaction, QL_KEY_CURRENT_GAME);
  g_autoptr (GError) error = NULL;

  if (texts == NULL || texts[0] == NULL)
    return texts != NULL;

  *game = ql_game_new_from_sgf (texts[0], &error);
  if (*game == NULL)
    ql_transaction_fail (
        transaction,
        /* Translators: the cause follows. */
        _ ("The game in the setting “%s” cannot be read and is left untouched. %s"),
        QL_KEY_CURRENT_GAME, error->message);
  return *game != NULL;
}

/* A process that is killed as it writes leaves its temporary file behind. */
static void
remove_leftovers (QlTransaction *transaction)
{
  g_autofree char *folder = ql_transaction_build_path (transaction, ".");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match_simple ("^current\\.sgf\\.[0-9A-Z]{6}$", name, G_REGEX_RAW, 0))
      ql_transaction_remove_file (transaction, name);
}

static void
load (QlTransaction *transaction, gpointer data)
{
  g_autofree char *path = ql_transaction_build_path (transaction, FILE_NAME);
  g_autoptr (QlGame) from_file = NULL;
  g_autofree char *sgf = NULL;
  QlGame **game = data;

  remove_leftovers (transaction);
  read_key (transaction, game);
  if (g_file_get_contents (path, &sgf, NULL, NULL))
    from_file = ql_game_new_from_sgf (sgf, NULL);
  if (from_file != NULL && (*game == NULL || ql_game_is_newer (from_file, *game)))
    g_set_object (game, from_file);
}

QlGame *
ql_current_game_load (QlStore *store)
{
  QlGame *game = NULL;

  ql_store_queue (store, load, NULL, &game);
  ql_store_flush (store);
  return game;
}

static void
save (QlTransaction *transaction, gpointer game)
{
  const char *texts[] = { ql_game_get_sgf (game), NULL };
  g_autoptr (QlGame) stored = NULL;

  ql_transaction_write_file (transaction, FILE_NAME, texts[0]);
  if (read_key (transaction, &stored))
    ql_transaction_write_games (transaction, QL_KEY_CURRENT_GAME, (GStrv) texts);
}

void
ql_current_game_save (QlStore *store, QlGame *game)
{
  ql_store_queue (store, save, g_object_unref, g_object_ref (game));
}
