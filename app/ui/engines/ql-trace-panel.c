/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-trace-panel.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/thinking/ql-step-marks.h"
#include "model/thinking/ql-step-text.h"
#include "ui/engines/ql-switch-list.h"
#include "ui/engines/ql-trace-outline.h"
#include "ui/ql-compat.h"

/* The least depth at which alpha-beta skips anything. */
#define DEFAULT_DEPTH 2

struct _QlTracePanel
{
  GtkBox parent_instance;

  GtkDropDown *engine;
  GtkSpinButton *depth;
  GtkWidget *techniques;
  QlSwitchList *switches;
  GtkLabel *summary;
  QlTraceOutline *outline;
  GtkScrolledWindow *explanation;
  GtkLabel *sentence;
  GtkLabel *patterns;

  QlComparison *comparison;
  QlEngineInfo *chosen; /* the registry's; NULL before the first search */
  QlSearchRun *run;
  QlTraceWalk *walk;
  QlTraceWalk *previous; /* in the same position. The next walk starts at its place */
  QlMarks *marks;
};

static const struct
{
  const char *action;
  guint key; /* with Alt */
} moves[] = {
  [QL_WALK_START] = { "trace.start", GDK_KEY_Home },
  [QL_WALK_BACK] = { "trace.back", GDK_KEY_Left },
  [QL_WALK_FORWARD] = { "trace.forward", GDK_KEY_Right },
  [QL_WALK_OVER] = { "trace.over", GDK_KEY_Down },
  [QL_WALK_NEXT_SKIP] = { "trace.next-skip", GDK_KEY_End },
};

G_DEFINE_FINAL_TYPE (QlTracePanel, ql_trace_panel, GTK_TYPE_BOX)

static const char *
explain_absence (QlTracePanel *self)
{
  if (self->run == NULL)
    return self->chosen != NULL ? _ ("The game is over, so there is nothing to search.")
                                : _ ("No engine is switched on");
  if (ql_search_run_get_error (self->run) != NULL)
    return ql_search_run_get_error (self->run)->message;
  if (ql_search_run_get_result (self->run) == NULL)
    return _ ("Searching…");
  return _ ("This engine gives no tree for this position. It still takes part in the comparison.");
}

static void
update (QlTracePanel *self)
{
  g_autofree char *sentence = NULL;
  g_autofree char *patterns = NULL;
  g_autofree char *summary = NULL;

  g_clear_pointer (&self->marks, ql_marks_unref);
  if (self->walk != NULL)
    {
      self->marks = ql_marks_new ();
      patterns = ql_step_marks_add (self->marks, self->walk, ql_trace_walk_get_step (self->walk));
      sentence = ql_step_text_explain (self->walk, ql_trace_walk_get_step (self->walk));
      summary = ql_step_text_summarise (self->walk);
    }
  gtk_label_set_text (self->sentence, sentence != NULL ? sentence : explain_absence (self));
  g_object_set (self->patterns, "label", patterns != NULL ? patterns : "", "visible",
                patterns != NULL, NULL);
  gtk_label_set_text (self->summary, summary != NULL ? summary : "");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->explanation), 0);
  for (QlWalkMove move = 0; move < G_N_ELEMENTS (moves); move++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), moves[move].action,
                                   self->walk != NULL && ql_trace_walk_can_move (self->walk, move));
  g_signal_emit_by_name (self, "stepped");
}

static void
on_walked (QlTracePanel *self)
{
  update (self);
  ql_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->sentence));
}

static void
on_run_changed (QlTracePanel *self, QlSearchRun *run)
{
  self->walk = ql_trace_walk_new (run);
  if (self->walk != NULL)
    {
      if (self->previous != NULL)
        ql_trace_walk_match (self->walk, self->previous);
      g_signal_connect_object (self->walk, "changed", G_CALLBACK (on_walked), self,
                               G_CONNECT_SWAPPED);
      ql_trace_outline_set_walk (self->outline, self->walk);
    }
  update (self);
}

static void
search (QlTracePanel *self)
{
  QlPosition *position = ql_comparison_get_position (self->comparison);
  const guint engine = gtk_drop_down_get_selected (self->engine);

  ql_trace_outline_set_walk (self->outline, NULL);
  if (self->walk != NULL)
    g_set_object (&self->previous, self->walk);
  if (self->previous != NULL &&
      ql_search_run_get_position (ql_trace_walk_get_run (self->previous)) != position)
    g_clear_object (&self->previous);
  g_clear_object (&self->walk);
  g_clear_object (&self->run);

  self->chosen = engine != GTK_INVALID_LIST_POSITION
                     ? ql_comparison_get_info (self->comparison, engine)
                     : NULL;
  gtk_widget_set_sensitive (self->techniques,
                            self->chosen != NULL &&
                                ql_comparison_has_switches (self->comparison, engine));
  if (self->chosen != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      ql_position_get_outcome (position) == QL_OUTCOME_NONE)
    {
      g_autoptr (QlPlayerSpec) player = ql_comparison_dup_player (self->comparison, engine);

      self->run = ql_search_run_new (ql_comparison_get_roster (self->comparison), player, position,
                                     gtk_spin_button_get_value_as_int (self->depth),
                                     QL_TRACE_DEFAULT_NODES);
      g_signal_connect_object (self->run, "changed", G_CALLBACK (on_run_changed), self,
                               G_CONNECT_SWAPPED);
    }
  update (self);
}

static void
on_map (QlTracePanel *self)
{
  if (self->run == NULL)
    search (self);
}

/* The engine that was chosen before or, failing that, the first that has something to switch. */
static int
choose_engine (QlTracePanel *self)
{
  int first = -1;

  for (int i = 0; i < ql_comparison_get_n_engines (self->comparison); i++)
    {
      if (ql_comparison_get_info (self->comparison, i) == self->chosen)
        return i;
      if (first < 0 && ql_comparison_has_switches (self->comparison, i))
        first = i;
    }
  return MAX (first, 0);
}

static void
on_restarted (QlTracePanel *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (int i = 0; i < ql_comparison_get_n_engines (self->comparison); i++)
    gtk_string_list_append (names,
                            ql_engine_info_get_name (ql_comparison_get_info (self->comparison, i)));
  g_signal_handlers_block_by_func (self->engine, search, self);
  gtk_drop_down_set_model (self->engine, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->engine, choose_engine (self));
  g_signal_handlers_unblock_by_func (self->engine, search, self);
  search (self);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  for (QlWalkMove move = 0; move < G_N_ELEMENTS (moves); move++)
    if (g_str_equal (action, moves[move].action))
      ql_trace_walk_move (QL_TRACE_PANEL (widget)->walk, move);
}

/* A GtkDropDown's own label would make the panel as wide as the longest name. */
static void
set_up_name (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);

  gtk_list_item_set_child (item, label);
}

static void
bind_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
ql_trace_panel_bind (QlTracePanel *self, QlComparison *comparison)
{
  self->comparison = g_object_ref (comparison);
  /* The savings are for the comparison's depth. Here the size of the tree shows them. */
  ql_switch_list_bind (self->switches, comparison, FALSE);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect_object (self->engine, "notify::selected", G_CALLBACK (search), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->depth, "value-changed", G_CALLBACK (search), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (comparison, "switched", G_CALLBACK (search), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (comparison, "restarted", G_CALLBACK (on_restarted), self,
                           G_CONNECT_SWAPPED);
}

QlTraceWalk *
ql_trace_panel_get_walk (QlTracePanel *self)
{
  return self->walk;
}

QlMarks *
ql_trace_panel_get_marks (QlTracePanel *self)
{
  return self->marks;
}

static void
ql_trace_panel_finalize (GObject *object)
{
  QlTracePanel *self = QL_TRACE_PANEL (object);

  g_clear_object (&self->comparison);
  g_clear_object (&self->run);
  g_clear_object (&self->walk);
  g_clear_object (&self->previous);
  g_clear_pointer (&self->marks, ql_marks_unref);

  G_OBJECT_CLASS (ql_trace_panel_parent_class)->finalize (object);
}

static void
ql_trace_panel_class_init (QlTracePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_trace_panel_finalize;
  ql_signal_new ("stepped", QL_TYPE_TRACE_PANEL, G_TYPE_NONE);

  g_type_ensure (QL_TYPE_SWITCH_LIST);
  g_type_ensure (QL_TYPE_TRACE_OUTLINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/engines/ql-trace-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, engine);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, depth);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, techniques);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, switches);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, outline);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, sentence);
  gtk_widget_class_bind_template_child (widget_class, QlTracePanel, patterns);
  for (QlWalkMove move = 0; move < G_N_ELEMENTS (moves); move++)
    gtk_widget_class_install_action (widget_class, moves[move].action, NULL, on_move);
}

static void
ql_trace_panel_init (QlTracePanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->depth, 1, QL_SEARCH_RUN_MAX_DEPTH);
  gtk_spin_button_set_increments (self->depth, 1, 1);
  gtk_spin_button_set_value (self->depth, DEFAULT_DEPTH);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_name), NULL);
  gtk_drop_down_set_factory (self->engine, factory);

  /* They work wherever the focus is, and before the outline's own keys. */
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (keys), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
  for (QlWalkMove move = 0; move < G_N_ELEMENTS (moves); move++)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new (gtk_keyval_trigger_new (moves[move].key, GDK_ALT_MASK),
                                gtk_named_action_new (moves[move].action)));
}
