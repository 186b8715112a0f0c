/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-puzzle-book.h"
#include "model/learn/ql-puzzle-judge.h"

typedef enum
{
  QL_ATTEMPT_TO_MOVE,
  QL_ATTEMPT_JUDGING,
  QL_ATTEMPT_WRONG, /* the board shows why, until the move is taken back */
  QL_ATTEMPT_SOLVED,
} QlAttemptState;

/* Aid lasts for one move, but a solution for as long as it is followed. */
typedef enum
{
  QL_AID_NONE,
  QL_AID_THREAT, /* only for a defence */
  QL_AID_MOVE,
  QL_AID_SOLUTION,
} QlAid;

/* All that there is to show of an attempt. */
typedef struct
{
  QlPuzzle *puzzle;
  QlPosition *position;
  GArray *moves; /* the QlMoves that have led here from the puzzle's position */
  QlAttemptState state;
  QlJudgement ruling; /* on the last move, if there is one */
  QlProof solution;   /* from the last position in which the person was to move */
  gboolean is_detour; /* the last move wins, but not the quickest way */
  QlAid aid;
} QlAttemptView;

#define QL_TYPE_ATTEMPT (ql_attempt_get_type ())

/* The person's try at a book's current puzzle. It follows the book to another, and tells it of a
 * solution. Moves are judged off the main thread.
 *
 * Signals:
 *   "changed": the view may differ
 *   "moved": a stone has just been placed. After "changed" */
G_DECLARE_FINAL_TYPE (QlAttempt, ql_attempt, QL, ATTEMPT, GObject)

/* A reply comes no sooner than @reply_ms after the move, so that the two can be told apart. */
QlAttempt *ql_attempt_new (QlPuzzleBook *book, int reply_ms);

/* NULL while the book has no puzzle. */
const QlAttemptView *ql_attempt_get_view (QlAttempt *self);

/* Only in QL_ATTEMPT_TO_MOVE. An occupied point and a Renju foul are refused with the reason, and
 * so is any move if no engine can judge it. */
gboolean ql_attempt_play (QlAttempt *self, QlPoint point, GError **error);

/* Takes back a wrong move, and otherwise starts again. */
void ql_attempt_retry (QlAttempt *self);

/* Both take back a wrong move first. A hint is the next step of aid, short of the solution. */
void ql_attempt_give_hint (QlAttempt *self);
void ql_attempt_show_solution (QlAttempt *self);
