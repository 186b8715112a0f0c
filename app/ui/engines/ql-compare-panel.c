/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-compare-panel.h"

#include "model/base/ql-labels.h"
#include "model/thinking/ql-comparison-text.h"
#include "ui/arena/ql-arena-row.h"
#include "ui/engines/ql-nodes-plot.h"
#include "ui/engines/ql-switch-list.h"
#include "ui/ql-compat.h"

struct _QlComparePanel
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkSpinButton *depth;
  GtkListBox *engines;
  QlNodesPlot *plot;
  QlSwitchList *switches;
  GtkBox *algorithms;

  QlComparison *comparison;
};

G_DEFINE_FINAL_TYPE (QlComparePanel, ql_compare_panel, ADW_TYPE_BIN)

/* A row holds a check button, the engine's marker in the plot, and its figures. */
static GtkCheckButton *
get_check (GtkListBoxRow *row)
{
  return GTK_CHECK_BUTTON (gtk_widget_get_first_child (gtk_list_box_row_get_child (row)));
}

static void
on_toggled (QlComparePanel *self, GtkWidget *check)
{
  GtkWidget *row = gtk_widget_get_ancestor (check, GTK_TYPE_LIST_BOX_ROW);

  ql_comparison_set_chosen (self->comparison, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)),
                            gtk_check_button_get_active (GTK_CHECK_BUTTON (check)));
}

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row)
{
  gtk_check_button_set_active (get_check (row), !gtk_check_button_get_active (get_check (row)));
}

static void
on_depth_changed (QlComparePanel *self)
{
  ql_comparison_set_depth (self->comparison, gtk_spin_button_get_value_as_int (self->depth));
}

static void
add_engine (QlComparePanel *self, int engine)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active",
                                   ql_comparison_is_chosen (self->comparison, engine), "valign",
                                   GTK_ALIGN_CENTER, NULL);
  g_autofree char *marker = ql_nodes_plot_get_marker (engine);

  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (box, check);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", marker, "use-markup", TRUE, "width-chars",
                                2, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, g_object_new (QL_TYPE_ARENA_ROW, NULL));
  gtk_list_box_append (self->engines,
                       g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE,
                                     "css-classes",
                                     (const char *[]){ "arena-side", "activatable", NULL }, NULL));
}

static void
add_algorithm (QlComparePanel *self, QlEngineInfo *info)
{
  if (*ql_engine_info_get_algorithm (info) == '\0')
    return;
  gtk_box_append (self->algorithms,
                  g_object_new (GTK_TYPE_LABEL, "label", ql_engine_info_get_name (info), "xalign",
                                0.0, "ellipsize", PANGO_ELLIPSIZE_END, "margin-top", 8,
                                "css-classes", (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (self->algorithms,
                  g_object_new (GTK_TYPE_LABEL, "label", ql_engine_info_get_algorithm (info),
                                "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "selectable", TRUE, NULL));
}

static void
on_restarted (QlComparePanel *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->engines))) != NULL)
    gtk_list_box_remove (self->engines, child);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->algorithms))) != NULL)
    gtk_box_remove (self->algorithms, child);
  for (int i = 0; i < ql_comparison_get_n_engines (self->comparison); i++)
    {
      add_engine (self, i);
      add_algorithm (self, ql_comparison_get_info (self->comparison, i));
    }
  gtk_label_set_text (self->heading,
                      ql_label_position (ql_comparison_get_position (self->comparison)));
}

static void
update_row (QlComparePanel *self, int engine)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->engines, engine);
  QlSearchRun *run = ql_comparison_get_run (self->comparison, engine);
  const char *name = ql_engine_info_get_name (ql_comparison_get_info (self->comparison, engine));
  g_autofree char *move = run != NULL ? ql_comparison_text_describe_move (run) : NULL;
  g_autofree char *effort = run != NULL ? ql_comparison_text_describe_effort (run) : NULL;
  g_autofree char *spoken = ql_isolate_text (name);

  ql_arena_row_fill (QL_ARENA_ROW (gtk_widget_get_last_child (gtk_list_box_row_get_child (row))),
                     name, move, effort != NULL ? effort : "", NULL, NULL);
  ql_compat_set_tooltip (GTK_WIDGET (row),
                         run != NULL && ql_search_run_get_error (run) != NULL ? effort : NULL);
  ql_label_add_sentence (&spoken, move);
  ql_label_add_sentence (&spoken, effort);
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_check (row)), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

static void
update (QlComparePanel *self)
{
  for (int i = 0; i < ql_comparison_get_n_engines (self->comparison); i++)
    update_row (self, i);
}

void
ql_compare_panel_bind (QlComparePanel *self, QlComparison *comparison)
{
  self->comparison = g_object_ref (comparison);
  gtk_spin_button_set_value (self->depth, ql_comparison_get_depth (comparison));
  ql_nodes_plot_bind (self->plot, comparison);
  ql_switch_list_bind (self->switches, comparison, TRUE);
  g_signal_connect_swapped (self->depth, "value-changed", G_CALLBACK (on_depth_changed), self);
  g_signal_connect_object (comparison, "restarted", G_CALLBACK (on_restarted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (comparison, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
ql_compare_panel_finalize (GObject *object)
{
  g_clear_object (&QL_COMPARE_PANEL (object)->comparison);

  G_OBJECT_CLASS (ql_compare_panel_parent_class)->finalize (object);
}

static void
ql_compare_panel_class_init (QlComparePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_compare_panel_finalize;

  g_type_ensure (QL_TYPE_NODES_PLOT);
  g_type_ensure (QL_TYPE_SWITCH_LIST);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/engines/ql-compare-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QlComparePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, QlComparePanel, depth);
  gtk_widget_class_bind_template_child (widget_class, QlComparePanel, engines);
  gtk_widget_class_bind_template_child (widget_class, QlComparePanel, plot);
  gtk_widget_class_bind_template_child (widget_class, QlComparePanel, switches);
  gtk_widget_class_bind_template_child (widget_class, QlComparePanel, algorithms);
}

static void
ql_compare_panel_init (QlComparePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->depth, 1, QL_SEARCH_RUN_MAX_DEPTH);
  gtk_spin_button_set_increments (self->depth, 1, 1);
  ql_compat_ignore_wheel (self->depth);
  g_signal_connect (self->engines, "row-activated", G_CALLBACK (on_row_activated), NULL);
}
