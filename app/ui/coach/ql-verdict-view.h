/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-review.h"

#define QL_TYPE_VERDICT_VIEW (ql_verdict_view_get_type ())

/* What a finished review says, of the game or of one move, and the buttons that lead on from it. */
G_DECLARE_FINAL_TYPE (QlVerdictView, ql_verdict_view, QL, VERDICT_VIEW, GtkBox)

/* A @compact summary that has lessons says nothing else. */
void ql_verdict_view_show (QlVerdictView *self, QlStudyReview *study_review, gboolean compact);

/* All that it says, for a screen reader. */
char *ql_verdict_view_dup_text (QlVerdictView *self);
