/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules, stated as plainly as they can be. Private to libquinline. */

#pragma once

#include "ql-types.h"

typedef struct
{
  QlRule rule;
  int size;
  guint8 colors[QL_MAX_SIZE][QL_MAX_SIZE]; /* QlColor, by row and column */
} QlGrid;

/* Whether the stone on @point is part of a winning row, and if so that row's ends. */
gboolean ql_referee_find_win (const QlGrid *grid, QlPoint point, QlPoint *from, QlPoint *to);

/* The foul that a black stone on the empty @point would be. */
QlFoul ql_referee_find_foul (const QlGrid *grid, QlPoint point);
