/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-selfplay.h"

#include <errno.h>

#include "ql-board.h"
#include "ql-lab.h"
#include "ql-openings.h"
#include "ql-shard.h"

#define GAMES_PER_SHARD 100
/* A search meets mostly positions that follow a poor move, so the games need some too. */
#define EXPLORATION_PERCENT 4
/* From here on threat tables decide the game, and no weight matters. */
#define PLAIN_WIN_PLIES 5
/* The table is emptied before each move, so it is kept to what a search can fill. */
#define HASH_BYTES_PER_NODE 32

static QlPoint
explore (const QlPosition *position, QlRandom *random)
{
  QlCell moves[QL_MAX_MOVES];
  QlBoard board;
  int n_moves;

  ql_board_init (&board, position);
  n_moves = ql_board_list_answers (&board, QL_RANGE_ADJACENT, moves);
  return ql_cell_to_point (moves[ql_random_below (random, n_moves)]);
}

static GArray *
play_game (
    QlEngine *engine, QlLimits *limits, QlPosition *empty_board, QlRandom *random, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (QlShardMove));
  g_autoptr (QlPosition) position = NULL;

  ql_limits_set_seed (limits, ql_random_next (random));
  position = ql_draw_opening (empty_board, engine, limits, random, error);
  if (position == NULL)
    return NULL;
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    g_array_append_vals (
        moves, &(QlShardMove){ ql_position_get_stone (position, i), QL_POINT_NONE, 0 }, 1);

  while (ql_position_get_outcome (position) == QL_OUTCOME_NONE && moves->len < QL_LAB_MAX_STONES)
    {
      g_autoptr (QlPosition) before = g_steal_pointer (&position);
      g_autoptr (QlResult) result =
          ql_engine_search (engine, before, limits, NULL, NULL, NULL, error);
      QlShardMove move;
      int mate;

      if (result == NULL)
        return NULL;
      mate = ql_result_get_mate (result, 0);
      move.played = move.best = ql_result_get_move (result);
      move.score = mate == 0  ? ql_result_get_score (result, 0)
                   : mate > 0 ? QL_SHARD_PROVED
                              : -QL_SHARD_PROVED;
      if (mate == 0 && ql_random_chance (random, EXPLORATION_PERCENT))
        move.played = explore (before, random);
      g_array_append_val (moves, move);

      if (mate > 0 && mate <= PLAIN_WIN_PLIES)
        break;
      position = ql_position_play (before, move.played, NULL);
    }
  return g_steal_pointer (&moves);
}

static gboolean
make_shard (QlEngine *engine,
            QlLimits *limits,
            QlPosition *empty_board,
            int n_games,
            guint64 seed,
            const char *path,
            GError **error)
{
  g_autoptr (QlShard) shard = ql_shard_new (empty_board);
  QlRandom random = { seed };

  for (int i = 0; i < n_games; i++)
    {
      GArray *game = play_game (engine, limits, empty_board, &random, error);

      if (game == NULL)
        return FALSE;
      g_ptr_array_add (shard->games, game);
    }
  return ql_shard_save (shard, path, error);
}

/* An earlier run with fewer games can have left a short shard. Playing it again gives those games
 * and the rest. A damaged one is played again too. */
static int
count_games (const char *path)
{
  g_autoptr (QlShard) shard = ql_shard_load (path, NULL);

  return shard != NULL ? (int) shard->games->len : 0;
}

gboolean
ql_selfplay_run (const QlSelfplayPlan *plan, const char *folder, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlEngine) engine = ql_lab_create_engine (registry, "pvs", error);
  const char *rule = ql_rule_to_string (ql_position_get_rule (plan->empty_board));

  if (engine == NULL || !ql_lab_give_weights (engine, plan->weights, error))
    return FALSE;
  if (g_mkdir_with_parents (folder, 0777) != 0)
    {
      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s: %s", folder,
                   g_strerror (errno));
      return FALSE;
    }
  ql_limits_set_nodes (limits, plan->nodes);
  ql_limits_set_hash_bytes (limits, (gint64) plan->nodes * HASH_BYTES_PER_NODE);

  for (int done = 0; done < plan->n_games; done += MIN (GAMES_PER_SHARD, plan->n_games - done))
    {
      const int in_shard = MIN (GAMES_PER_SHARD, plan->n_games - done);
      g_autofree char *path =
          g_strdup_printf ("%s/%s%d-%d-%07d" QL_SHARD_SUFFIX, folder, rule,
                           ql_position_get_size (plan->empty_board), plan->seed, done);

      if (count_games (path) >= in_shard)
        continue;
      if (!make_shard (engine, limits, plan->empty_board, in_shard,
                       ql_mix ((guint64) plan->seed << 32 | done), path, error))
        return FALSE;
      g_printerr ("%d of %d games\n", done + in_shard, plan->n_games);
    }
  return TRUE;
}

gboolean
ql_lab_selfplay (int argc, char **argv, GError **error)
{
  QlSelfplayPlan plan = { .n_games = 10000, .nodes = 3000, .seed = 1 };
  g_autoptr (QlPosition) empty_board = NULL;
  g_autofree char *rule = NULL;
  g_autofree char *weights = NULL;
  int size = 15;
  const GOptionEntry entries[] = {
    QL_LAB_BOARD_ENTRIES (&rule, &size),
    { "games", 0, 0, G_OPTION_ARG_INT, &plan.n_games, "How many games (10000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &plan.nodes, "Nodes a move (3000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &plan.seed, "Give each run its own (1)", "N" },
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights,
      "Linear weights or a network, instead of the built-in one", "FILE" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("FOLDER",
                     "Writes games into FOLDER, in shards. The same command again resumes the run.",
                     entries, &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name one folder", error) ||
      !ql_lab_require (plan.n_games > 0 && plan.nodes > 0, "--games and --nodes must be above 0",
                       error) ||
      (empty_board = ql_lab_empty_board (rule, size, error)) == NULL)
    return FALSE;
  plan.empty_board = empty_board;
  plan.weights = weights;
  return ql_selfplay_run (&plan, argv[1], error);
}
