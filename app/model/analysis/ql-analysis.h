/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-evaluation.h"
#include "model/analysis/ql-findings.h"

#define QL_ANALYSIS_LINES 3 /* unless more or fewer are asked for */

#define QL_TYPE_ANALYSIS (ql_analysis_get_type ())

/* What an engine, a solver and the engine's book make of one position, as they work.
 *
 * Signals:
 *   "changed": anything that a getter gives may differ
 *   "searched" (QlResult *): a search of all moves has finished a depth, or has ended
 *   "proved" (const QlScoredLine *): a solver has proved that this one move wins, or that it loses
 *
 * Properties: "engine" (string), the id of the one to prefer; "threads", "lines" and
 * "hash-megabytes" (int), of which the last is 0 for the engine's choice. */
G_DECLARE_FINAL_TYPE (QlAnalysis, ql_analysis, QL, ANALYSIS, GObject)

QlAnalysis *ql_analysis_new (QlRoster *roster);

/* Starts afresh, unless @position is the one that it has. NULL, or a finished game, stops it. */
void ql_analysis_set_position (QlAnalysis *self, QlPosition *position);
QlPosition *ql_analysis_get_position (QlAnalysis *self);

/* Searches only what @filter allows, until the position changes. The filter is copied. */
void ql_analysis_set_filter (QlAnalysis *self, const QlMoveFilter *filter);
gboolean ql_analysis_is_restricted (QlAnalysis *self);

/* Shows an earlier result for @position, which may be NULL, in place of the search's until that is
 * as deep. @mate is what is proved of the position, and the search skips the moves that @refuted
 * leaves out. It does nothing if the analysis has another position by now. A restricted analysis
 * does not show the result. */
void ql_analysis_show_kept (QlAnalysis *self,
                            const QlPosition *position,
                            QlResult *kept,
                            int mate,
                            const QlMoveFilter *refuted);
gboolean ql_analysis_shows_kept (QlAnalysis *self);

/* As ql_analyzer_engine_is_solver(). */
gboolean ql_analysis_engine_is_solver (QlAnalysis *self);

/* Tells of a move that is proved to win or to lose here. A win leads the lines if it is the best.
 */
void ql_analysis_add_proof (QlAnalysis *self, const QlScoredLine *line);

/* Limits with the threads and the hash size of the analysis. */
QlLimits *ql_analysis_dup_limits (QlAnalysis *self);

/* A search ends by itself after a while. This one goes on for as long as anyone would wait. */
void ql_analysis_go_deeper (QlAnalysis *self);
gboolean ql_analysis_is_thinking (QlAnalysis *self);

/* Each may be NULL. The result is the one whose lines are shown; a kept one has no time. */
QlEngineInfo *ql_analysis_get_engine_info (QlAnalysis *self);
const GError *ql_analysis_get_error (QlAnalysis *self);
const QlResult *ql_analysis_get_result (QlAnalysis *self);

/* The best few moves that the book has here; it gives how many. */
int ql_analysis_list_book_moves (QlAnalysis *self, QlPoint moves[QL_ANALYSIS_BOOK_MOVES]);

/* The best first, and no two with first moves that are mirror images. Any other @index gives NULL.
 */
int ql_analysis_get_max_lines (QlAnalysis *self);
int ql_analysis_get_n_lines (QlAnalysis *self);
const QlScoredLine *ql_analysis_get_line (QlAnalysis *self, int index);

/* Whether the first line is a forced win or loss that runs all the way to the five. */
gboolean ql_analysis_has_proof (QlAnalysis *self);
