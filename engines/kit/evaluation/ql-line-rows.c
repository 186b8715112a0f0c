/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-line-rows.h"

#define LOW_BITS 0x155 /* of each cell in a half */

/* The class of freestyle that a half has for @mover, who sees its own stones as Black's. */
static int
get_side_class (guint half, QlSide mover)
{
  const guint swapped = (half & LOW_BITS) << 1 | (half >> 1 & LOW_BITS);

  return ql_shape_table_get (QL_RULE_FREESTYLE)->upper_class[mover == QL_BLACK ? half : swapped];
}

static void
fill_by_stones (guint16 *rows, const QlShapeTable *table, QlSide mover)
{
  int side_classes[QL_MAX_HALF_CLASSES] = { 0 };

  for (guint half = 0; half < QL_N_HALVES; half++)
    side_classes[table->upper_class[half]] = get_side_class (half, mover);
  for (int i = 0; i < table->n_classes * table->n_classes; i++)
    {
      const int a = side_classes[i / table->n_classes];
      const int b = side_classes[i % table->n_classes];

      rows[QL_FIRST_LINE_CLASS + i] = MAX (a, b) * (MAX (a, b) + 1) / 2 + MIN (a, b);
    }
  rows[ql_side_content (mover)] = QL_N_LINE_ROWS - 2;
  rows[ql_side_content (ql_other (mover))] = QL_N_LINE_ROWS - 1;
}

static void
fill_by_shapes (guint16 *rows, const QlShapeTable *table, QlSide mover)
{
  for (int i = 0; i < table->n_classes * table->n_classes; i++)
    {
      const guint8 shapes = table->shapes[i];

      rows[QL_FIRST_LINE_CLASS + i] =
          mover == QL_BLACK ? shapes : (guint8) (shapes << 4 | shapes >> 4);
    }
  rows[ql_side_content (mover)] = 0x0f;
  rows[ql_side_content (ql_other (mover))] = 0xf0;
}

const guint16 *
ql_line_rows_get (QlRule rule, QlSide mover, gboolean by_shapes)
{
  static guint16 *tables[QL_N_RULES][2][2];
  guint16 **slot = &tables[rule][mover][by_shapes];

  if (g_once_init_enter (slot))
    {
      const QlShapeTable *table = ql_shape_table_get (rule);
      guint16 *rows = g_new0 (guint16, QL_FIRST_LINE_CLASS + table->n_classes * table->n_classes);

      (by_shapes ? fill_by_shapes : fill_by_stones) (rows, table, mover);
      g_once_init_leave (slot, rows);
    }
  return *slot;
}
