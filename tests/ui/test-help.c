/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-labels.h"
#include "ql-ui-test.h"
#include "ui/help/ql-figure.h"
#include "ui/help/ql-help-topics.h"

/* The points on which Black would win, or would make a foul. */
static void
count_points (const QlPosition *position, int *n_wins, int *n_fouls)
{
  g_autoptr (QlPosition) black_to_move = ql_position_with_turn (position, QL_COLOR_BLACK);
  const int size = ql_position_get_size (position);

  *n_wins = *n_fouls = 0;
  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);
      g_autoptr (QlPosition) after = ql_position_play (black_to_move, point, NULL);

      *n_wins += after != NULL && ql_position_get_outcome (after) == QL_OUTCOME_BLACK;
      *n_fouls += ql_position_get_foul_at (position, point) != QL_FOUL_NONE;
    }
}

/* What each text claims, as the referee sees it. */
static void
test_topics_are_true (void)
{
  static const struct
  {
    const char *title;
    gboolean won;
    int n_wins, n_fouls;
  } claims[] = {
    { "Five in a Row", TRUE, 0, 0 }, { "Freestyle", TRUE, 0, 0 },
    { "Standard", FALSE, 0, 0 },     { "Renju", FALSE, 0, 1 },
    { "Caro", FALSE, 0, 0 },         { "Caro, Exactly Five", TRUE, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      const QlHelpTopic *topic = &ql_help_topics[i];
      g_autoptr (QlPosition) position = ql_help_topic_dup_position (topic);
      int n_wins, n_fouls;

      g_assert_cmpstr (topic->title != NULL ? topic->title : ql_label_rule (topic->rule), ==,
                       claims[i].title);
      count_points (position, &n_wins, &n_fouls);
      g_assert_cmpint (ql_position_get_outcome (position) == QL_OUTCOME_BLACK, ==, claims[i].won);
      g_assert_cmpint (n_wins, ==, claims[i].n_wins);
      g_assert_cmpint (n_fouls, ==, claims[i].n_fouls);
    }
  g_assert_null (ql_help_topics[G_N_ELEMENTS (claims)].text);
}

static void
assert_stones_are_in_view (GtkWidget *figure, const QlHelpTopic *topic)
{
  g_autoptr (QlPosition) position = ql_help_topic_dup_position (topic);
  QlBoardView *view = ql_ui_find_type (figure, QL_TYPE_BOARD_VIEW);
  graphene_rect_t frame;

  g_assert_true (gtk_widget_compute_bounds (figure, GTK_WIDGET (view), &frame));
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const graphene_rect_t stone =
          ql_board_view_get_point_bounds (view, ql_position_get_stone (position, i));

      g_assert_true (graphene_rect_contains_rect (&frame, &stone));
    }
}

static void
test_figures (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_resize (ui, 370, 720);
  dialog = ql_ui_open_dialog (ui, "F1");
  g_assert_cmpfloat (gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (
                         ql_ui_find_type (dialog, GTK_TYPE_SCROLLED_WINDOW))),
                     ==, 0);
  for (const QlHelpTopic *topic = ql_help_topics; topic->text != NULL; topic++)
    assert_stones_are_in_view (
        ql_ui_find_type (ql_ui_find_around (dialog, topic->text, GTK_TYPE_LIST_BOX_ROW),
                         QL_TYPE_FIGURE),
        topic);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  g_test_add_func ("/help/referee-agrees-with-each-topic", test_topics_are_true);
  ql_ui_test_add ("/help/figures-show-all-their-stones-on-a-phone", test_figures);
  return g_test_run ();
}
