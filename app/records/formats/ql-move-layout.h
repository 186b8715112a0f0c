/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the layout of a list gives away. A missing move would give every later stone
 * the wrong colour, and two games would run together as one. */

#pragma once

#include "records/formats/ql-move-scanner.h"

/* The index of the move before which one seems to be missing, or 0. */
guint ql_move_layout_find_gap (const QlMoveScanner *list);

/* The index of the first move on the line after that of move @first, or the number of moves. */
guint ql_move_layout_find_next_line (const QlMoveScanner *list, guint first);

/* Whether every line starts with the same move, which no one game can do. */
gboolean ql_move_layout_has_game_per_line (const QlMoveScanner *list);

/* Whether the lines are long runs such as "h8i9j10k11", and too uneven to be one run wrapped. */
gboolean ql_move_layout_may_have_game_per_line (const QlMoveScanner *list);
