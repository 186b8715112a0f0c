/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What someone meets who has never used Quinline. All of it needs a roster with a store. */

#pragma once

#include "model/play/ql-session.h"

/* Makes the weakest opponent that of the first game, unless one has been chosen. */
void ql_first_start_prepare (QlRoster *roster);

/* Whether to ask the player if they are new. That is at an empty board, until they have answered or
 * finished a rated game. */
gboolean ql_first_start_is_due (QlSession *session);

/* A newcomer gets the weakest opponent and has threats shown. Anyone else gets one of the strength
 * at which ratings start, unless they have chosen one. */
void ql_first_start_answer (QlSession *session, gboolean is_new);
