/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a board shows of a step of a search, besides the position at its node. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/thinking/ql-trace-walk.h"

/* Marks the moves that a skip leaves out. For a score, it marks the line that the score backed up
 * along and the patterns at the end of that line, if the engine names them and they add up to the
 * score. It then returns a list of those patterns, translated and plain; otherwise NULL. */
char *ql_step_marks_add (QlMarks *marks, QlTraceWalk *walk, QlTraceStep step);
