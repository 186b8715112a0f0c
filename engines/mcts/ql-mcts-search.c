/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs playouts on several threads until the budget is spent, and thins the tree when it is full.
 */

#include "config.h"

#include "mcts/ql-mcts-search.h"

#include "kit/tactics/ql-tactics.h"
#include "mcts/ql-mcts-playout.h"
#include "mcts/ql-mcts-ranking.h"

#define MAX_THREADS 256
#define PLAYOUTS_AT_DEPTH_0 8
/* MCTS can stop at any playout and needs no reserve for a last iteration. This percentage
 * cancels the reserve, so that a move gets its whole share of the clock. */
#define WHOLE_SHARE 150
/* Added to the policy score of a root move that blocks a five, so that it is played even if
 * every move loses. */
#define BLOCK_BONUS (20 * QL_POLICY_SCALE)

typedef struct
{
  const QlMctsTask *task;
  int n_root_moves;
  QlMctsNode root_moves[QL_MAX_MOVES];
  int depth;
  atomic_bool done;
  _Atomic gint64 nodes;
  _Atomic gint64 playouts;
} MctsSearch;

typedef struct
{
  MctsSearch *search;
  gboolean is_main;
  QlMctsThread state;
} MctsWorker;

static void
list_root_moves (MctsSearch *self, QlMctsThread *state)
{
  const QlMctsTask *task = self->task;
  QlThreatBoard *board = &state->board;
  QlRandom random = { ql_limits_get_seed (task->limits) ^ board->board.key };
  const int quick_win = ql_find_quick_win (board);
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  int lost_in;

  self->n_root_moves = ql_list_root_candidates (board, task->limits, moves, &lost_in);
  ql_evaluator_compute_policy (&state->evaluator, board, lost_in > 0, moves, self->n_root_moves,
                               policy);
  for (int i = 0; i < self->n_root_moves; i++)
    {
      self->root_moves[i].move = moves[i];
      policy[i] += ql_random_below (&random, 2 * task->prior_noise + 1);
      if (ql_threat_at (board, moves[i], ql_other (board->board.turn)) == QL_THREAT_LEVEL_FIVE)
        policy[i] += BLOCK_BONUS;

      if (ql_threat_at (board, moves[i], board->board.turn) == QL_THREAT_LEVEL_FIVE)
        self->root_moves[i].proof = QL_WIN - 1;
      else if (!ql_is_legal (board, moves[i]))
        self->root_moves[i].proof = 1 - QL_WIN;
      else if (quick_win == 3 &&
               ql_threat_at (board, moves[i], board->board.turn) == QL_THREAT_LEVEL_OPEN_FOUR)
        self->root_moves[i].proof = QL_WIN - 3;
    }
  ql_mcts_set_priors (self->root_moves, policy, self->n_root_moves);
}

/* Whether as many moves as were asked for are proved to win. */
static gboolean
has_won (const MctsSearch *self)
{
  const QlMctsChildren *children =
      ql_mcts_tree_get (self->task->tree, self->task->tree->root.children);
  int n_wins = 0;

  for (int i = 0; i < children->n_nodes; i++)
    n_wins += children->nodes[i].proof > 0;
  return n_wins >= ql_limits_get_lines (self->task->limits);
}

/* With several lines, every other playout goes to one of them in turn, so that each gets a score
 * that means something. */
static QlMctsNode *
choose_line (const MctsSearch *self, gint64 playouts)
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
report (const MctsSearch *self)
{
  return ql_mcts_report (self->task->tree, ql_limits_get_lines (self->task->limits), self->depth,
                         self->nodes);
}

/* Reports progress and returns whether to go on. Only the main thread calls it. */
static gboolean
should_continue (MctsSearch *self)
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
  MctsWorker *worker = data;
  MctsSearch *self = worker->search;
  const QlThreatBoard *board = &worker->state.board;

  while (!self->done && !ql_mcts_tree_is_full (self->task->tree))
    {
      const gint64 nodes_before = board->nodes;
      const gint64 playouts = self->playouts++;
      const gboolean has_played = ql_mcts_playout (&worker->state, choose_line (self, playouts));

      if (has_played)
        self->nodes += board->nodes - nodes_before;
      if (!has_played || ql_budget_is_spent (&self->task->budget, self->nodes) ||
          (worker->is_main && !should_continue (self)))
        self->done = TRUE;
    }
  return NULL;
}

static MctsWorker *
create_worker (MctsSearch *self, gboolean is_main)
{
  const QlMctsTask *task = self->task;
  MctsWorker *worker = g_aligned_alloc (1, sizeof *worker, G_ALIGNOF (MctsWorker));

  worker->search = self;
  worker->is_main = is_main;
  worker->state.tree = task->tree;
  ql_threat_board_init (&worker->state.board, task->position, task->eval.weights);
  ql_evaluator_init (&worker->state.evaluator, task->eval.network,
                     ql_position_get_rule (task->position));
  return worker;
}

static gpointer
run_helper (gpointer search)
{
  MctsWorker *worker = create_worker (search, FALSE);

  work (worker);
  g_aligned_free (worker);
  return NULL;
}

/* Where the system grants fewer threads, or the time is up already, the search makes do. */
static void
run_threads (MctsSearch *self, MctsWorker *main_worker)
{
  const int n_threads = MIN (ql_limits_get_threads (self->task->limits), MAX_THREADS);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (int i = 1; i < n_threads && !self->done; i++)
    {
      GThread *thread = g_thread_try_new ("mcts-helper", run_helper, self, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  work (main_worker);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

QlResult *
ql_mcts_search (const QlMctsTask *task)
{
  g_autofree MctsSearch *self = g_new0 (MctsSearch, 1);
  QlMctsTree *tree = task->tree;
  guint32 least_visits = 1;
  MctsWorker *main_worker;

  self->task = task;
  main_worker = create_worker (self, TRUE);
  list_root_moves (self, &main_worker->state);

  while (!self->done)
    {
      ql_mcts_tree_reroot (tree, &main_worker->state.board.board, self->root_moves,
                           self->n_root_moves, least_visits);
      if (tree->n_used > tree->n_words / 2)
        least_visits *= 4;
      else
        {
          run_threads (self, main_worker);
          least_visits = MAX (least_visits, 16);
        }
    }
  g_aligned_free (main_worker);
  if (task->trace != NULL)
    ql_mcts_write_trace (tree, self->depth, task->trace);
  return report (self);
}
