/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Study page's board and heading. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/tree/ql-tree.h"
#include "ui/ql-compat.h"
#include "ui/study/ql-study-page-private.h"

static void
set_heading (QlStudyPage *self, const char *title, const char *status, const QlPosition *position)
{
  g_autofree char *board = ql_label_board (position);
  g_autofree char *subtitle = g_strjoin (" · ", status, board, NULL);

  ql_compat_set_tooltip (ql_board_page_get_heading (self),
                         ql_study_get_fault (self->study) != NULL ? status : NULL);
  ql_board_page_set_heading (self, title, subtitle);
}

static void
show_draft (QlStudyPage *self, QlPosition *draft)
{
  QlBoardWidget *board = ql_board_page_get_board (self);

  ql_board_view_set_moves (ql_board_widget_get_view (board), NULL, 0);
  ql_board_widget_set_marks (board, "study", NULL);
  ql_board_widget_show (board, draft, QL_POINT_NONE, FALSE);
  ql_board_widget_hold_stone (board, ql_editor_panel_get_tool (self->editor));
  set_heading (self, _ ("Set Up Position"), ql_label_position (draft), draft);
}

static void
number_stones (QlStudyPage *self, QlRetry *retry)
{
  int n_moves;
  const QlMove *made = ql_study_get_moves (self->study, &n_moves);
  g_autofree QlMove *moves = g_memdup2 (made, n_moves * sizeof *made);

  /* A retry stands in for the last move. */
  if (retry != NULL && ql_retry_get_attempt (retry) != NULL)
    moves[n_moves - 1] = ql_retry_get_attempt (retry)->move;
  ql_board_view_set_moves (ql_board_widget_get_view (ql_board_page_get_board (self)), moves,
                           n_moves);
}

static QlPosition *
get_position (QlStudyPage *self)
{
  QlRetry *retry = ql_study_analysis_get_retry (self->mentor);

  return retry != NULL ? ql_retry_get_position (retry) : ql_study_get_position (self->study);
}

static gboolean
can_play (QlStudyPage *self)
{
  QlRetry *retry = ql_study_analysis_get_retry (self->mentor);

  return retry != NULL ? ql_retry_can_play (retry) : ql_study_can_play (self->study);
}

static const char *
describe_status (QlStudyPage *self, const QlPosition *position)
{
  const QlRecord *record = ql_study_get_record (self->study);
  const QlOutcome outcome = ql_verdict_from_game (record, position).outcome;

  if (ql_study_get_fault (self->study) != NULL)
    return ql_study_get_fault (self->study)->message;
  /* A game may also end by a resignation or on time. */
  if (outcome != QL_OUTCOME_NONE && ql_study_analysis_get_retry (self->mentor) == NULL &&
      ql_study_get_node (self->study) == ql_tree_get_end (record, QL_NODE_ROOT))
    return ql_label_outcome (outcome);
  return ql_label_position (position);
}

static void
show_study (QlStudyPage *self)
{
  QlBoardWidget *board = ql_board_page_get_board (self);
  QlPosition *position = get_position (self);
  g_autoptr (QlMarks) marks = ql_study_analysis_dup_marks (self->mentor);
  g_autofree char *title = ql_study_keeper_dup_title (self->keeper);

  number_stones (self, ql_study_analysis_get_retry (self->mentor));
  ql_board_widget_show (board, position, QL_POINT_NONE, can_play (self));
  ql_board_widget_set_marks (board, "study", marks);
  ql_board_widget_hold_stone (board, QL_COLOR_NONE);
  set_heading (self, title != NULL ? title : C_ ("noun", "Study"), describe_status (self, position),
               position);
}

void
ql_study_page_update_board (QlStudyPage *self)
{
  QlPosition *draft = ql_editor_panel_get_draft (self->editor);

  if (draft != NULL)
    show_draft (self, draft);
  else
    show_study (self);
}

static gboolean
play (QlStudyPage *self, QlPoint point, GError **error)
{
  QlRetry *retry = ql_study_analysis_get_retry (self->mentor);

  if (!ql_label_refuse_foul (get_position (self), point, error))
    return FALSE;
  if (retry != NULL)
    ql_retry_play (retry, point);
  else
    ql_study_add_line (self->study, &point, 1);
  ql_board_page_play_sound (self);
  return TRUE;
}

gboolean
ql_study_page_activate_point (QlBoardPage *page, QlPoint point, GError **error)
{
  QlStudyPage *self = QL_STUDY_PAGE (page);

  if (ql_editor_panel_get_draft (self->editor) != NULL)
    {
      ql_editor_panel_use_tool (self->editor, point);
      return TRUE;
    }
  /* After a click, the arrow keys step through the moves, and do not move a cursor. */
  if (ql_board_view_get_cues (ql_board_widget_get_view (ql_board_page_get_board (self)))->cursor ==
      QL_POINT_NONE)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (can_play (self) && ql_position_get_color (get_position (self), point) == QL_COLOR_NONE)
    return play (self, point, error);
  return TRUE;
}
