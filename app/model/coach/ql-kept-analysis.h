/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-analysis.h"
#include "model/base/ql-marks.h"
#include "model/explorer/ql-database.h"
#include "records/tree/ql-record.h"

#define QL_TYPE_KEPT_ANALYSIS (ql_kept_analysis_get_type ())

/* Stores what a QlAnalysis finds, and gives it back when the position returns. While the analysis
 * has no position, this shows nothing and leaves the database alone.
 *
 * Signals:
 *   "changed": the marks may differ
 *   "proofs-changed": ql_kept_analysis_get_mate() may answer differently */
G_DECLARE_FINAL_TYPE (QlKeptAnalysis, ql_kept_analysis, QL, KEPT_ANALYSIS, GObject)

QlKeptAnalysis *ql_kept_analysis_new (QlDatabase *database, QlAnalysis *analysis);

/* Reads the database again, after something else has written analysis to it. */
void ql_kept_analysis_refresh (QlKeptAnalysis *self);

/* Deletes all that is kept, of every position. */
void ql_kept_analysis_forget_all (QlKeptAnalysis *self);

/* Marks the moves that are proved or have an imported score, where @marks has no text yet. */
void ql_kept_analysis_mark (QlKeptAnalysis *self, QlMarks *marks);

/* What is proved of the move of @node, for the side that has made it; or 0. This does not block.
 * The answer for a position that is new to it is 0 until "proofs-changed". */
int ql_kept_analysis_get_mate (QlKeptAnalysis *self, const QlRecord *record, QlNode node);
