/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Quinline's scale of strength: the ratings that plugins state, and the player's own, which the
 * settings keep. Without a store the player has no rating, and nothing is picked. */

#pragma once

#include "model/roster/ql-roster.h"

/* 0 for a person, and for a level that is unrated or not installed. */
int ql_ladder_rate (QlRoster *roster, const QlPlayerSpec *player);

int ql_ladder_get_own_rating (QlRoster *roster);
guint ql_ladder_count_games (QlRoster *roster);

/* Takes in the player's @score, from 0 to 1, against an opponent of @rating. */
void ql_ladder_add_game (QlRoster *roster, int rating, double score);

/* The rated level nearest to the player's rating, of the engines on offer for this game, marked as
 * matched. NULL if there is none. */
QlPlayerSpec *ql_ladder_pick (QlRoster *roster, QlRule rule, int size);
