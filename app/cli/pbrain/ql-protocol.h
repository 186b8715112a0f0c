/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines and coordinates of the Gomocup protocol, on the engine's side. None of its text is
 * translated. */

#pragma once

#include <quinline.h>

#define QL_PROTOCOL_MAX_LINE_KIB 64

/* Stands for a line that is too long or holds a NUL. No other line has a line break in it. */
#define QL_PROTOCOL_BAD_LINE "\n"

/* Adds each whole line that is not blank to @lines. @partial holds the rest between calls. */
void ql_protocol_split (const char *bytes, gsize length, GString *partial, GQueue *lines);

/* The same for one read from standard input. FALSE at its end. */
gboolean ql_protocol_read (GString *partial, GQueue *lines);

/* Writes and flushes one line. */
void ql_protocol_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Sets @error and returns FALSE. */
gboolean ql_protocol_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* What follows @word, in any case, at the start of @line; NULL if it does not start so. */
const char *ql_protocol_skip_word (const char *line, const char *word);

/* Reads @text as exactly @count integers, between which stands a comma or a space. */
gboolean ql_protocol_parse_numbers (const char *text, int count, gint64 *numbers);

/* @xy is X and Y, where 0,0 is the top left. */
gboolean ql_protocol_to_point (const gint64 *xy, int size, QlPoint *point, GError **error);

/* "X,Y", or "-1,-1" for a pass. */
char *ql_protocol_format_point (QlPoint point, int size);
