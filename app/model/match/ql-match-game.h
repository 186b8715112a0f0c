/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One refereed game between two engines, on the default main context. */

#pragma once

#include "model/analysis/ql-search.h"
#include "model/roster/ql-player-spec.h"
#include "records/tree/ql-verdict.h"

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
} QlExpense;

typedef struct
{
  const char *name;
  const QlPlayerSpec *player;
  QlEngine *engine; /* owned */
  gint64 clock_ms;
  QlExpense expense;
  int depth; /* this and the next are of its latest search */
  gint64 nodes;
  char *warning; /* the first that its engine has given, or NULL */
} QlMatchGameSide;

typedef struct _QlMatchGame QlMatchGame;
typedef void (*QlMatchGameFunc) (QlMatchGame *bout, gpointer user_data);

/* Others only read it. */
struct _QlMatchGame
{
  QlMatchGameRules rules;
  QlMatchGameSide sides[2]; /* the first seat, the second */
  QlRecord *record;
  QlPosition *position;
  QlOpeningState procedure; /* says who holds which colour, and who is to act */

  /* At the end there is a verdict, an error or both. A fault is the loser's, and @error says more
   * of it. An error with no verdict means that the side to act cannot play this game at all. */
  QlVerdict verdict;
  QlFault fault;
  GError *error;

  QlNode last_node;
  QlSearch *search;
  guint watchdog;
  gboolean paused;
  int pace_ms;
  QlMatchGameFunc changed;
  QlMatchGameFunc done;
  gpointer user_data;
};

/* Takes the engines of @sides, whose names and players must outlive the bout. It begins paused.
 * @changed, which may be NULL, follows each turn and the progress of each search. @done is called
 * once, from the main loop, and may free the bout. */
QlMatchGame *ql_match_game_new (const QlMatchGameSide sides[2],
                                QlPosition *opening,
                                const QlMatchGameRules *rules,
                                QlMatchGameFunc changed,
                                QlMatchGameFunc done,
                                gpointer user_data);

/* A pause drops the search in progress, which costs that side nothing. From the next search on, a
 * turn is shown no sooner than after @pace_ms. */
void ql_match_game_set_tempo (QlMatchGame *self, gboolean paused, int pace_ms);

/* The index of the side that is to act, or whose fault has ended the game. */
int ql_match_game_get_actor (const QlMatchGame *self);

/* The index of the side that holds @color. */
int ql_match_game_get_holder (const QlMatchGame *self, QlColor color);

/* Abandons the game if it is still going on. */
void ql_match_game_free (QlMatchGame *self);

/* "crash", "timeout", "illegal-move" or "protocol-error" */
const char *ql_fault_to_string (QlFault fault);

void ql_expense_add (QlExpense *self, const QlExpense *more);
