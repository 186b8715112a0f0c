/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-balance.h"

#define MIN_STONES 3
#define MAX_STONES 7
#define REACH 3
#define GLANCE_NODES 1000
/* How far the winning chance may be from a half. It widens, so that every board finds one. */
#define TOLERANCE 0.06
#define TOLERANCE_PER_TRY 0.001

typedef struct
{
  QlLimits *limits;
  QlPosition *empty;
  GRand *rand;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  ql_limits_free (job->limits);
  ql_position_unref (job->empty);
  g_rand_free (job->rand);
  g_free (job);
}

static int
draw_near (GRand *rand, int middle, int size)
{
  return g_rand_int_range (rand, MAX (middle - REACH, 0), MIN (middle + REACH + 1, size));
}

static QlPosition *
scatter (const Job *job)
{
  const int size = ql_position_get_size (job->empty);
  const int n_stones = g_rand_int_range (job->rand, MIN_STONES, MAX_STONES + 1);
  const int middle_column = g_rand_int_range (job->rand, 2, size - 2);
  const int middle_row = g_rand_int_range (job->rand, 2, size - 2);
  QlPosition *position = ql_position_ref (job->empty);

  /* Four black stones can make neither a five nor a foul. */
  while (ql_position_get_n_stones (position) < n_stones)
    {
      const int column = draw_near (job->rand, middle_column, size);
      const int row = draw_near (job->rand, middle_row, size);
      QlPosition *before = position;

      if (ql_position_get_color (before, ql_point (column, row)) != QL_COLOR_NONE)
        continue;
      position = ql_position_play (before, ql_point (column, row), NULL);
      ql_position_unref (before);
    }
  return position;
}

/* FALSE also where the search fails. */
static gboolean
is_even (GTask *task, QlPosition *position, const QlLimits *limits, double tolerance)
{
  GError *error = NULL;
  g_autoptr (QlResult) result =
      ql_engine_search (g_task_get_source_object (task), position, limits, NULL, NULL,
                        g_task_get_cancellable (task), &error);

  if (result == NULL)
    g_task_return_error (task, error);
  return result != NULL && ABS (ql_result_get_chance (result, 0) - 0.5) < tolerance;
}

static void
draw_in_thread (GTask *task, gpointer judge, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (QlLimits) glance = ql_limits_copy (job->limits);

  /* Most tries are lopsided, and a short search is enough to see it. */
  ql_limits_set_nodes (glance, GLANCE_NODES);
  for (int tries = 0; !g_task_had_error (task); tries++)
    {
      const double tolerance = TOLERANCE + tries * TOLERANCE_PER_TRY;
      g_autoptr (QlPosition) position = scatter (job);

      if (is_even (task, position, glance, 2 * tolerance) &&
          is_even (task, position, job->limits, tolerance))
        {
          g_task_return_pointer (task, g_steal_pointer (&position),
                                 (GDestroyNotify) ql_position_unref);
          return;
        }
    }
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

  *job = (Job){ ql_limits_copy (limits), ql_position_ref (empty),
                g_rand_new_with_seed_array ((guint32[]){ seed >> 32, seed }, 2) };
  ql_limits_set_seed (job->limits, seed);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, draw_in_thread);
}

QlPosition *
ql_balance_draw_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
