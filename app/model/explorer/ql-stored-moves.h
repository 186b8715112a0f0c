/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of play as the database holds it: "h8 i9", in the position's canonical orientation. */

#pragma once

#include "model/analysis/ql-scored-line.h"

char *ql_stored_moves_write (const QlPosition *position, const QlScoredLine *line);

/* Gives @line the moves of @text, which may be NULL, as far as they can be played. */
void ql_stored_moves_read (QlPosition *position, const unsigned char *text, QlScoredLine *line);
