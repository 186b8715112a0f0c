/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-review-actions.h"

#include "ui/ql-command-table.h"

static gboolean
has_review (gpointer study_review)
{
  return ql_study_review_get_review (study_review) != NULL;
}

static gboolean
has_move_review (gpointer study_review)
{
  return ql_study_review_get_move_review (study_review) != NULL;
}

static gboolean
is_at_error (gpointer study_review)
{
  return has_move_review (study_review) &&
         ql_move_review_is_error (ql_study_review_get_move_review (study_review));
}

static gboolean
has_refutation (gpointer study_review)
{
  return has_move_review (study_review) &&
         ql_move_review_has_refutation (ql_study_review_get_move_review (study_review));
}

static gboolean
has_next_error (gpointer study_review)
{
  return ql_study_review_find_next_error (study_review) >= 0;
}

static gboolean
has_turning_point (gpointer study_review)
{
  return has_review (study_review) &&
         ql_review_get_turning_point (ql_study_review_get_review (study_review)) >= 0;
}

static void
go_to_turning_point (gpointer study_review)
{
  ql_study_review_go_to_ply (
      study_review, ql_review_get_turning_point (ql_study_review_get_review (study_review)) + 1);
}

static void
show_refutation (gpointer study_review)
{
  ql_move_review_show_refutation (ql_study_review_get_move_review (study_review));
}

static void
show_best (gpointer study_review)
{
  ql_move_review_show_best (ql_study_review_get_move_review (study_review));
}

static void
go_back (gpointer study_review)
{
  ql_move_review_go_back (ql_study_review_get_move_review (study_review));
}

static const QlTableCommand commands[] = {
  { "start", (QlTableTest) ql_study_review_can_start, (QlTableRun) ql_study_review_start },
  { "end", has_review, (QlTableRun) ql_study_review_end },
  { "summary", has_move_review, (QlTableRun) ql_study_review_show_summary },
  { "turning-point", has_turning_point, go_to_turning_point },
  { "next-error", has_next_error, (QlTableRun) ql_study_review_go_to_next_error },
  { "retry", (QlTableTest) ql_study_review_can_retry, (QlTableRun) ql_study_review_start_retry },
  { "refute", has_refutation, show_refutation },
  { "reveal", is_at_error, show_best },
  { "go-back", (QlTableTest) ql_study_review_is_aside, go_back },
  { NULL },
};

static void
on_go_to (GSimpleAction *action, GVariant *ply, gpointer study_review)
{
  ql_study_review_go_to_ply (study_review, g_variant_get_int32 (ply));
}

GSimpleActionGroup *
ql_review_actions_new (QlStudyReview *study_review)
{
  GSimpleActionGroup *actions = ql_command_table_new_actions (commands, study_review);

  g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                   &(GActionEntry){ "go-to", on_go_to, "i" }, 1, study_review);
  return actions;
}

/* Defines a command that shows @n_moves, which may depend on those that are @shown. */
#define DEFINE_STEP(name, n_moves)                                                                 \
  static void name (gpointer study_review)                                                         \
  {                                                                                                \
    QlWalkthrough *walkthrough = ql_study_review_get_walkthrough (study_review);                   \
    G_GNUC_UNUSED const int shown = ql_walkthrough_get_n_shown (walkthrough);                      \
                                                                                                   \
    ql_walkthrough_show (walkthrough, n_moves);                                                    \
  }

DEFINE_STEP (show_first, 1)
DEFINE_STEP (show_previous, shown - 1)
DEFINE_STEP (show_next, shown + 1)
DEFINE_STEP (show_last, G_MAXINT)

static gboolean
has_earlier_stone (gpointer study_review)
{
  QlWalkthrough *walkthrough = ql_study_review_get_walkthrough (study_review);

  return walkthrough != NULL && ql_walkthrough_get_n_shown (walkthrough) > 1;
}

static gboolean
has_later_stone (gpointer study_review)
{
  QlWalkthrough *walkthrough = ql_study_review_get_walkthrough (study_review);

  return walkthrough != NULL &&
         ql_walkthrough_get_n_shown (walkthrough) < ql_walkthrough_get_length (walkthrough);
}

static const QlTableCommand steps[] = {
  { "first", has_earlier_stone, show_first },
  { "previous", has_earlier_stone, show_previous },
  { "next", has_later_stone, show_next },
  { "last", has_later_stone, show_last },
  { NULL },
};

GSimpleActionGroup *
ql_review_actions_new_steps (QlStudyReview *study_review)
{
  return ql_command_table_new_actions (steps, study_review);
}
