/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of setting up a position. Positions never change, so each step gives a new one. */

#pragma once

#include "records/tree/ql-record.h"

/* Puts a stone of @color on @point, or takes it off if it is there. %QL_COLOR_NONE erases. */
QlPosition *ql_toggle_stone (const QlPosition *position, QlPoint point, QlColor color);

/* The same stones and turn on another board, as far as they fit round its centre. Fails if @rule is
 * not played on @size. */
QlPosition *ql_move_to_board (const QlPosition *position, QlRule rule, int size, GError **error);

/* A record that starts from @position. */
QlRecord *ql_record_from_position (const QlPosition *position);
