/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The incremental board, held against the plain rules and against a rescan. */

#include "config.h"

#include "kit/board/ql-threat-board.h"
#include "ql-test.h"

static void
assert_same_as_rescan (const QlThreatBoard *board, const QlPosition *position)
{
  g_autofree QlThreatBoard *fresh = g_new (QlThreatBoard, 1);

  ql_threat_board_init (fresh, position, board->weights);
  g_assert_cmphex (board->board.key, ==, fresh->board.key);
  g_assert_cmpint (board->board.n_empty, ==, fresh->board.n_empty);
  g_assert_cmpmem (board->board.lines, sizeof board->board.lines, fresh->board.lines,
                   sizeof fresh->board.lines);
  g_assert_cmpmem (board->points, sizeof board->points, fresh->points, sizeof fresh->points);
  g_assert_cmpmem (board->views, sizeof board->views, fresh->views, sizeof fresh->views);
  g_assert_cmpmem (board->counts, sizeof board->counts, fresh->counts, sizeof fresh->counts);
  g_assert_cmpmem (board->cells, sizeof board->cells, fresh->cells, sizeof fresh->cells);
}

/* Returns how many points end the game. */
static int
assert_same_as_referee (QlThreatBoard *board, const QlPosition *position)
{
  const int size = ql_position_get_size (position);
  int n_endings = 0;

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);
      const QlCell cell = ql_cell_from_point (point);
      g_autoptr (QlPosition) next = ql_position_play (position, point, NULL);
      gboolean foul;
      gboolean five;
      QlPoint end;

      if (next == NULL)
        continue;
      foul = ql_position_get_losing_foul (next) != QL_FOUL_NONE;
      five = ql_position_get_winning_row (next, &end, &end);
      g_assert_cmpint (ql_is_legal (board, cell), ==, !foul);
      g_assert_cmpint (ql_board_is_foul (&board->board, cell), ==, foul);
      g_assert_cmpint (ql_threat_at (board, cell, board->board.turn) == QL_THREAT_LEVEL_FIVE, ==,
                       five);
      n_endings += foul || five;
    }
  return n_endings;
}

static void
test_random_games (gconstpointer data)
{
  const QlRule rule = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (rule);
  static const QlWeights weights;
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  int n_endings = 0;

  for (int size = QL_MIN_SIZE; size <= QL_MAX_SIZE; size++)
    {
      g_autoptr (GPtrArray) past =
          g_ptr_array_new_with_free_func ((GDestroyNotify) ql_position_unref);
      g_autoptr (QlPosition) position =
          ql_test_position (rule, rule == QL_RULE_RENJU ? 15 : size, "");

      ql_threat_board_init (board, position, &weights);
      while (board->ply < QL_MAX_PLY)
        {
          g_autoptr (QlPosition) before = ql_position_ref (position);
          const QlPoint move = ql_test_play_at_random (&position, rand);

          if (move == QL_POINT_NONE)
            break;
          g_ptr_array_add (past, g_steal_pointer (&before));
          ql_threat_board_play (board, ql_cell_from_point (move));
          n_endings += assert_same_as_referee (board, position);
          assert_same_as_rescan (board, position);
        }
      while (board->ply > 0)
        {
          ql_threat_board_undo (board);
          assert_same_as_rescan (board, past->pdata[board->ply]);
        }
    }
  g_assert_cmpint (n_endings, >, 1000);
}

static void
test_labelled_forbidden_points (void)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("forbidden.tsv");
  g_autofree QlWeights *weights = g_new0 (QlWeights, 1);
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (QlPosition) position =
          ql_test_position (QL_RULE_RENJU, 15, ((char **) rows->pdata[i])[0]);

      ql_threat_board_init (board, position, weights);
      assert_same_as_referee (board, position);
    }
}

static void
test_shapes (void)
{
  /* The shape that Black makes on the middle point. */
  static const struct
  {
    QlRule rule;
    const char *line;
    QlLineShape shape;
  } cases[] = {
    { QL_RULE_FREESTYLE, "....X*.....", QL_SHAPE_WIDE_TWO },
    { QL_RULE_FREESTYLE, "...X.*.....", QL_SHAPE_OPEN_TWO },
    { QL_RULE_FREESTYLE, "..X..*.....", QL_SHAPE_NARROW_TWO },
    { QL_RULE_FREESTYLE, "...OX*.....", QL_SHAPE_CLOSED_TWO },
    { QL_RULE_FREESTYLE, "...XX*.....", QL_SHAPE_OPEN_THREE },
    { QL_RULE_FREESTYLE, "..XX.*.....", QL_SHAPE_NARROW_THREE },
    { QL_RULE_FREESTYLE, ".O.XX*.O...", QL_SHAPE_CLOSED_THREE },
    { QL_RULE_FREESTYLE, "..OXX*XO...", QL_SHAPE_DEAD },
    { QL_RULE_FREESTYLE, ".XX.X*.....", QL_SHAPE_FOUR },
    { QL_RULE_FREESTYLE, "..X.X*X.X..", QL_SHAPE_OPEN_FOUR },
    { QL_RULE_RENJU, "..X.X*X.X..", QL_SHAPE_FOUL },
    { QL_RULE_FREESTYLE, "..XXX*.X...", QL_SHAPE_OPEN_FOUR },
    { QL_RULE_STANDARD, "..XXX*.X...", QL_SHAPE_FOUR },
    { QL_RULE_STANDARD, "..XXX*XX...", QL_SHAPE_DEAD },
    { QL_RULE_CARO, "O.XXX*.....", QL_SHAPE_FOUR },
    { QL_RULE_CARO, "#.XXX*.....", QL_SHAPE_OPEN_FOUR },
    { QL_RULE_CARO, "OXXXX*O....", QL_SHAPE_DEAD },
    { QL_RULE_CARO, "#XXXX*O....", QL_SHAPE_FIVE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      static const char contents[] = ".XO#*";
      QlLineWindow window = 0;

      for (int at = 0; at < 11; at++)
        window |= ((strchr (contents, cases[i].line[at]) - contents) & 3) << (2 * at);
      g_test_message ("%s", cases[i].line);
      g_assert_cmpint (ql_line_window_shape (ql_shape_table_get (cases[i].rule), window, QL_BLACK),
                       ==, cases[i].shape);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/threat-board/shapes-have-their-names", test_shapes);
  g_test_add_func ("/threat-board/labelled-forbidden-points", test_labelled_forbidden_points);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autofree char *path =
          g_strconcat ("/threat-board/random-games/", ql_rule_to_string (rule), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (rule), test_random_games);
    }
  return g_test_run ();
}
