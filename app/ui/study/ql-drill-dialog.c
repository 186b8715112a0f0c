/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-drill-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/learn/ql-drill-text.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"
#include "ui/board/ql-board-layout.h"
#include "ui/board/ql-board-widget.h"
#include "ui/board/ql-sound.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-style.h"
#include "ui/ql-toasts.h"

#define REPLY_MS 350

struct _QlDrillDialog
{
  QlDialog parent_instance;

  AdwWindowTitle *title;
  QlBoardLayout *layout;
  QlBoardWidget *board;
  GtkWidget *card;
  GtkLabel *verdict;
  GtkLabel *remark;
  GtkWidget *choices;
  GtkToggleButton *black_side;
  GtkToggleButton *white_side;
  GtkCheckButton *from_here;
  GtkWidget *all_button;
  GtkWidget *start_button;
  GtkWidget *stop_button;
  GtkWidget *show_button;
  GtkWidget *next_button;

  QlDrill *drill;
  QlSound *sound;
  QlPosition *starts[2]; /* of the study, and the position in view */
  int n_set_up;          /* the stones that have no number */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (QlDrillDialog, ql_drill_dialog, QL_TYPE_DIALOG)

static gboolean
is_in_round (const QlDrillView *view)
{
  return view->state == QL_DRILL_ASKING || view->state == QL_DRILL_LINE_DONE;
}

static void
update_board (QlDrillDialog *self, const QlDrillView *view)
{
  QlPosition *position = is_in_round (view) ? view->exercise->position : view->start;
  const gboolean is_asking =
      view->state == QL_DRILL_ASKING && view->exercise->state != QL_EXERCISE_JUDGING;
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  g_autoptr (QlMarks) marks = ql_drill_text_dup_marks (view);

  for (int i = self->n_set_up; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      const QlMove move = { stone, ql_position_get_color (position, stone) };

      g_array_append_val (moves, move);
    }
  ql_board_view_set_moves (ql_board_widget_get_view (self->board),
                           (const QlMove *) (gconstpointer) moves->data, (int) moves->len);
  ql_board_widget_set_marks (self->board, "drill", marks);
  ql_board_widget_show (self->board, position, QL_POINT_NONE,
                        is_asking && view->exercise->state == QL_EXERCISE_TO_MOVE);
  ql_board_widget_hold_stone (self->board, is_asking ? view->color : QL_COLOR_NONE);
}

static void
update_words (QlDrillDialog *self, const QlDrillView *view)
{
  const gboolean is_asking = view->state == QL_DRILL_ASKING;
  g_autofree char *verdict = ql_drill_text_dup_verdict (view);
  g_autofree char *remark = ql_drill_text_dup_remark (view);
  g_autofree char *left = g_strdup_printf (
      ngettext ("%u position left", "%u positions left", view->n_left), view->n_left);

  adw_window_title_set_subtitle (self->title, is_in_round (view) ? left : "");
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->remark, remark);
  ql_style_set (self->card, "right", view->state == QL_DRILL_LINE_DONE && !view->comes_back);
  ql_style_set (self->card, "wrong", is_asking && view->exercise->state == QL_EXERCISE_WRONG);

  ql_label_add_sentence (&verdict, remark);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !(is_asking && view->exercise->state == QL_EXERCISE_JUDGING))
    ql_compat_announce (GTK_WIDGET (self), verdict);
}

static void
update_commands (QlDrillDialog *self, const QlDrillView *view)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean in_round = is_in_round (view);
  const gboolean is_ready = view->state == QL_DRILL_READY;

  /* The button that has the focus may be about to go. */
  if (in_round || gtk_widget_get_visible (self->stop_button))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_action_set_enabled (widget, "drill.start", is_ready && view->n_due + view->n_new > 0);
  gtk_widget_action_set_enabled (widget, "drill.all",
                                 is_ready && view->n_due + view->n_new < view->n_positions);
  gtk_widget_action_set_enabled (widget, "drill.show",
                                 view->state == QL_DRILL_ASKING &&
                                     view->exercise->state != QL_EXERCISE_JUDGING);
  gtk_widget_action_set_enabled (widget, "drill.next", view->state == QL_DRILL_LINE_DONE);
  gtk_widget_action_set_enabled (widget, "drill.stop", in_round);
  gtk_widget_set_visible (self->choices, !in_round);
  gtk_widget_set_visible (self->all_button, !in_round);
  gtk_widget_set_visible (self->start_button, !in_round);
  gtk_widget_set_visible (self->stop_button, in_round);
  gtk_widget_set_visible (self->show_button, view->state == QL_DRILL_ASKING);
  gtk_widget_set_visible (self->next_button, view->state == QL_DRILL_LINE_DONE);

  self->is_updating = TRUE;
  gtk_toggle_button_set_active (view->color == QL_COLOR_WHITE ? self->white_side : self->black_side,
                                TRUE);
  self->is_updating = FALSE;
}

static void
update (QlDrillDialog *self)
{
  const QlDrillView *view = ql_drill_get_view (self->drill);

  update_board (self, view);
  update_words (self, view);
  update_commands (self, view);
}

static void
on_choice_changed (QlDrillDialog *self)
{
  if (!self->is_updating)
    ql_drill_prepare (self->drill, self->starts[gtk_check_button_get_active (self->from_here)],
                      gtk_toggle_button_get_active (self->white_side) ? QL_COLOR_WHITE
                                                                      : QL_COLOR_BLACK);
}

static void
on_point_activated (QlDrillDialog *self, QlPoint point)
{
  const QlDrillView *view = ql_drill_get_view (self->drill);
  g_autoptr (GError) refusal = NULL;

  ql_toasts_dismiss (GTK_WIDGET (self->board));
  if (view->state != QL_DRILL_ASKING)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                is_in_round (view) ? "drill.next" : "drill.start", NULL);
  else if (view->exercise->state != QL_EXERCISE_JUDGING &&
           ql_position_get_color (view->exercise->position, point) == QL_COLOR_NONE &&
           !ql_drill_play (self->drill, point, &refusal))
    ql_toasts_show (GTK_WIDGET (self->board), refusal->message, NULL, NULL);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlDrill *drill = QL_DRILL_DIALOG (widget)->drill;

  if (g_str_equal (name, "drill.show"))
    ql_exercise_give_hint (ql_drill_get_exercise (drill));
  else if (g_str_equal (name, "drill.next"))
    ql_drill_go_on (drill);
  else if (g_str_equal (name, "drill.stop"))
    ql_drill_stop (drill);
  else
    ql_drill_start (drill, g_str_equal (name, "drill.all"));
}

static void
ql_drill_dialog_dispose (GObject *object)
{
  QlDrillDialog *self = QL_DRILL_DIALOG (object);

  if (self->drill != NULL)
    g_signal_handlers_disconnect_by_data (self->drill, self);
  self->is_updating = TRUE;
  g_clear_object (&self->drill);
  g_clear_object (&self->sound);
  g_clear_pointer (&self->starts[0], ql_position_unref);
  g_clear_pointer (&self->starts[1], ql_position_unref);

  G_OBJECT_CLASS (ql_drill_dialog_parent_class)->dispose (object);
}

static void
ql_drill_dialog_class_init (QlDrillDialogClass *klass)
{
  static const char *const actions[] = { "drill.all", "drill.next", "drill.show", "drill.start",
                                         "drill.stop" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_drill_dialog_dispose;

  g_type_ensure (QL_TYPE_BOARD_LAYOUT);
  g_type_ensure (QL_TYPE_BOARD_WIDGET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-drill-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, title);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, layout);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, board);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, card);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, remark);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, black_side);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, white_side);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, from_here);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, all_button);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, stop_button);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, show_button);
  gtk_widget_class_bind_template_child (widget_class, QlDrillDialog, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
}

static void
ql_drill_dialog_init (QlDrillDialog *self)
{
  self->sound = g_object_new (QL_TYPE_SOUND, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_board_layout_adapt (self->layout);
  /* A line may begin in the middle, and the words name points. */
  g_object_set (ql_board_widget_get_view (self->board), "show-numbers", TRUE, "show-coordinates",
                TRUE, NULL);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_DRILL);
}

static void
find_starts (QlDrillDialog *self, QlStudy *study)
{
  const QlRecord *record = ql_study_get_record (study);
  QlPosition *in_view = ql_study_get_position (study);
  g_autoptr (GArray) replies = ql_replies_find (record, in_view, TRUE);

  self->starts[0] = ql_line_replay_to (record, ql_tree_find_ply (record, 0), NULL);
  self->starts[1] = ql_position_ref (in_view);
  self->n_set_up = ql_position_get_n_stones (self->starts[0]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->from_here),
                            replies->len > 0 &&
                                !ql_line_positions_equal (self->starts[0], in_view));
}

GtkWidget *
ql_drill_dialog_new (QlWorkspace *workspace)
{
  QlDrillDialog *self = g_object_new (QL_TYPE_DRILL_DIALOG, NULL);
  QlStudyDocument *document = ql_workspace_get_study_document (workspace);
  QlStudy *study = ql_study_document_get_study (document);
  GDate today = { 0 };

  g_date_set_time_t (&today, g_get_real_time () / G_USEC_PER_SEC);
  find_starts (self, study);
  self->drill =
      ql_drill_new (ql_workspace_get_store (workspace), ql_study_get_record (study), &today);
  ql_exercise_set_reply_delay (ql_drill_get_exercise (self->drill), REPLY_MS);
  g_settings_bind (ql_workspace_get_settings (workspace), "play-sounds", self->sound, "enabled",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_object (ql_drill_get_exercise (self->drill), "moved", G_CALLBACK (ql_sound_play),
                           self->sound, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->drill, "changed", G_CALLBACK (update), self);
  ql_drill_prepare (self->drill, self->starts[0], ql_study_document_get_own_color (document));
  return GTK_WIDGET (self);
}
