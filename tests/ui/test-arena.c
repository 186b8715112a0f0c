/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"
#include "ui/engines/ql-engines-window.h"
#include "ui/play/ql-player-button.h"

static GtkWindow *
open_arena (QlUi *ui)
{
  GListModel *windows = gtk_window_get_toplevels ();

  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.arena", NULL);
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (QL_IS_ENGINES_WINDOW (window))
        return window;
    }
  g_assert_not_reached ();
}

static void
press (GtkWindow *arena, const char *id)
{
  ql_ui_await (ql_ui_find (arena, id) != NULL);
  g_assert_true (gtk_widget_is_sensitive (ql_ui_find (arena, id)));
  g_signal_emit_by_name (ql_ui_find (arena, id), "clicked");
}

#define await_label(root, text) ql_ui_await (ql_ui_find_label ((root), (text)) != NULL)

static void
assert_fits_phone (GtkWindow *arena)
{
  int least;

  gtk_widget_measure (gtk_window_get_child (arena), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                      NULL, NULL);
  g_assert_cmpint (least, <=, 360);
}

static void
test_match_is_watched_and_opened (QlUi *ui)
{
  g_auto (GStrv) saved = NULL;
  GtkWindow *arena;

  g_settings_set_strv (ui->settings, "arena-players",
                       (const char *[]){ "gone", "human", "mock,level=3", NULL });
  arena = open_arena (ui);
  g_settings_set_int (ui->settings, "pace-ms", 0);
  press (arena, "add_button");
  assert_fits_phone (arena);
  for (int i = 0; i < 2; i++)
    {
      GtkWidget *row = gtk_widget_get_parent (ql_ui_find_type (arena, QL_TYPE_PLAYER_BUTTON));

      g_signal_emit_by_name (gtk_widget_get_last_child (row), "clicked");
    }
  gtk_editable_set_text (ql_ui_find (arena, "games"), "2");
  gtk_editable_set_text (ql_ui_find (arena, "size"), "5");
  press (arena, "start_button");
  await_label (arena, "The match is over");
  ql_assert_shows (ql_ui_find (arena, "scores"), "Mock 3 (2)");
  ql_assert_shows (ql_ui_find (arena, "scores"), "Elo 0 ±");
  ql_assert_shows (ql_ui_find (arena, "scores"), "Depth 3.0 · 1 node");
  assert_fits_phone (arena);
  saved = g_settings_get_strv (ui->settings, "arena-players");
  g_assert_cmpuint (g_strv_length (saved), ==, 2);

  gtk_stack_set_visible_child_name (ql_ui_find (arena, "tabs"), "games");
  await_label (arena, "Game 1 ·");
  g_signal_emit_by_name (ql_ui_find (arena, "games"), "activate", 1);
  await_label (ui->window, "Mock 3 (2) – Mock 3");

  press (arena, "new_button");
  press (arena, "back_button");
  await_label (arena, "The match is over");
}

/* The mock stands in for the three engines of the default. */
static void
test_closing_pauses (QlUi *ui)
{
  GtkWindow *arena = open_arena (ui);

  g_object_set (ql_ui_get_mock (ui), "delay-ms", 600000, NULL);
  ql_ui_await (ql_ui_find (arena, "opening_row") != NULL);
  adw_combo_row_set_selected (ql_ui_find (arena, "opening_row"), 0);
  press (arena, "start_button");
  await_label (arena, "Depth 2 · 1 node");
  ql_assert_shows (arena, "Game 1 of 12");

  gtk_window_close (arena);
  g_assert_true (open_arena (ui) == arena);
  await_label (arena, "Paused");
  press (arena, "resume_button");
  press (arena, "stop_button");
  await_label (arena, "Stopped after game 0 of 12");

  /* The main window then closes on a running match. */
  press (arena, "new_button");
  press (arena, "start_button");
  await_label (arena, "Game 1 of 12");
}

static void
test_impossible_match_is_explained (QlUi *ui)
{
  GtkWindow *arena = open_arena (ui);

  ql_roster_set_enabled (ql_workspace_get_roster (ui->workspace), "mock", FALSE);
  press (arena, "start_button");
  await_label (arena, "switched off");
  g_assert_nonnull (ql_ui_find (arena, "start_button"));
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/arena/match-is-watched-and-a-game-opened", test_match_is_watched_and_opened);
  ql_ui_test_add ("/arena/closing-pauses-and-stop-ends", test_closing_pauses);
  ql_ui_test_add ("/arena/impossible-match-is-explained", test_impossible_match_is_explained);
  return g_test_run ();
}
