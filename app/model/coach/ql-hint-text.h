/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks for what a move does, for warnings and for threats. Texts are translated
 * and plain, and end in no full stop. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/coach/ql-blunder-check.h"
#include "model/coach/ql-move-explanation.h"

/* "Blocks the open three" */
char *ql_hint_text_describe_move (const QlMoveExplanation *explanation);

/* "H8: Blocks the open three" */
char *ql_hint_text_describe_hint (const QlMoveExplanation *explanation);

/* "H8 lets White win in 2 moves" */
char *ql_hint_text_describe_blunder (const QlBlunder *blunder);

/* Lights those stones of @threats that are on the board, the ones against @own as dangers. */
void ql_hint_text_light_threats (QlMarks *marks,
                                 const QlPosition *position,
                                 const QlThreat *threats,
                                 int n_threats,
                                 QlColor own);

/* Lights the stones concerned. @position is the one before the move, or the one after it. */
void ql_hint_text_mark_move (QlMarks *marks,
                             const QlPosition *position,
                             const QlMoveExplanation *explanation);

/* Lights the fours and threes that @move makes, blocks or leaves in @position. */
void ql_hint_text_mark_shapes (QlMarks *marks, QlPosition *position, QlPoint move);

/* Shows the move as a ghost, and what the opponent would answer. */
void
ql_hint_text_mark_blunder (QlMarks *marks, const QlPosition *position, const QlBlunder *blunder);

/* Underlays the fours and threes of both sides, those against @own as dangers. */
void ql_hint_text_mark_threats (QlMarks *marks, const QlPosition *position, QlColor own);
