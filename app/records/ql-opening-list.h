/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Openings for matches, one on each line: a move list, or Gomocup's offsets from the centre. */

#pragma once

#include <quinline.h>

/* One or more QlPositions, each of a game that goes on. Errors name the line. */
GPtrArray *
ql_opening_list_read (const char *bytes, gsize length, QlPosition *empty, GError **error);

/* The line for @opening, without its end. */
char *ql_opening_list_format (const QlPosition *opening);
