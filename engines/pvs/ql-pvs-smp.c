/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-smp.h"

#include "pvs/ql-pvs-root.h"

static gpointer
run_helper (gpointer worker)
{
  ql_pvs_root_deepen (worker, NULL, NULL);
  return NULL;
}

/* A proved win is preferred to any other result, and otherwise the greater depth is. */
static gboolean
has_better_result (const QlPvsWorker *worker, const QlPvsWorker *than)
{
  const int score = worker->root_moves[0].score;
  const int other_score = than->root_moves[0].score;

  if (score >= QL_PROVED || other_score >= QL_PROVED)
    return score > other_score;
  return worker->finished_depth > than->finished_depth;
}

QlResult *
ql_pvs_smp_search (GPtrArray *workers,
                   int n_threads,
                   QlPvsShared *shared,
                   const QlPosition *position,
                   QlProgressFunc progress,
                   gpointer progress_data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  const QlPvsWorker *best;
  gint64 nodes;

  while (workers->len < (guint) n_threads)
    {
      QlPvsWorker *worker = g_aligned_alloc0 (1, sizeof *worker, G_ALIGNOF (QlPvsWorker));

      worker->index = workers->len;
      g_ptr_array_add (workers, worker);
    }

  /* Where the system grants fewer threads, or the time is up already, the search makes do. */
  ql_pvs_root_prepare (workers->pdata[0], shared, position);
  for (int i = 1; i < n_threads && !shared->stop; i++)
    {
      GThread *thread;

      ql_pvs_root_prepare (workers->pdata[i], shared, position);
      thread = g_thread_try_new ("pvs-helper", run_helper, workers->pdata[i], NULL);
      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }

  ql_pvs_root_deepen (workers->pdata[0], progress, progress_data);
  shared->stop = TRUE;

  best = workers->pdata[0];
  nodes = best->board.nodes;
  for (guint i = 0; i < threads->len; i++)
    {
      const QlPvsWorker *helper = workers->pdata[i + 1];

      g_thread_join (threads->pdata[i]);
      nodes += helper->board.nodes;
      if (shared->n_lines == 1 && has_better_result (helper, best))
        best = helper;
    }
  return ql_pvs_root_report (best, nodes);
}
