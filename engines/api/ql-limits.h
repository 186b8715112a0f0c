/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-types.h"

G_BEGIN_DECLS

/**
 * QlLimits:
 *
 * How far a search may go, and how it should play.
 *
 * With no depth, nodes or move time, the level decides how far to search. With any of them, only
 * those given limit the search, and the level keeps its style of play. A running clock always
 * limits it as well.
 */
typedef struct _QlLimits QlLimits;

#define QL_TYPE_LIMITS (ql_limits_get_type ())

QL_API GType ql_limits_get_type (void);
QL_API QlLimits *ql_limits_new (void);
QL_API QlLimits *ql_limits_copy (const QlLimits *self);
QL_API void ql_limits_free (QlLimits *self);

QL_API int ql_limits_get_depth (const QlLimits *self);
QL_API void ql_limits_set_depth (QlLimits *self, int depth);
QL_API gint64 ql_limits_get_nodes (const QlLimits *self);
QL_API void ql_limits_set_nodes (QlLimits *self, gint64 nodes);
QL_API gint64 ql_limits_get_move_time_ms (const QlLimits *self);
QL_API void ql_limits_set_move_time_ms (QlLimits *self, gint64 move_time_ms);
QL_API gint64 ql_limits_get_clock_ms (const QlLimits *self);
QL_API void ql_limits_set_clock_ms (QlLimits *self, gint64 clock_ms);
QL_API gint64 ql_limits_get_increment_ms (const QlLimits *self);
QL_API void ql_limits_set_increment_ms (QlLimits *self, gint64 increment_ms);
QL_API int ql_limits_get_threads (const QlLimits *self);
QL_API void ql_limits_set_threads (QlLimits *self, int threads);
QL_API gint64 ql_limits_get_hash_bytes (const QlLimits *self);
QL_API void ql_limits_set_hash_bytes (QlLimits *self, gint64 hash_bytes);
QL_API int ql_limits_get_lines (const QlLimits *self);
QL_API void ql_limits_set_lines (QlLimits *self, int lines);
QL_API int ql_limits_get_level (const QlLimits *self);
QL_API void ql_limits_set_level (QlLimits *self, int level);
QL_API guint64 ql_limits_get_seed (const QlLimits *self);
QL_API void ql_limits_set_seed (QlLimits *self, guint64 seed);
QL_API gboolean ql_limits_get_book (const QlLimits *self);
QL_API void ql_limits_set_book (QlLimits *self, gboolean book);

QL_API void ql_limits_exclude_move (QlLimits *self, QlPoint move);
QL_API gboolean ql_limits_excludes_move (const QlLimits *self, QlPoint move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlLimits, ql_limits_free)

G_END_DECLS
