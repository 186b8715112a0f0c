/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-labels.h"
#include "model/study/ql-draft.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-study-actions.h"
#include "ui/study/ql-study-page-private.h"

/* The panel needs this height to show all its parts at once. */
#define MIN_WIDE_HEIGHT 600

G_DEFINE_FINAL_TYPE (QlStudyPage, ql_study_page, QL_TYPE_BOARD_PAGE)

static char *
dup_typed_comment (QlStudyPage *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->comment_text, &start, &end);
  return gtk_text_buffer_get_text (self->comment_text, &start, &end, FALSE);
}

static void
update_comment (QlStudyPage *self)
{
  g_autofree char *typed = dup_typed_comment (self);

  if (!gtk_toggle_button_get_active (self->comment_button) ||
      g_str_equal (typed, ql_study_get_comment (self->study)))
    return;
  self->updating = TRUE;
  gtk_text_buffer_set_text (self->comment_text, ql_study_get_comment (self->study), -1);
  self->updating = FALSE;
}

static void
update (QlStudyPage *self)
{
  QlPosition *draft = ql_editor_panel_get_draft (self->editor);
  GActionGroup *actions = draft == NULL ? G_ACTION_GROUP (self->study_actions) : NULL;

  if (self->study == NULL)
    return;
  ql_study_analysis_set_watched (self->mentor,
                                 draft == NULL && gtk_widget_get_mapped (GTK_WIDGET (self)));
  ql_study_page_update_board (self);
  ql_study_page_arrange (self);
  update_comment (self);
  ql_study_page_update_actions (self);
  if (actions == self->inserted)
    return;
  /* Under "game", they answer to the Play page's keys for stepping. */
  self->inserted = actions;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", actions);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "study", actions);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
announce (QlStudyPage *self)
{
  g_autofree char *remark = ql_review_card_dup_remark (self->review_card);
  g_autofree char *before = self->told;

  if (remark != NULL && ql_study_analysis_get_retry (self->mentor) != NULL)
    self->told = g_steal_pointer (&remark);
  else
    {
      self->told = ql_study_describe (self->study);
      ql_label_add_sentence (&self->told, remark);
    }
  if (g_strcmp0 (before, self->told) != 0 && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !gtk_widget_has_focus (self->comment))
    ql_compat_announce (GTK_WIDGET (self), self->told);
}

static void
on_comment_changed (QlStudyPage *self)
{
  g_autofree char *typed = dup_typed_comment (self);

  if (!self->updating)
    ql_study_set_comment (self->study, typed);
}

static void
on_comment_toggled (QlStudyPage *self)
{
  update_comment (self);
  ql_study_page_arrange (self);
  gtk_widget_grab_focus (gtk_toggle_button_get_active (self->comment_button) ? self->comment
                                                                             : GTK_WIDGET (self));
}

static gboolean
on_scroll (QlStudyPage *self, double right, double down)
{
  gtk_widget_activate_action (GTK_WIDGET (self), down > 0 ? "study.next" : "study.previous", NULL);
  return GDK_EVENT_STOP;
}

static void
on_editor_finished (QlStudyPage *self, QlPosition *position)
{
  ql_study_keeper_open (self->keeper, ql_draft_to_record (position), NULL,
                        ql_position_get_n_stones (position) > 0);
}

static void
on_loaded (QlStudyPage *self)
{
  ql_editor_panel_cancel (self->editor);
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
  GtkWidget *tab = gtk_widget_get_first_child (self->tabs);

  if (ql_editor_panel_get_draft (self->editor) != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (ql_board_page_get_board (self)));
  if (gtk_widget_get_visible (GTK_WIDGET (self->tree)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->tree));
  if (gtk_toggle_button_get_active (self->comment_button))
    return gtk_widget_grab_focus (self->comment);
  /* Any stop within the page takes its keys. */
  while (gtk_widget_get_next_sibling (tab) != NULL &&
         !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tab)))
    tab = gtk_widget_get_next_sibling (tab);
  return gtk_widget_grab_focus (tab);
}

static void
ql_study_page_bind (QlBoardPage *page, QlWorkspace *workspace)
{
  QlStudyPage *self = QL_STUDY_PAGE (page);
  GSettings *settings = ql_workspace_get_settings (workspace);

  self->keeper = ql_workspace_get_study_keeper (workspace);
  self->study = ql_study_keeper_get_study (self->keeper);
  self->study_actions = ql_study_actions_new (self->study);
  self->mentor = ql_workspace_get_study_analysis (workspace);
  ql_study_page_add_actions (self);
  ql_tree_view_bind (self->tree, self->mentor, self->move_menu);
  ql_engine_card_bind (self->engine_card, self->mentor, ql_workspace_get_roster (workspace),
                       settings);
  ql_review_card_bind (self->review_card, self->mentor);

  ql_board_page_follow (self, self->study, "loaded", G_CALLBACK (on_loaded));
  ql_board_page_follow (self, self->study, "edited", G_CALLBACK (on_edited));
  ql_board_page_follow (self, self->mentor, "changed", G_CALLBACK (update));
  ql_board_page_follow (self, self->mentor, "changed", G_CALLBACK (announce));
  update (self);
}

static void
ql_study_page_set_shape (QlBoardPage *page, QlLayoutShape shape)
{
  QlStudyPage *self = QL_STUDY_PAGE (page);

  ql_review_card_set_compact (self->review_card, shape != QL_LAYOUT_WIDE);
  ql_study_page_arrange (self);
}

static void
ql_study_page_dispose (GObject *object)
{
  QlStudyPage *self = QL_STUDY_PAGE (object);

  if (self->study != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->mentor, self);
      ql_study_analysis_set_watched (self->mentor, FALSE);
    }
  self->study = NULL;
  g_clear_pointer (&self->told, g_free);
  g_clear_object (&self->study_actions);
  g_clear_object (&self->actions);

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
  g_type_ensure (QL_TYPE_ENGINE_CARD);
  g_type_ensure (QL_TYPE_REVIEW_CARD);
  g_type_ensure (QL_TYPE_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, editor);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, cards);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, engine_card);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, review_card);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, moves_card);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, tree);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, comment_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, comment);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, comment_text);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, commands);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, set_up_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, review_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, move_menu);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPage, rule_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_editor_finished);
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
  g_signal_connect (gtk_menu_button_get_popover (self->more_button), "show",
                    G_CALLBACK (ql_compat_name_buttons), NULL);
}

gboolean
ql_study_page_is_setting_up (QlStudyPage *self)
{
  g_return_val_if_fail (QL_IS_STUDY_PAGE (self), FALSE);

  return ql_editor_panel_get_draft (self->editor) != NULL;
}
