/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-study-actions.h"

#include "ui/ql-command-table.h"

#define DEFINE_STEP(name, step)                                                                    \
  static gboolean has_##name (gpointer study)                                                      \
  {                                                                                                \
    return ql_study_peek (study, step) != QL_NODE_NONE;                                            \
  }                                                                                                \
  static void go_to_##name (gpointer study) { ql_study_go_to (study, ql_study_peek (study, step)); }

DEFINE_STEP (first, QL_STEP_FIRST)
DEFINE_STEP (previous, QL_STEP_PREVIOUS)
DEFINE_STEP (next, QL_STEP_NEXT)
DEFINE_STEP (last, QL_STEP_LAST)
DEFINE_STEP (previous_variation, QL_STEP_PREVIOUS_VARIATION)
DEFINE_STEP (next_variation, QL_STEP_NEXT_VARIATION)
DEFINE_STEP (main_line, QL_STEP_MAIN_LINE)

static void
promote (gpointer study)
{
  ql_study_promote (study, FALSE);
}

static void
make_main_line (gpointer study)
{
  ql_study_promote (study, TRUE);
}

static void
pass (gpointer study)
{
  ql_study_play (study, QL_POINT_PASS, NULL);
}

static const QlTableCommand commands[] = {
  { "first", has_first, go_to_first },
  { "previous", has_previous, go_to_previous },
  { "next", has_next, go_to_next },
  { "last", has_last, go_to_last },
  { "previous-variation", has_previous_variation, go_to_previous_variation },
  { "next-variation", has_next_variation, go_to_next_variation },
  { "main-line", has_main_line, go_to_main_line },
  { "undo", (QlTableTest) ql_study_can_undo, (QlTableRun) ql_study_undo },
  { "redo", (QlTableTest) ql_study_can_redo, (QlTableRun) ql_study_redo },
  { "promote", has_main_line, promote },
  { "make-main-line", has_main_line, make_main_line },
  { "pass", (QlTableTest) ql_study_can_play, pass },
  { NULL },
};

GSimpleActionGroup *
ql_study_actions_new (QlStudy *study)
{
  return ql_command_table_new_actions (commands, study);
}
