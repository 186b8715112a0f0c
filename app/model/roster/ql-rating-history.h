/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/roster/ql-player-spec.h"
#include "model/settings/ql-store.h"

#define QL_MIN_RATING 1
#define QL_MAX_RATING 9999

typedef struct
{
  GDateTime *time;
  char *opponent;  /* as ql_player_spec_to_string() writes it */
  int half_points; /* the player's: 2 for a win, 1 for a draw */
  int before;      /* the player's rating */
  int after;
} QlRatedGame;

#define QL_TYPE_RATING_HISTORY (ql_rating_history_get_type ())

/* Every game that has moved the player's rating, as ladder.ini in the data folder keeps them.
 *
 * Signal: "changed": a game has been added, or the file has been read */
G_DECLARE_FINAL_TYPE (QlRatingHistory, ql_rating_history, QL, RATING_HISTORY, GObject)

/* Starts to read the file. @store is not kept alive; if it is NULL, nothing is read or saved. */
QlRatingHistory *ql_rating_history_new (QlStore *store);

/* The oldest game has index 0. It is valid until the next "changed". */
guint ql_rating_history_get_n_games (QlRatingHistory *self);
const QlRatedGame *ql_rating_history_get_game (QlRatingHistory *self, guint index);

gboolean ql_rating_history_has_beaten (QlRatingHistory *self, const QlPlayerSpec *opponent);

/* Adds a game that has just ended. */
void ql_rating_history_add (
    QlRatingHistory *self, const QlPlayerSpec *opponent, int half_points, int before, int after);
