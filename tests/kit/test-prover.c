/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares the solver with a brute-force search that knows only fives and fouls, and tries every
 * point for both sides. With -m thorough there are many more positions. */

#include "config.h"

#include "kit/learned/ql-built-in.h"
#include "kit/tactics/ql-announced-win.h"
#include "kit/tactics/ql-four-search.h"
#include "kit/tactics/ql-prover.h"
#include "ql-test.h"

#define ANY_LENGTH QL_MAX_MOVES
/* The brute-force search gives up after this many positions. */
#define MAX_POSITIONS (g_test_thorough () ? 20000 : 4000)
#define EASY_NODES 2000
#define TABLE_BYTES (64 << 10)

typedef struct
{
  QlBoard board;
  GHashTable *known;
  int n_cells;
  QlCell cells[QL_MAX_MOVES];
} BruteForce;

static void
brute_force_init (BruteForce *self, const QlPosition *position)
{
  QlCellSet empty;

  ql_board_init (&self->board, position);
  ql_board_find_nearby (&self->board, QL_RANGE_ANYWHERE, &empty);
  self->n_cells = ql_cell_set_list (&empty, self->board.size, self->cells);
  self->known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

static void
brute_force_clear (BruteForce *self)
{
  g_hash_table_unref (self->known);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BruteForce, brute_force_clear)

static gboolean
has_five (const BruteForce *self, QlSide side)
{
  for (int i = 0; i < self->n_cells; i++)
    if (!ql_cell_set_has (&self->board.stones, self->cells[i]) &&
        ql_board_makes_five (&self->board, self->cells[i], side))
      return TRUE;
  return FALSE;
}

static gboolean
play (BruteForce *self, QlCell cell)
{
  if (ql_cell_set_has (&self->board.stones, cell) || ql_board_is_foul (&self->board, cell))
    return FALSE;
  ql_board_play (&self->board, cell);
  return TRUE;
}

static void
pass (BruteForce *self)
{
  self->board.turn = ql_other (self->board.turn);
  self->board.key ^= QL_TURN_KEY;
}

static gboolean
gave_up (const BruteForce *self)
{
  return g_hash_table_size (self->known) >= MAX_POSITIONS;
}

static gboolean wins (BruteForce *self, QlAttack attack, int plies);

static gboolean
wins_with (BruteForce *self, QlCell move, QlAttack attack, int plies)
{
  gboolean won;

  if (!play (self, move))
    return FALSE;
  pass (self);
  won = wins (self, QL_ATTACK_VCF, attack == QL_ATTACK_VCF ? 1 : plies - 2) &&
        !has_five (self, ql_other (self->board.turn));
  pass (self);
  for (int i = 0; i < self->n_cells && won; i++)
    if (play (self, self->cells[i]))
      {
        won = wins (self, QL_ATTACK_VCF, plies - 2) || wins (self, attack, plies - 2);
        ql_board_undo (&self->board, self->cells[i]);
      }
  ql_board_undo (&self->board, move);
  return won;
}

static gboolean
wins (BruteForce *self, QlAttack attack, int plies)
{
  const guint64 key = self->board.key + ql_mix (2 * MIN (plies, self->board.n_empty + 1) + attack);
  gboolean won = has_five (self, self->board.turn);
  gpointer known;

  if (won || plies < 3 || gave_up (self))
    return won;
  if (g_hash_table_lookup_extended (self->known, &key, NULL, &known))
    return known != NULL;
  for (int i = 0; i < self->n_cells && !won; i++)
    won = wins_with (self, self->cells[i], attack, plies);
  g_hash_table_insert (self->known, g_memdup2 (&key, sizeof key), won ? self : NULL);
  return won;
}

/* Stones at random, off the edge and more often Black's, so that shapes and fouls arise. Nobody can
 * make five yet. */
static QlPosition *
make_position (QlRule rule, int size, GRand *rand)
{
  QlPosition *position = ql_position_new (rule, size, NULL);
  const QlColor turn = g_rand_boolean (rand) ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  QlPosition *turned;

  for (int n = g_rand_int_range (rand, size, size * size / 2); n > 0; n--)
    {
      const int margin = g_rand_int_range (rand, 0, 2);
      const int column = g_rand_int_range (rand, margin, size - margin);
      const QlPoint point = ql_point (column, g_rand_int_range (rand, margin, size - margin));
      const QlColor color = g_rand_int_range (rand, 0, 9) < 5 ? QL_COLOR_BLACK : QL_COLOR_WHITE;
      g_autoptr (QlPosition) next = ql_position_with_stone (position, point, color);
      g_auto (BruteForce) brute;

      brute_force_init (&brute, next);
      if (!has_five (&brute, QL_BLACK) && !has_five (&brute, QL_WHITE))
        {
          ql_position_unref (position);
          position = g_steal_pointer (&next);
        }
    }
  turned = ql_position_with_turn (position, turn);
  ql_position_unref (position);
  return turned;
}

static QlSolution *
prove (const QlPosition *position, QlAttack attack, const QlLimits *limits, gint64 nodes)
{
  const QlNetwork *network = ql_built_in_network (ql_position_get_rule (position), NULL);
  const QlBudget budget = { ANY_LENGTH, nodes, .deadline_us = G_MAXINT64 };
  QlTable table = { 0 };
  QlSolution *solution;

  ql_table_prepare (&table, TABLE_BYTES, NULL);
  solution = ql_prove (position, attack, limits, &budget, &table,
                       &(QlEvaluatorWeights){ &network->base, network });
  ql_table_clear (&table);
  return solution;
}

/* A win starts with a winning move, and is the shortest. Without that move there is a win exactly
 * if another move wins. Returns the plies, 0 for no win, or -1 if the position is too hard. */
static int
check_verdict (const QlPosition *position, QlAttack attack)
{
  g_autoptr (QlSolution) solution = prove (position, attack, NULL, 16 * EASY_NODES);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlSolution) other = NULL;
  g_auto (BruteForce) brute;
  gboolean other_wins = FALSE;
  int n_moves;
  const QlPoint *line = ql_solution_get_moves (solution, &n_moves);

  brute_force_init (&brute, position);
  if (ql_solution_get_finding (solution) == QL_FINDING_UNKNOWN ||
      ql_solution_get_nodes (solution) > EASY_NODES)
    return -1;
  if (n_moves == 0)
    {
      g_assert_false (wins (&brute, attack, ANY_LENGTH));
      return gave_up (&brute) ? -1 : 0;
    }
  g_assert_true (wins_with (&brute, ql_cell_from_point (line[0]), attack, n_moves | 1) ||
                 gave_up (&brute));
  g_assert_false (wins (&brute, attack, (n_moves | 1) - 2));

  ql_limits_exclude_move (limits, line[0]);
  other = prove (position, attack, limits, EASY_NODES);
  if (ql_solution_get_finding (other) == QL_FINDING_NONE)
    for (int i = 0; i < brute.n_cells; i++)
      other_wins |= brute.cells[i] != ql_cell_from_point (line[0]) &&
                    wins_with (&brute, brute.cells[i], attack, ANY_LENGTH);
  g_assert_false (other_wins);
  if (ql_solution_get_finding (other) == QL_FINDING_WIN)
    g_assert_cmpint (ql_solution_get_moves (other, &(int){ 0 })[0], !=, line[0]);
  return gave_up (&brute) ? -1 : n_moves | 1;
}

static void
test_verdicts (gconstpointer data)
{
  const QlRule rule = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (rule);
  int n_by_fours = 0;
  int n_by_threats = 0;
  int n_without = 0;

  for (int i = 0; i < (g_test_thorough () ? 500 : 160); i++)
    {
      g_autoptr (QlPosition) position = make_position (rule, 6 + i % 2, rand);
      const int by_fours = check_verdict (position, QL_ATTACK_VCF);
      const int by_threats = check_verdict (position, QL_ATTACK_VCT);

      n_by_fours += by_fours > 0;
      n_by_threats += by_fours == 0 && by_threats > 0;
      n_without += by_threats == 0;
    }
  g_test_message ("%d wins by fours, %d by threats, %d none", n_by_fours, n_by_threats, n_without);
  g_assert_cmpint (n_by_fours, >, 5);
  g_assert_cmpint (n_by_threats, >, 1);
  g_assert_cmpint (n_without, >, 20);
}

/* A stone outside the zone neither spoils a win by fours nor makes one. */
static void
check_zone (QlFourSearch *search, const QlPosition *position)
{
  QlCellSet defences = { 0 };
  QlCellSet threats = { 0 };
  g_auto (BruteForce) brute;
  int plies;

  brute_force_init (&brute, position);
  ql_table_reset (search->table);
  ql_table_prepare (search->table, TABLE_BYTES, NULL);
  ql_threat_board_init (&search->board, position, ql_built_in_weights (brute.board.rule, NULL));
  plies = ql_four_search_run (search, &(QlFourQuery){ ANY_LENGTH, ANY_LENGTH, &defences, &threats })
              .plies;

  for (int i = 0; i < brute.n_cells && search->board.nodes < 60; i++)
    {
      if (plies > 0)
        pass (&brute);
      if (!ql_cell_set_has (plies > 0 ? &defences : &threats, brute.cells[i]) &&
          play (&brute, brute.cells[i]))
        {
          if (plies == 0)
            pass (&brute);
          g_assert_true (wins (&brute, QL_ATTACK_VCF, plies > 0 ? plies : ANY_LENGTH) ==
                             (plies > 0) ||
                         gave_up (&brute));
          g_hash_table_remove_all (brute.known);
          if (plies == 0)
            pass (&brute);
          ql_board_undo (&brute.board, brute.cells[i]);
        }
      if (plies > 0)
        pass (&brute);
    }
}

static void
test_zones (gconstpointer data)
{
  const QlRule rule = GPOINTER_TO_INT (data);
  const int n_positions = (rule == QL_RULE_RENJU ? 60 : 15) * (g_test_thorough () ? 20 : 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (rule);
  g_autofree QlFourSearch *search = g_new0 (QlFourSearch, 1);
  QlTable table = { 0 };

  search->table = &table;
  search->next_check = G_MAXINT64;
  for (int i = 0; i < n_positions; i++)
    {
      g_autoptr (QlPosition) position = make_position (rule, 9, rand);

      check_zone (search, position);
    }
  ql_table_clear (&table);
}

/* The search sees nothing here, so each move comes from the solver. The later ones have too few
 * nodes to prove the win afresh. */
static void
test_long_win_gets_nearer (void)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("wins.tsv");
  g_autoptr (QlPosition) position = ql_test_position_of_row (rows->pdata[21]);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  const QlNetwork *network = ql_built_in_network (ql_position_get_rule (position), NULL);
  const QlEvaluatorWeights weights = { &network->base, network };
  QlAnnouncedWin win = { 0 };

  for (int due = ANY_LENGTH; due > 0; due = win.plies - 2)
    {
      const QlBudget budget = { .max_nodes = due == ANY_LENGTH ? 200000 : 5000,
                                .deadline_us = G_MAXINT64 };
      g_autoptr (QlResult) result = ql_result_new (1, 1);
      const QlPoint *line;
      int n_moves;

      ql_result_add_line (result, (QlPoint[]){ ql_test_point ("a1") }, 1, 0, 0.5, 0);
      result = ql_announced_win_seek (&win, result, position, limits, &weights, budget);
      result = ql_announced_win_enforce (&win, result, position, limits, weights.weights, NULL);
      g_assert_cmpint (win.plies, >, 0);
      g_assert_cmpint (win.plies, <=, due);
      line = ql_result_get_moves (result, 0, &n_moves);
      for (int i = 0; i < MIN (n_moves, 2); i++)
        ql_test_play (&position, line[i]);
    }
  g_assert_cmpint (ql_position_get_outcome (position), !=, QL_OUTCOME_NONE);
  ql_announced_win_clear (&win);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autofree char *verdicts = g_strconcat ("/prover/verdicts/", ql_rule_to_string (rule), NULL);
      g_autofree char *zones = g_strconcat ("/prover/zones/", ql_rule_to_string (rule), NULL);

      g_test_add_data_func (verdicts, GINT_TO_POINTER (rule), test_verdicts);
      g_test_add_data_func (zones, GINT_TO_POINTER (rule), test_zones);
    }
  g_test_add_func ("/prover/long-win-gets-nearer", test_long_win_gets_nearer);
  return g_test_run ();
}
