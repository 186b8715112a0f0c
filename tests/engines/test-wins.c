/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Over whole games, no engine that searches misses a win in 3 plies, and a win that it has
 * announced gets nearer with each move. With -m thorough there are many more games. */

#include "config.h"

#include "ql-test.h"

typedef struct
{
  const char *id;
  int level;
  int depth;
  int nodes;
} Player;

static const Player players[] = {
  { "minimax", 1 }, { "alphabeta", 1 }, { "alphabeta", 2 },      { "pvs", 1 },
  { "pvs", 3 },     { "pvs", 5 },       { "pvs", .nodes = 300 }, { "pvs", .depth = 3 },
  { "mcts", 1 },    { "mcts", 2 },      { "mcts", 3 },
};

static gboolean
has_won (const QlPosition *position, QlColor color)
{
  return ql_position_get_outcome (position) ==
         (color == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

static gboolean
has_win_in_three (QlEngine *solver, QlPosition *position)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlSolution) solution = NULL;

  ql_limits_set_depth (limits, 3);
  ql_limits_set_hash_bytes (limits, 1 << 16);
  solution = ql_solver_solve (QL_SOLVER (solver), position, QL_ATTACK_VCF, limits, NULL, NULL);
  return ql_solution_get_finding (solution) == QL_FINDING_WIN;
}

static QlResult *
search (QlEngine *engine, const Player *player, QlPosition *position, int seed)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_set_level (limits, player->level);
  ql_limits_set_depth (limits, player->depth);
  ql_limits_set_nodes (limits, player->nodes);
  ql_limits_set_seed (limits, seed);
  ql_limits_set_hash_bytes (limits, 1 << 20);
  return ql_engine_search (engine, position, limits, NULL, NULL, NULL, NULL);
}

/* Plays @player against a careless opponent, who defends well once it is lost. Returns whether
 * @player has announced a win. */
static gboolean
play_game (QlEngine *engine, const Player *player, QlEngine *opponent, int seed)
{
  static const QlRule rules[] = { QL_RULE_FREESTYLE, QL_RULE_RENJU, QL_RULE_STANDARD,
                                  QL_RULE_CARO };
  const QlColor color = seed % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  g_autoptr (QlPosition) position =
      ql_test_position (rules[seed / 2 % G_N_ELEMENTS (rules)], 15, "h8");
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) moves = g_string_new ("h8");
  int announced = 0;

  ql_engine_reset (engine);
  for (int ply = 1;
       ql_position_get_outcome (position) == QL_OUTCOME_NONE && (ply < 60 || announced > 0); ply++)
    {
      const gboolean is_ours = ql_position_get_turn (position) == color;
      const Player defender = { "pvs", announced > 0 ? 7 : 1, .depth = announced > 0 ? 3 : 1 };
      g_autoptr (QlResult) result = NULL;
      char text[QL_POINT_TEXT_SIZE];
      int due;

      if (ply < 4)
        {
          g_string_append (moves, ql_point_format (ql_test_play_at_random (&position, rand), text));
          continue;
        }
      result = is_ours ? search (engine, player, position, seed)
                       : search (opponent, &defender, position, seed);
      if (is_ours)
        {
          due = announced > 0 ? announced - 2 : 0;
          if ((due == 0 || due > 3) && has_win_in_three (opponent, position))
            due = 3;
          announced = MAX (ql_result_get_mate (result, 0), 0);
          if (due > 0 && (announced == 0 || announced > due))
            g_test_fail_printf ("%s, %s: a win in %d is due, and it says %d",
                                ql_rule_to_string (ql_position_get_rule (position)), moves->str,
                                due, announced);
        }
      g_string_append (moves, ql_point_format (ql_result_get_move (result), text));
      ql_test_play (&position, ql_result_get_move (result));
    }
  g_assert_true (announced == 0 || has_won (position, color));
  return announced > 0;
}

static void
test_whole_games (gconstpointer data)
{
  const Player *player = data;
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, player->id);
  g_autoptr (QlEngine) opponent = ql_test_engine (registry, "pvs");
  int n_wins = 0;

  for (int seed = 0; seed < (g_test_thorough () ? 200 : 8); seed++)
    n_wins += play_game (engine, player, opponent, seed);
  g_test_message ("%d wins were announced", n_wins);
  g_assert_cmpint (n_wins, >, 0);
}

static void
test_mcts_sees_open_four (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "mcts");
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f6h11f9f5j6k8g10k9h6i7i8i10f8");
  g_autoptr (QlResult) result = ql_test_search (engine, position, 4, 0, 0, 1);

  ql_assert_point (ql_result_get_move (result), "j9");
  g_assert_cmpint (ql_result_get_mate (result, 0), ==, 3);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/wins/%s/level-%d-depth-%d-nodes-%d", players[i].id, players[i].level,
                           players[i].depth, players[i].nodes);

      g_test_add_data_func (path, &players[i], test_whole_games);
    }
  g_test_add_func ("/wins/mcts/sees-an-unlikely-open-four", test_mcts_sees_open_four);
  return g_test_run ();
}
