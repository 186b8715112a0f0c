/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that ql-tactics.h claims without a search, checked by a search that assumes nothing.
 */

#include "config.h"

#include "kit/tactics/ql-tactics.h"
#include "kit/tactics/ql-vcf.h"
#include "ql-test.h"

#define N_POSITIONS 1500

static gboolean loses_within (QlBoard *board, int plies);

/* Only the attacker's moves are narrowed, to those that make a three or more. That can only make
 * this prove less. */
static gboolean
wins_within (QlBoard *board, int plies)
{
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_board_list_moves (board, QL_RANGE_WIDE, moves);
  gboolean wins = FALSE;

  for (int i = 0; i < n_moves; i++)
    if (ql_board_makes_five (board, moves[i], board->turn))
      return TRUE;

  for (int i = 0; i < n_moves && plies >= 3 && !wins; i++)
    {
      int n_threats = 0;

      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        {
          const QlLineShape shape = ql_board_shape (board, moves[i], direction, board->turn);

          n_threats += shape >= QL_SHAPE_FOUR ? 2 : plies >= 5 && shape >= QL_SHAPE_NARROW_THREE;
        }
      if (n_threats < 2)
        continue;
      ql_board_play (board, moves[i]);
      wins = loses_within (board, plies - 1);
      ql_board_undo (board, moves[i]);
    }
  return wins;
}

static gboolean
move_loses_within (QlBoard *board, QlCell move, int plies)
{
  gboolean loses;

  if (ql_board_makes_five (board, move, board->turn))
    return FALSE;
  ql_board_play (board, move);
  loses = wins_within (board, plies - 1);
  ql_board_undo (board, move);
  return loses;
}

static gboolean
loses_within (QlBoard *board, int plies)
{
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_board_list_moves (board, QL_RANGE_ANYWHERE, moves);

  /* The likeliest refutation first, which saves most of the work. */
  for (int i = 0; i < n_moves; i++)
    if (ql_board_makes_five (board, moves[i], ql_other (board->turn)) &&
        !move_loses_within (board, moves[i], plies))
      return FALSE;
  for (int i = 0; i < n_moves; i++)
    if (!move_loses_within (board, moves[i], plies))
      return FALSE;
  return n_moves > 0;
}

static void
assert_others_lose (QlBoard *board, const QlCell *defences, int n_defences, int lost_in)
{
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_board_list_moves (board, QL_RANGE_ANYWHERE, moves);
  QlCellSet listed = { 0 };

  for (int i = 0; i < n_defences; i++)
    {
      g_assert_false (ql_board_is_foul (board, defences[i]));
      ql_cell_set_add (&listed, defences[i]);
    }
  for (int i = 0; i < n_moves; i++)
    if (!ql_cell_set_has (&listed, moves[i]))
      g_assert_true (move_loses_within (board, moves[i], lost_in));
}

static void
test_claims (gconstpointer data)
{
  const QlRule rule = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (rule);
  g_autofree QlWeights *weights = g_new0 (QlWeights, 1);
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  g_autoptr (QlPosition) position = NULL;
  int n_claims[7] = { 0 };

  for (int i = 0; i < (g_test_thorough () ? 100 : 1) * N_POSITIONS; i++)
    {
      QlCell moves[QL_MAX_MOVES];
      int plies;

      if (position == NULL || ql_position_get_n_stones (position) == 50)
        {
          g_clear_pointer (&position, ql_position_unref);
          position = ql_test_position (rule, rule == QL_RULE_RENJU ? 15 : 10, "");
        }
      ql_test_play_at_random (&position, rand);
      if (g_test_thorough () && !ql_test_is_in_slice (i))
        continue;
      ql_threat_board_init (board, position, weights);

      plies = ql_find_quick_win (board);
      if (plies > 0)
        g_assert_true (wins_within (&board->board, plies));
      else
        {
          const int n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &plies);

          if (plies > 0)
            assert_others_lose (&board->board, moves, n_moves, plies);
        }
      n_claims[plies]++;
    }

  for (int plies = 1; plies <= (ql_rule_is_caro (rule) ? 4 : 6); plies++)
    g_assert_cmpint (n_claims[plies], >, 0);
}

static void
test_vcf_probe (void)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("vcf.tsv");
  g_autofree QlWeights *weights = g_new0 (QlWeights, 1);
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  guint n_found = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (QlPosition) position = ql_test_position_of_row (rows->pdata[i]);

      ql_threat_board_init (board, position, weights);
      n_found += ql_vcf_probe (board, 1000) > 0;
      g_assert_cmpint (board->ply, ==, 0);
    }
  g_assert_cmpuint (n_found, >=, rows->len * 3 / 4);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/tactics/vcf-probe-finds-most-wins", test_vcf_probe);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autofree char *path =
          g_strconcat ("/tactics/claims-are-sound/", ql_rule_to_string (rule), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (rule), test_claims);
    }
  return g_test_run ();
}
