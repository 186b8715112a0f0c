/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The games of self-play, and the labels that come from them. */

#include "config.h"

#include <math.h>

#include "kit/learned/ql-built-in.h"
#include "lab/games/ql-labelling.h"
#include "ql-test-lab.h"

static QlShard *
load_shard (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);
  QlShard *shard = ql_shard_load (path, NULL);

  g_assert_nonnull (shard);
  return shard;
}

static void
test_main_lines_and_branches (void)
{
  g_autoptr (QlShard) shard = NULL;
  const QlGameLine *main_line;
  int n_outcomes[QL_OUTCOME_DRAW + 1] = { 0 };
  int n_branches = 0;
  int n_varied = 0;
  int n_replies = 0;

  ql_assert_lab_says (0, "selfplay . --games 30 --nodes 100 --size 12", "30 of 30 games");
  shard = load_shard ("freestyle12-1-0000000.games");
  g_assert_cmpint (ql_shard_count_games (shard), ==, 30);
  main_line = shard->lines->pdata[0];
  for (guint i = 0; i < shard->lines->len; i++)
    {
      const QlGameLine *line = shard->lines->pdata[i];
      int n_searched = 0;

      if (line->n_shared > 0)
        {
          g_assert_cmpint (ql_game_line_get_move (line, line->n_shared)->played, !=,
                           ql_game_line_get_move (main_line, line->n_shared)->played);
          g_assert_cmpuint (line->moves->len, >, line->n_shared + 1);
          n_branches++;
          continue;
        }
      main_line = line;
      n_outcomes[ql_position_get_outcome (line->end)]++;
      for (guint m = 0; m < line->moves->len; m++)
        {
          const QlLineMove *move = ql_game_line_get_move (line, m);

          n_searched += move->best != QL_POINT_NONE;
          n_varied += n_searched > 0 && move->played != move->best;
          n_replies += move->reply != QL_POINT_NONE;
          if (n_searched > 4)
            g_assert_cmpint (move->played, ==, move->best);
        }
    }
  g_assert_cmpint (n_outcomes[QL_OUTCOME_NONE], ==, 0);
  g_assert_cmpint (n_outcomes[QL_OUTCOME_DRAW], >, 0);
  g_assert_cmpint (n_outcomes[QL_OUTCOME_BLACK], >, 0);
  g_assert_cmpint (n_branches, >, 10);
  g_assert_cmpint (n_varied, >, 10);
  g_assert_cmpint (n_replies, >, 100);
}

static void
note_chance (QlThreatBoard *board, const QlLabel *label, gpointer chances)
{
  ((float *) chances)[board->board.size * board->board.size - board->board.n_empty] = label->chance;
}

/* The chances, by the number of stones, in a line of @n_moves moves that Black's searches all score
 * as odds of e to 1, and White's as even. -1 stands for no label. */
static float *
label_quiet_line (int n_moves, QlOutcome outcome, QlLabelOptions options)
{
  g_autoptr (QlPosition) empty = ql_test_position (QL_RULE_FREESTYLE, 15, "");
  g_autoptr (QlShard) shard = ql_shard_new (empty);
  QlGameLine *line = ql_game_line_new (empty);
  float *chances = g_new (float, n_moves);
  int next[2] = { 0 };

  /* In this pattern neither side ever has three in a row. */
  for (int i = 0; i < n_moves; i++)
    {
      int *index = &next[i % 2];
      QlPoint point;

      while ((*index % 15 / 2 + *index / 15) % 2 != i % 2)
        ++*index;
      point = ql_point (*index % 15, *index / 15);
      ++*index;
      g_assert_true (ql_game_line_play (
          line, (QlLineMove){ point, point, QL_POINT_NONE, i % 2 == 0 ? QL_SCORE_SCALE : 0 }));
      chances[i] = -1;
    }
  line->outcome = outcome;
  g_ptr_array_add (shard->lines, line);
  ql_label_shard (shard, QL_SPLIT_TRAINING, ql_built_in_weights (QL_RULE_FREESTYLE, NULL), &options,
                  note_chance, chances);
  return chances;
}

static void
test_labels (void)
{
  const double searched = 1 / (1 + exp (-1));
  g_autofree float *own = label_quiet_line (4, QL_OUTCOME_WHITE, (QlLabelOptions){ 0, 0 });
  g_autofree float *mixed = label_quiet_line (4, QL_OUTCOME_WHITE, (QlLabelOptions){ 0, 0.5 });
  g_autofree float *cut = label_quiet_line (3, QL_OUTCOME_NONE, (QlLabelOptions){ 1, 0.5 });
  g_autofree float *drawn = label_quiet_line (201, QL_OUTCOME_DRAW, (QlLabelOptions){ 1, 0 });

  g_assert_cmpfloat_with_epsilon (own[0], searched, 1e-6);
  g_assert_cmpfloat_with_epsilon (mixed[0], searched / 2, 1e-6);
  g_assert_cmpfloat_with_epsilon (mixed[1], 0.75, 1e-6);
  g_assert_cmpfloat_with_epsilon (cut[1], 1 - searched, 1e-6);
  for (int i = 0; i < 201; i++)
    g_assert_cmpfloat_with_epsilon (drawn[i], 0.5, 1e-6);
}

static void
test_stored_format (void)
{
  g_autoptr (QlShard) shard =
      ql_shard_load (g_test_get_filename (G_TEST_DIST, "fixtures", "shard-2.games", NULL), NULL);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "again.games", NULL);
  g_autoptr (GBytes) stored = ql_test_read_fixture ("shard-2.games");
  g_autoptr (GBytes) written = NULL;

  g_assert_cmpint (ql_position_get_rule (shard->empty_board), ==, QL_RULE_RENJU);
  g_assert_cmpint (ql_shard_count_games (shard), ==, 2);
  g_assert_cmpuint (shard->lines->len, >, 2);
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (ql_shard_save (shard, path, NULL));
  written = ql_test_read_file ("again.games");
  g_assert_true (g_bytes_equal (written, stored));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/selfplay/main-lines-reach-their-end-and-poor-moves-branch-off",
                   test_main_lines_and_branches);
  g_test_add_func ("/selfplay/labels-follow-the-searches-and-the-result", test_labels);
  g_test_add_func ("/selfplay/the-stored-format-still-opens", test_stored_format);
  return g_test_run ();
}
