/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game tree that minimax and alphabeta both walk: the same moves, the same ends and the same
 * evaluation, so that they differ in nothing but the algorithm.
 *
 * Every score is for the side to move, so a child's score is negated on the way up. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/board/ql-threat-board.h"
#include "kit/search/ql-report.h"
#include "kit/textbook/ql-textbook-options.h"

#define QL_SEARCH_TREE_MAX_DEPTH 32
/* How far past its depth a search follows a forced exchange. */
#define QL_QUIESCENCE_PLIES 6
#define QL_SEARCH_TREE_MAX_PLY (QL_SEARCH_TREE_MAX_DEPTH + QL_QUIESCENCE_PLIES)
#define QL_SEARCH_TREE_INFINITY QL_TRACE_INFINITY

typedef struct
{
  QlBoard *board;        /* that of @threats */
  QlThreatBoard threats; /* its threats are kept up to date only for the quiescence search */
  QlBudget budget;
  const QlTextbookOptions *options;
  QlSide engine_side;
  gboolean has_wide_range[2]; /* by side: it tries the points two away, whatever the options say */
  gint64 nodes;
  gint64 next_check;
  gboolean stopped; /* the budget is spent, and scores no longer mean anything */

  int ply;
  QlCell path[QL_SEARCH_TREE_MAX_PLY];
  QlVariation lines[QL_SEARCH_TREE_MAX_PLY + 1]; /* the best line from the node at each ply */

  gboolean incremental;
  QlRunningCount count;
  QlRunningCountUndo count_undo[QL_SEARCH_TREE_MAX_PLY];

  QlTrace *trace;                                /* NULL unless the search is watched */
  QlCellSet untried[QL_SEARCH_TREE_MAX_PLY + 1]; /* for the trace: the moves left at each ply */
} QlSearchTree;

QlSearchTree *ql_search_tree_new (const QlPosition *position,
                                  const QlTextbookOptions *options,
                                  const QlBudget *budget,
                                  gboolean incremental,
                                  QlTrace *trace);

/* Lists at least one move. */
int ql_search_tree_list_moves (QlSearchTree *self, QlCell moves[QL_MAX_MOVES]);
void ql_search_tree_play (QlSearchTree *self, QlCell move);

/* Takes back the last move. Its @score, for the side that played it, goes into the trace. */
void ql_search_tree_undo (QlSearchTree *self, int score);

/* Tells the trace, if there is one, how the search has come to this node. */
void ql_search_tree_trace_node (QlSearchTree *self, int depth, int alpha, int beta);

/* Whether the search ends at this node, and if so its score. It ends at a win, at a full board, and
 * once @depth has run out and the position is quiet. So @depth can fall below 0. */
gboolean ql_search_tree_is_leaf (QlSearchTree *self, int depth, int *score);

/* Records that @move, just taken back, is the best so far at this node. */
void ql_search_tree_keep_line (QlSearchTree *self, QlCell move);

/* A five that is n plies from the root scores this minus n: the winner hurries, and the loser holds
 * out. */
static inline int
ql_search_tree_get_win (const QlSearchTree *self)
{
  return self->options->weights[QL_PATTERN_FIVE];
}
