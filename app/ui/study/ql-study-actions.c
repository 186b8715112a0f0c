/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-study-actions.h"

#include "api/ql-symmetry.h"
#include "ui/ql-command-table.h"

#define DEFINE_STEP(name, step)                                                                    \
  static gboolean has_##name (gpointer study) { return ql_study_can_step (study, step); }          \
  static void go_to_##name (gpointer study) { ql_study_step (study, step); }

DEFINE_STEP (first, QL_STEP_FIRST)
DEFINE_STEP (previous, QL_STEP_PREVIOUS)
DEFINE_STEP (next, QL_STEP_NEXT)
DEFINE_STEP (last, QL_STEP_LAST)
DEFINE_STEP (previous_variation, QL_STEP_PREVIOUS_VARIATION)
DEFINE_STEP (next_variation, QL_STEP_NEXT_VARIATION)
DEFINE_STEP (main_line, QL_STEP_MAIN_LINE)
DEFINE_STEP (transposition, QL_STEP_TRANSPOSITION)

#define DEFINE_TRANSFORM(name, symmetry)                                                           \
  static void name (gpointer study) { ql_study_transform (study, symmetry); }

DEFINE_TRANSFORM (rotate_right, QL_FLIP_COLUMNS | QL_TRANSPOSE)
DEFINE_TRANSFORM (rotate_left, QL_FLIP_ROWS | QL_TRANSPOSE)
DEFINE_TRANSFORM (flip_columns, QL_FLIP_COLUMNS)
DEFINE_TRANSFORM (flip_rows, QL_FLIP_ROWS)

static gboolean
has_stones (gpointer study)
{
  return has_previous (study) || has_next (study) ||
         ql_position_get_n_stones (ql_study_get_position (study)) > 0;
}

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
  { "transposition", has_transposition, go_to_transposition },
  { "rotate-right", has_stones, rotate_right },
  { "rotate-left", has_stones, rotate_left },
  { "flip-columns", has_stones, flip_columns },
  { "flip-rows", has_stones, flip_rows },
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
