/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-game.h"

/* Reads the first game of @file, in any format, on a thread. The game gets an id of its own, so
 * that playing on in it never replaces a saved game. An error's message names the file. */
void ql_game_file_load_async (GFile *file,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* @n_games is set to how many the file holds. */
QlGame *
ql_game_file_load_finish (GFile *file, GAsyncResult *result, guint *n_games, GError **error);
