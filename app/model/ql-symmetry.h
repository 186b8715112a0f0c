/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rotations and reflections of the board. */

#pragma once

#include <quinline.h>

#define QL_N_SYMMETRIES 8

/* Symmetry 0 changes nothing. */
QlPoint ql_symmetry_apply (int symmetry, QlPoint point, int size);

/* The first of @others that a symmetry of @position, colours kept, maps @point onto; or
 * QL_POINT_NONE. */
QlPoint ql_symmetry_find_twin (const QlPosition *position,
                               QlPoint point,
                               const QlPoint *others,
                               int n_others);

/* In steps along rows, columns or diagonals. */
int ql_point_distance (QlPoint a, QlPoint b);
