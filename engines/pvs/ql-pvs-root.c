/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-root.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "kit/tactics/ql-tactics.h"
#include "pvs/ql-pvs-evaluation.h"
#include "pvs/ql-pvs-search.h"
#include "pvs/ql-pvs-selectivity.h"

#define MIN_ASPIRATION_DEPTH 4
#define MAX_FAIL_HIGH_REDUCTION 3 /* plies */
/* The iterations that go on after a proof, to find a quicker win or a longer defence. */
#define ITERATIONS_AFTER_PROOF 6
/* From this score on, a win is so likely that even a forced move is worth the time to prove it. */
#define LIKELY_WIN (5 * QL_SCORE_SCALE)

/* Moves root move @from up to @to, keeping the order of the rest. */
static void
promote (QlPvsWorker *worker, int from, int to)
{
  const QlRootMove move = worker->root_moves[from];

  memmove (&worker->root_moves[to + 1], &worker->root_moves[to], (from - to) * sizeof move);
  worker->root_moves[to] = move;
}

/* A five comes first, and then the block of a five. The seed orders moves with equal policy
 * scores, such as mirror images. */
static void
order_root_moves (QlPvsWorker *worker, const QlCell *cells, gboolean threatened)
{
  const QlThreatBoard *board = &worker->board;
  QlRandom random = { worker->shared->seed };
  int policy[QL_MAX_MOVES];

  ql_evaluator_compute_policy (&worker->evaluator, board, threatened, cells, worker->n_root_moves,
                               policy);
  for (int i = 0; i < worker->n_root_moves; i++)
    if (ql_threat_at (board, cells[i], board->board.turn) == QL_THREAT_LEVEL_FIVE)
      policy[i] = G_MAXINT;
    else if (ql_threat_at (board, cells[i], ql_other (board->board.turn)) == QL_THREAT_LEVEL_FIVE)
      policy[i] = G_MAXINT - 1;
    else
      policy[i] = policy[i] * 256 + ql_random_below (&random, 256);

  for (int i = 0; i < worker->n_root_moves; i++)
    {
      QlRootMove *move = &worker->root_moves[i];
      int best = 0;

      for (int j = 1; j < worker->n_root_moves; j++)
        if (policy[j] > policy[best])
          best = j;
      policy[best] = G_MININT;
      move->score = -QL_INFINITY;
      move->line.length = 1;
      move->line.cells[0] = cells[best];
    }
}

void
ql_pvs_root_prepare (QlPvsWorker *worker, QlPvsShared *shared, const QlPosition *position)
{
  QlCell cells[QL_MAX_MOVES];
  int lost_in;

  worker->shared = shared;
  worker->nodes_shared = worker->next_check = 0;
  worker->stopped = FALSE;
  worker->finished_depth = 0;
  worker->n_open_lines = shared->n_lines;
  ql_threat_board_init (&worker->board, position, shared->eval.weights);
  ql_evaluator_init (&worker->evaluator, shared->eval.network, ql_position_get_rule (position));

  worker->n_root_moves = ql_list_root_candidates (&worker->board, shared->limits, cells, &lost_in);
  order_root_moves (worker, cells, lost_in > 0);
  worker->root_moves[0].score = ql_pvs_evaluate (worker);
}

static int
search_root_move (QlPvsWorker *worker, QlCell move, int count, int depth, int alpha, int beta)
{
  QlThreatBoard *board = &worker->board;
  const gboolean makes_five = ql_threat_at (board, move, board->board.turn) == QL_THREAT_LEVEL_FIVE;

  worker->frames[1].line.length = 0;
  if (makes_five || !ql_is_legal (board, move))
    {
      const int score = makes_five ? QL_WIN - 1 : 1 - QL_WIN;

      ql_trace_enter (worker->trace, ql_cell_to_point (move), 0, -beta, -alpha);
      ql_trace_leave (worker->trace, -score);
      return score;
    }
  return ql_pvs_search_move (worker, move, depth - QL_PLY,
                             ql_pvs_late_move_reduction (worker, depth, count), alpha, beta,
                             count == 1, FALSE);
}

/* Searches the root moves from @first on. Each that beats @alpha goes to the front at once, so an
 * iteration that is cut short has still done some good. */
static int
search_root (QlPvsWorker *worker, int first, int depth, int alpha, int beta)
{
  int best = -QL_INFINITY;

  for (int i = first; i < worker->n_root_moves && best < beta; i++)
    {
      QlRootMove *root_move = &worker->root_moves[i];
      const QlCell move = root_move->line.cells[0];
      const int score = search_root_move (worker, move, i - first + 1, depth, alpha, beta);

      if (worker->stopped)
        break;
      best = MAX (best, score);
      if (score > alpha)
        {
          alpha = root_move->score = score;
          /* A search that was cut off has no line, so the last one stays. */
          if (score < beta)
            ql_variation_join (&root_move->line, move, &worker->frames[1].line);
          promote (worker, i, first);
        }
    }
  return best;
}

/* Aspiration windows: starts with a narrow window around the last iteration's score, which gives
 * more cut-offs, and widens it whenever the score falls outside. A move that has failed high
 * is searched again a little less deep, since only its score is still open. Worth 17 ± 21 Elo. */
static void
search_line (QlPvsWorker *worker, int line)
{
  const int expected = worker->root_moves[line].score;
  const gboolean narrow =
      worker->root_depth >= MIN_ASPIRATION_DEPTH && !ql_score_is_proved (expected);
  int margin = ql_pvs_parameter (worker, QL_ASPIRATION_WINDOW);
  int alpha = narrow ? expected - margin : -QL_INFINITY;
  int beta = narrow ? expected + margin : QL_INFINITY;
  int reduction = 0;

  worker->trace = line == 0 && worker->index == 0 ? worker->shared->trace : NULL;
  for (;;)
    {
      int score;

      ql_trace_begin (worker->trace, worker->root_depth, alpha, beta, QL_WIN);
      score = search_root (worker, line, (worker->root_depth - reduction) * QL_PLY, alpha, beta);
      if (worker->stopped)
        break;
      if (score > alpha && score < beta)
        {
          ql_trace_leave (worker->trace, score);
          break;
        }
      margin += margin / 2;
      reduction = score <= alpha ? 0 : MIN (reduction + 1, MAX_FAIL_HIGH_REDUCTION);
      if (score <= alpha)
        alpha = ql_score_is_proved (score) ? -QL_INFINITY : MAX (score - margin, -QL_INFINITY);
      else
        beta = ql_score_is_proved (score) ? QL_INFINITY : MIN (score + margin, QL_INFINITY);
    }

  /* A later line can turn out better than an earlier one, since each is pruned differently. */
  for (int i = line; i > 0 && worker->root_moves[i].score > worker->root_moves[i - 1].score; i--)
    promote (worker, i, i - 1);
}

static int
count_lines (const QlPvsWorker *worker)
{
  return MIN (worker->shared->n_lines, worker->n_root_moves);
}

static int
count_open_lines (const QlPvsWorker *worker)
{
  int count = 0;

  while (count < count_lines (worker) && worker->root_moves[count].score > -QL_PROVED)
    count++;
  return count;
}

QlResult *
ql_pvs_root_report (const QlPvsWorker *worker, gint64 nodes)
{
  QlResult *result = ql_result_new (worker->finished_depth, nodes);
  int score = QL_INFINITY;

  /* In an iteration that was cut short, a move that has lost its place still has its old score. */
  for (int i = 0; i < count_lines (worker) && worker->root_moves[i].score > -QL_INFINITY; i++)
    {
      score = MIN (score, worker->root_moves[i].score);
      /* Only a whole iteration proves that the moves after this one lose too. */
      if (worker->shared->filters_moves || i < worker->n_open_lines)
        score = MAX (score, -QL_MAX_EVALUATION);
      ql_report_line (result, &worker->root_moves[i].line, score, QL_WIN, QL_SCORE_SCALE);
    }
  return result;
}

/* The depth beyond which more search would not change the result. */
static int
find_last_useful_depth (const QlPvsWorker *worker)
{
  int longest = 0;

  for (int i = 0; i < count_lines (worker); i++)
    longest = MAX (longest, QL_WIN - ABS (worker->root_moves[i].score));
  return longest > QL_MAX_MOVES ? QL_PVS_MAX_DEPTH
                                : MIN (longest, worker->root_depth + ITERATIONS_AFTER_PROOF);
}

void
ql_pvs_root_deepen (QlPvsWorker *worker, QlProgressFunc progress, gpointer progress_data)
{
  const QlBudget *budget = &worker->shared->budget;
  const QlRootMove *best = &worker->root_moves[0];
  int last_depth = budget->max_depth;
  int instability = 0; /* extra time, in percent, for a changing move or a falling score */

  /* Helpers run at other depths than the main thread, so that they fill the table ahead of it. */
  for (worker->root_depth = 1 + worker->index % 2; worker->root_depth <= last_depth;
       worker->root_depth++)
    {
      const QlCell previous_move = best->line.cells[0];
      const int previous_score = best->score;

      for (int line = 0; line < count_lines (worker) && !worker->stopped; line++)
        search_line (worker, line);
      if (worker->stopped)
        return;
      worker->finished_depth = worker->root_depth;
      worker->n_open_lines = count_open_lines (worker);
      if (worker->index > 0)
        continue;

      if (progress != NULL)
        {
          const gint64 nodes = worker->shared->nodes + worker->board.nodes - worker->nodes_shared;
          g_autoptr (QlResult) result = ql_pvs_root_report (worker, nodes);

          progress (result, progress_data);
        }

      instability = instability / 2 + (best->line.cells[0] != previous_move ? 60 : 0) +
                    CLAMP (previous_score - best->score, 0, 60);
      last_depth = MIN (last_depth, find_last_useful_depth (worker));
      /* A host that asks for more lines than one wants the score, and not just the move. */
      if (worker->n_root_moves == 1 && worker->shared->n_lines == 1 &&
                  (best->score < LIKELY_WIN || ql_score_is_proved (best->score))
              ? !ql_budget_allows_forced_iteration (budget)
              : !ql_budget_allows_iteration (budget, 70 + instability))
        return;
    }
}
