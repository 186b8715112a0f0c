/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-deepening.h"

/* A five that comes this soon is made and stopped only on points next to a stone. */
#define PLAIN_PLIES 3

typedef struct
{
  int score;
  QlVariation line;
  gboolean is_proved; /* the score stands for a five, which the loser cannot escape */
} RootMove;

typedef struct
{
  QlSearchTree *tree;
  QlSearchTreeFunc search;
  gpointer search_data;
  const QlLimits *limits;
  guint n_lines;
} Root;

/* How far off the five is that @move's score stands for. Other scores give more than QL_MAX_MOVES.
 */
static int
count_plies (const QlSearchTree *tree, const RootMove *move)
{
  return ql_search_tree_get_win (tree) - ABS (move->score);
}

static QlSide
get_loser (const QlSearchTree *tree, const RootMove *move)
{
  return move->score > 0 ? ql_other (tree->engine_side) : tree->engine_side;
}

static gboolean
is_proved (const QlSearchTree *tree, const RootMove *move)
{
  const int plies = count_plies (tree, move);

  return plies <= PLAIN_PLIES ||
         (plies <= QL_MAX_MOVES &&
          (tree->options->range > 1 || tree->has_wide_range[get_loser (tree, move)]));
}

/* Of equally good moves the first is played, so shuffling them makes games differ by their seed. */
static GArray *
list_moves (const Root *root)
{
  QlSearchTree *tree = root->tree;
  GArray *list = g_array_new (FALSE, FALSE, sizeof (RootMove));
  QlRandom random = { ql_limits_get_seed (root->limits) ^ tree->board->key };
  QlCell moves[QL_MAX_MOVES];
  int n_moves = ql_drop_excluded (root->limits, moves, ql_search_tree_list_moves (tree, moves));

  if ((guint) n_moves < root->n_lines)
    n_moves = ql_board_list_root_moves (tree->board, root->limits, QL_RANGE_TWO_AWAY, moves);
  for (int i = 0; i < n_moves; i++)
    {
      const RootMove move = { .line = { .length = 1, .cells = { moves[i] } } };

      g_array_insert_val (list, ql_random_below (&random, i + 1), move);
    }
  return list;
}

/* Searches each of @moves, and returns them from best to worst, or NULL if the budget ran out. The
 * scores of the lines that were asked for are exact. */
static GArray *
rank_moves (const Root *root, const GArray *moves, int depth)
{
  QlSearchTree *tree = root->tree;
  g_autoptr (GArray) ranked = g_array_sized_new (FALSE, FALSE, sizeof (RootMove), moves->len);

  ql_trace_begin (tree->trace, depth, -QL_SEARCH_TREE_INFINITY, QL_SEARCH_TREE_INFINITY,
                  ql_search_tree_get_win (tree));
  for (guint i = 0; i < moves->len; i++)
    {
      const int alpha = i < root->n_lines
                            ? -QL_SEARCH_TREE_INFINITY
                            : g_array_index (ranked, RootMove, root->n_lines - 1).score;
      const QlCell cell = g_array_index (moves, RootMove, i).line.cells[0];
      guint rank = ranked->len;
      RootMove move = { 0 };

      ql_search_tree_play (tree, cell);
      move.score =
          -root->search (tree, depth - 1, -QL_SEARCH_TREE_INFINITY, -alpha, root->search_data);
      ql_search_tree_undo (tree, move.score);
      if (tree->stopped)
        return NULL;

      move.is_proved = is_proved (tree, &move);
      ql_variation_join (&move.line, cell, &tree->lines[1]);
      while (rank > 0 && g_array_index (ranked, RootMove, rank - 1).score < move.score)
        rank--;
      g_array_insert_val (ranked, rank, move);
    }
  ql_trace_leave (tree->trace, g_array_index (ranked, RootMove, 0).score);
  return g_steal_pointer (&ranked);
}

/* A win among the points next to a stone may fail against a defence further out. So if @ranked
 * claims one, this searches again with the loser trying such points too, and else returns NULL. */
static GArray *
check_claims (const Root *root, const GArray *ranked, int depth)
{
  QlSearchTree *tree = root->tree;
  const guint64 key = tree->board->key;
  gboolean *is_wide = tree->has_wide_range;
  g_autoptr (GArray) more_moves = NULL;
  GArray *checked;

  for (guint i = 0; i < MIN (root->n_lines, ranked->len); i++)
    {
      const RootMove *move = &g_array_index (ranked, RootMove, i);

      if (count_plies (tree, move) <= QL_MAX_MOVES && !move->is_proved)
        is_wide[get_loser (tree, move)] = TRUE;
    }
  if (!is_wide[QL_BLACK] && !is_wide[QL_WHITE])
    return NULL;

  if (is_wide[tree->engine_side])
    more_moves = list_moves (root);
  /* The wider range changes the scores, so this search must not share table entries with others. */
  tree->board->key ^= ql_mix (is_wide[QL_BLACK] + 2 * is_wide[QL_WHITE]);
  checked = rank_moves (root, more_moves != NULL ? more_moves : ranked, depth);
  tree->board->key = key;
  is_wide[QL_BLACK] = is_wide[QL_WHITE] = FALSE;
  return checked;
}

/* As rank_moves(), with the wins and losses checked if there is time. */
static GArray *
search_round (const Root *root, const GArray *moves, int depth)
{
  g_autoptr (GArray) ranked = rank_moves (root, moves, depth);
  GArray *checked = ranked != NULL ? check_claims (root, ranked, depth) : NULL;

  return checked != NULL ? checked : g_steal_pointer (&ranked);
}

/* More depth adds nothing once the best move loses, or the last line that was asked for wins and a
 * quicker win would have been seen. */
static gboolean
is_decided (const Root *root, const GArray *ranked, int depth)
{
  const RootMove *first = &g_array_index (ranked, RootMove, 0);
  const RootMove *last = &g_array_index (ranked, RootMove, MIN (root->n_lines, ranked->len) - 1);

  return (first->is_proved && first->score < 0) ||
         (last->is_proved && last->score > 0 && count_plies (root->tree, last) <= depth + 2);
}

static QlResult *
report (const Root *root, const GArray *ranked, int depth)
{
  const QlSearchTree *tree = root->tree;
  QlResult *result = ql_result_new (depth, tree->nodes);
  const int scale = 2 * tree->options->weights[QL_PATTERN_OPEN_THREE] + 1;

  for (guint i = 0; i < MIN (root->n_lines, ranked->len); i++)
    {
      const RootMove *move = &g_array_index (ranked, RootMove, i);

      ql_report_line (result, &move->line, move->score,
                      move->is_proved ? ql_search_tree_get_win (tree) : G_MAXINT, scale);
    }
  return result;
}

QlResult *
ql_deepen (QlSearchTree *tree,
           QlSearchTreeFunc search,
           gpointer search_data,
           gboolean best_first,
           const QlLimits *limits,
           QlProgressFunc progress,
           gpointer progress_data)
{
  const Root root = { tree, search, search_data, limits, ql_limits_get_lines (limits) };
  g_autoptr (GArray) shuffled = list_moves (&root);
  g_autoptr (GArray) best = NULL;
  int depth = 1;

  /* The first round is tiny, and is finished whatever the budget, for the sake of an answer. */
  tree->next_check = G_MAXINT64;
  best = search_round (&root, shuffled, depth);
  tree->next_check = 0;

  while (depth < MIN (tree->budget.max_depth, tree->board->n_empty) &&
         !is_decided (&root, best, depth) && !ql_budget_is_spent (&tree->budget, tree->nodes) &&
         ql_budget_allows_iteration (&tree->budget, 100))
    {
      g_autoptr (QlResult) so_far = report (&root, best, depth);
      GArray *ranked;

      progress (so_far, progress_data);
      /* A check of a loss has added moves, which the next round must not have. */
      ranked = search_round (&root, best_first && best->len == shuffled->len ? best : shuffled,
                             depth + 1);
      if (ranked == NULL)
        break;
      g_array_unref (best);
      best = ranked;
      depth++;
    }
  return report (&root, best, depth);
}
