/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-session.h"

/* On a smaller board, too many games are drawn to say much. */
#define QL_MIN_RATED_SIZE 11

typedef enum
{
  QL_RATING_NO_NEWS, /* no game of one person has just ended */
  QL_RATING_NOT_COUNTED,
  QL_RATING_SMALL_BOARD,
  QL_RATING_HELPED, /* it would have counted without help */
  QL_RATING_COUNTED,
} QlRatingEffect;

/* What the end of the game on the board has changed. */
typedef struct
{
  QlRatingEffect effect;
  int before; /* the player's rating; 0 before the first rated game */
  int after;
  const char *first_beaten; /* the opponent's name after the first rated win against it, or NULL */
  int climb_from;           /* after any win against a rated level that was chosen, its rating */
} QlRatingReport;

/* From now on, the games of @session move the player's rating. Whether a game counts is kept in its
 * record, so call this before anything that saves the session's edits. */
void ql_rating_tracker_attach (QlSession *session);

QlRatingReport ql_rating_tracker_get_report (QlSession *session);

/* The next opponent up the ladder after a win; else NULL. */
QlPlayerSpec *ql_rating_tracker_pick_next (QlSession *session);
