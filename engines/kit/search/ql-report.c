/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/search/ql-report.h"

#include <math.h>

#include "kit/patterns/ql-weights.h"

void
ql_report_line (QlResult *result, const QlVariation *line, int score, int win, int scale)
{
  const int plies = win - ABS (score);
  QlPoint points[QL_MAX_PLY];

  for (int i = 0; i < line->length; i++)
    points[i] = ql_cell_to_point (line->cells[i]);

  if (plies <= QL_MAX_MOVES)
    ql_result_add_line (result, points, line->length, score, score > 0, score > 0 ? plies : -plies);
  else
    ql_result_add_line (result, points, line->length, score,
                        1 / (1 + exp (-(double) score / scale)), 0);
}

QlResult *
ql_report_win_first (
    QlResult *result, const QlPoint *winning, int n_moves, int plies, const QlLimits *limits)
{
  QlResult *mended;

  if (ql_limits_excludes_move (limits, winning[0]))
    return result;

  mended = ql_result_new (ql_result_get_depth (result), ql_result_get_nodes (result));
  ql_result_add_line (mended, winning, n_moves, QL_WIN - plies, 1, plies);
  for (int line = 0; line < ql_result_get_n_lines (result); line++)
    {
      const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

      if (moves[0] != winning[0] && ql_result_get_n_lines (mended) < ql_limits_get_lines (limits))
        ql_result_add_line (mended, moves, n_moves, ql_result_get_score (result, line),
                            ql_result_get_chance (result, line), ql_result_get_mate (result, line));
    }
  ql_result_unref (result);
  return mended;
}

QlResult *
ql_report_guess (QlCell move, gboolean makes_five, int win)
{
  QlResult *result = ql_result_new (1, 1);

  ql_report_line (result, &(QlVariation){ .length = 1, .cells = { move } },
                  makes_five ? win - 1 : 0, win, 1);
  return result;
}
