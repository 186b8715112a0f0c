/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-review-actions.h"

#include "ui/ql-command-table.h"

static gboolean
has_review (gpointer study_analysis)
{
  return ql_study_analysis_get_review (study_analysis) != NULL;
}

static gboolean
has_retry (gpointer study_analysis)
{
  return ql_study_analysis_get_retry (study_analysis) != NULL;
}

static gboolean
is_at_error (gpointer study_analysis)
{
  const QlReviewedMove *move = ql_study_analysis_get_move (study_analysis);

  return move != NULL && ql_grade_is_error (move->grade);
}

static gboolean
has_next_error (gpointer study_analysis)
{
  return ql_study_analysis_find_next_error (study_analysis) >= 0;
}

static gboolean
has_turning_point (gpointer study_analysis)
{
  return has_review (study_analysis) &&
         ql_review_get_turning_point (ql_study_analysis_get_review (study_analysis)) >= 0;
}

static void
go_to_turning_point (gpointer study_analysis)
{
  ql_study_analysis_go_to_ply (
      study_analysis,
      ql_review_get_turning_point (ql_study_analysis_get_review (study_analysis)) + 1);
}

static void
reveal (gpointer study_analysis)
{
  ql_study_analysis_start_retry (study_analysis);
  if (has_retry (study_analysis))
    ql_exercise_show_solution (ql_study_analysis_get_retry (study_analysis));
}

static const QlTableCommand commands[] = {
  { "start", (QlTableTest) ql_study_analysis_can_review,
    (QlTableRun) ql_study_analysis_start_review },
  { "end", has_review, (QlTableRun) ql_study_analysis_end_review },
  { "turning-point", has_turning_point, go_to_turning_point },
  { "next-error", has_next_error, (QlTableRun) ql_study_analysis_go_to_next_error },
  { "retry", is_at_error, (QlTableRun) ql_study_analysis_start_retry },
  { "reveal", is_at_error, reveal },
  { "end-retry", has_retry, (QlTableRun) ql_study_analysis_end_retry },
  { NULL },
};

GSimpleActionGroup *
ql_review_actions_new (QlStudyAnalysis *study_analysis)
{
  return ql_command_table_new_actions (commands, study_analysis);
}
