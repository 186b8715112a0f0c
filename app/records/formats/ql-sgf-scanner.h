/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words of SGF: identifiers and bracketed values. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *at;
  const char *token; /* the start of what was last read, which is where an error lies */
  GString *name;
  GString *value;
} QlSgfScanner;

/* The "(" that opens the next game in @text, or NULL. */
const char *ql_sgf_find_tree (const char *text);

/* The first move between @start and @end, or NULL. */
const char *ql_sgf_find_move (const char *start, const char *end);

/* Whether @text may come after a value, and so whether a "]" before it closes one. */
gboolean ql_sgf_can_follow_value (const char *text);

/* If the text from @start to @end closes with the beginning of a move, such as ";B[hh", its "[". */
const char *ql_sgf_find_open_move (const char *start, const char *end);

/* Skips white space and returns the next byte. */
char ql_sgf_scanner_peek (QlSgfScanner *self);

/* Reads an identifier into @self->name, if one with a value comes next. */
gboolean ql_sgf_scanner_read_name (QlSgfScanner *self);

/* Reads the value at "[" into @self->value, without its escapes. */
gboolean ql_sgf_scanner_read_value (QlSgfScanner *self, GError **error);
