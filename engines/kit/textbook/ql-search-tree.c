/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-search-tree.h"

typedef struct
{
  int score;
  QlVariation line;
  gboolean is_confirmed;
} RootMove;

/* A five that comes this soon is made and stopped only on points next to a stone. */
#define PLAIN_PLIES 3

QlSearchTree *
ql_search_tree_new (const QlPosition *position,
                    const QlTextbookOptions *options,
                    const QlBudget *budget,
                    gboolean incremental)
{
  QlSearchTree *self = g_new0 (QlSearchTree, 1);

  ql_board_init (&self->board, position);
  self->budget = *budget;
  self->options = options;
  self->engine_side = self->board.turn;
  self->incremental = incremental;
  if (incremental)
    ql_running_count_init (&self->count, &self->board);
  return self;
}

static QlRange
get_range (const QlSearchTree *self)
{
  return self->options->range == 1 && !self->has_wide_range[self->board.turn] ? QL_RANGE_ADJACENT
                                                                              : QL_RANGE_TWO_AWAY;
}

static int
get_win (const QlSearchTree *self)
{
  return self->options->weights[QL_PATTERN_FIVE];
}

int
ql_search_tree_list_moves (QlSearchTree *self, QlCell moves[QL_MAX_MOVES])
{
  return ql_board_list_moves_or_fouls (&self->board, get_range (self), moves);
}

void
ql_search_tree_play (QlSearchTree *self, QlCell move)
{
  ql_board_play (&self->board, move);
  if (self->incremental)
    ql_running_count_update (&self->count, &self->board, move, &self->count_undo[self->ply]);
  self->path[self->ply++] = move;
  self->lines[self->ply].length = 0;

  if (++self->nodes >= self->next_check)
    {
      self->stopped = ql_budget_is_spent (&self->budget, self->nodes);
      self->next_check = ql_budget_next_check (&self->budget, self->nodes);
    }
}

void
ql_search_tree_undo (QlSearchTree *self)
{
  const QlCell move = self->path[--self->ply];

  if (self->incremental)
    ql_running_count_undo (&self->count, move, &self->count_undo[self->ply]);
  ql_board_undo (&self->board, move);
}

static int
evaluate (const QlSearchTree *self)
{
  const QlTextbookOptions *options = self->options;
  /* Below every score that stands for a five, whatever the weights. */
  const int most = get_win (self) - QL_MAX_MOVES - 1;
  const QlPatternCount *count = &self->count.total;
  QlPatternCount rescan;
  gint64 score;

  if (!self->incremental)
    {
      ql_pattern_count_scan (&rescan, &self->board);
      count = &rescan;
    }
  score = ql_pattern_count_weigh (count, self->engine_side, options->weights) -
          ql_pattern_count_weigh (count, ql_other (self->engine_side), options->weights) *
              options->caution / 100;
  score = CLAMP (score, -most, most);
  return self->board.turn == self->engine_side ? score : -score;
}

gboolean
ql_search_tree_is_leaf (QlSearchTree *self, int depth, int *score)
{
  /* A later five counts for less: the winner hurries, and the loser holds out. */
  if (ql_board_makes_five (&self->board, self->path[self->ply - 1], ql_other (self->board.turn)))
    *score = self->ply - get_win (self);
  else if (self->board.n_empty == 0)
    *score = 0;
  else if (depth == 0)
    *score = evaluate (self);
  else
    return FALSE;
  return TRUE;
}

void
ql_search_tree_keep_line (QlSearchTree *self, QlCell move)
{
  ql_variation_join (&self->lines[self->ply], move, &self->lines[self->ply + 1]);
}

/* Of equally good moves the first is played, so shuffling them makes games differ by their seed. */
static GArray *
list_root_moves (QlSearchTree *self, const QlLimits *limits)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (RootMove));
  QlRandom random = { ql_limits_get_seed (limits) ^ self->board.key };
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_board_list_root_moves (&self->board, limits, get_range (self), moves);

  for (int i = 0; i < n_moves; i++)
    {
      const RootMove move = { .line = { .length = 1, .cells = { moves[i] } } };

      g_array_insert_val (list, ql_random_below (&random, i + 1), move);
    }
  return list;
}

/* Searches each of @moves, and returns them from best to worst. The first @n_lines scores are
 * exact. */
static GArray *
search_root (QlSearchTree *self,
             const GArray *moves,
             int depth,
             guint n_lines,
             QlSearchTreeFunc search,
             gpointer search_data)
{
  GArray *ranked = g_array_sized_new (FALSE, FALSE, sizeof (RootMove), moves->len);

  for (guint i = 0; i < moves->len; i++)
    {
      const int alpha = i < n_lines ? -QL_SEARCH_TREE_INFINITY
                                    : g_array_index (ranked, RootMove, n_lines - 1).score;
      const QlCell cell = g_array_index (moves, RootMove, i).line.cells[0];
      guint rank = ranked->len;
      RootMove move = { 0 };

      ql_search_tree_play (self, cell);
      move.score = -search (self, depth - 1, -QL_SEARCH_TREE_INFINITY, -alpha, search_data);
      ql_search_tree_undo (self);
      /* The first round takes microseconds, and is always finished for the sake of an answer. */
      if (self->stopped && depth > 1)
        break;

      ql_variation_join (&move.line, cell, &self->lines[1]);
      while (rank > 0 && g_array_index (ranked, RootMove, rank - 1).score < move.score)
        rank--;
      g_array_insert_val (ranked, rank, move);
    }
  return ranked;
}

/* Whether a score that stands for a five needs no more proof. */
static gboolean
is_sound (const QlSearchTree *self, const RootMove *move)
{
  return self->options->range > 1 || move->is_confirmed ||
         get_win (self) - ABS (move->score) <= PLAIN_PLIES;
}

/* A win among the points next to a stone may fail against a four with a gap, as in XXX.X. So it is
 * searched once more, with the loser trying such points too. */
static void
confirm (QlSearchTree *self,
         RootMove *move,
         gboolean is_best,
         const QlLimits *limits,
         QlSearchTreeFunc search,
         gpointer search_data)
{
  const int plies = get_win (self) - ABS (move->score);
  const QlSide loser = move->score > 0 ? ql_other (self->engine_side) : self->engine_side;
  const guint64 key = self->board.key;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (GArray) ranked = NULL;

  if (plies > QL_SEARCH_TREE_MAX_DEPTH || is_sound (self, move) || self->stopped)
    return;

  /* The wider range changes the scores, so this search must not share table entries with the
   * other. */
  self->board.key ^= ql_mix (loser + 1);
  self->has_wide_range[loser] = TRUE;
  if (is_best && move->score < 0)
    moves = list_root_moves (self, limits);
  else
    moves = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *move), move, 1);
  ranked = search_root (self, moves, plies, 1, search, search_data);
  move->is_confirmed = !self->stopped && g_array_index (ranked, RootMove, 0).score == move->score;
  self->has_wide_range[loser] = FALSE;
  self->board.key = key;
}

static QlResult *
report (const QlSearchTree *self, const GArray *ranked, int depth, guint n_lines)
{
  QlResult *result = ql_result_new (depth, self->nodes);
  const int scale = 2 * self->options->weights[QL_PATTERN_OPEN_THREE] + 1;

  for (guint i = 0; i < MIN (n_lines, ranked->len); i++)
    {
      const RootMove *move = &g_array_index (ranked, RootMove, i);

      ql_report_line (result, &move->line, move->score,
                      is_sound (self, move) ? get_win (self) : G_MAXINT, scale);
    }
  return result;
}

QlResult *
ql_search_tree_deepen (QlSearchTree *self,
                       QlSearchTreeFunc search,
                       gpointer search_data,
                       gboolean best_first,
                       const QlLimits *limits,
                       QlProgressFunc progress,
                       gpointer progress_data)
{
  const guint n_lines = ql_limits_get_lines (limits);
  g_autoptr (GArray) shuffled = list_root_moves (self, limits);
  g_autoptr (GArray) best = search_root (self, shuffled, 1, n_lines, search, search_data);
  int depth = 1;

  /* Once the last line that was asked for is a win, or the first a loss, more depth adds nothing.
   */
  while (depth < MIN (self->budget.max_depth, self->board.n_empty) && !self->stopped &&
         g_array_index (best, RootMove, MIN (n_lines, best->len) - 1).score <
             get_win (self) - depth &&
         g_array_index (best, RootMove, 0).score > depth - get_win (self) &&
         ql_budget_allows_iteration (&self->budget, 100))
    {
      g_autoptr (QlResult) so_far = report (self, best, depth, n_lines);
      g_autoptr (GArray) ranked = NULL;

      progress (so_far, progress_data);
      ranked =
          search_root (self, best_first ? best : shuffled, depth + 1, n_lines, search, search_data);
      if (ranked->len == shuffled->len)
        {
          g_array_unref (best);
          best = g_steal_pointer (&ranked);
          depth++;
        }
    }

  for (guint i = 0; i < MIN (n_lines, best->len); i++)
    confirm (self, &g_array_index (best, RootMove, i), i == 0, limits, search, search_data);
  return report (self, best, depth, n_lines);
}
