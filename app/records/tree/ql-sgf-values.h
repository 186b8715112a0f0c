/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the values of SGF properties mean. */

#pragma once

#include <quinline.h>

/* "hh", or a pass; QL_POINT_NONE for anything else, and for a point off the board. */
QlPoint ql_sgf_parse_move (const char *value, int size);
void ql_sgf_append_move (GString *sgf, QlPoint move, int size);

/* "hh" or "aa:cc", as its bottom left and top right corners. */
gboolean ql_sgf_parse_area (const char *value, int size, QlPoint *from, QlPoint *to);

/* Whether @name is AB, AW or AE, and what it puts on its points. */
gboolean ql_sgf_is_set_up (const char *name, QlColor *color);

/* Whether @name says something in one line about the whole game. */
gboolean ql_sgf_is_game_info (const char *name);

QlColor ql_sgf_parse_color (const char *value);

/* "15" or "15:15". */
gboolean ql_sgf_parse_size (const char *value, int *size, GError **error);

/* RU has no agreed values. For text that names no known rule, both give freestyle. */
gboolean ql_sgf_find_rule (const char *value, QlRule *rule);
QlRule ql_sgf_parse_rule (const char *value);
