/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-tools.h"
#include "model/base/ql-marks.h"
#include "model/coach/ql-kept-analysis.h"
#include "model/learn/ql-study-review.h"

#define QL_TYPE_STUDY_ANALYSIS (ql_study_analysis_get_type ())

/* The engine's side of the Study page: analyses the position in view, except while a review needs
 * the engine or the board, and gives the board what it shows.
 *
 * Signal: "changed": anything that a getter gives, or that its objects do, may differ
 *
 * Property: "analysing" (gboolean), off at first */
G_DECLARE_FINAL_TYPE (QlStudyAnalysis, ql_study_analysis, QL, STUDY_ANALYSIS, GObject)

QlStudyAnalysis *ql_study_analysis_new (QlStudyDocument *document,
                                        QlRoster *roster,
                                        QlStore *store,
                                        QlDatabase *database);

/* The analysis rests while nobody watches it, and during a review, a retry or a walkthrough. */
void ql_study_analysis_set_watched (QlStudyAnalysis *self, gboolean watched);

/* All (transfer none). */
QlStudy *ql_study_analysis_get_study (QlStudyAnalysis *self);
QlAnalysis *ql_study_analysis_get_analysis (QlStudyAnalysis *self);
QlTools *ql_study_analysis_get_tools (QlStudyAnalysis *self);
QlKeptAnalysis *ql_study_analysis_get_kept (QlStudyAnalysis *self);
QlStudyReview *ql_study_analysis_get_study_review (QlStudyAnalysis *self);

/* Whether the review has taken the board. */
gboolean ql_study_analysis_is_aside (QlStudyAnalysis *self);

/* Which of the tools' lines the board shows; negative for none. It ends with the position. */
int ql_study_analysis_get_preview (QlStudyAnalysis *self);
void ql_study_analysis_set_preview (QlStudyAnalysis *self, int line);

/* The board is the study's, unless it is aside. Playing takes an empty point, and
 * refuses a Renju foul with the reason. A tool that takes points gets it in place of the study. */
QlPosition *ql_study_analysis_get_position (QlStudyAnalysis *self);
gboolean ql_study_analysis_can_play (QlStudyAnalysis *self);
gboolean ql_study_analysis_play (QlStudyAnalysis *self, QlPoint point, GError **error);
QlMarks *ql_study_analysis_dup_marks (QlStudyAnalysis *self);
