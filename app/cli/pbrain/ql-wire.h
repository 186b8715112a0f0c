/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The protocol's lines and coordinates. Its text is never translated. */

#pragma once

#include <quinline.h>

#define QL_WIRE_MAX_LINE_KIB 64

/* Stands for a line that is too long or holds a NUL. No other line has a line break in it. */
#define QL_WIRE_BAD_LINE "\n"

/* Adds each whole line that is not blank to @lines. @partial holds the rest between calls. */
void ql_wire_split (const char *bytes, gsize length, GString *partial, GQueue *lines);

/* The same for one read from standard input. FALSE at its end. */
gboolean ql_wire_read (GString *partial, GQueue *lines);

/* Writes and flushes one line. */
void ql_wire_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Gives FALSE and an error. */
gboolean ql_wire_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* What follows @word, in any case, at the start of @line; NULL if it does not start so. */
const char *ql_wire_skip_word (const char *line, const char *word);

/* Reads @text as exactly @count integers, between which stands a comma or a space. */
gboolean ql_wire_parse_numbers (const char *text, int count, gint64 *numbers);

/* @xy is X and Y, where 0,0 is the top left. */
gboolean ql_wire_to_point (const gint64 *xy, int size, QlPoint *point, GError **error);

/* "X,Y", or "-1,-1" for a pass. */
char *ql_wire_format_point (QlPoint point, int size);
