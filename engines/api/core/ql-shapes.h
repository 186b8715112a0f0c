/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a stone would make along one line, looked up from its five neighbours on each side. */

#pragma once

#include "api/core/ql-cells.h"

/* A line is a string of two bits a cell. */
typedef enum
{
  QL_CONTENT_EMPTY,
  QL_CONTENT_BLACK,
  QL_CONTENT_WHITE,
  QL_CONTENT_EDGE,
} QlContent;

/* Eleven cells of a line in the low 22 bits, the point in question in the middle. What stands on
 * that point, and any higher bits, play no part. */
typedef guint32 QlLineWindow;

#define QL_WINDOW_REACH 5
#define QL_N_HALVES 1024
#define QL_MAX_HALF_CLASSES 172

/* Nothing beyond a blocking stone matters, so the 1024 halves of a window fall into few classes,
 * and the table for two of them stays in the fastest cache. */
typedef struct
{
  int n_classes;
  guint16 lower_class[QL_N_HALVES]; /* times the number of classes */
  guint8 upper_class[QL_N_HALVES];
  guint8 shapes[QL_MAX_HALF_CLASSES * QL_MAX_HALF_CLASSES]; /* White's in the high four bits */

  /* The empty cells of a half whose shapes depend on the middle point, a bit for each. */
  guint8 lower_dependents[QL_N_HALVES];
  guint8 upper_dependents[QL_N_HALVES];
} QlShapeTable;

/* Built on first use, and constant from then on. */
const QlShapeTable *ql_shape_table_get (QlRule rule);

static inline QlContent
ql_side_content (QlSide side)
{
  return (QlContent) (side + 1);
}

static inline guint
ql_line_window_lower (QlLineWindow window)
{
  return window & (QL_N_HALVES - 1);
}

static inline guint
ql_line_window_upper (QlLineWindow window)
{
  return (window >> 12) & (QL_N_HALVES - 1);
}

/* @offset is from -5 to 5. */
static inline QlContent
ql_line_window_get (QlLineWindow window, int offset)
{
  return (window >> (2 * (offset + QL_WINDOW_REACH))) & 3;
}

static inline QlLineWindow
ql_line_window_with_stone (QlLineWindow window, int offset, QlSide side)
{
  return window | (QlLineWindow) ql_side_content (side) << (2 * (offset + QL_WINDOW_REACH));
}

/* The classes of both halves as one number, which is the index into the table's shapes. */
static inline guint
ql_line_window_class (const QlShapeTable *table, QlLineWindow window)
{
  return table->lower_class[ql_line_window_lower (window)] +
         table->upper_class[ql_line_window_upper (window)];
}

static inline guint
ql_line_window_shapes (const QlShapeTable *table, QlLineWindow window)
{
  return table->shapes[ql_line_window_class (table, window)];
}

static inline QlLineShape
ql_line_window_shape (const QlShapeTable *table, QlLineWindow window, QlSide side)
{
  return (ql_line_window_shapes (table, window) >> (4 * side)) & 15;
}

static inline gboolean
ql_shape_is_open_two (QlLineShape shape)
{
  return shape >= QL_SHAPE_NARROW_TWO && shape <= QL_SHAPE_WIDE_TWO;
}

static inline gboolean
ql_shape_is_open_three (QlLineShape shape)
{
  return shape == QL_SHAPE_NARROW_THREE || shape == QL_SHAPE_OPEN_THREE;
}

static inline gboolean
ql_shape_is_four (QlLineShape shape)
{
  return shape == QL_SHAPE_FOUR || shape == QL_SHAPE_OPEN_FOUR;
}

static inline gboolean
ql_rule_is_caro (QlRule rule)
{
  return rule == QL_RULE_CARO || rule == QL_RULE_CARO_EXACT;
}

static inline gboolean
ql_rule_has_fouls (QlRule rule, QlSide side)
{
  return rule == QL_RULE_RENJU && side == QL_BLACK;
}
