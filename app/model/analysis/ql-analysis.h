/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-evaluation.h"

#define QL_ANALYSIS_LINES 3
#define QL_ANALYSIS_BOOK_MOVES 5

#define QL_TYPE_ANALYSIS (ql_analysis_get_type ())

/* What an engine, a solver and the engine's book make of one position, as they work.
 *
 * Signal: "changed": anything that a getter gives may differ.
 * Properties: "engine" (string), the id of the one to prefer, and "threads" (int). */
G_DECLARE_FINAL_TYPE (QlAnalysis, ql_analysis, QL, ANALYSIS, GObject)

QlAnalysis *ql_analysis_new (QlRoster *roster);

/* Starts afresh, unless @position is the one that it has. NULL, or a finished game, stops it. */
void ql_analysis_set_position (QlAnalysis *self, QlPosition *position);
QlPosition *ql_analysis_get_position (QlAnalysis *self);

/* A search ends by itself after a while. This one goes on for as long as anyone would wait. */
void ql_analysis_go_deeper (QlAnalysis *self);
gboolean ql_analysis_is_thinking (QlAnalysis *self);

/* Each may be NULL. The result has the depth, nodes and time. */
QlEngineInfo *ql_analysis_get_engine_info (QlAnalysis *self);
const GError *ql_analysis_get_error (QlAnalysis *self);
const QlResult *ql_analysis_get_result (QlAnalysis *self);

/* The best few moves that the book has here; it gives how many. */
int ql_analysis_list_book_moves (QlAnalysis *self, QlPoint moves[QL_ANALYSIS_BOOK_MOVES]);

/* The best first, with different first moves. Any other @index gives NULL. */
int ql_analysis_get_n_lines (QlAnalysis *self);
const QlScoredLine *ql_analysis_get_line (QlAnalysis *self, int index);

/* Whether the first line is a forced win or loss that runs all the way to the five. */
gboolean ql_analysis_has_proof (QlAnalysis *self);
