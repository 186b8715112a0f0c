/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game of a match: a QlGameRunner with two engines, and a referee who notes what their moves
 * cost, may stop the game early, and makes a fault lose it. */

#pragma once

#include "model/runner/ql-game-runner.h"

typedef enum
{
  QL_FAULT_NONE,
  QL_FAULT_CRASH,
  QL_FAULT_TIMEOUT,
  QL_FAULT_ILLEGAL_MOVE,
  QL_FAULT_PROTOCOL_ERROR,
} QlFault;

typedef struct
{
  int slack_ms;          /* how late a move may be on its own time limit; a clock allows nothing */
  int draw_after;        /* stones on the board, or 0 to play on */
  gboolean adjudicate;   /* an engine that reports a proved win has won */
  QlOpeningRule opening; /* from an empty board, and not a fair start */
  gboolean no_book;
  guint64 salt; /* added to the players' seeds, so that games from one position differ */
} QlMatchGameRules;

/* What a player's moves have cost. */
typedef struct
{
  gint64 moves;
  gint64 time_ms;
  gint64 longest_ms;
  gint64 nodes;
  gint64 depth; /* summed over the moves */
} QlMoveStats;

typedef struct
{
  const char *name;
  QlPlayer *player; /* a QlEnginePlayer */
  QlMoveStats stats;
  int depth; /* this and the next are of its latest search */
  gint64 nodes;
  char *warning; /* the first that its engine has given, or NULL */
} QlMatchSide;

typedef struct _QlMatchGame QlMatchGame;
typedef void (*QlMatchGameFunc) (gpointer user_data);

/* The names of @sides must outlive the game, which begins paused. @done is called once, from the
 * main loop, and may free the game. */
QlMatchGame *ql_match_game_new (const QlMatchSide sides[2],
                                QlPosition *opening,
                                const QlMatchGameRules *rules,
                                QlMatchGameFunc done,
                                gpointer user_data);

/* Abandons the game if it is still going on. */
void ql_match_game_free (QlMatchGame *self);

/* A pause drops the search in progress, which costs that side nothing. From the next search on, a
 * turn is shown no sooner than after @pace_ms. */
void ql_match_game_set_tempo (QlMatchGame *self, gboolean paused, int pace_ms);

/* All (transfer none). */
QlGameRunner *ql_match_game_get_runner (const QlMatchGame *self);
const QlGameState *ql_match_game_get_state (const QlMatchGame *self);
const QlMatchSide *ql_match_game_get_side (const QlMatchGame *self, QlSeatId seat);

/* A fault is that of the seat to act, which has lost by it, and the error says more. An error with
 * no fault means that this seat cannot play the game at all, and there is then no result. */
QlFault ql_match_game_get_fault (const QlMatchGame *self);
const GError *ql_match_game_get_error (const QlMatchGame *self);

/* "crash", "timeout", "illegal-move" or "protocol-error" */
const char *ql_fault_to_string (QlFault fault);

void ql_move_stats_add (QlMoveStats *self, const QlMoveStats *more);
