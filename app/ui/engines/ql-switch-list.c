/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-switch-list.h"

#include "model/thinking/ql-comparison-text.h"

struct _QlSwitchList
{
  AdwBin parent_instance;

  GtkListBox *list;
  QlComparison *comparison;
  gboolean shows_savings;
};

G_DEFINE_FINAL_TYPE (QlSwitchList, ql_switch_list, ADW_TYPE_BIN)

static void
on_switched (QlSwitchList *self, GParamSpec *pspec, GtkWidget *toggle)
{
  GtkWidget *row = gtk_widget_get_ancestor (toggle, GTK_TYPE_LIST_BOX_ROW);

  ql_comparison_set_on (self->comparison, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)),
                        gtk_switch_get_active (GTK_SWITCH (toggle)));
}

static AdwActionRow *
get_row (QlSwitchList *self, int which)
{
  GParamSpec *option = ql_comparison_get_switch (self->comparison, which);
  GtkListBoxRow *existing = gtk_list_box_get_row_at_index (self->list, which);
  g_autofree char *title = NULL;
  GtkWidget *toggle;
  AdwActionRow *row;

  if (existing != NULL)
    return ADW_ACTION_ROW (existing);
  title = g_markup_escape_text (g_param_spec_get_nick (option), -1);
  toggle = g_object_new (GTK_TYPE_SWITCH, "active", ql_comparison_is_on (self->comparison, which),
                         "valign", GTK_ALIGN_CENTER, NULL);
  row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable-widget", toggle,
                      "tooltip-text", g_param_spec_get_blurb (option), NULL);
  adw_action_row_add_suffix (row, toggle);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_switched), self);
  return row;
}

static void
update (QlSwitchList *self)
{
  for (int i = 0; i < ql_comparison_get_n_switches (self->comparison); i++)
    {
      AdwActionRow *row = get_row (self, i);
      g_autofree char *saving =
          self->shows_savings ? ql_comparison_text_describe_saving (self->comparison, i) : NULL;
      g_autofree char *subtitle = g_markup_escape_text (saving != NULL ? saving : "", -1);

      adw_action_row_set_subtitle (row, subtitle);
      gtk_switch_set_active (GTK_SWITCH (adw_action_row_get_activatable_widget (row)),
                             ql_comparison_is_on (self->comparison, i));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), ql_comparison_get_n_switches (self->comparison) > 0);
}

void
ql_switch_list_bind (QlSwitchList *self, QlComparison *comparison, gboolean shows_savings)
{
  self->shows_savings = shows_savings;
  self->comparison = g_object_ref (comparison);
  g_signal_connect_object (comparison, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
ql_switch_list_finalize (GObject *object)
{
  g_clear_object (&QL_SWITCH_LIST (object)->comparison);

  G_OBJECT_CLASS (ql_switch_list_parent_class)->finalize (object);
}

static void
ql_switch_list_class_init (QlSwitchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_switch_list_finalize;
}

static void
ql_switch_list_init (QlSwitchList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
