/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-analysis.h"
#include "model/analysis/ql-defences.h"

typedef enum
{
  QL_TOOL_NONE,
  QL_TOOL_FOURS,   /* looks for a win by continuous fours */
  QL_TOOL_THREATS, /* or by continuous threats */
  QL_TOOL_DEFENCES,
  QL_TOOL_EVEN,
  QL_TOOL_LEAVE_OUT, /* the points that are picked are not searched */
  QL_TOOL_ONLY,      /* or no others are */
  QL_N_TOOLS,
} QlTool;

#define QL_TYPE_TOOLS (ql_tools_get_type ())

/* A further question about the position of an analysis. One tool is open at a time, and it closes
 * when that position changes. The analysis is told of whatever it proves.
 *
 * Signal: "changed": anything that a getter gives may differ */
G_DECLARE_FINAL_TYPE (QlTools, ql_tools, QL, TOOLS, GObject)

QlTools *ql_tools_new (QlAnalysis *analysis, QlRoster *roster);
QlAnalysis *ql_tools_get_analysis (QlTools *self);

/* Closes the tool that is open. @tool opens only if the analysis has a game that goes on. */
void ql_tools_open (QlTools *self, QlTool tool);
QlTool ql_tools_get_open (QlTools *self);

gboolean ql_tools_is_working (QlTools *self);
const GError *ql_tools_get_error (QlTools *self);

/* Of the search for a win. */
QlFinding ql_tools_get_finding (QlTools *self);

/* (nullable): as ql_defences_sort() gives them. There are some while the tool still works. */
const GArray *ql_tools_get_defences (QlTools *self);

/* While a tool takes points, picking a legal one adds it to the filter or takes it out. */
gboolean ql_tools_takes_points (QlTools *self);
void ql_tools_pick (QlTools *self, QlPoint point);
const QlMoveFilter *ql_tools_get_filter (QlTools *self);

/* The win or the even moves once they are found, and otherwise the lines of the analysis. */
gboolean ql_tools_has_lines (QlTools *self);
const QlScoredLine *ql_tools_get_line (QlTools *self, int index);

/* Whether the first of those lines is a proof that runs to the five. */
gboolean ql_tools_has_proof (QlTools *self);
