/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks for threats, reasons and perils. Texts are translated and plain, and end
 * in no full stop. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/coach/ql-blunder-check.h"
#include "model/coach/ql-move-explanation.h"

/* "Blocks the open three" */
char *ql_hint_text_describe_reason (const QlReason *reason);

/* "H8 lets White win in 2 moves" */
char *ql_hint_text_describe_peril (const QlBlunder *peril);

/* Lights the stones concerned. @position is the one before the move, or the one after it. */
void ql_hint_text_mark_reason (QlMarks *marks, const QlPosition *position, const QlReason *reason);

/* Shows the move as a ghost, and what the opponent would answer. */
void ql_hint_text_mark_peril (QlMarks *marks, const QlPosition *position, const QlBlunder *peril);

/* Underlays the fours and threes of both sides, those against @own as dangers. */
void ql_hint_text_mark_threats (QlMarks *marks, const QlPosition *position, QlColor own);
