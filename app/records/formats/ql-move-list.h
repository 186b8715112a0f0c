/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves in board notation, as people type them: "h8i9", "H8, I9" or "1. h8 i9 2. j10". */

#pragma once

#include "records/formats/ql-move-scanner.h"
#include "records/tree/ql-format.h"

/* Reads moves and nothing else, though there may be none. */
QlRecord *ql_move_list_parse (const char *text, const QlOverrides *overrides, GError **error);

/* Reads a file. A title may precede the moves, and unless a size is given, the board is the
 * smallest usual one that holds them. */
QlTextReader ql_move_list_read;

/* That size for the file @text, whose moves are the QlPoints in @points; 0 on failure. */
int ql_move_list_choose_size (const QlOverrides *overrides,
                              const char *text,
                              const GArray *points,
                              GError **error);

/* Adds the moves of @list from index @first up to @end to the game being read. */
gboolean ql_move_list_add_moves (
    QlReading *reading, const QlMoveScanner *list, guint first, guint end, GError **error);

/* Fails if they break the rules, so that a database can skip the game. A caller that takes the
 * games one at a time judges them itself. */
gboolean ql_move_list_check (const QlReading *reading, GError **error);

/* "h8 i9 j10", for the line up to @end. */
char *ql_move_list_write (const QlRecord *record, QlNode end, GError **error);
