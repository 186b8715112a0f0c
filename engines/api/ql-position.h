/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-types.h"

G_BEGIN_DECLS

/**
 * QlPosition:
 *
 * A rule, a board and the side to move. A position never changes, so threads share it freely:
 * playing a move gives a new one.
 */
typedef struct _QlPosition QlPosition;

#define QL_TYPE_POSITION (ql_position_get_type ())

QL_API GType ql_position_get_type (void);
QL_API QlPosition *ql_position_new (QlRule rule, int size, GError **error);
QL_API QlPosition *ql_position_ref (QlPosition *self);
QL_API void ql_position_unref (QlPosition *self);

QL_API QlPosition *ql_position_play (const QlPosition *self, QlPoint move, GError **error);
QL_API QlPosition *ql_position_with_stone (const QlPosition *self, QlPoint point, QlColor color);
QL_API QlPosition *ql_position_with_turn (const QlPosition *self, QlColor color);

QL_API QlRule ql_position_get_rule (const QlPosition *self);
QL_API int ql_position_get_size (const QlPosition *self);
QL_API QlColor ql_position_get_turn (const QlPosition *self);
QL_API gboolean ql_position_contains (const QlPosition *self, QlPoint point);
QL_API QlColor ql_position_get_color (const QlPosition *self, QlPoint point);
QL_API int ql_position_get_n_stones (const QlPosition *self);
QL_API QlPoint ql_position_get_stone (const QlPosition *self, int index);
QL_API QlPoint ql_position_get_last_move (const QlPosition *self);

QL_API QlFoul ql_position_get_foul_at (const QlPosition *self, QlPoint point);
QL_API QlOutcome ql_position_get_outcome (const QlPosition *self);
QL_API QlFoul ql_position_get_losing_foul (const QlPosition *self);
QL_API gboolean ql_position_get_winning_row (const QlPosition *self, QlPoint *from, QlPoint *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPosition, ql_position_unref)

G_END_DECLS
