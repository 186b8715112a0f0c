/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns what a search has found into a QlResult. */

#pragma once

#include "api/core/ql-cells.h"

/* A principal variation: a move and the best replies. */
typedef struct
{
  int length;
  gint16 cells[QL_MAX_PLY];
} QlVariation;

/* Sets @line to @move followed by @rest. */
static inline void
ql_variation_join (QlVariation *line, QlCell move, const QlVariation *rest)
{
  const int n_kept = MIN (rest->length, QL_MAX_PLY - 1);

  line->cells[0] = move;
  memcpy (line->cells + 1, rest->cells, n_kept * sizeof *rest->cells);
  line->length = n_kept + 1;
}

/* Adds @line to @result. A score of @win - n means five in n plies, and one of @scale means odds of
 * e to 1. */
void ql_report_line (QlResult *result, const QlVariation *line, int score, int win, int scale);

/* Takes @result, and gives it back with a win in @plies as its first line, if @limits allow. */
QlResult *ql_report_win_first (
    QlResult *result, const QlPoint *winning, int n_moves, int plies, const QlLimits *limits);

/* A result for a move that was chosen with no search. */
QlResult *ql_report_guess (QlCell move, gboolean makes_five, int win);
