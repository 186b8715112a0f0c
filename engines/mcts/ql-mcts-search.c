/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs playouts on several threads until the budget is spent, and thins the tree when it is full.
 */

#include "config.h"

#include "ql-mcts-search.h"

#include "ql-mcts-playout.h"
#include "ql-mcts-ranking.h"
#include "ql-tactics.h"

#define MAX_THREADS 256
#define PLAYOUTS_AT_DEPTH_0 8
/* On a clock there are no iterations to allow for, so a move gets its whole share. */
#define WHOLE_SHARE 150
/* What the root's only defence against a five gains, so that it is played even if all is lost. */
#define BLOCK_BONUS (20 * QL_MERIT_SCALE)

typedef struct
{
  const QlMctsTask *task;
  int n_root_moves;
  QlMctsNode root_moves[QL_MAX_MOVES];
  int depth;
  atomic_bool done;
  _Atomic gint64 nodes;
  _Atomic gint64 playouts;
} Search;

typedef struct
{
  Search *search;
  gboolean leads;
  QlMctsWalker walker;
} Worker;

static void
list_root_moves (Search *self, QlMctsWalker *walker)
{
  const QlMctsTask *task = self->task;
  QlThreatBoard *board = &walker->board;
  QlRandom random = { ql_limits_get_seed (task->limits) ^ board->board.key };
  QlCell moves[QL_MAX_MOVES];
  int merits[QL_MAX_MOVES];
  int lost_in;

  self->n_root_moves = ql_list_root_candidates (board, task->limits, moves, &lost_in);
  ql_evaluator_rate_moves (&walker->evaluator, board, lost_in > 0, moves, self->n_root_moves,
                           merits);
  for (int i = 0; i < self->n_root_moves; i++)
    {
      self->root_moves[i].move = moves[i];
      merits[i] += ql_random_below (&random, 2 * task->whim + 1);
      if (ql_threat_at (board, moves[i], ql_other (board->board.turn)) == QL_THREAT_FIVE)
        merits[i] += BLOCK_BONUS;

      if (ql_threat_at (board, moves[i], board->board.turn) == QL_THREAT_FIVE)
        self->root_moves[i].proof = QL_WIN - 1;
      else if (!ql_is_legal (board, moves[i]))
        self->root_moves[i].proof = 1 - QL_WIN;
    }
  ql_mcts_set_priors (self->root_moves, merits, self->n_root_moves);
}

/* Whether as many moves as were asked for are proved to win. */
static gboolean
has_won (const Search *self)
{
  const QlBrood *brood = ql_mcts_tree_get (self->task->tree, self->task->tree->root.brood);
  int n_wins = 0;

  for (int i = 0; i < brood->n_nodes; i++)
    n_wins += brood->nodes[i].proof > 0;
  return n_wins >= ql_limits_get_lines (self->task->limits);
}

/* With several lines, every other playout goes to one of them in turn, so that each gets a score
 * that means something. */
static QlMctsNode *
choose_line (const Search *self, gint64 playouts)
{
  const int n_lines = ql_limits_get_lines (self->task->limits);
  QlMctsNode *ranked[QL_MAX_MOVES];
  int n_ranked;

  if (n_lines == 1 || playouts % 2 == 0)
    return NULL;
  n_ranked = ql_mcts_rank (self->task->tree, n_lines, ranked);
  return n_ranked > 0 ? ranked[playouts / 2 % n_ranked] : NULL;
}

static QlResult *
report (const Search *self)
{
  return ql_mcts_report (self->task->tree, ql_limits_get_lines (self->task->limits), self->depth,
                         self->nodes);
}

/* The leading thread's look at how the search stands. Returns whether to go on. */
static gboolean
take_stock (Search *self)
{
  const QlMctsTask *task = self->task;

  if (self->playouts >= (gint64) PLAYOUTS_AT_DEPTH_0 << (self->depth + 1))
    {
      self->depth++;
      if (task->progress != NULL)
        {
          g_autoptr (QlResult) result = report (self);

          task->progress (result, task->progress_data);
        }
    }
  return self->depth < task->budget.max_depth && !has_won (self) &&
         (self->n_root_moves == 1 ? ql_budget_allows_forced_iteration (&task->budget)
                                  : ql_budget_allows_iteration (&task->budget, WHOLE_SHARE));
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Search *self = worker->search;
  const QlThreatBoard *board = &worker->walker.board;

  while (!self->done && !ql_mcts_tree_is_full (self->task->tree))
    {
      const gint64 nodes_before = board->nodes;
      const gint64 playouts = self->playouts++;
      const gboolean has_played = ql_mcts_playout (&worker->walker, choose_line (self, playouts));

      if (has_played)
        self->nodes += board->nodes - nodes_before;
      if (!has_played || ql_budget_is_spent (&self->task->budget, self->nodes) ||
          (worker->leads && !take_stock (self)))
        self->done = TRUE;
    }
  return NULL;
}

static Worker *
create_worker (Search *self, gboolean leads)
{
  const QlMctsTask *task = self->task;
  Worker *worker = g_aligned_alloc (1, sizeof *worker, G_ALIGNOF (Worker));

  worker->search = self;
  worker->leads = leads;
  worker->walker.tree = task->tree;
  ql_threat_board_init (&worker->walker.board, task->position, task->judgement.weights);
  ql_evaluator_init (&worker->walker.evaluator, task->judgement.network);
  return worker;
}

static gpointer
help (gpointer search)
{
  Worker *worker = create_worker (search, FALSE);

  work (worker);
  g_aligned_free (worker);
  return NULL;
}

/* Where the system grants fewer threads, or the time is up already, the search makes do. */
static void
work_together (Search *self, Worker *leader)
{
  const int n_threads = MIN (ql_limits_get_threads (self->task->limits), MAX_THREADS);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (int i = 1; i < n_threads && !self->done; i++)
    {
      GThread *thread = g_thread_try_new ("mcts-helper", help, self, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  work (leader);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

QlResult *
ql_mcts_search (const QlMctsTask *task)
{
  g_autofree Search *self = g_new0 (Search, 1);
  QlMctsTree *tree = task->tree;
  guint32 least_visits = 1;
  Worker *leader;

  self->task = task;
  leader = create_worker (self, TRUE);
  list_root_moves (self, &leader->walker);

  while (!self->done)
    {
      ql_mcts_tree_replant (tree, &leader->walker.board.board, self->root_moves, self->n_root_moves,
                            least_visits);
      if (tree->n_used > tree->n_words / 2)
        least_visits *= 4;
      else
        {
          work_together (self, leader);
          least_visits = MAX (least_visits, 16);
        }
    }
  g_aligned_free (leader);
  return report (self);
}
