/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"

/* Longer than any test, so the mock answers only when it is cancelled. */
#define FOR_EVER_MS 600000

static void
play_against_engine (QlUi *ui, const char *points)
{
  g_auto (GStrv) names = g_strsplit (points, " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    {
      ql_ui_click_points (ui, names[i]);
      ql_ui_await (ql_session_get_state (ui->session) != QL_SESSION_THINKING);
    }
  ql_ui_settle (ui);
}

static void
click (QlUi *ui, const char *id)
{
  ql_ui_click (ui, ql_ui_find (ui->window, id));
}

static void
start_long_think (QlUi *ui)
{
  g_object_set (ql_ui_get_mock (ui), "delay-ms", FOR_EVER_MS, NULL);
  ql_ui_click_points (ui, "h8");
  ql_ui_await (ql_ui_find_label (ui->window, "Depth 2") != NULL);
}

/* The mock answers a cancelled search with a1. A later search on a fresh point shows that this
 * answer has had its chance to arrive. */
static void
assert_late_answer_is_dropped (QlUi *ui)
{
  g_object_set (ql_ui_get_mock (ui), "delay-ms", 0, "move", "o15", NULL);
  ql_ui_press (ui, "ctrl+h");
  ql_ui_await (ql_ui_find (ui->window, "hint_card") != NULL);
  ql_ui_press (ui, "ctrl+h ctrl+h");
  ql_assert_point (ql_ui_get_cues (ui)->hint, "o15");
  ql_assert_cell (ui, "a1", "A1, empty");
}

static void
test_win_and_rematch (QlUi *ui)
{
  ql_assert_shows (ui->window, "Your move");
  play_against_engine (ui, "h8 i8 j8 k8 l8 c3");
  ql_assert_n_moves (ui, 9);
  ql_assert_shows (ui->window, "You win");
  ql_assert_shows (ui->window, "Five in a row");
  ql_assert_shows (ql_ui_find (ui->window, "black_card"), "Winner");

  ql_ui_choose_in_game_menu (ui, "Swapping Sides");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 1);
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "You");
  ql_ui_await (g_list_model_get_n_items (G_LIST_MODEL (ui->library)) == 1);
}

static void
test_resign (QlUi *ui)
{
  play_against_engine (ui, "h8");
  ql_ui_choose_in_game_menu (ui, "Resign");
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "Winner");
  click (ui, "undo_button");
  ql_assert_shows (ui->window, "Your move");
  ql_ui_choose_in_game_menu (ui, "Resign");
  click (ui, "rematch_button");
  ql_assert_n_moves (ui, 0);
  ql_assert_shows (ql_ui_find (ui->window, "black_card"), "You");
}

static void
test_undo_and_redo (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 a1 i8 c1 j8 e1 k8 g1");
  ql_ui_press (ui, "ctrl+z ctrl+z ctrl+z ctrl+shift+z");
  ql_assert_cell (ui, "k8", "K8, empty");
  g_assert_null (ql_ui_find_label (ui->window, "K8"));
  ql_ui_click_points (ui, "l8 g1 g8");
  ql_assert_n_moves (ui, 9);
  g_assert_cmpint (ql_session_get_state (ui->session), ==, QL_SESSION_HUMAN_TO_MOVE);
}

static void
test_undo_engine_opening (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "mock,level=1", "human");
  ql_ui_await (ql_session_can_play (ui->session));
  ql_ui_press (ui, "ctrl+z ctrl+z ctrl+z");
  ql_ui_await (ql_session_can_play (ui->session));
  play_against_engine (ui, "h8");
  ql_assert_cell (ui, "h8", "H8, white");
}

static void
test_undo_while_thinking (QlUi *ui)
{
  start_long_think (ui);
  ql_assert_shows (ui->window, "1 node");
  ql_ui_click_points (ui, "i9");
  ql_assert_n_moves (ui, 1);
  click (ui, "undo_button");
  assert_late_answer_is_dropped (ui);
  ql_assert_n_moves (ui, 0);
}

static void
test_new_game_with_hint_pending (QlUi *ui)
{
  play_against_engine (ui, "h8");
  g_object_set (ql_ui_get_mock (ui), "delay-ms", FOR_EVER_MS, NULL);
  click (ui, "hint_button");
  g_assert_nonnull (ql_ui_find (ui->window, "hint_spinner"));
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "mock,level=1");
  g_assert_null (ql_ui_find (ui->window, "hint_spinner"));
  assert_late_answer_is_dropped (ui);
}

static void
test_switch_while_thinking (QlUi *ui)
{
  GtkWidget *card = ql_ui_find (ui->window, "white_card");

  start_long_think (ui);
  ql_ui_press (ui, "ctrl+e");
  ql_ui_await (ql_ui_find (card, "level_scale") != NULL);
  gtk_range_set_value (ql_ui_find (card, "level_scale"), 3);
  ql_assert_shows (card, "Level 3 of 3");
  /* The mock gives its level as its depth. */
  ql_ui_await (ql_ui_find_label (card, "Depth 3") != NULL);

  ql_ui_choose (ui, card, "Human");
  g_assert_null (ql_ui_find (card, "choices"));
  assert_late_answer_is_dropped (ui);
  ql_ui_press (ui, "Return");
  ql_assert_cell (ui, "o15", "O15, white, last move");
}

static void
test_bad_engine (QlUi *ui)
{
  GtkWidget *banner = ql_ui_find (ui->window, "stall_banner");

  g_object_set (ql_ui_get_mock (ui), "move", "h8", NULL);
  play_against_engine (ui, "h8");
  ql_assert_n_moves (ui, 1);
  ql_assert_shows (banner, ql_game_runner_get_error (ql_session_get_runner (ui->session))->message);

  g_object_set (ql_ui_get_mock (ui), "move", "", "failure", "<b>out of cheese</b> &", NULL);
  ql_ui_click (ui, ql_ui_find (banner, "button"));
  ql_ui_await (ql_ui_find_label (banner, "<b>out of cheese</b> &") != NULL);

  g_object_set (ql_ui_get_mock (ui), "failure", "", NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (banner, "button"));
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  g_assert_null (ql_ui_find (banner, "button"));
}

static void
test_long_failure (QlUi *ui)
{
  g_autofree char *failure = g_strnfill (2000, 'x');
  const int height = gtk_widget_get_height (GTK_WIDGET (ui->window));

  for (int i = 1000; i < 2000; i += 2)
    failure[i] = '\n';
  g_object_set (ql_ui_get_mock (ui), "failure", failure, NULL);
  play_against_engine (ui, "h8");
  ql_assert_shows (ui->window, "xxx");
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (ui->window)), ==, height);
}

static void
test_failed_hint (QlUi *ui)
{
  g_object_set (ql_ui_get_mock (ui), "failure", "<i>no idea", NULL);
  click (ui, "hint_button");
  ql_ui_await (ql_ui_find_label (ui->window, "<i>no idea") != NULL);
  g_assert_true (ql_session_can_play (ui->session));
}

static void
test_missing_engine (QlUi *ui)
{
  GtkWidget *card = ql_ui_find (ui->window, "white_card");

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "gone,level=1");
  play_against_engine (ui, "h8");
  ql_assert_shows (card, "Not installed");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Change Player"));
  ql_ui_await (ql_ui_find (card, "choices") != NULL);
  ql_ui_choose (ui, card, "Mock");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  ql_ui_press (ui, "Escape Right Return");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 4);
}

static void
test_two_engines (QlUi *ui)
{
  g_object_set (ql_ui_get_mock (ui), "delay-ms", FOR_EVER_MS, NULL);
  g_settings_set_int (ui->settings, "pace-ms", 0);
  ql_ui_start (ui, QL_RULE_FREESTYLE, 5, "mock,level=1", "mock,level=2");
  click (ui, "pause_button");
  g_assert_cmpint (ql_session_get_state (ui->session), ==, QL_SESSION_PAUSED);
  ql_assert_shows (ui->window, "Resume");

  g_object_set (ql_ui_get_mock (ui), "delay-ms", 0, NULL);
  ql_ui_press (ui, "ctrl+p");
  ql_ui_await (ql_ui_find (ui->window, "rematch_button") != NULL);
  ql_assert_n_moves (ui, 21);
}

static void
test_move_list (QlUi *ui)
{
  play_against_engine (ui, "h8 i9 j7");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "I9"));
  ql_assert_cell (ui, "i9", "I9, black, last move");
  ql_assert_cell (ui, "j7", "J7, empty");
  ql_assert_n_moves (ui, 6);

  click (ui, "first_button");
  ql_assert_cell (ui, "h8", "H8, empty");
  ql_ui_press (ui, "alt+End alt+Left alt+Left alt+Left alt+Right");
  ql_assert_cell (ui, "b1", "B1, white, last move");
  click (ui, "play_from_here_button");
  ql_assert_n_moves (ui, 4);
}

static void
test_close_while_thinking (QlUi *ui)
{
  start_long_think (ui);
  ql_ui_close (ui);
  ql_ui_open (ui);
  ql_assert_cell (ui, "h8", "H8, black, last move");
}

static void
test_first_start_and_next_opponent (QlUi *ui)
{
  g_settings_reset (ui->settings, "welcomed");
  ql_ui_close (ui);
  ql_ui_add_plugin ("pvs");
  ql_ui_open (ui);
  ql_assert_shows (ui->window, "Get five in a row to win");
  click (ui, "new_button");
  g_assert_true (g_settings_get_boolean (ui->settings, "show-threats"));
  g_assert_null (ql_ui_find (ui->window, "white_card"));

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "mock,level=1");
  g_assert_null (ql_ui_find (ui->window, "welcome_card"));
  ql_assert_shows (ui->window, "only without a hint");
  play_against_engine (ui, "h8 i8");
  g_assert_null (ql_ui_find (ui->window, "caption"));
  play_against_engine (ui, "j8");
  ql_assert_shows (ui->window, "Green marks your three");
  play_against_engine (ui, "k8");
  ql_assert_shows (ui->window, "Green marks your four");
  play_against_engine (ui, "l8");
  ql_assert_shows (ui->window, "A three was left unblocked, and K8 made it an open four");
  ql_assert_shows (ui->window, "Your strength is now 19.0 (Novice)");
  click (ui, "next_opponent_button");
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "Hothead");

  ql_ui_press (ui, "ctrl+e");
  ql_ui_await (ql_ui_find (ui->window, "ladder") != NULL);
  ql_ui_choose (ui, ui->window, "Amateur");
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "Opponent 2 of 6");
}

static void
test_two_people (QlUi *ui)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (ui->window));

  ql_ui_start (ui, QL_RULE_FREESTYLE, 5, "human", "human");
  ql_ui_press (ui, "ctrl+e");
  ql_ui_await (ql_ui_find (ui->window, "name_entry") != NULL);
  gtk_widget_grab_focus (ql_ui_find (ui->window, "name_entry"));
  ql_ui_press (ui, "B e n Return");
  ql_ui_click_points (ui, "c3");
  ql_assert_shows (ui->window, "Ben to move");
  ql_ui_choose_in_game_menu (ui, "Resign");
  ql_assert_shows (ui->window, "Score: Black 1, Ben 0");

  ql_ui_choose_in_game_menu (ui, "Copy Picture");
  g_assert_true (
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE));
  gdk_clipboard_set_content (clipboard, NULL);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/play/five-ends-the-game-and-offers-a-rematch", test_win_and_rematch);
  ql_ui_test_add ("/play/resigning-can-be-undone", test_resign);
  ql_ui_test_add ("/play/undone-stones-do-not-count", test_undo_and_redo);
  ql_ui_test_add ("/play/undo-of-the-engines-only-stone", test_undo_engine_opening);
  ql_ui_test_add ("/play/undo-drops-a-late-answer", test_undo_while_thinking);
  ql_ui_test_add ("/play/new-game-drops-a-late-hint", test_new_game_with_hint_pending);
  ql_ui_test_add ("/play/opponent-is-switched-while-it-thinks", test_switch_while_thinking);
  ql_ui_test_add ("/play/bad-engine-is-reported-and-retried", test_bad_engine);
  ql_ui_test_add ("/play/long-failure-does-not-stretch-the-window", test_long_failure);
  ql_ui_test_add ("/play/failed-hint-is-reported", test_failed_hint);
  ql_ui_test_add ("/play/missing-engine-is-replaced", test_missing_engine);
  ql_ui_test_add ("/play/two-engines-pause-and-finish", test_two_engines);
  ql_ui_test_add ("/play/move-list-looks-back", test_move_list);
  ql_ui_test_add ("/play/closing-while-thinking-keeps-the-game", test_close_while_thinking);
  ql_ui_test_add ("/play/two-people-have-names-a-score-and-a-picture", test_two_people);
  /* Last, since its plugin stays. */
  ql_ui_test_add ("/play/first-start-leads-up-the-ladder", test_first_start_and_next_opponent);
  return g_test_run ();
}
