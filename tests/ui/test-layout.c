/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"

#define PHONE_WIDTH 360

/* Without a compositor, GTK draws a frame this wide round the window. */
static int
get_frame_width (GtkWindow *window)
{
  return gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) -
         gtk_widget_get_width (GTK_WIDGET (window));
}

static void
assert_fits_phone (gpointer window_or_dialog)
{
  g_autoptr (GtkWidget) child = NULL;
  int least;

  g_object_get (window_or_dialog, "child", &child, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, PHONE_WIDTH);
}

static graphene_rect_t
get_bounds (QlUi *ui, const char *id)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (ql_ui_find (ui->window, id), GTK_WIDGET (ui->window), &bounds));
  return bounds;
}

static void
become_phone (QlUi *ui)
{
  ql_ui_resize (ui, PHONE_WIDTH + get_frame_width (ui->window), 720);
}

static void
test_narrow_and_back (QlUi *ui)
{
  graphene_rect_t board;

  become_phone (ui);
  board = get_bounds (ui, "board");
  g_assert_cmpfloat (board.size.width, >=, PHONE_WIDTH - 12);
  g_assert_cmpfloat (board.size.width, ==, board.size.height);
  g_assert_cmpfloat (get_bounds (ui, "far_card").origin.y, <, board.origin.y);
  g_assert_cmpfloat (get_bounds (ui, "near_card").origin.y, >, board.origin.y + board.size.height);
  ql_assert_shows (ql_ui_find (ui->window, "near_card"), "You");
  ql_assert_shows (ql_ui_find (ui->window, "narrow_title"), "Your move");
  ql_assert_shows (ql_ui_find (ui->window, "switcher_bar"), "Games");

  ql_ui_resize (ui, 900, 600);
  board = get_bounds (ui, "board");
  g_assert_cmpfloat (get_bounds (ui, "move_list").origin.x, >, board.origin.x + board.size.width);
  g_assert_null (ql_ui_find (ui->window, "far_card"));
}

static void
test_moves_when_narrow (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  become_phone (ui);
  ql_ui_click_points (ui, "h8 i9 j7");
  ql_ui_click (ui, ql_ui_find (ui->window, "moves_button"));
  ql_ui_await (ql_ui_find_label (ui->window, "I9") != NULL);
  gtk_widget_activate (ql_ui_find_around (ui->window, "I9", GTK_TYPE_FLOW_BOX_CHILD));
  ql_assert_cell (ui, "i9", "I9, white, last move");
  ql_ui_press (ui, "Escape");
  g_assert_null (ql_ui_find_label (ui->window, "I9"));
}

static void
assert_everything_fits (QlUi *ui)
{
  static const char *const dialogs[] = { "ctrl+n", "ctrl+comma", "ctrl+question", "F1" };

  assert_fits_phone (ui->window);
  become_phone (ui);
  ql_ui_start (ui, QL_RULE_CARO_EXACT, 22, "human", "an-engine-with-a-very-long-name-that-is-gone");
  ql_ui_click_points (ui, "h8");
  assert_fits_phone (ui->window);
  ql_session_resign (ui->session);
  assert_fits_phone (ui->window);
  ql_ui_press (ui, "alt+3");
  ql_ui_await (ql_ui_find (ui->window, "thumbnail") != NULL);
  assert_fits_phone (ui->window);
  ql_ui_press (ui, "alt+4 ctrl+l");
  assert_fits_phone (ui->window);
  ql_ui_press (ui, "ctrl+e");
  assert_fits_phone (ui->window);

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      assert_fits_phone (ql_ui_open_dialog (ui, dialogs[i]));
      ql_ui_close_dialog (ui);
    }
}

static void
test_sideways (QlUi *ui)
{
  const int frame = get_frame_width (ui->window);
  graphene_rect_t board, undo;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_resize (ui, 720 + frame, PHONE_WIDTH + frame);
  board = get_bounds (ui, "board");
  undo = get_bounds (ui, "undo_button");
  g_assert_cmpfloat (board.size.height, >=, 290);
  g_assert_cmpfloat (board.origin.y + board.size.height, <=, PHONE_WIDTH);
  g_assert_cmpfloat (undo.origin.y + undo.size.height, <=, PHONE_WIDTH);
  g_assert_nonnull (ql_ui_find (ui->window, "moves_button"));
  ql_ui_click_points (ui, "a1 o15");
  ql_assert_cell (ui, "o15", "O15, white, last move");
  ql_assert_shows (ui->window, "Black to move");
}

static void
test_result_fits_a_low_window (QlUi *ui)
{
  const int heights[] = { 500, 640 };

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 a1 i8 c1 j8 e1 k8 g1 l8");
  for (gsize i = 0; i < G_N_ELEMENTS (heights); i++)
    {
      graphene_rect_t rematch;

      ql_ui_resize (ui, 800, heights[i] + get_frame_width (ui->window));
      rematch = get_bounds (ui, "rematch_button");
      g_assert_cmpfloat (rematch.origin.y + rematch.size.height, <=, heights[i]);
      g_assert_cmpint (ql_ui_find (ui->window, "move_list") != NULL, ==, i > 0);
    }
}

static void
test_large_text (QlUi *ui)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  ql_ui_settle (ui);
  test_sideways (ui);
  assert_everything_fits (ui);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_size_is_remembered (QlUi *ui)
{
  ql_ui_resize (ui, 420, 760);
  ql_ui_close (ui);
  ql_ui_open (ui);
  g_assert_cmpint (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (ui->window))), ==,
                   420);
  g_assert_nonnull (ql_ui_find (ui->window, "far_card"));
}

/* ql_ui_close() fails if the board is still there afterwards. */
static void
test_hiding_twice_leaks_nothing (QlUi *ui)
{
  g_assert_true (
      gtk_widget_is_ancestor (gtk_window_get_focus (ui->window), GTK_WIDGET (ui->board)));
  gtk_widget_set_visible (GTK_WIDGET (ui->board), FALSE);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (ui->board)), FALSE);
  g_assert_null (gtk_window_get_focus (ui->window));
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/layout/players-go-above-and-below-when-narrow", test_narrow_and_back);
  ql_ui_test_add ("/layout/moves-are-reachable-when-narrow", test_moves_when_narrow);
  ql_ui_test_add ("/layout/everything-fits-a-phone", assert_everything_fits);
  ql_ui_test_add ("/layout/everything-fits-a-phone-with-large-text", test_large_text);
  ql_ui_test_add ("/layout/result-fits-a-low-window", test_result_fits_a_low_window);
  ql_ui_test_add ("/layout/size-is-remembered", test_size_is_remembered);
  ql_ui_test_add ("/layout/phone-held-sideways-is-playable", test_sideways);
  ql_ui_test_add ("/layout/hiding-twice-around-the-focus-leaks-nothing",
                  test_hiding_twice_leaks_nothing);
  return g_test_run ();
}
