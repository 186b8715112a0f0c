/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-search-tree.h"

#include "kit/tactics/ql-tactics.h"
#include "kit/textbook/ql-textbook-evaluation.h"

#define OPEN_THREE_PLIES 2

QlSearchTree *
ql_search_tree_new (const QlPosition *position,
                    const QlTextbookOptions *options,
                    const QlBudget *budget,
                    gboolean incremental,
                    QlTrace *trace)
{
  /* The threat board can also sum up Master's evaluation, which has no part here. */
  static QlWeights no_weights;
  QlSearchTree *self = g_new0 (QlSearchTree, 1);

  ql_threat_board_init (&self->threats, position, &no_weights);
  self->board = &self->threats.board;
  self->budget = *budget;
  self->options = options;
  self->engine_side = self->board->turn;
  self->trace = trace;
  self->incremental = incremental;
  if (incremental)
    ql_running_count_init (&self->count, self->board);
  return self;
}

/* What the side to move has to answer: the opponent could make a five, or else an open four. */
static QlThreatLevel
find_threat (const QlSearchTree *self)
{
  const gint16 *counts = self->threats.counts[ql_other (self->board->turn)];

  if (!self->options->quiescence)
    return QL_THREAT_LEVEL_NONE;
  if (counts[QL_THREAT_LEVEL_FIVE] > 0)
    return QL_THREAT_LEVEL_FIVE;
  return counts[QL_THREAT_LEVEL_OPEN_FOUR] > 0 ? QL_THREAT_LEVEL_OPEN_FOUR : QL_THREAT_LEVEL_NONE;
}

static int
keep_legal (QlSearchTree *self, QlCell *moves, int n_moves)
{
  int n = 0;

  for (int i = 0; i < n_moves; i++)
    if (ql_is_legal (&self->threats, moves[i]))
      moves[n++] = moves[i];
  return n;
}

/* The blocks of @threat, and against an open three also one's own fours: every other move loses. If
 * there are none, the side still puts a stone in the way. */
static int
list_answers (QlSearchTree *self, QlThreatLevel threat, QlCell moves[QL_MAX_MOVES])
{
  int lost_in;
  const int n_moves = ql_list_candidates (&self->threats, QL_RANGE_ADJACENT, moves, &lost_in);

  if (n_moves > 0)
    return n_moves;
  moves[0] = ql_find_threat (&self->threats, ql_other (self->board->turn), threat);
  return keep_legal (self, moves, 1);
}

/* The points within @range, and those further out that make a three or a four with a gap. */
static int
list_free_moves (QlSearchTree *self, QlRange range, QlCell moves[QL_MAX_MOVES])
{
  const QlSide side = self->board->turn;
  QlCellSet cells;

  ql_board_find_nearby (self->board, range, &cells);
  for (QlThreatLevel threat = QL_THREAT_LEVEL_THREE; threat < QL_N_THREAT_LEVELS; threat++)
    if (self->threats.counts[side][threat] > 0)
      ql_cell_set_unite (&cells, &self->threats.cells[side][threat]);
  return keep_legal (self, moves, ql_cell_set_list (&cells, self->board->size, moves));
}

int
ql_search_tree_list_moves (QlSearchTree *self, QlCell moves[QL_MAX_MOVES])
{
  const QlSide side = self->board->turn;
  const QlThreatLevel threat = find_threat (self);
  const QlRange range = self->options->range == 1 && !self->has_wide_range[side]
                            ? QL_RANGE_ADJACENT
                            : QL_RANGE_TWO_AWAY;
  int n_moves = 0;

  if (threat != QL_THREAT_LEVEL_NONE && self->threats.counts[side][QL_THREAT_LEVEL_FIVE] == 0)
    n_moves = list_answers (self, threat, moves);
  else if (self->options->quiescence)
    n_moves = list_free_moves (self, range, moves);
  if (n_moves == 0)
    n_moves = ql_board_list_moves_or_fouls (self->board, range, moves);

  if (self->trace != NULL)
    for (int i = 0; i < n_moves; i++)
      ql_cell_set_add (&self->untried[self->ply], moves[i]);
  return n_moves;
}

void
ql_search_tree_play (QlSearchTree *self, QlCell move)
{
  if (self->options->quiescence)
    ql_threat_board_play (&self->threats, move);
  else
    ql_board_play (self->board, move);
  if (self->incremental)
    ql_running_count_update (&self->count, self->board, move, &self->count_undo[self->ply]);
  self->path[self->ply++] = move;
  self->lines[self->ply].length = 0;

  if (++self->nodes >= self->next_check)
    {
      self->stopped = ql_budget_is_spent (&self->budget, self->nodes);
      self->next_check = ql_budget_next_check (&self->budget, self->nodes);
    }
}

void
ql_search_tree_trace_node (QlSearchTree *self, int depth, int alpha, int beta)
{
  if (self->trace == NULL)
    return;

  ql_trace_enter (self->trace, ql_cell_to_point (self->path[self->ply - 1]), MAX (depth, 0), alpha,
                  beta);
  if (depth < 0)
    ql_trace_mark (self->trace, QL_TRACE_QUIESCENCE);
  ql_cell_set_flip (&self->untried[self->ply - 1], self->path[self->ply - 1]);
  self->untried[self->ply] = (QlCellSet){ 0 };
}

/* The moves that were listed at this node and never played are those that a cut-off has skipped. */
static void
trace_score (QlSearchTree *self, int score)
{
  QlCell skipped[QL_MAX_MOVES];
  const int n_skipped = ql_cell_set_list (&self->untried[self->ply], self->board->size, skipped);

  for (int i = 0; i < n_skipped; i++)
    ql_trace_skip (self->trace, ql_cell_to_point (skipped[i]));
  ql_trace_leave (self->trace, score);
}

void
ql_search_tree_undo (QlSearchTree *self, int score)
{
  const QlCell move = self->path[self->ply - 1];

  if (self->trace != NULL)
    trace_score (self, -score);
  self->ply--;
  if (self->incremental)
    ql_running_count_undo (&self->count, move, &self->count_undo[self->ply]);
  if (self->options->quiescence)
    ql_threat_board_undo (&self->threats);
  else
    ql_board_undo (self->board, move);
}

static int
evaluate (const QlSearchTree *self)
{
  const QlPatternCount *count = &self->count.total;
  QlPatternCount rescan;

  if (self->trace != NULL)
    ql_trace_mark (self->trace, QL_TRACE_EVALUATED);
  if (!self->incremental)
    {
      ql_pattern_count_scan (&rescan, self->board);
      count = &rescan;
    }
  return ql_textbook_evaluate (self->options, count, self->board->turn, self->engine_side);
}

/* How far past its depth the search goes on here. A four has one answer, which is cheap to follow.
 * An open three has several, and they multiply. */
static int
get_extra_plies (const QlSearchTree *self)
{
  const QlThreatLevel threat = find_threat (self);

  return threat == QL_THREAT_LEVEL_FIVE        ? QL_QUIESCENCE_PLIES
         : threat == QL_THREAT_LEVEL_OPEN_FOUR ? OPEN_THREE_PLIES
                                               : 0;
}

gboolean
ql_search_tree_is_leaf (QlSearchTree *self, int depth, int *score)
{
  const int win = ql_search_tree_get_win (self) - self->ply;
  /* A side that is to move with a four or an open three has as good as won. */
  const int wins_in = self->options->quiescence ? ql_find_quick_win (&self->threats) : 0;

  if (ql_board_makes_five (self->board, self->path[self->ply - 1], ql_other (self->board->turn)))
    *score = -win;
  else if (self->board->n_empty == 0)
    *score = 0;
  else if (wins_in > 0)
    *score = win - wins_in;
  else if (depth + get_extra_plies (self) <= 0)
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
