/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps in which a hint is given, with their words and marks. Texts are translated and plain,
 * and end in no full stop. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/coach/ql-hint.h"

typedef enum
{
  QL_HINT_STEP_IDEA, /* what to look for */
  QL_HINT_STEP_AREA, /* where */
  QL_HINT_STEP_MOVE,
} QlHintStep;

/* A lost game has no area to search. The last step is followed by the first. */
QlHintStep ql_hint_steps_get_next (const QlHint *hint, QlHintStep step);

char *ql_hint_steps_describe (const QlHint *hint, QlHintStep step);

/* Every step shows the threat. The move itself is left for the board to show. */
void ql_hint_steps_mark (QlMarks *marks,
                         const QlPosition *position,
                         const QlHint *hint,
                         QlHintStep step);
