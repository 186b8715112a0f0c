/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/ql-player.h"

#define QL_TYPE_TEST_REMOTE_PLAYER (ql_test_remote_player_get_type ())

/* A kind of player that the program does not have. Its answers come late from another process,
 * which may end at any time, and it allows no undo, pause or hint. */
G_DECLARE_FINAL_TYPE (QlTestRemotePlayer, ql_test_remote_player, QL, TEST_REMOTE_PLAYER, GObject)

QlPlayer *ql_test_remote_player_new (void);

/* Starts a process that answers each question with the next word of @script, and then ends. A word
 * is an action as ql_test_parse_action() reads it, "resign", or "yes" or "no" to a draw. */
void ql_test_remote_player_connect (QlPlayer *player, const char *script);

/* Every line that it has sent to its processes. */
const char *ql_test_remote_player_get_log (QlPlayer *player);
