/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Threats by brute force, with nothing but the plain referee, and positions that are full of them.
 */

#pragma once

#include "ql-test.h"

/* Whether @color would win by playing @point. */
gboolean ql_test_wins_at (const QlPosition *position, QlColor color, QlPoint point);
gboolean ql_test_can_win (const QlPosition *position, QlColor color);

/* How many lines a legal move of @color on @point would turn from a three into an open four. */
int ql_test_count_threes_at (const QlPosition *position, QlColor color, QlPoint point);
gboolean ql_test_has_three (const QlPosition *position, QlColor color);

/* A game that goes on, crowded into a part of the board that may touch its edges. */
QlPosition *ql_test_crowd (QlRule rule, GRand *rand);

/* Points are in order row by row. QL_POINT_NONE follows the last. */
QlPoint ql_test_next_point (const QlPosition *position, QlPoint point);

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is declared here */
#define ql_test_for_points(point, position)                                                        \
  for (QlPoint point = 0; point != QL_POINT_NONE; point = ql_test_next_point (position, point))
/* NOLINTEND(bugprone-macro-parentheses) */
