/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Openings for matches, one on each line: a move list, or Gomocup's offsets from the centre. */

#pragma once

#include "records/tree/ql-format.h"

/* One or more QlPositions, each of a game that goes on. Errors name the line. */
GPtrArray *
ql_opening_list_read (const char *bytes, gsize length, QlPosition *empty, GError **error);

/* A list of offsets as a game file: a collection, on Gomocup's 20 × 20 unless a size is given. */
gboolean ql_opening_list_recognize (const char *text);
QlTextReader ql_opening_list_read_games;

/* The line for @opening, without its end. */
char *ql_opening_list_format (const QlPosition *opening);
