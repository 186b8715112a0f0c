/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Held keys and rapid clicks, with animations on: each comes while the last is still moving. */

#include "config.h"

#include "ql-ui-test.h"

#define N_REPEATS 8
/* Longer than any animation. */
#define REST_MS 700

static void
hold (QlUi *ui, const char *keys)
{
  for (int i = 0; i < N_REPEATS; i++)
    ql_ui_press (ui, keys);
}

static void
rest (QlUi *ui)
{
  const gint64 end = g_get_monotonic_time () + REST_MS * G_TIME_SPAN_MILLISECOND;

  ql_ui_await (g_get_monotonic_time () > end);
  ql_ui_settle (ui);
}

static void
test_held_copy (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8");
  hold (ui, "ctrl+c ctrl+c ctrl+shift+c");
  rest (ui);
  ql_assert_shows (ui->window, "Copied the game as SGF");
  g_assert_null (ql_ui_find_label (ui->window, "Copied the moves"));
}

static void
test_toasts_dismissed_at_once (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  hold (ui, "Right Return ctrl+c Down Return ctrl+c Left Return");
  rest (ui);
  g_assert_null (ql_ui_find_label (ui->window, "Copied the moves"));
  g_assert_true (adw_get_enable_animations (GTK_WIDGET (ui->window)));
}

static void
test_held_delete (QlUi *ui)
{
  QlStudy *study = ql_study_document_get_study (ql_workspace_get_study_document (ui->workspace));

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_press (ui, "Return Up Return Up Return Up Return Up Return ctrl+l");
  g_assert_cmpint (ql_position_get_n_stones (ql_study_get_position (study)), ==, 5);
  hold (ui, "Delete Delete");
  rest (ui);
  g_assert_cmpint (ql_position_get_n_stones (ql_study_get_position (study)), ==, 0);
  ql_assert_shows (ui->window, "Line deleted");
}

static void
test_clicks_on_a_foul (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_RENJU, 15, "human", "human");
  ql_ui_click_points (ui, "g7 a1 h7 a3 i8 a5 i9 a7");
  ql_ui_click_points (ui, "i7 i7 i7 i7");
  hold (ui, "Return Return Return");
  rest (ui);
  ql_assert_shows (ui->window, "I7 is forbidden");
  ql_assert_n_moves (ui, 8);
}

static void
test_held_dialog_key (QlUi *ui)
{
  ql_ui_open_dialog (ui, "ctrl+n ctrl+n ctrl+n F1");
  ql_ui_close_dialog (ui);
  g_assert_null (ql_ui_get_dialog (ui));
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_enable_animations ();
  ql_ui_test_add ("/fast-input/held-copy-shows-one-toast", test_held_copy);
  ql_ui_test_add ("/fast-input/toasts-may-go-as-soon-as-they-come", test_toasts_dismissed_at_once);
  ql_ui_test_add ("/fast-input/held-delete-empties-a-study", test_held_delete);
  ql_ui_test_add ("/fast-input/clicks-on-a-forbidden-point-are-refused", test_clicks_on_a_foul);
  ql_ui_test_add ("/fast-input/held-key-opens-one-dialog", test_held_dialog_key);
  return g_test_run ();
}
