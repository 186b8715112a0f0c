/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rotations and reflections of the board, for the app and the engines alike. Not installed. */

#pragma once

#include "ql-types.h"

/* A symmetry is a sum of these, done in this order. 0 changes nothing. */
typedef enum
{
  QL_FLIP_COLUMNS = 1 << 0,
  QL_FLIP_ROWS = 1 << 1,
  QL_TRANSPOSE = 1 << 2,
} QlSymmetryStep;

#define QL_N_SYMMETRIES 8

static inline QlPoint
ql_symmetry_apply (QlPoint point, int size, int symmetry)
{
  const int column = ql_point_column (point);
  const int row = ql_point_row (point);
  const int x = symmetry & QL_FLIP_COLUMNS ? size - 1 - column : column;
  const int y = symmetry & QL_FLIP_ROWS ? size - 1 - row : row;

  return symmetry & QL_TRANSPOSE ? ql_point (y, x) : ql_point (x, y);
}

/* The symmetry that undoes @symmetry. */
static inline int
ql_symmetry_invert (int symmetry)
{
  const gboolean is_quarter_turn =
      symmetry == (QL_TRANSPOSE | QL_FLIP_COLUMNS) || symmetry == (QL_TRANSPOSE | QL_FLIP_ROWS);

  return is_quarter_turn ? symmetry ^ (QL_FLIP_COLUMNS | QL_FLIP_ROWS) : symmetry;
}
