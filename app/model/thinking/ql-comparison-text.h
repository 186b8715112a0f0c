/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words for a comparison of engines. Texts are translated and plain. */

#pragma once

#include "model/thinking/ql-comparison.h"

/* "H8  +120"; NULL without a result. */
char *ql_comparison_text_describe_move (QlSearchRun *run);

/* "Depth 4 · 12 k nodes · 35 ms", or why there is no result. */
char *ql_comparison_text_describe_effort (QlSearchRun *run);

/* What the switch @which saves in nodes; NULL if no chosen engine obeys it. */
char *ql_comparison_text_describe_saving (QlComparison *comparison, int which);
