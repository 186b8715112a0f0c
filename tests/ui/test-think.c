/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"
#include "ui/engines/ql-engines-window.h"
#include "ui/engines/ql-trace-panel.h"

#define await_label(root, text) ql_ui_await (ql_ui_find_label ((root), (text)) != NULL)

/* NULL before it has been made. */
static GtkWindow *
find_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (QL_IS_ENGINES_WINDOW (window))
        return window;
    }
  return NULL;
}

static void
count (int *n)
{
  (*n)++;
}

static void
test_skip_is_followed (QlUi *ui)
{
  QlTracePanel *panel;
  GtkWindow *window;
  int n_helps = 0;
  int least;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 i9 j7");
  g_signal_connect_swapped (ui->session, "helped", G_CALLBACK (count), &n_helps);
  g_assert_null (find_window ());
  ql_ui_click (ui, ql_ui_find (ui->window, "think_button"));
  ql_ui_await ((window = find_window ()) != NULL);
  g_assert_cmpint (n_helps, ==, 1);
  g_signal_handlers_disconnect_by_data (ui->session, &n_helps);

  await_label (window, "White to move");
  gtk_spin_button_set_value (ql_ui_find (window, "depth"), 2);
  await_label (ql_ui_find (window, "switches"), "at depth 2: saves");
  ql_assert_shows (ql_ui_find (window, "engines"), "Mock");

  gtk_stack_set_visible_child_name (ql_ui_find (window, "tabs"), "tree");
  await_label (window, "White is to move");
  panel = ql_ui_find_type (window, QL_TYPE_TRACE_PANEL);
  do
    gtk_widget_activate_action (GTK_WIDGET (panel), "trace.next-skip", NULL);
  while (ql_trace_walk_get_step (ql_trace_panel_get_walk (panel)).node->ply != 1);
  ql_assert_shows (panel, "White already has a");
  await_label (ql_ui_find (panel, "outline"), " skipped");
  gtk_widget_measure (gtk_window_get_child (window), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                      NULL, NULL);
  g_assert_cmpint (least, <=, 360);

  /* Without pruning, the same place holds a reply that was searched. */
  gtk_stack_set_visible_child_name (ql_ui_find (window, "tabs"), "compare");
  ql_ui_await (ql_ui_find_type (window, GTK_TYPE_SWITCH) != NULL);
  gtk_switch_set_active (ql_ui_find_type (window, GTK_TYPE_SWITCH), FALSE);
  gtk_stack_set_visible_child_name (ql_ui_find (window, "tabs"), "tree");
  ql_ui_await (ql_trace_panel_get_walk (panel) != NULL);
  g_assert_cmpint (ql_trace_walk_get_step (ql_trace_panel_get_walk (panel)).node->ply, ==, 2);

  /* The mock is the other of the two engines. */
  gtk_drop_down_set_selected (ql_ui_find (panel, "engine"),
                              !gtk_drop_down_get_selected (ql_ui_find (panel, "engine")));
  await_label (panel, "gives no tree");
}

static void
test_only_boards_offer_it (QlUi *ui)
{
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.show-puzzles", NULL);
  ql_ui_await (ql_ui_find (ui->window, "think_button") == NULL);
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.show-study", NULL);
  ql_ui_await (ql_ui_find (ui->window, "think_button") != NULL);
  ql_study_play (ql_study_document_get_study (ql_workspace_get_study_document (ui->workspace)),
                 ql_test_point ("h8"), NULL);
  ql_ui_press (ui, "ctrl+k");
  ql_ui_await (find_window () != NULL);
  await_label (find_window (), "White to move");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_add_plugin ("alphabeta");
  ql_ui_test_add ("/think/skip-is-followed", test_skip_is_followed);
  ql_ui_test_add ("/think/play-and-study-offer-it", test_only_boards_offer_it);
  return g_test_run ();
}
