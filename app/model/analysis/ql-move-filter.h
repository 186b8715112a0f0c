/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which moves of a position a search looks at. */

#pragma once

#include <quinline.h>

/* A plain value; all zero lets every move through, and so does any filter without points. */
typedef struct
{
  gboolean keeps; /* its points are the only ones searched, rather than the ones left out */
  int n_points;
  QlPoint points[QL_MAX_MOVES];
} QlMoveFilter;

/* Lets @move through if the filter's points had kept it out, and the other way round. */
void ql_move_filter_toggle (QlMoveFilter *self, const QlPosition *position, QlPoint move);

/* A move that is left out takes its mirror images with it, since they are the same move. */
gboolean ql_move_filter_allows (const QlMoveFilter *self, const QlPosition *position, QlPoint move);

/* Excludes from @limits what the filter does not allow, and then the mirror images of the rest. If
 * it keeps some moves, it asks for a line for each. */
void ql_move_filter_apply (const QlMoveFilter *self, const QlPosition *position, QlLimits *limits);

/* Whether a symmetry of @position takes @move to @other. Every move is its own image. */
gboolean ql_moves_are_symmetric (const QlPosition *position, QlPoint move, QlPoint other);

/* The one of @move's mirror images that a search of all moves looks at. */
QlPoint ql_move_choose_image (const QlPosition *position, QlPoint move);

/* Where @position is symmetric, leaves one move of each set of mirror images in @limits. */
void ql_limits_exclude_mirror_moves (QlLimits *limits, const QlPosition *position);
