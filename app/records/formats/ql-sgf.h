/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/tree/ql-format.h"

/* A QlLegacyDecoder that heeds CA and SGF's escapes. */
char *ql_sgf_decode (const char *bytes);

/* Whether @text holds an SGF game, or what is left of one. */
gboolean ql_sgf_recognize (const char *text);

/* Whether @text starts with "(" and a node that can only be a game's first. It may be in any
 * character set that extends ASCII. */
gboolean ql_sgf_starts_game (const char *text);

/* The one or more QlRecords in @text, which is UTF-8. Text round the games is ignored. */
GPtrArray *ql_sgf_read (const char *text, const QlOverrides *overrides, GError **error);
QlTextReader ql_sgf_read_games;

/* The first game of what ql_sgf_write() gave, though it may have been damaged since. */
QlRecord *ql_sgf_read_stored (const char *bytes, GError **error);

/* FF[4] in UTF-8, with every property that was read. */
char *ql_sgf_write (const QlRecord *record);
