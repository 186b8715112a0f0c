/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/games/ql-selfplay.h"

#include <errno.h>

#include "lab/base/ql-lab.h"
#include "lab/games/ql-selfplay-game.h"

#define GAMES_PER_SHARD 100
/* About what the searches of one game can fill. The table is emptied for each game. */
#define HASH_BYTES_PER_NODE 512
#define MAX_HASH_BYTES (256 << 20)

static gboolean
make_shard (const QlSelfplayer *player,
            QlPosition *empty_board,
            int n_games,
            guint64 seed,
            const char *path,
            GError **error)
{
  g_autoptr (QlShard) shard = ql_shard_new (empty_board);
  QlRandom random = { seed };

  for (int i = 0; i < n_games; i++)
    if (!ql_selfplay_game_add (shard, player, &random, error))
      return FALSE;
  return ql_shard_save (shard, path, error);
}

/* An earlier run with fewer games can have left a short shard. Playing it again gives those games
 * and the rest. A damaged one is played again too. */
static int
count_games (const char *path)
{
  g_autoptr (QlShard) shard = ql_shard_load (path, NULL);

  return shard != NULL ? ql_shard_count_games (shard) : 0;
}

gboolean
ql_selfplay_run (const QlSelfplayPlan *plan, const char *folder, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlEngine) engine = ql_lab_create_engine (registry, "pvs", error);
  const QlRule rule = ql_position_get_rule (plan->empty_board);
  g_autoptr (QlNetwork) network = NULL;

  if (engine == NULL || (network = ql_lab_load_network (plan->weights, rule, error)) == NULL)
    return FALSE;
  if (g_mkdir_with_parents (folder, 0777) != 0)
    {
      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s: %s", folder,
                   g_strerror (errno));
      return FALSE;
    }
  g_object_set (engine, "weights", plan->weights, "keep-table", TRUE, NULL);
  /* With its book allowed, pvs adds noise to the scores of the first moves. */
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_nodes (limits, plan->nodes);
  ql_limits_set_hash_bytes (limits,
                            MIN ((gint64) plan->nodes * HASH_BYTES_PER_NODE, MAX_HASH_BYTES));

  for (int done = 0; done < plan->n_games; done += MIN (GAMES_PER_SHARD, plan->n_games - done))
    {
      const int in_shard = MIN (GAMES_PER_SHARD, plan->n_games - done);
      g_autofree char *path =
          g_strdup_printf ("%s/%s%d-%d-%07d" QL_SHARD_SUFFIX, folder, ql_rule_to_string (rule),
                           ql_position_get_size (plan->empty_board), plan->seed, done);

      if (count_games (path) >= in_shard)
        continue;
      if (!make_shard (&(QlSelfplayer){ engine, limits, network }, plan->empty_board, in_shard,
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
