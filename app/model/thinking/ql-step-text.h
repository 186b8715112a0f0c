/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words for the steps of a search. Texts are translated and plain.
 *
 * Every score is given for the side to move at the root, so that it stays the same as it backs up.
 * Alpha is then always that side's bound, and beta its opponent's. */

#pragma once

#include "model/thinking/ql-trace-walk.h"

/* What happens at @step and why, in whole sentences that say only what the tree bears out. */
char *ql_step_text_explain (QlTraceWalk *walk, QlTraceStep step);

/* The size of the tree, and whether it is all there. */
char *ql_step_text_summarise (QlTraceWalk *walk);

/* The three parts of a line in an outline of the tree, as far as @walk knows them: "H8",
 * "α +30  β +∞ · cut-off" and "≤ −20". @step is a score or a skip. */
char *ql_step_text_get_title (QlTraceWalk *walk, QlTraceStep step);
char *ql_step_text_get_detail (QlTraceWalk *walk, QlTraceStep step);
char *ql_step_text_get_score (QlTraceWalk *walk, QlTraceStep step);
