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

typedef struct
{
  QlLimits *limits;
  QlPosition *empty;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  ql_limits_free (job->limits);
  ql_position_unref (job->empty);
  g_free (job);
}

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

static void
draw_in_thread (GTask *task, gpointer judge, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  QlPosition *position = ql_balance_draw (judge, job->limits, job->empty, cancellable, &error);

  if (position != NULL)
    g_task_return_pointer (task, position, (GDestroyNotify) ql_position_unref);
  else
    g_task_return_error (task, error);
}

void
ql_balance_draw_async (QlEngine *judge,
                       const QlLimits *limits,
                       QlPosition *empty,
                       guint64 seed,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (judge, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ ql_limits_copy (limits), ql_position_ref (empty) };
  ql_limits_set_seed (job->limits, seed);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, draw_in_thread);
}

QlPosition *
ql_balance_draw_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
