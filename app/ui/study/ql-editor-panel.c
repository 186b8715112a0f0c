/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-editor-panel.h"

#include "model/base/ql-labels.h"
#include "model/play/ql-setup.h"
#include "model/study/ql-position-edits.h"
#include "records/tree/ql-format.h"
#include "ui/ql-compat.h"

struct _QlEditorPanel
{
  GtkBox parent_instance;

  GtkDropDown *rule;
  GtkStringList *rules;
  GtkSpinButton *size;

  GActionMap *actions;
  QlStudyDocument *document;
  QlPosition *uncut; /* the position before changes of board, which may have cut stones off */
  gboolean updating;
};

static guint tool_changed_signal;

G_DEFINE_FINAL_TYPE (QlEditorPanel, ql_editor_panel, GTK_TYPE_BOX)

static GAction *
get_action (QlEditorPanel *self, const char *name)
{
  return g_action_map_lookup_action (self->actions, name);
}

/* NULL unless a position is being set up. */
static QlPosition *
get_position (QlEditorPanel *self)
{
  return self->document != NULL ? ql_study_document_get_set_up (self->document) : NULL;
}

static void
update (QlEditorPanel *self)
{
  const QlPosition *position = get_position (self);

  if (position == NULL)
    {
      g_clear_pointer (&self->uncut, ql_position_unref);
      return;
    }
  self->updating = TRUE;
  gtk_drop_down_set_selected (self->rule, ql_position_get_rule (position));
  gtk_spin_button_set_value (self->size, ql_position_get_size (position));
  gtk_widget_set_sensitive (GTK_WIDGET (self->size),
                            ql_setup_allows_any_size (ql_position_get_rule (position)));
  g_simple_action_set_state (G_SIMPLE_ACTION (get_action (self, "turn")),
                             g_variant_new_int32 (ql_position_get_turn (position)));
  self->updating = FALSE;
}

/* Takes @position. */
static void
edit (QlEditorPanel *self, QlPosition *position)
{
  g_clear_pointer (&self->uncut, ql_position_unref);
  ql_study_document_take_set_up (self->document, position);
}

static void
on_board_chosen (QlEditorPanel *self)
{
  const QlRule rule = gtk_drop_down_get_selected (self->rule);
  const int size = ql_setup_allows_any_size (rule) ? gtk_spin_button_get_value_as_int (self->size)
                                                   : QL_DEFAULT_SIZE;

  if (self->updating || get_position (self) == NULL)
    return;
  if (self->uncut == NULL)
    self->uncut = ql_position_ref (get_position (self));
  ql_study_document_take_set_up (self->document, ql_move_to_board (self->uncut, rule, size, NULL));
}

static void
on_turn_chosen (GSimpleAction *action, GVariant *color, gpointer data)
{
  QlEditorPanel *self = data;

  if (get_position (self) != NULL)
    edit (self, ql_position_with_turn (get_position (self), g_variant_get_int32 (color)));
}

static void
on_tool_chosen (GSimpleAction *action, GVariant *color, gpointer self)
{
  g_simple_action_set_state (action, color);
  g_signal_emit (self, tool_changed_signal, 0);
}

static void
on_clear (QlEditorPanel *self)
{
  edit (self, ql_position_new (ql_position_get_rule (get_position (self)),
                               ql_position_get_size (get_position (self)), NULL));
}

static void
on_cancel (QlEditorPanel *self)
{
  edit (self, NULL);
}

static void
on_done (QlEditorPanel *self)
{
  QlRecord *record;
  gboolean has_stones;

  /* Takes in a size that is still being typed. */
  gtk_spin_button_update (self->size);
  record = ql_record_from_position (get_position (self));
  has_stones = ql_position_get_n_stones (get_position (self)) > 0;
  edit (self, NULL);
  ql_study_document_open (self->document, record, NULL, has_stones);
}

static void
ql_editor_panel_finalize (GObject *object)
{
  QlEditorPanel *self = QL_EDITOR_PANEL (object);

  g_clear_pointer (&self->uncut, ql_position_unref);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (ql_editor_panel_parent_class)->finalize (object);
}

static void
ql_editor_panel_class_init (QlEditorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_editor_panel_finalize;
  tool_changed_signal = g_signal_new ("tool-changed", QL_TYPE_EDITOR_PANEL, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-editor-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QlEditorPanel, rule);
  gtk_widget_class_bind_template_child (widget_class, QlEditorPanel, rules);
  gtk_widget_class_bind_template_child (widget_class, QlEditorPanel, size);
  gtk_widget_class_bind_template_callback (widget_class, on_board_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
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
ql_editor_panel_bind (QlEditorPanel *self, QlStudyDocument *document)
{
  self->document = document;
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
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
  g_return_if_fail (QL_IS_EDITOR_PANEL (self) && get_position (self) != NULL);

  edit (self, ql_toggle_stone (get_position (self), point, ql_editor_panel_get_tool (self)));
}
