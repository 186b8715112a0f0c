/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The translated words for the game on the board. They are plain text, and none ends in a full
 * stop. */

#pragma once

#include "model/play/ql-session.h"

/* "You", "Black", "First Player", "Master", or a person's name from the record */
char *ql_label_player (QlSession *session, QlColor color);

/* "Your move", "Master is thinking…", "You win", "Move 3 of 20" */
char *ql_label_status (QlSession *session);

/* "2 games won", for one of two people who have a score; else NULL. */
char *ql_label_wins (QlSession *session, QlColor color);
