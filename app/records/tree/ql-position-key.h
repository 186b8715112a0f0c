/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names a position so that every move order and mirror image of it has the same name. */

#pragma once

#include "api/ql-symmetry.h"

/* A plain value, which follows a game stone by stone. The canonical orientation is the one whose
 * sum is least. The database stores hashes and canonical points, so neither may ever change. */
typedef struct
{
  QlRule rule;
  int size;
  guint64 sums[QL_N_SYMMETRIES]; /* of the stones under each symmetry */
} QlPositionKey;

QlPositionKey ql_position_key_from_position (const QlPosition *position);

/* A pass changes nothing. */
void ql_position_key_add (QlPositionKey *self, QlPoint point, QlColor color);
void ql_position_key_remove (QlPositionKey *self, QlPoint point, QlColor color);

/* Of the rule, the size, the side to move and the stones in the canonical orientation. */
gint64 ql_position_key_get_hash (const QlPositionKey *self, QlColor turn);
gint64 ql_position_key_hash_position (const QlPosition *position);

/* The symmetry that turns the position into the canonical orientation. */
int ql_position_key_get_symmetry (const QlPositionKey *self);

/* Moves that are mirror images of each other in a symmetric position give the same point. That
 * suits a single move. The moves of a line have to share ql_position_key_get_symmetry(). A pass
 * stays a pass. */
QlPoint ql_position_key_to_canonical (const QlPositionKey *self, QlPoint move);
QlPoint ql_position_key_from_canonical (const QlPositionKey *self, QlPoint move);
