/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The translated words for a saved game. They are plain text in which the record's own text is
 * isolated, and none ends in a full stop. */

#pragma once

#include "model/storage/ql-saved-game.h"

/* The game's name, or else "You – Master" */
char *ql_label_game (QlSavedGame *game);

/* The same with nothing isolated, for a name that is to be stored. */
char *ql_saved_game_dup_title (QlSavedGame *game);

/* "2 Jan 2026, 14:05" in local time, or what the record of a game from elsewhere says */
char *ql_label_date (QlSavedGame *game);

/* "You" or "Master", with nothing isolated */
const char *ql_label_side (QlSavedGame *game, QlColor color);

/* "You – Master" */
char *ql_label_players (QlSavedGame *game);
