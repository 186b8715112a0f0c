/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Times the explorer's answers from the user's database: bench-explore [SEARCH]. It asks about
 * every Renju position on the most played line, and lists 30 games for each. */

#include "model/explorer/ql-explorer.h"

#define N_RUNS 5

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "quinline", NULL);
  g_autoptr (QlDatabase) database = ql_database_new (folder);
  g_autoptr (QlPosition) position = ql_position_new (QL_RULE_RENJU, QL_DEFAULT_SIZE, NULL);

  g_print ("stones\tgames\tmost CPU ms of %d\n", N_RUNS);
  while (position != NULL)
    {
      g_autoptr (QlExploration) answer = NULL;
      clock_t most = 0;

      for (int run = 0; run < N_RUNS; run++)
        {
          const clock_t start = clock ();
          clock_t taken;

          g_clear_pointer (&answer, ql_exploration_free);
          answer = ql_exploration_new (position, argc > 1 ? argv[1] : NULL, 30);
          if (!ql_database_run (database, QL_DATABASE_READ, ql_exploration_run, answer, NULL, NULL))
            return EXIT_FAILURE;
          taken = clock () - start;
          most = MAX (most, taken);
        }
      g_print ("%d\t%d\t%.1f\n", ql_position_get_n_stones (position), answer->count.n_games,
               1000.0 * most / CLOCKS_PER_SEC);
      g_clear_pointer (&position, ql_position_unref);
      if (answer->moves->len > 0)
        position = ql_position_play (answer->position,
                                     g_array_index (answer->moves, QlExploredMove, 0).move, NULL);
    }
  return EXIT_SUCCESS;
}
