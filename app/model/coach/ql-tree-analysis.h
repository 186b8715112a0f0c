/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/explorer/ql-database.h"
#include "model/roster/ql-roster.h"
#include "records/tree/ql-record.h"

#define QL_TYPE_TREE_ANALYSIS (ql_tree_analysis_get_type ())

/* Analyses every position of a tree into the database, the ends of its lines first, so that proofs
 * are backed up on the way. It passes over a position that is proved or has had its time, so
 * starting it again resumes the work.
 *
 * Signals:
 *   "changed": the progress, or whether it runs, differs. The database may have more analysis
 *   "finished" (const char *message): it has come to the end, or has failed, as @message says */
G_DECLARE_FINAL_TYPE (QlTreeAnalysis, ql_tree_analysis, QL, TREE_ANALYSIS, GObject)

QlTreeAnalysis *ql_tree_analysis_new (QlDatabase *database, QlRoster *roster);

/* Works on a copy of @top and all that follows it, in place of any earlier work. @limits are for
 * each position, and have a move time. @engine is the id of the one to prefer. */
void ql_tree_analysis_start (QlTreeAnalysis *self,
                             const QlRecord *record,
                             QlNode top,
                             const char *engine,
                             const QlLimits *limits);
void ql_tree_analysis_stop (QlTreeAnalysis *self);

gboolean ql_tree_analysis_is_running (QlTreeAnalysis *self);

/* In positions. The total is 0 until they have been counted. */
guint ql_tree_analysis_get_n_done (QlTreeAnalysis *self);
guint ql_tree_analysis_get_total (QlTreeAnalysis *self);
