/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/coach/ql-review-actions.h"
#include "ui/ql-compat.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-play-on-dialog.h"
#include "ui/study/ql-study-page-private.h"

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlStudyPage *self = data;
  const QlRecord *old = ql_study_get_record (self->study);

  ql_study_keeper_open (self->keeper,
                        ql_record_new (ql_record_get_rule (old), ql_record_get_size (old), NULL),
                        NULL, FALSE);
}

static void
on_set_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlStudyPage *self = data;

  ql_editor_panel_start (self->editor, ql_study_get_position (self->study));
  gtk_widget_grab_focus (data);
}

static void
on_end_set_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ql_editor_panel_cancel (QL_STUDY_PAGE (self)->editor);
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ql_compat_present_dialog (ql_play_on_dialog_new (ql_board_page_get_workspace (self)),
                            GTK_WINDOW (gtk_widget_get_root (self)));
}

static void
on_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (ql_study_keeper_file (QL_STUDY_PAGE (self)->keeper))
    ql_toasts_show (self, _ ("The study is saved in Games"), NULL, NULL);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ql_study_delete (QL_STUDY_PAGE (self)->study);
  ql_toasts_show (self, _ ("Line deleted"), _ ("_Undo"), "win.undo-study-edit");
}

static void
on_edit_comment (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlStudyPage *self = data;

  gtk_toggle_button_set_active (self->comment_button, TRUE);
  gtk_widget_grab_focus (self->comment);
}

static void
on_rule (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (GError) error = NULL;
  QlRule rule;

  if (!ql_rule_from_string (g_variant_get_string (name, NULL), &rule, &error) ||
      !ql_study_set_rule (QL_STUDY_PAGE (self)->study, rule, &error))
    ql_toasts_show (self, error->message, NULL, NULL);
}

static void
on_tab (GSimpleAction *action, GVariant *name, gpointer data)
{
  QlStudyPage *self = data;

  g_simple_action_set_state (action, name);
  ql_study_page_arrange (self);
}

static void
on_focus (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (self);
}

/* Brings up the tab that a command has just put something on. */
static void
follow_review (QlStudyPage *self)
{
  QlReview *review = ql_study_analysis_get_review (self->mentor);
  const gboolean needs_tab = ql_study_analysis_get_retry (self->mentor) != NULL ||
                             (review != NULL && ql_review_get_progress (review) == 0);

  if (needs_tab)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "tab",
                                    g_variant_new_string ("review"));
}

/* Leaves the innermost thing that is open. */
static void
on_leave (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlStudyPage *self = data;

  if (ql_editor_panel_get_draft (self->editor) != NULL)
    ql_editor_panel_cancel (self->editor);
  else if (gtk_toggle_button_get_active (self->comment_button))
    gtk_toggle_button_set_active (self->comment_button, FALSE);
  else if (ql_study_analysis_get_retry (self->mentor) != NULL)
    ql_study_analysis_end_retry (self->mentor);
  else
    gtk_widget_activate_action (data, "win.show-play", NULL);
}

void
ql_study_page_add_actions (QlStudyPage *self)
{
  static const GActionEntry entries[] = {
    { "delete", on_delete },
    { "edit-comment", on_edit_comment },
    { "end-set-up", on_end_set_up },
    { "file", on_file },
    { "focus", on_focus },
    { "leave", on_leave },
    { "new", on_new },
    { "play-on", on_play_on },
    { "rule", NULL, "s", "''", on_rule },
    { "set-up", on_set_up },
    { "tab", NULL, "s", "'moves'", on_tab },
  };
  g_autoptr (GPropertyAction) analysing =
      g_property_action_new ("analysing", self->mentor, "analysing");
  g_autoptr (GSimpleActionGroup) review_actions = ql_review_actions_new (self->mentor);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (self->actions));
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (analysing));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", G_ACTION_GROUP (review_actions));
  g_signal_connect_object (self->mentor, "changed", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autofree char *action = g_strconcat ("page.rule::", ql_rule_to_string (rule), NULL);

      g_menu_append (self->rule_menu, ql_label_rule (rule), action);
    }
}

static GSimpleAction *
look_up (QlStudyPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

void
ql_study_page_update_actions (QlStudyPage *self)
{
  const gboolean studying = ql_editor_panel_get_draft (self->editor) == NULL;
  const QlRule rule = ql_record_get_rule (ql_study_get_record (self->study));

  g_simple_action_set_enabled (look_up (self, "delete"),
                               studying && ql_study_get_node (self->study) != QL_NODE_ROOT);
  g_simple_action_set_enabled (look_up (self, "edit-comment"), studying);
  g_simple_action_set_enabled (look_up (self, "play-on"),
                               studying && ql_study_can_play (self->study));
  g_simple_action_set_enabled (look_up (self, "set-up"), studying);
  g_simple_action_set_state (look_up (self, "rule"),
                             g_variant_new_string (ql_rule_to_string (rule)));
}
