/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Principal variation search: alpha-beta that searches the first move of a node with the full
 * window, and the others with a null window and reduced depth, to see whether they could be
 * better.
 *
 * The pruning is heuristic, but a proved score never depends on it, because a node skips moves
 * only after it has found one that does not lose.
 *
 * A figure in Elo beside a technique, here and elsewhere in this folder, is what the engine loses
 * without it at equal time. docs/developer/engines.md has the method. */

#include "config.h"

#include "pvs/ql-pvs-search.h"

#include "kit/tactics/ql-tactics.h"
#include "kit/tactics/ql-vcf.h"
#include "pvs/ql-pvs-evaluation.h"
#include "pvs/ql-pvs-picker.h"
#include "pvs/ql-pvs-selectivity.h"

#define MAX_TRIED 32
#define MAX_RAZOR_DEPTH (4 * QL_PLY)
#define MIN_INTERNAL_REDUCTION_DEPTH (3 * QL_PLY)

static int search (QlPvsWorker *worker, int depth, int alpha, int beta, gboolean cut_node);

static inline void
mark (const QlPvsWorker *worker, QlTraceFlags flags)
{
  if (G_UNLIKELY (worker->trace != NULL))
    ql_trace_mark (worker->trace, flags);
}

/* Tells the trace which moves @picker has not given, and @why unless that is a cut-off. */
static void
skip_rest (QlPvsWorker *worker, QlPvsPicker *picker, QlTraceFlags why)
{
  QlCell move;

  while ((move = ql_pvs_picker_next (picker, worker, FALSE)) != QL_NO_CELL)
    {
      ql_trace_mark (worker->trace, why);
      ql_trace_skip (worker->trace, ql_cell_to_point (move));
    }
}

static void
check_budget (QlPvsWorker *worker)
{
  QlPvsShared *shared = worker->shared;
  const gint64 fresh = worker->board.nodes - worker->nodes_shared;
  const gint64 total =
      atomic_fetch_add_explicit (&shared->nodes, fresh, memory_order_relaxed) + fresh;

  worker->nodes_shared = worker->board.nodes;
  worker->next_check = worker->board.nodes + ql_budget_next_check (&shared->budget, total) - total;
  if (ql_budget_is_spent (&shared->budget, total) ||
      (shared->solver_start_us != 0 && worker->root_moves[0].score >= shared->solver_score &&
       g_get_monotonic_time () >= shared->solver_start_us))
    atomic_store_explicit (&shared->stop, TRUE, memory_order_relaxed);
  worker->stopped = atomic_load_explicit (&shared->stop, memory_order_relaxed);
}

/* Converts a proved score between the table, which counts the plies to five from the position,
 * and the search, which counts them from the root. */
static int
shift_proved_score (int score, int plies)
{
  return score >= QL_PROVED ? score + plies : score <= -QL_PROVED ? score - plies : score;
}

static void
store_in_table (QlPvsWorker *worker, const QlPvsNode *node, int score, QlBound bound, QlCell move)
{
  const QlTableEntry entry = {
    .score = shift_proved_score (score, worker->board.ply),
    .depth = MAX (node->depth, 0),
    .bound = bound,
    .move = move,
  };

  /* A much deeper entry for this position is not overwritten with a mere bound. */
  if (bound == QL_BOUND_EXACT || ql_score_is_proved (score) ||
      entry.depth + 3 * QL_PLY > node->entry.depth)
    ql_table_store (worker->shared->table, node->key, entry);
}

static gboolean
is_proof (const QlTableEntry *entry)
{
  return (entry->score >= QL_PROVED && (entry->bound & QL_BOUND_LOWER)) ||
         (entry->score <= -QL_PROVED && (entry->bound & QL_BOUND_UPPER));
}

/* Quiescence search: a leaf keeps its static evaluation, unless continuous fours win there.
 * Worth 141 ± 39 Elo, together with probe_inner_vcf(). */
static int
quiesce (QlPvsWorker *worker, int evaluation, int beta)
{
  const int plies =
      evaluation < beta ? ql_vcf_probe (&worker->board, worker->shared->vcf_nodes) : 0;

  mark (worker, plies > 0 ? QL_TRACE_QUIESCENCE : QL_TRACE_EVALUATED);
  return plies > 0 ? QL_WIN - worker->board.ply - plies : evaluation;
}

/* A four leaves no choice, so the answer costs no depth. */
static int
answer_four (QlPvsWorker *worker, const QlPvsNode *node)
{
  QlThreatBoard *board = &worker->board;
  QlPvsFrame *frame = &worker->frames[board->ply];
  QlCell blocks[QL_MAX_MOVES];
  const int n_blocks = ql_list_blocks (board, blocks);
  int best = board->ply + 2 - QL_WIN;
  int i = 0;

  frame->evaluation = -frame[-1].evaluation;
  mark (worker, QL_TRACE_QUIESCENCE);
  for (; i < n_blocks && best < node->beta; i++)
    {
      const int score =
          ql_pvs_search_move (worker, blocks[i], node->depth, 0, MAX (node->alpha, best),
                              node->beta, TRUE, node->cut_node);

      if (score > best)
        {
          best = score;
          if (node->pv_node)
            ql_variation_join (&frame->line, blocks[i], &frame[1].line);
        }
    }
  for (; i < n_blocks; i++)
    ql_trace_skip (worker->trace, ql_cell_to_point (blocks[i]));
  return best;
}

/* Razoring and reverse futility pruning. Returns whether the evaluation is so far below alpha or
 * above beta that the node need not be searched, and then sets @score. Razoring is worth 2 ± 21
 * Elo, and reverse futility pruning 58 ± 30. */
static gboolean
prune_by_evaluation (QlPvsWorker *worker, const QlPvsNode *node, int evaluation, int *score)
{
  if (node->depth < MAX_RAZOR_DEPTH &&
      evaluation + ql_pvs_razor_margin (worker, node) < node->alpha)
    *score = quiesce (worker, evaluation, node->beta);
  else if (evaluation - ql_pvs_futility_margin (worker, node) >= node->beta &&
           node->beta > -QL_PROVED)
    *score =
        evaluation - (evaluation - node->beta) * ql_pvs_parameter (worker, QL_FUTILITY_BLEND) / 256;
  else
    return FALSE;
  mark (worker,
        ql_score_is_proved (*score) ? QL_TRACE_PRUNED : QL_TRACE_PRUNED | QL_TRACE_EVALUATED);
  return TRUE;
}

/* A short look for a win by fours, the first time that a node is searched. It spares the moves that
 * the policy would try before the first four. Returns the plies to five, or 0. Worth 3 ± 22
 * Elo. */
static int
probe_inner_vcf (QlPvsWorker *worker, const QlPvsNode *node)
{
  const int nodes = MIN (worker->shared->vcf_nodes, ql_pvs_parameter (worker, QL_INNER_VCF_NODES));

  return node->pv_node || node->entry.bound != QL_BOUND_NONE ? 0
                                                             : ql_vcf_probe (&worker->board, nodes);
}

static gboolean
may_be_singular (const QlPvsWorker *worker, const QlPvsNode *node)
{
  const QlTableEntry *entry = &node->entry;

  return node->depth >= ql_pvs_parameter (worker, QL_SINGULAR_DEPTH) && entry->move != QL_NO_CELL &&
         (entry->bound & QL_BOUND_LOWER) && entry->depth >= node->depth - 3 * QL_PLY &&
         !ql_score_is_proved (entry->score) && worker->board.ply < 2 * worker->root_depth;
}

/* Singular extension and multi-cut. Searches the node at half the depth without the table's
 * move. If all the other moves fall well short of its score, that move is singular and gets
 * @extension. If another move also beats beta, this returns TRUE and the node is cut off with
 * @score. Worth −10 ± 22 Elo. */
static gboolean
search_singular (QlPvsWorker *worker, const QlPvsNode *node, int *extension, int *score)
{
  QlPvsFrame *frame = &worker->frames[worker->board.ply];
  const int singular_beta =
      node->entry.score - ql_pvs_per_ply (worker, QL_SINGULAR_MARGIN_PER_PLY, node->depth) / 16;
  /* This search is of the same position, so it has no place in the tree. */
  QlTrace *trace = g_steal_pointer (&worker->trace);
  int best_other;

  frame->excluded = node->entry.move;
  best_other = search (worker, node->depth / 2, singular_beta - 1, singular_beta, node->cut_node);
  frame->excluded = QL_NO_CELL;
  worker->trace = trace;

  if (best_other < singular_beta)
    *extension = ql_pvs_depth_parameter (worker, QL_SINGULAR_EXTENSION);
  *score = singular_beta;
  return best_other >= singular_beta && singular_beta >= node->beta && !node->pv_node;
}

/* @extension is for the table's move. */
static int
try_moves (QlPvsWorker *worker, const QlPvsNode *node, int extension, QlCell *best_move)
{
  QlThreatBoard *board = &worker->board;
  QlPvsFrame *frame = &worker->frames[board->ply];
  const int move_limit = ql_pvs_move_limit (worker, node);
  int alpha = node->alpha;
  int best = -QL_INFINITY;
  QlCell tried[MAX_TRIED];
  QlPvsPicker picker;
  int count = 0;
  int lost_in;
  QlCell move;

  ql_pvs_picker_init (&picker, node->entry.move, ql_pvs_gap_limit (worker, node));
  while ((count < move_limit || best <= -QL_PROVED) &&
         (move = ql_pvs_picker_next (&picker, worker, best > -QL_PROVED)) != QL_NO_CELL)
    {
      const QlThreatLevel threat = ql_threat_at (board, move, board->board.turn);
      const int depth =
          node->depth - ql_pvs_move_cost (worker, node, threat) + (count == 0 ? extension : 0);
      int score;

      if (move == frame->excluded)
        continue;

      if (count < MAX_TRIED)
        tried[count] = move;
      count++;

      score = ql_pvs_search_move (
          worker, move, depth,
          count > 1 ? ql_pvs_reduction (worker, node, threat, count, picker.gap) : 0, alpha,
          node->beta, count == 1, node->cut_node);
      if (worker->stopped)
        return 0;

      best = MAX (best, score);
      if (score > alpha)
        {
          alpha = score;
          *best_move = move;
          if (node->pv_node)
            ql_variation_join (&frame->line, move, &frame[1].line);
        }
      if (score >= node->beta)
        {
          ql_pvs_history_update (worker, move, tried, MIN (count, MAX_TRIED), node->depth);
          break;
        }
    }

  /* The picker knows of a threat only once it has listed the moves, which skipping them does. */
  lost_in = picker.lost_in;
  if (G_UNLIKELY (worker->trace != NULL))
    skip_rest (worker, &picker, best < node->beta ? QL_TRACE_PRUNED : 0);
  if (best >= node->beta)
    return best;
  if (lost_in > 0)
    return MAX (best, board->ply + lost_in - QL_WIN);
  /* With no threat to answer and no move, only fouls are left nearby. Black plays away, or passes.
   */
  return count > 0 ? best : frame->evaluation;
}

static int
search_unforced (QlPvsWorker *worker, QlPvsNode *node)
{
  const int ply = worker->board.ply;
  QlPvsFrame *frame = &worker->frames[ply];
  const gboolean excluding = frame->excluded != QL_NO_CELL;
  QlCell best_move = QL_NO_CELL;
  int extension = 0;
  int evaluation;
  int plies;
  int score;

  node->key = worker->board.board.key;
  node->entry = ql_table_probe (worker->shared->table, node->key);
  node->entry.score = shift_proved_score (node->entry.score, -ply);
  if (!node->pv_node && !excluding &&
      (node->entry.depth >= node->depth || is_proof (&node->entry)) &&
      ql_table_entry_cuts_off (&node->entry, node->alpha, node->beta))
    {
      mark (worker, QL_TRACE_HASH_HIT);
      return node->entry.score;
    }

  evaluation = ql_pvs_evaluate (worker);
  node->depth += ql_pvs_depth_by_uncertainty (worker);
  if (node->depth <= 0)
    return quiesce (worker, evaluation, node->beta);

  node->threatened = ql_pvs_is_threatened (&worker->board);
  node->improving = ply >= 2 && frame->evaluation > frame[-2].evaluation;
  if (!ql_score_is_proved (node->entry.score) &&
      ql_table_entry_cuts_off (&node->entry, evaluation, evaluation))
    evaluation = node->entry.score;
  if (!node->pv_node && !excluding && prune_by_evaluation (worker, node, evaluation, &score))
    return score;
  if ((plies = probe_inner_vcf (worker, node)) > 0)
    {
      mark (worker, QL_TRACE_QUIESCENCE);
      return QL_WIN - ply - plies;
    }

  /* Internal iterative reduction: with no move from the table the ordering is poor, so search
   * less deep now. The next iteration will find a move in the table. Worth −18 ± 22 Elo. */
  if (node->entry.move == QL_NO_CELL && node->depth >= MIN_INTERNAL_REDUCTION_DEPTH)
    node->depth -= ql_pvs_depth_parameter (worker, QL_INTERNAL_ITERATIVE_REDUCTION);
  if (!excluding && may_be_singular (worker, node) &&
      search_singular (worker, node, &extension, &score))
    {
      mark (worker, QL_TRACE_PRUNED);
      return score;
    }

  score = try_moves (worker, node, extension, &best_move);
  if (!worker->stopped && !excluding)
    {
      const QlBound bound = ql_bound_for (score, node->alpha, node->beta);

      ql_pvs_correction_update (worker, score, bound, node->depth);
      store_in_table (worker, node, score, bound, best_move);
    }
  return score;
}

static int
search (QlPvsWorker *worker, int depth, int alpha, int beta, gboolean cut_node)
{
  QlThreatBoard *board = &worker->board;
  const int ply = board->ply;
  const int quick_win = ql_find_quick_win (board);
  QlPvsNode node = {
    .depth = depth,
    /* Mate distance pruning: no line from here can beat a five that is known to come sooner. */
    .alpha = MAX (alpha, ply + 2 - QL_WIN),
    .beta = MIN (beta, QL_WIN - ply - 1),
    .pv_node = beta - alpha > 1,
    .cut_node = cut_node,
  };

  worker->frames[ply].line.length = 0;
  if (board->nodes >= worker->next_check)
    check_budget (worker);

  if (quick_win > 0)
    return QL_WIN - ply - quick_win;
  if (worker->stopped || board->board.n_empty == 0 || ply == QL_MAX_PLY)
    return 0;
  if (node.alpha >= node.beta)
    return node.alpha;
  if (board->counts[ql_other (board->board.turn)][QL_THREAT_LEVEL_FIVE] > 0)
    return answer_four (worker, &node);
  return search_unforced (worker, &node);
}

/* Searches the node that @move has just led to, and gives its score for the side that moved. */
static inline int
search_child (QlPvsWorker *worker,
              QlCell move,
              int depth,
              int alpha,
              int beta,
              gboolean cut_node,
              QlTraceFlags flags)
{
  int score;

  if (G_LIKELY (worker->trace == NULL))
    return -search (worker, depth, -beta, -alpha, cut_node);

  /* An end of the window that only mate distance pruning has set is shown as open. */
  ql_trace_enter (worker->trace, ql_cell_to_point (move), MAX (depth + QL_PLY - 1, 0) / QL_PLY,
                  beta >= QL_WIN - worker->board.ply ? -QL_INFINITY : -beta,
                  alpha <= worker->board.ply + 1 - QL_WIN ? QL_INFINITY : -alpha);
  ql_trace_mark (worker->trace, flags);
  score = search (worker, depth, -beta, -alpha, cut_node);
  ql_trace_leave (worker->trace, score);
  return -score;
}

int
ql_pvs_search_move (QlPvsWorker *worker,
                    QlCell move,
                    int depth,
                    int reduction,
                    int alpha,
                    int beta,
                    gboolean first,
                    gboolean cut_node)
{
  const gboolean pv_node = beta - alpha > 1;
  const int reduced = MAX (depth - reduction, MIN (depth, QL_PLY / 2));
  const guint64 key = ql_board_key_after (&worker->board.board, move);
  int score = alpha + 1;

  __builtin_prefetch (ql_table_bucket (worker->shared->table, key));
  __builtin_prefetch (ql_table_bucket (worker->shared->cache, key));
  ql_threat_board_play (&worker->board, move);

  /* A reduced search that beats alpha is repeated at full depth, and then with the full window. */
  if (reduced < depth)
    score = search_child (worker, move, reduced, alpha, alpha + 1, TRUE,
                          QL_TRACE_NULL_WINDOW | QL_TRACE_REDUCED);
  if (score > alpha && !(first && pv_node))
    score = search_child (worker, move, depth, alpha, alpha + 1, !cut_node, QL_TRACE_NULL_WINDOW);
  if (pv_node && (first || (score > alpha && score < beta)))
    score = search_child (worker, move, depth, alpha, beta, FALSE, 0);

  ql_threat_board_undo (&worker->board);
  return score;
}
