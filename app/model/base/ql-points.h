/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How points lie to each other and to the stones. */

#pragma once

#include <quinline.h>

#include "api/ql-symmetry.h"

/* The first of @others that a symmetry of @position, colours kept, maps @point onto; or
 * QL_POINT_NONE. */
QlPoint ql_point_find_symmetric (const QlPosition *position,
                                 QlPoint point,
                                 const QlPoint *others,
                                 int n_others);

/* In steps along rows, columns or diagonals. */
int ql_point_distance (QlPoint a, QlPoint b);

gboolean ql_point_touches_stone (const QlPosition *position, QlPoint point);

/* Whether the side to move wins by playing at @point. */
gboolean ql_point_wins (const QlPosition *position, QlPoint point);
