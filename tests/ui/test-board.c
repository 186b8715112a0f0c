/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "ql-ui-test.h"
#include "records/formats/ql-sgf.h"
#include "ui/board/ql-geometry.h"

static void
check_geometry (QlGeometry geometry)
{
  for (int i = 0; i < geometry.size; i++)
    {
      const QlPoint point = ql_point (i, geometry.size - 1 - i);
      const graphene_rect_t stone = ql_geometry_get_square (&geometry, point, geometry.stone);
      const graphene_rect_t crossing = ql_geometry_get_square (&geometry, point, geometry.line);
      const graphene_point_t center = ql_geometry_get_center (&geometry, point);

      g_assert_cmpfloat (stone.origin.x, ==, floorf (stone.origin.x));
      g_assert_cmpfloat (crossing.origin.y, ==, floorf (crossing.origin.y));
      g_assert_cmpfloat (stone.origin.x, >=, 0);
      g_assert_cmpfloat (stone.origin.y + geometry.stone, <=, geometry.side);
      g_assert_cmpint (ql_geometry_get_point_at (&geometry, center.x, center.y), ==, point);
    }
  g_assert_cmpint (geometry.stone, <=, geometry.pitch);
  g_assert_cmpint (ql_geometry_get_point_at (&geometry, -1, -1), ==, QL_POINT_NONE);
}

static void
test_whole_pixels (void)
{
  for (int size = QL_MIN_SIZE; size <= QL_MAX_SIZE; size++)
    for (int side = 160; side < 2400; side += 7)
      for (int quarters = 4; quarters <= 8; quarters++)
        check_geometry (ql_geometry_fit (size, side, quarters / 4.0, side % 2));
  g_assert_true (ql_geometry_fit (15, 280, 1, TRUE).has_coordinates);
  g_assert_true (ql_geometry_fit (QL_MAX_SIZE, 338, 1, TRUE).has_coordinates);
  g_assert_cmpint (ql_geometry_fit (19, 300, 1, TRUE).lettering, ==, 7);
}

static void
test_keyboard (QlUi *ui)
{
  ql_assert_point (ql_ui_get_cues (ui)->cursor, "h8");
  ql_ui_press (ui, "Return");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  ql_assert_cell (ui, "h8", "H8, black");
  ql_assert_cell (ui, "a1", "A1, white, last move");

  ql_ui_press (ui, "Right Up Up Left Left Down space");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 4);
  ql_assert_cell (ui, "g9", "G9, black");
  ql_ui_press (ui, "End Right Page_Up Up");
  ql_assert_point (ql_ui_get_cues (ui)->cursor, "o15");
  ql_ui_press (ui, "Home Left Page_Down Down");
  g_assert_true (gtk_window_get_focus (ui->window) == GTK_WIDGET (ql_ui_get_cell (ui, "a1")));
}

static void
test_one_tab_stop (QlUi *ui)
{
  ql_ui_press (ui, "Right Tab");
  g_assert_false (
      gtk_widget_is_ancestor (gtk_window_get_focus (ui->window), GTK_WIDGET (ui->board)));
  g_assert_cmpint (ql_ui_get_cues (ui)->cursor, ==, QL_POINT_NONE);
  ql_ui_press (ui, "shift+Tab");
  ql_assert_point (ql_ui_get_cues (ui)->cursor, "i8");
}

static void
test_ghost (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_hover (ui, "c4");
  ql_assert_point (ql_ui_get_cues (ui)->ghost, "c4");
  ql_ui_click_points (ui, "c4 c4");
  ql_assert_n_moves (ui, 1);
  g_assert_cmpint (ql_ui_get_cues (ui)->ghost, ==, QL_POINT_NONE);
}

static void
test_confirming_tap (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_resize (ui, 370, 720);
  ql_board_widget_tap (ui->board, ql_test_point ("h8"));
  ql_board_widget_tap (ui->board, ql_test_point ("h9"));
  ql_ui_settle (ui);
  ql_assert_n_moves (ui, 0);
  ql_assert_point (ql_ui_get_cues (ui)->crosshair, "h9");
  ql_board_widget_tap (ui->board, ql_test_point ("h9"));
  ql_assert_cell (ui, "h9", "H9, black, last move");

  ql_ui_start (ui, QL_RULE_FREESTYLE, 5, "human", "human");
  ql_board_widget_tap (ui->board, ql_test_point ("c3"));
  ql_assert_n_moves (ui, 1);
}

static void
test_accessible_grid (QlUi *ui)
{
  GtkAccessible *cell = ql_ui_get_cell (ui, "d12");

  gtk_test_accessible_assert_role (ui->board, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_test_accessible_assert_role (cell, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  ql_assert_cell (ui, "d12", "D12, empty");
  gtk_widget_activate_action (GTK_WIDGET (cell), "cell.activate", NULL);
  ql_assert_cell (ui, "d12", "D12, black, last move");
}

static void
test_marks (QlUi *ui)
{
  const QlPoint line[] = { ql_test_point ("a1"), QL_POINT_PASS, ql_test_point ("a2") };
  g_autoptr (QlMarks) plan = ql_marks_new ();
  g_autoptr (QlMarks) others = ql_marks_new ();

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8");
  ql_marks_add_moves (plan, line, G_N_ELEMENTS (line), QL_COLOR_WHITE);
  for (QlMarkKind kind = 0; kind < QL_N_MARK_KINDS; kind++)
    ql_marks_add (others, &(QlMark){ kind, ql_point (2 + kind, 3), ql_point (2 + kind, 5),
                                     QL_COLOR_BLACK, kind % 6, "62" });
  ql_marks_add (others, &(QlMark){ QL_MARK_LINE, ql_test_point ("g9"), ql_test_point ("j6"),
                                   .spoken = "open three" });
  ql_board_widget_set_marks (ui->board, "plan", plan);
  ql_board_widget_set_marks (ui->board, "others", others);
  ql_assert_cell (ui, "a2", "A2, empty, move 3 of the line, white");
  ql_assert_cell (ui, "h8", "H8, black, last move, open three");
  ql_assert_cell (ui, "i4", "I4, empty, 62");
  ql_ui_hover (ui, "c4");
  g_assert_cmpint (ql_ui_get_cues (ui)->ghost, ==, QL_POINT_NONE);

  ql_board_widget_set_marks (ui->board, "plan", NULL);
  ql_assert_cell (ui, "a2", "A2, empty");
  ql_assert_cell (ui, "i7", "I7, empty, open three");
}

static void
test_numbers (QlUi *ui)
{
  g_autoptr (GPtrArray) records =
      ql_sgf_read ("(;GM[4]SZ[15]AB[aa]AW[bb];B[hh];W[];B[ii])", &(QlOverrides){ 0 }, NULL);
  QlBoardView *view = ql_board_widget_get_view (ui->board);
  g_autoptr (QlSavedGame) game = NULL;

  ql_saved_game_stamp_new (records->pdata[0]);
  game = ql_saved_game_new (records->pdata[0], NULL);
  ql_session_open (ui->session, game);
  g_assert_cmpint (ql_board_view_get_number (view, ql_test_point ("a15")), ==, 0);
  g_assert_cmpint (ql_board_view_get_number (view, ql_test_point ("h8")), ==, 1);
  g_assert_cmpint (ql_board_view_get_number (view, ql_test_point ("i7")), ==, 3);
}

static void
test_five_at_the_edge (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "a5 h8 b4 h9 c3 h10 d2 j10 e1");
  ql_assert_shows (ui->window, "Black wins");
  ql_assert_cell (ui, "a5", "A5, black, winning row");
  ql_assert_cell (ui, "e1", "E1, black, winning row");
  ql_assert_cell (ui, "h8", "H8, white");
}

static void
test_fouls_end_with_renju (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_RENJU, 15, "human", "human");
  ql_ui_click_points (ui, "f8 a1 g8 c1 h9 e1 h10 g1 h8");
  ql_assert_n_moves (ui, 8);
  ql_assert_cell (ui, "h8", "H8, empty, forbidden");
  ql_assert_shows (ui->window, "double three");

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "f8 a1 g8 c1 h9 e1 h10 g1");
  ql_assert_cell (ui, "h8", "H8, empty");
  ql_ui_click_points (ui, "h8");
  ql_assert_n_moves (ui, 9);
}

static void
test_full_board (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 5, "human", "human");
  ql_ui_click_points (ui,
                      "a5 c5 b5 d5 e5 a4 c4 b4 d4 e4 a3 c3 b3 d3 e3 a2 c2 b2 d2 e2 a1 c1 b1 d1 e1");
  ql_assert_shows (ui->window, "Draw");
  g_assert_null (ql_ui_find_label (ui->window, "To move"));
}

/* The colour near the board's top left corner, as 0xRRGGBB. */
static guint32
read_surface (QlUi *ui, const char *style)
{
  GtkWidget *view = GTK_WIDGET (ql_board_widget_get_view (ui->board));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *pixel = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (pixel);
  g_autoptr (GskRenderNode) node = NULL;
  guint32 color;

  g_settings_set_string (ui->settings, "board-style", style);
  ql_ui_settle (ui);
  GTK_WIDGET_GET_CLASS (view)->snapshot (view, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_translate (cr, -5, -5);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (pixel);
  memcpy (&color, cairo_image_surface_get_data (pixel), sizeof color);
  cairo_surface_destroy (pixel);
  return color & 0xffffff;
}

static void
test_styles (QlUi *ui)
{
  const guint32 jade = read_surface (ui, "jade");
  const guint32 plain = read_surface (ui, "plain");
  const guint32 wood = read_surface (ui, "wood");

  g_assert_cmphex (jade >> 16, <, jade >> 8 & 0xff);
  g_assert_cmphex (plain, ==, 0xd1d1d1);
  g_assert_cmphex (wood >> 16, >, wood >> 8 & 0xff);
}

static void
note_time (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

static void
test_still_when_idle (QlUi *ui)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (ui->window));
  gint64 last_frame;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  ql_ui_press (ui, "Return");
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  note_time (&last_frame);
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time), &last_frame);
  /* Anything that went on animating would keep this from ever becoming true. */
  ql_ui_await (g_get_monotonic_time () - last_frame > G_TIME_SPAN_SECOND / 2);
  g_signal_handlers_disconnect_by_data (clock, &last_frame);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  g_test_add_func ("/board/lines-and-stones-fall-on-whole-pixels", test_whole_pixels);
  ql_ui_test_add ("/board/is-played-by-keyboard-from-the-start", test_keyboard);
  ql_ui_test_add ("/board/is-one-stop-for-tab", test_one_tab_stop);
  ql_ui_test_add ("/board/shows-a-ghost-on-empty-points", test_ghost);
  ql_ui_test_add ("/board/small-points-take-a-confirming-tap", test_confirming_tap);
  ql_ui_test_add ("/board/is-a-grid-of-labelled-cells", test_accessible_grid);
  ql_ui_test_add ("/board/marks-lie-in-layers-and-are-spoken", test_marks);
  ql_ui_test_add ("/board/numbers-count-passes-but-no-set-up-stones", test_numbers);
  ql_ui_test_add ("/board/five-at-the-edge-wins", test_five_at_the_edge);
  ql_ui_test_add ("/board/fouls-are-explained-and-end-with-renju", test_fouls_end_with_renju);
  ql_ui_test_add ("/board/full-board-is-a-draw", test_full_board);
  ql_ui_test_add ("/board/follows-the-chosen-style", test_styles);
  ql_ui_test_add ("/board/draws-nothing-when-idle", test_still_when_idle);
  return g_test_run ();
}
