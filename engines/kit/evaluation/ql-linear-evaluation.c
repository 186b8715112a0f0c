/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-linear-evaluation.h"

#define FAR (QL_N_OFFSETS - 1)

static inline int
score_point (const QlScoreWeights *weights, const QlPointPattern patterns[2], QlSide turn)
{
  return weights->points[QL_BLACK][ql_point_pattern_combination (patterns[QL_BLACK])][turn] +
         weights->points[QL_WHITE][ql_point_pattern_combination (patterns[QL_WHITE])][turn] +
         weights->threat_pairs[ql_point_pattern_threat (patterns[QL_BLACK])]
                              [ql_point_pattern_threat (patterns[QL_WHITE])][turn];
}

int
ql_evaluate (const QlThreatBoard *board)
{
  const QlScoreWeights *weights = &board->weights->score;
  const QlSide turn = board->board.turn;
  const int size = board->board.size;
  /* A point with a stone has the patterns 0, and counts for nothing. */
  int score = -size * size * score_point (weights, (const QlPointPattern[2]){ 0 }, turn);
  guint present[2] = { 1, 1 };

  for (int y = QL_MARGIN; y < QL_MARGIN + size; y++)
    for (int x = QL_MARGIN; x < QL_MARGIN + size; x++)
      score += score_point (weights, board->points[y * QL_GRID + x].patterns, turn);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
#pragma GCC unroll 16
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE + 1; threat < QL_N_THREAT_LEVELS; threat++)
      {
        const int count = board->counts[side][threat];

        score += weights->threat_counts[turn][side][threat][MIN (count, QL_MAX_THREAT_COUNT)];
        present[side] |= (guint) (count > 0) << threat;
      }
  score += weights->top_threats[turn][31 - __builtin_clz (present[QL_BLACK])]
                               [31 - __builtin_clz (present[QL_WHITE])];
  return CLAMP (score / QL_SCORE_FRACTIONS, -QL_MAX_EVALUATION, QL_MAX_EVALUATION);
}

int
ql_offset_between (QlCell cell, QlCell from)
{
  const int dx = ABS (ql_cell_x (cell) - ql_cell_x (from));
  const int dy = ABS (ql_cell_y (cell) - ql_cell_y (from));
  const int longer = MAX (dx, dy);

  return longer > 4 ? FAR : longer * (longer + 1) / 2 + MIN (dx, dy);
}

/* A table of ql_offset_between(), to be indexed by the difference of two cells. That can be
 * negative, so the pointer is to the table's middle. */
static const guint8 *
get_offsets (void)
{
  static guint8 offsets[2 * QL_N_CELLS];
  static gsize built;

  if (g_once_init_enter (&built))
    {
      const QlCell middle = QL_N_CELLS / 2 + QL_GRID / 2;

      memset (offsets, FAR, sizeof offsets);
      for (QlCell cell = 0; cell < QL_N_CELLS; cell++)
        offsets[QL_N_CELLS + cell - middle] = ql_offset_between (cell, middle);
      g_once_init_leave (&built, TRUE);
    }
  return offsets + QL_N_CELLS;
}

void
ql_compute_policy (
    const QlThreatBoard *board, gboolean threatened, const QlCell *moves, int n_moves, int *policy)
{
  const QlSide mover = board->board.turn;
  const QlPolicyWeights *weights = &board->weights->policy[mover][threatened];
  const guint8 *from_own = get_offsets () - ql_last_move (board, mover);
  const guint8 *from_other = get_offsets () - ql_last_move (board, ql_other (mover));

  for (int i = 0; i < n_moves; i++)
    {
      const QlPointPattern own = board->points[moves[i]].patterns[mover];
      const QlPointPattern other = board->points[moves[i]].patterns[ql_other (mover)];

      policy[i] =
          weights->points[0][ql_point_pattern_combination (own)] +
          weights->points[1][ql_point_pattern_combination (other)] +
          weights->threat_pairs[ql_point_pattern_threat (own)][ql_point_pattern_threat (other)] +
          weights->offsets[0][from_own[moves[i]]] + weights->offsets[1][from_other[moves[i]]];
    }
}
