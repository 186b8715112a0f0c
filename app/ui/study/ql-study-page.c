/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-study-page.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-opening-names.h"
#include "model/game/ql-opening-notes.h"
#include "records/tree/ql-tree.h"
#include "ui/coach/ql-review-actions.h"
#include "ui/coach/ql-tool-actions.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-editor-panel.h"
#include "ui/study/ql-mark-bar.h"
#include "ui/study/ql-study-actions.h"
#include "ui/study/ql-study-page-actions.h"
#include "ui/study/ql-study-panel.h"

/* The panel needs this height to show all its parts at once. */
#define MIN_WIDE_HEIGHT 600

struct _QlStudyPage
{
  QlBoardPage parent_instance;

  QlEditorPanel *editor;
  GtkWidget *mark_bar;
  QlStudyPanel *study_panel;

  QlStudyDocument *document;
  QlStudy *study;
  QlStudyAnalysis *analysis;
  GSimpleActionGroup *study_actions;
  GSimpleActionGroup *walkthrough_actions;
  GActionGroup *inserted; /* one of those, or NULL while a position is being set up */
};

G_DEFINE_FINAL_TYPE (QlStudyPage, ql_study_page, QL_TYPE_BOARD_PAGE)

/* A narrow window has room for the status or the rules. It shows the status if that @is_news, which
 * the side to move is not where the last move is marked. */
static void
set_heading (QlStudyPage *self,
             const char *title,
             const char *status,
             gboolean is_news,
             const QlPosition *position)
{
  g_autofree char *board =
      ql_study_document_get_set_up (self->document) != NULL
          ? ql_label_board (position)
          : ql_label_conditions (position,
                                 ql_opening_notes_get_rule (ql_study_get_record (self->study)));
  g_autofree char *subtitle = g_strjoin (" · ", status, board, NULL);

  ql_compat_set_tooltip (ql_board_page_get_heading (self),
                         ql_study_get_fault (self->study) != NULL ? status : NULL);
  if (ql_board_page_get_shape (self) == QL_LAYOUT_NARROW)
    ql_board_page_set_heading (self, title, is_news ? status : board);
  else
    ql_board_page_set_heading (self, title, subtitle);
}

static void
show_set_up (QlStudyPage *self, QlPosition *set_up)
{
  QlBoardWidget *board = ql_board_page_get_board (self);

  ql_board_view_set_moves (ql_board_widget_get_view (board), NULL, 0);
  ql_board_widget_set_marks (board, "study", NULL);
  ql_board_widget_show (board, set_up, QL_POINT_NONE, FALSE);
  ql_board_widget_hold_stone (board, ql_editor_panel_get_tool (self->editor));
  set_heading (self, _ ("Set Up Position"), ql_label_position (set_up), TRUE, set_up);
}

static void
number_stones (QlStudyPage *self)
{
  int n_moves;
  const QlMove *made = ql_study_get_moves (self->study, &n_moves);

  /* A retry or a walkthrough stands in for the last move. */
  ql_board_view_set_moves (ql_board_widget_get_view (ql_board_page_get_board (self)), made,
                           n_moves - ql_study_analysis_is_aside (self->analysis));
}

/* NULL while the game simply goes on. */
static const char *
describe_stop (QlStudyPage *self, const QlPosition *position)
{
  const QlRecord *record = ql_study_get_record (self->study);
  const QlOutcome outcome = ql_verdict_from_game (record, position).outcome;

  if (ql_study_get_fault (self->study) != NULL)
    return ql_study_get_fault (self->study)->message;
  /* A game may also end by a resignation or on time. */
  if (outcome != QL_OUTCOME_NONE && !ql_study_analysis_is_aside (self->analysis) &&
      ql_study_get_node (self->study) == ql_tree_get_end (record, QL_NODE_ROOT))
    return ql_label_outcome (outcome);
  return ql_position_get_outcome (position) != QL_OUTCOME_NONE ? ql_label_position (position)
                                                               : NULL;
}

/* A dot says that Save would write something new to the study's file. */
static char *
make_title (QlStudyDocument *document)
{
  g_autofree char *title = ql_study_document_dup_title (document);
  const gboolean is_ahead_of_file =
      ql_study_document_get_origin (document) != NULL && ql_study_document_is_unsaved (document);

  return g_strconcat (is_ahead_of_file ? "• " : "", title, NULL);
}

static void
show_study (QlStudyPage *self)
{
  QlBoardWidget *board = ql_board_page_get_board (self);
  QlPosition *position = ql_study_analysis_get_position (self->analysis);
  g_autoptr (QlMarks) marks = ql_study_analysis_dup_marks (self->analysis);
  g_autofree char *title = make_title (self->document);
  const char *stop = describe_stop (self, position);
  const gboolean is_problem =
      ql_position_get_n_stones (position) > 0 &&
      !ql_position_contains (position, ql_position_get_last_move (position));

  number_stones (self);
  ql_board_widget_show (board, position, QL_POINT_NONE,
                        ql_study_analysis_can_play (self->analysis) &&
                            !gtk_widget_get_visible (self->mark_bar));
  ql_board_widget_set_marks (board, "study", marks);
  ql_board_widget_hold_stone (board, QL_COLOR_NONE);
  set_heading (self, title, stop != NULL ? stop : ql_label_position (position),
               stop != NULL || is_problem, position);
}

static gboolean
ql_study_page_activate_point (QlBoardPage *page, QlPoint point, GError **error)
{
  QlStudyPage *self = QL_STUDY_PAGE (page);

  if (ql_study_document_get_set_up (self->document) != NULL)
    {
      ql_editor_panel_use_tool (self->editor, point);
      return TRUE;
    }
  /* After a click, the arrow keys step through the moves, and do not move a cursor. */
  if (ql_board_view_get_cues (ql_board_widget_get_view (ql_board_page_get_board (self)))->cursor ==
      QL_POINT_NONE)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (gtk_widget_get_visible (self->mark_bar))
    return ql_mark_bar_use_tool (QL_MARK_BAR (self->mark_bar), point, error);
  if (!ql_study_analysis_can_play (self->analysis) ||
      ql_position_get_color (ql_study_analysis_get_position (self->analysis), point) !=
          QL_COLOR_NONE)
    return TRUE;
  if (!ql_study_analysis_play (self->analysis, point, error))
    return FALSE;
  ql_board_page_play_sound (self);
  return TRUE;
}

/* A very large study is read only when it is wanted, so that it does not slow every start. */
static void
reopen_file (QlStudyPage *self)
{
  const char *uri = gtk_widget_get_mapped (GTK_WIDGET (self))
                        ? ql_study_document_claim_file (self->document)
                        : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "open.recent", "s", uri);
}

static void
update (QlStudyPage *self)
{
  QlPosition *set_up;
  GActionGroup *actions = NULL;

  if (self->study == NULL)
    return;
  reopen_file (self);
  set_up = ql_study_document_get_set_up (self->document);
  if (set_up == NULL)
    actions = G_ACTION_GROUP (ql_study_review_get_walkthrough (
                                  ql_study_analysis_get_study_review (self->analysis)) != NULL
                                  ? self->walkthrough_actions
                                  : self->study_actions);
  ql_study_analysis_set_watched (self->analysis,
                                 set_up == NULL && gtk_widget_get_mapped (GTK_WIDGET (self)));
  if (set_up != NULL)
    show_set_up (self, set_up);
  else
    show_study (self);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), set_up != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->study_panel), set_up == NULL);
  if (actions == self->inserted)
    return;
  /* Under "game", they answer to the Play page's keys for stepping. */
  self->inserted = actions;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", actions);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "study", actions);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Leaves the innermost thing that is open. */
static void
on_leave (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlStudyPage *self = data;

  if (ql_study_document_get_set_up (self->document) != NULL)
    ql_study_document_take_set_up (self->document, NULL);
  else if (ql_study_panel_close_comment (self->study_panel))
    return;
  else if (gtk_widget_get_visible (self->mark_bar))
    gtk_widget_activate_action (data, "page.marks", NULL);
  else if (ql_tools_get_open (ql_study_analysis_get_tools (self->analysis)) != QL_TOOL_NONE)
    ql_tools_open (ql_study_analysis_get_tools (self->analysis), QL_TOOL_NONE);
  else if (ql_study_analysis_is_aside (self->analysis))
    gtk_widget_activate_action (data, "review.go-back", NULL);
  else
    gtk_widget_activate_action (data, "win.show-play", NULL);
}

static gboolean
on_scroll (QlStudyPage *self, double right, double down)
{
  gtk_widget_activate_action (GTK_WIDGET (self), down > 0 ? "study.next" : "study.previous", NULL);
  return GDK_EVENT_STOP;
}

/* A toast's Undo is for the edit that it tells of. */
static void
on_edited (QlStudyPage *self)
{
  ql_toasts_dismiss (GTK_WIDGET (self));
}

static gboolean
ql_study_page_grab_focus (GtkWidget *widget)
{
  QlStudyPage *self = QL_STUDY_PAGE (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->editor)))
    return GTK_WIDGET_CLASS (ql_study_page_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (GTK_WIDGET (self->study_panel));
}

static void
ql_study_page_bind (QlBoardPage *page, QlWorkspace *workspace)
{
  QlStudyPage *self = QL_STUDY_PAGE (page);
  g_autoptr (GSimpleActionGroup) page_actions = ql_study_page_actions_new (page);
  g_autoptr (GSimpleActionGroup) review_actions = ql_review_actions_new (
      ql_study_analysis_get_study_review (ql_workspace_get_study_analysis (workspace)));

  self->document = ql_workspace_get_study_document (workspace);
  self->study = ql_study_document_get_study (self->document);
  self->analysis = ql_workspace_get_study_analysis (workspace);
  self->study_actions = ql_study_actions_new (self->study);
  self->walkthrough_actions =
      ql_review_actions_new_steps (ql_study_analysis_get_study_review (self->analysis));
  ql_editor_panel_bind (self->editor, self->document);
  ql_mark_bar_bind (QL_MARK_BAR (self->mark_bar), self->document, self->analysis,
                    G_ACTION_MAP (page_actions));
  ql_study_panel_bind (self->study_panel, workspace, G_ACTION_MAP (page_actions));
  ql_tool_actions_add (G_ACTION_MAP (page_actions), self->analysis, GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (page_actions),
                                   &(GActionEntry){ "leave", on_leave }, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (page_actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", G_ACTION_GROUP (review_actions));

  ql_board_page_follow (self, self->study, "edited", G_CALLBACK (on_edited));
  ql_board_page_follow (self, self->document, "changed", G_CALLBACK (update));
  ql_board_page_follow (self, self->analysis, "changed", G_CALLBACK (update));
  update (self);
}

static void
ql_study_page_set_shape (QlBoardPage *page, QlLayoutShape shape)
{
  ql_study_panel_set_shape (QL_STUDY_PAGE (page)->study_panel, shape);
  update (QL_STUDY_PAGE (page));
}

static void
ql_study_page_dispose (GObject *object)
{
  QlStudyPage *self = QL_STUDY_PAGE (object);

  if (self->study != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->analysis, self);
      ql_study_analysis_set_watched (self->analysis, FALSE);
    }
  self->study = NULL;
  g_clear_object (&self->study_actions);
  g_clear_object (&self->walkthrough_actions);

  G_OBJECT_CLASS (ql_study_page_parent_class)->dispose (object);
}

static void
ql_study_page_class_init (QlStudyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  QlBoardPageClass *page_class = QL_BOARD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_study_page_dispose;
  widget_class->grab_focus = ql_study_page_grab_focus;
  page_class->min_wide_height = MIN_WIDE_HEIGHT;
  page_class->bind = ql_study_page_bind;
  page_class->set_shape = ql_study_page_set_shape;
  page_class->activate_point = ql_study_page_activate_point;

  g_type_ensure (QL_TYPE_EDITOR_PANEL);
  g_type_ensure (QL_TYPE_MARK_BAR);
  g_type_ensure (QL_TYPE_STUDY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, editor);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, mark_bar);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, study_panel);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
ql_study_page_init (QlStudyPage *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (ql_board_page_get_board (self)), wheel);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_MOVES);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_STUDY);
}
