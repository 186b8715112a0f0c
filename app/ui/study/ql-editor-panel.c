/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-editor-panel.h"

#include "model/base/ql-labels.h"
#include "model/play/ql-setup.h"
#include "model/study/ql-draft.h"
#include "records/tree/ql-format.h"
#include "ui/ql-compat.h"

struct _QlEditorPanel
{
  GtkBox parent_instance;

  GtkDropDown *rule;
  GtkStringList *rules;
  GtkSpinButton *size;

  GActionMap *actions;
  QlPosition *draft;
  QlPosition *sketch; /* the draft before a change of board, which may have cut stones off */
  gboolean updating;
};

static guint changed_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (QlEditorPanel, ql_editor_panel, GTK_TYPE_BOX)

static GAction *
get_action (QlEditorPanel *self, const char *name)
{
  return g_action_map_lookup_action (self->actions, name);
}

static void
show_draft (QlEditorPanel *self)
{
  const QlRule rule = ql_position_get_rule (self->draft);

  self->updating = TRUE;
  gtk_drop_down_set_selected (self->rule, rule);
  gtk_spin_button_set_value (self->size, ql_position_get_size (self->draft));
  gtk_widget_set_sensitive (GTK_WIDGET (self->size), ql_setup_allows_any_size (rule));
  g_simple_action_set_state (G_SIMPLE_ACTION (get_action (self, "turn")),
                             g_variant_new_int32 (ql_position_get_turn (self->draft)));
  self->updating = FALSE;
}

/* Takes @draft, which may be NULL. */
static void
set_draft (QlEditorPanel *self, QlPosition *draft)
{
  g_clear_pointer (&self->draft, ql_position_unref);
  self->draft = draft;
  if (draft != NULL)
    show_draft (self);
  gtk_widget_set_visible (GTK_WIDGET (self), draft != NULL);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @draft. */
static void
edit_draft (QlEditorPanel *self, QlPosition *draft)
{
  g_clear_pointer (&self->sketch, ql_position_unref);
  self->sketch = ql_position_ref (draft);
  set_draft (self, draft);
}

static void
on_board_chosen (QlEditorPanel *self)
{
  const QlRule rule = gtk_drop_down_get_selected (self->rule);
  const int size = ql_setup_allows_any_size (rule) ? gtk_spin_button_get_value_as_int (self->size)
                                                   : QL_DEFAULT_SIZE;

  if (!self->updating && self->draft != NULL)
    set_draft (self, ql_draft_move (self->sketch, rule, size, NULL));
}

static void
on_turn_chosen (GSimpleAction *action, GVariant *color, gpointer data)
{
  QlEditorPanel *self = data;

  if (self->draft != NULL)
    edit_draft (self, ql_position_with_turn (self->draft, g_variant_get_int32 (color)));
}

static void
on_tool_chosen (GSimpleAction *action, GVariant *color, gpointer self)
{
  g_simple_action_set_state (action, color);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_clear (QlEditorPanel *self)
{
  edit_draft (self, ql_position_new (ql_position_get_rule (self->draft),
                                     ql_position_get_size (self->draft), NULL));
}

static void
on_done (QlEditorPanel *self)
{
  g_autoptr (QlPosition) draft = NULL;

  /* Takes in a size that is still being typed. */
  gtk_spin_button_update (self->size);
  draft = ql_position_ref (self->draft);
  set_draft (self, NULL);
  g_signal_emit (self, finished_signal, 0, draft);
}

static void
ql_editor_panel_finalize (GObject *object)
{
  QlEditorPanel *self = QL_EDITOR_PANEL (object);

  g_clear_pointer (&self->draft, ql_position_unref);
  g_clear_pointer (&self->sketch, ql_position_unref);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (ql_editor_panel_parent_class)->finalize (object);
}

static void
ql_editor_panel_class_init (QlEditorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_editor_panel_finalize;
  changed_signal = g_signal_new ("changed", QL_TYPE_EDITOR_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", QL_TYPE_EDITOR_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, QL_TYPE_POSITION);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-editor-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QlEditorPanel, rule);
  gtk_widget_class_bind_template_child (widget_class, QlEditorPanel, rules);
  gtk_widget_class_bind_template_child (widget_class, QlEditorPanel, size);
  gtk_widget_class_bind_template_callback (widget_class, on_board_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
  gtk_widget_class_bind_template_callback (widget_class, ql_editor_panel_cancel);
}

static void
ql_editor_panel_init (QlEditorPanel *self)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "i", "1", on_tool_chosen },
    { "turn", NULL, "i", "1", on_turn_chosen },
  };

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_compat_ignore_wheel (self->size);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    gtk_string_list_append (self->rules, ql_label_rule (rule));
}

void
ql_editor_panel_start (QlEditorPanel *self, const QlPosition *position)
{
  g_return_if_fail (QL_IS_EDITOR_PANEL (self));

  edit_draft (self, ql_position_with_turn (position, ql_position_get_turn (position)));
}

void
ql_editor_panel_cancel (QlEditorPanel *self)
{
  g_return_if_fail (QL_IS_EDITOR_PANEL (self));

  if (self->draft != NULL)
    set_draft (self, NULL);
}

QlPosition *
ql_editor_panel_get_draft (QlEditorPanel *self)
{
  g_return_val_if_fail (QL_IS_EDITOR_PANEL (self), NULL);

  return self->draft;
}

QlColor
ql_editor_panel_get_tool (QlEditorPanel *self)
{
  g_autoptr (GVariant) tool = g_action_get_state (get_action (self, "tool"));

  return g_variant_get_int32 (tool);
}

void
ql_editor_panel_use_tool (QlEditorPanel *self, QlPoint point)
{
  g_return_if_fail (QL_IS_EDITOR_PANEL (self) && self->draft != NULL);

  edit_draft (self, ql_draft_toggle (self->draft, point, ql_editor_panel_get_tool (self)));
}
