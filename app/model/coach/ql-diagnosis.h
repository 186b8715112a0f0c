/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why a move is wrong. That it is wrong is the caller's word. The cause is then a fact about the
 * stones: about the move, the opponent's reply and the better move. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/coach/ql-move-explanation.h"
#include "model/coach/ql-oversight.h"

typedef struct
{
  QlCause cause;
  QlPoint move;
  QlColor color;
  QlFoul foul;
  QlPoint reply;    /* the opponent's, which the words name; or QL_POINT_NONE */
  int n_missed;     /* the mover's moves in the win that it has missed, or 0 */
  int n_allowed;    /* the opponent's moves in the win that the move allows, or 0 */
  gboolean is_deep; /* the win that the cause rests on is too long to see */
  gboolean is_idle; /* the move neither makes nor blocks a four or a three */

  /* The stones concerned. Those of a threat that is still to come include empty points. */
  int n_threats;
  QlThreat threats[QL_MAX_EXPLAINED_THREATS];
} QlDiagnosis;

/* @played starts with the wrong move and @best with a better one. Either may end there, and then
 * only the causes that need no more are found. The cause is never QL_CAUSE_NONE. */
QlDiagnosis
ql_diagnose (const QlPosition *position, const QlScoredLine *played, const QlScoredLine *best);

/* "Allows a fork: J9 makes two threats at once". */
char *ql_diagnosis_describe (const QlDiagnosis *self);

/* Lights the stones concerned, and labels the point that the words name. @position is the one
 * before the move, or the one after it. */
void ql_diagnosis_mark (QlMarks *marks, const QlPosition *position, const QlDiagnosis *self);
