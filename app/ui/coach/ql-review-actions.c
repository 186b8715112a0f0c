/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-review-actions.h"

#include "ui/ql-command-table.h"

static gboolean
has_review (gpointer mentor)
{
  return ql_study_analysis_get_review (mentor) != NULL;
}

static gboolean
has_retry (gpointer mentor)
{
  return ql_study_analysis_get_retry (mentor) != NULL;
}

static gboolean
is_at_error (gpointer mentor)
{
  return ql_study_analysis_get_move (mentor) != NULL &&
         ql_grade_is_error (ql_study_analysis_get_move (mentor)->grade);
}

static gboolean
has_next_error (gpointer mentor)
{
  return ql_study_analysis_find_next_error (mentor) >= 0;
}

static gboolean
has_turning_point (gpointer mentor)
{
  return has_review (mentor) &&
         ql_review_get_turning_point (ql_study_analysis_get_review (mentor)) >= 0;
}

static void
go_to_turning_point (gpointer mentor)
{
  ql_study_analysis_go_to_ply (
      mentor, ql_review_get_turning_point (ql_study_analysis_get_review (mentor)) + 1);
}

static void
reveal (gpointer mentor)
{
  if (!has_retry (mentor))
    ql_study_analysis_start_retry (mentor);
  if (has_retry (mentor))
    ql_retry_reveal (ql_study_analysis_get_retry (mentor));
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
ql_review_actions_new (QlStudyAnalysis *mentor)
{
  return ql_command_table_new_actions (commands, mentor);
}
