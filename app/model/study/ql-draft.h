/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting up a position. Each function gives a new one. */

#pragma once

#include "records/tree/ql-record.h"

/* Puts a stone of @color on @point, or takes it off if it is there. %QL_COLOR_NONE erases. */
QlPosition *ql_draft_toggle (const QlPosition *draft, QlPoint point, QlColor color);

/* The same stones and turn on another board, as far as they fit round its centre. Fails if @rule is
 * not played on @size. */
QlPosition *ql_draft_move (const QlPosition *draft, QlRule rule, int size, GError **error);

/* A record that starts from @draft. */
QlRecord *ql_draft_to_record (const QlPosition *draft);
