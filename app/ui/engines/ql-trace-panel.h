/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/base/ql-marks.h"
#include "model/thinking/ql-comparison.h"
#include "model/thinking/ql-trace-walk.h"

#define QL_TYPE_TRACE_PANEL (ql_trace_panel_get_type ())

/* The search tree of one engine, with the buttons that step through it and the words for each step.
 * It searches only while it is on show.
 *
 * Signal: "stepped": the walk, its step or the marks differ */
G_DECLARE_FINAL_TYPE (QlTracePanel, ql_trace_panel, QL, TRACE_PANEL, GtkBox)

/* The comparison gives the position, the engines and the switches. */
void ql_trace_panel_bind (QlTracePanel *self, QlComparison *comparison);

/* Both (transfer none), and NULL while there is no tree. */
QlTraceWalk *ql_trace_panel_get_walk (QlTracePanel *self);
QlMarks *ql_trace_panel_get_marks (QlTracePanel *self);
