/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks for the tools of an analysis. Texts are translated and plain. */

#pragma once

#include "model/analysis/ql-tools.h"
#include "model/base/ql-marks.h"

/* "Win by Fours" */
const char *ql_tool_text_name (QlTool tool);

/* What the open tool has found, or what to do with it. */
char *ql_tool_text_describe (QlTools *tools);

/* The same on the board, beside the marks of the analysis or in their place. Unless @previewed is
 * negative, that line shows alone. */
void ql_tool_text_mark (QlMarks *marks, QlTools *tools, int previewed);

/* "Proved to win: " and @moves */
char *ql_tool_text_label_defences (QlDefenceKind kind, const char *moves);
