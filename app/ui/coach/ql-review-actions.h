/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-study-review.h"

/* The commands of a review, each enabled while it can be run. */
GSimpleActionGroup *ql_review_actions_new (QlStudyReview *study_review);

/* "first", "previous", "next" and "last" for a walkthrough, to stand in for the study's. */
GSimpleActionGroup *ql_review_actions_new_steps (QlStudyReview *study_review);
