/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/ql-player.h"

/* Whether the seat that is to act in @game may do all the actions of @reply, one after another. A
 * foul is allowed, and loses. The error is always QL_ERROR_ILLEGAL_MOVE. */
gboolean ql_reply_check (const QlTurnReply *reply, const QlGameState *game, GError **error);
