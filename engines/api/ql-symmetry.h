/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rotations and reflections of the board, for the app and the engines alike. Not installed. */

#pragma once

#include "ql-position.h"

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

/* A board as text, row by row from the bottom: 'b', 'w' or '.' for each point. */
typedef struct
{
  char text[QL_MAX_SIZE * QL_MAX_SIZE + 1];
} QlBoardImage;

static inline QlBoardImage
ql_symmetry_get_image (const QlPosition *position, int symmetry)
{
  const int size = ql_position_get_size (position);
  QlBoardImage image = { 0 };

  memset (image.text, '.', size * size);
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      const QlPoint point = ql_symmetry_apply (stone, size, symmetry);

      image.text[ql_point_row (point) * size + ql_point_column (point)] =
          ql_position_get_color (position, stone) == QL_COLOR_BLACK ? 'b' : 'w';
    }
  return image;
}

/* Whether @symmetry puts the stones of @from on those of @to. With one position as both, that is
 * whether the position has this symmetry. */
static inline gboolean
ql_symmetry_maps (int symmetry, const QlPosition *from, const QlPosition *to)
{
  const QlBoardImage image = ql_symmetry_get_image (from, symmetry);
  const QlBoardImage wanted = ql_symmetry_get_image (to, 0);

  return strcmp (image.text, wanted.text) == 0;
}

/* The first in alphabetical order of the eight images, and so the same for all mirror images of a
 * position. The stored ids of puzzles are made from it, so it must never change. */
static inline QlBoardImage
ql_symmetry_get_canonical (const QlPosition *position)
{
  QlBoardImage least = ql_symmetry_get_image (position, 0);

  for (int symmetry = 1; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      const QlBoardImage image = ql_symmetry_get_image (position, symmetry);

      if (strcmp (image.text, least.text) < 0)
        least = image;
    }
  return least;
}
