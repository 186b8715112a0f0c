/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-types.h"

G_BEGIN_DECLS

/**
 * QlResult:
 *
 * What a search has found: one or more lines of play, the best first. Scores, chances and distances
 * are for the side to move. An engine fills a result and then hands it over; from then on it does
 * not change.
 */
typedef struct _QlResult QlResult;

#define QL_TYPE_RESULT (ql_result_get_type ())

QL_API GType ql_result_get_type (void);
QL_API QlResult *ql_result_new (int depth, gint64 nodes);
QL_API QlResult *ql_result_ref (QlResult *self);
QL_API void ql_result_unref (QlResult *self);
QL_API void ql_result_add_line (
    QlResult *self, const QlPoint *moves, int n_moves, int score, double chance, int mate);
QL_API void ql_result_set_warning (QlResult *self, const char *warning);

QL_API QlPoint ql_result_get_move (const QlResult *self);
QL_API int ql_result_get_depth (const QlResult *self);
QL_API gint64 ql_result_get_nodes (const QlResult *self);
QL_API gint64 ql_result_get_time_ms (const QlResult *self);
QL_API int ql_result_get_n_lines (const QlResult *self);
QL_API const QlPoint *ql_result_get_moves (const QlResult *self, int line, int *n_moves);
QL_API int ql_result_get_score (const QlResult *self, int line);
QL_API double ql_result_get_chance (const QlResult *self, int line);
QL_API int ql_result_get_mate (const QlResult *self, int line);
QL_API const char *ql_result_get_warning (const QlResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlResult, ql_result_unref)

G_END_DECLS
