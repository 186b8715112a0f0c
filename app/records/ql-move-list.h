/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves in board notation, as people type them: "h8i9", "H8, I9" or "1. h8 i9 2. j10". */

#pragma once

#include "ql-format.h"

/* Reads moves and nothing else, though there may be none. */
QlRecord *ql_move_list_parse (const char *text, const QlOverrides *overrides, GError **error);

/* Reads a file, as an array of one QlRecord. A title may precede the moves, and unless a size is
 * given, the board is the smallest usual one that holds them. */
GPtrArray *ql_move_list_read (const char *text, const QlOverrides *overrides, GError **error);
