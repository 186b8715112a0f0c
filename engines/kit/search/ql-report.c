/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/search/ql-report.h"

#include <math.h>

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
ql_report_guess (QlCell move, gboolean makes_five, int win)
{
  QlResult *result = ql_result_new (1, 1);

  ql_report_line (result, &(QlVariation){ .length = 1, .cells = { move } },
                  makes_five ? win - 1 : 0, win, 1);
  return result;
}
