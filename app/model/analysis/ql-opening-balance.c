/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-balance.h"

#define MIN_STONES 3
#define MAX_STONES 7
#define REACH 3
#define QUICK_NODES 1000
/* How far the winning chance may be from a half. It widens, so that every board finds one. */
#define TOLERANCE 0.06
#define TOLERANCE_PER_TRY 0.001

static int
draw_near (GRand *rand, int middle, int size)
{
  return g_rand_int_range (rand, MAX (middle - REACH, 0), MIN (middle + REACH + 1, size));
}

static QlPosition *
scatter (QlPosition *empty, GRand *rand)
{
  const int size = ql_position_get_size (empty);
  const int n_stones = g_rand_int_range (rand, MIN_STONES, MAX_STONES + 1);
  const int middle_column = g_rand_int_range (rand, 2, size - 2);
  const int middle_row = g_rand_int_range (rand, 2, size - 2);
  QlPosition *position = ql_position_ref (empty);

  /* Four black stones can make neither a five nor a foul. */
  while (ql_position_get_n_stones (position) < n_stones)
    {
      const int column = draw_near (rand, middle_column, size);
      const int row = draw_near (rand, middle_row, size);
      QlPosition *before = position;

      if (ql_position_get_color (before, ql_point (column, row)) != QL_COLOR_NONE)
        continue;
      position = ql_position_play (before, ql_point (column, row), NULL);
      ql_position_unref (before);
    }
  return position;
}

/* FALSE also where the search fails or has been cancelled, which sets @error. */
static gboolean
is_even (QlEngine *judge,
         QlPosition *position,
         const QlLimits *limits,
         double tolerance,
         GCancellable *cancellable,
         GError **error)
{
  g_autoptr (QlResult) result =
      ql_engine_search (judge, position, limits, NULL, NULL, cancellable, error);

  return result != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         ABS (ql_result_get_chance (result, 0) - 0.5) < tolerance;
}

QlPosition *
ql_balance_draw (QlEngine *judge,
                 const QlLimits *limits,
                 QlPosition *empty,
                 GCancellable *cancellable,
                 GError **error)
{
  const guint64 seed = ql_limits_get_seed (limits);
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ seed >> 32, seed }, 2);
  g_autoptr (QlLimits) quick = ql_limits_copy (limits);
  GError *failure = NULL;

  /* Most tries are lopsided, and a short search is enough to see it. */
  ql_limits_set_nodes (quick, QUICK_NODES);
  for (int tries = 0; failure == NULL; tries++)
    {
      const double tolerance = TOLERANCE + tries * TOLERANCE_PER_TRY;
      g_autoptr (QlPosition) position = scatter (empty, rand);

      if (is_even (judge, position, quick, 2 * tolerance, cancellable, &failure) &&
          is_even (judge, position, limits, tolerance, cancellable, &failure))
        return g_steal_pointer (&position);
    }
  g_propagate_error (error, failure);
  return NULL;
}
