/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Quinline's scale of strength: the ratings that plugins state, the ladder of opponents, and the
 * player's own rating, which the settings keep. Without a store the player has none. */

#pragma once

#include "model/roster/ql-roster.h"

/* A rated level to which its plugin gives a name. */
typedef struct
{
  QlPlayerSpec *player;
  const char *name;
  const char *description; /* may be empty */
  int rating;
} QlOpponent;

/* The QlOpponents of the engines on offer, the weakest first. This loads no code. */
GArray *ql_ladder_list (QlRoster *roster);

/* The name of @player as an opponent, or NULL if it is none. */
const char *ql_ladder_get_name (QlRoster *roster, const QlPlayerSpec *player);

/* The weakest opponent that is rated above @rating and can play this game, or NULL. */
QlPlayerSpec *ql_ladder_pick_above (QlRoster *roster, int rating, QlRule rule, int size);

/* 0 for a person, and for a level that is unrated or not installed. */
int ql_ladder_rate (QlRoster *roster, const QlPlayerSpec *player);

int ql_ladder_get_own_rating (QlRoster *roster);
guint ql_ladder_count_games (QlRoster *roster);

/* Takes the player's result against a rated @opponent into the rating and its history. */
void ql_ladder_add_game (QlRoster *roster, const QlPlayerSpec *opponent, int half_points);

/* The rated level nearest to the player's rating, of the engines on offer for this game, marked as
 * matched. NULL if there is none. */
QlPlayerSpec *ql_ladder_pick (QlRoster *roster, QlRule rule, int size);
