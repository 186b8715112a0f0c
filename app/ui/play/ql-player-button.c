/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-player-button.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"
#include "ui/play/ql-player-list.h"

struct _QlPlayerButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *name;
  GtkLabel *level;

  QlPlayerList *list; /* NULL until it is first opened */
  gboolean lists_only_engines;
  QlRoster *roster;
  QlRule rule;
  int size;
  QlPlayerSpec *player;
  char *editable_name; /* NULL unless the player is one of two people */
};

static guint chosen_signal;
static guint closed_signal;

G_DEFINE_FINAL_TYPE (QlPlayerButton, ql_player_button, ADW_TYPE_BIN)

static gboolean
emit_closed (gpointer data)
{
  QlPlayerButton *self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, closed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Newer GTK focuses the button after this signal, which would undo a handler's choice of focus. */
static void
on_closed (QlPlayerButton *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, emit_closed, g_object_ref (self), g_object_unref);
}

static void
on_chosen (QlPlayerButton *self, const QlPlayerSpec *player)
{
  g_signal_emit (self, chosen_signal, 0, player);
}

static void
on_named (QlPlayerButton *self, const char *name)
{
  g_signal_emit_by_name (self, "named", name);
}

/* Only now is the list made and are the plugins loaded, which keeps both out of the start. */
static void
prepare_list (GtkMenuButton *button, gpointer data)
{
  QlPlayerButton *self = data;

  if (self->list == NULL)
    {
      self->list = g_object_new (QL_TYPE_PLAYER_LIST, NULL);
      g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
      g_signal_connect_swapped (self->list, "named", G_CALLBACK (on_named), self);
      g_signal_connect_swapped (self->list, "closed", G_CALLBACK (on_closed), self);
      gtk_menu_button_set_popover (button, GTK_WIDGET (self->list));
    }
  ql_player_list_fill (self->list, self->roster, self->rule, self->size, self->lists_only_engines);
  ql_player_list_offer_name (self->list, self->editable_name);
  ql_player_list_show (self->list, self->player);
}

static void
ql_player_button_finalize (GObject *object)
{
  QlPlayerButton *self = QL_PLAYER_BUTTON (object);

  g_free (self->editable_name);
  g_clear_object (&self->roster);
  g_clear_pointer (&self->player, ql_player_spec_free);

  G_OBJECT_CLASS (ql_player_button_parent_class)->finalize (object);
}

static void
ql_player_button_class_init (QlPlayerButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_player_button_finalize;
  chosen_signal = g_signal_new ("chosen", QL_TYPE_PLAYER_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  closed_signal = g_signal_new ("closed", QL_TYPE_PLAYER_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  ql_signal_new ("named", QL_TYPE_PLAYER_BUTTON, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "playerbutton");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-player-button.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayerButton, button);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerButton, name);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerButton, level);
}

static void
ql_player_button_init (QlPlayerButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, prepare_list, self, NULL);
}

void
ql_player_button_set_game (QlPlayerButton *self, QlRoster *roster, QlRule rule, int size)
{
  g_return_if_fail (QL_IS_PLAYER_BUTTON (self));

  g_set_object (&self->roster, roster);
  self->rule = rule;
  self->size = size;
}

void
ql_player_button_list_only_engines (QlPlayerButton *self)
{
  self->lists_only_engines = TRUE;
}

void
ql_player_button_show_caption (QlPlayerButton *self, const char *text)
{
  gtk_label_set_text (self->level, text);
  gtk_widget_set_visible (GTK_WIDGET (self->level), *text != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void
ql_player_button_show (QlPlayerButton *self, const QlPlayerSpec *player, const char *name)
{
  const char *id = ql_player_spec_get_engine_id (player);
  QlEngineInfo *info = ql_roster_get_info (self->roster, player);
  g_autofree char *level = self->lists_only_engines ? ql_label_level (self->roster, player)
                                                    : ql_label_place (self->roster, player);

  g_clear_pointer (&self->player, ql_player_spec_free);
  self->player = ql_player_spec_copy (player);
  g_clear_pointer (&self->editable_name, g_free);
  if (name == NULL && !self->lists_only_engines)
    name = ql_ladder_get_name (self->roster, player);
  if (name == NULL && info != NULL)
    name = ql_engine_info_get_name (info);
  else if (name == NULL)
    name = ql_player_spec_is_human (player) ? _ ("Human") : id;
  gtk_label_set_text (self->name, name);
  ql_player_button_show_caption (self, level);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  if (self->list != NULL)
    ql_player_list_show (self->list, player);
}

void
ql_player_button_show_person (QlPlayerButton *self, const char *name, const char *score)
{
  g_free (self->editable_name);
  self->editable_name = g_strdup (name);
  ql_player_button_show_caption (self, score != NULL ? score : "");
}

void
ql_player_button_popup (QlPlayerButton *self)
{
  g_return_if_fail (QL_IS_PLAYER_BUTTON (self));

  gtk_menu_button_popup (self->button);
}
