/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way in for game files. The content decides the format, never the name. */

#pragma once

#include "records/tree/ql-format.h"

/* What game files are usually called, for a file chooser's filter. */
#define QL_RECORDS_SUFFIXES                                                                        \
  "sgf", "psq", "rec", "lib", "pos", "sav", "txt", "pgn", "csv", "rif", "xml", "bdt", "db", "gz"

/* Gives an array of one or more QlRecords, whose moves may break the rules. Any game that cannot be
 * read fails the whole file. */
GPtrArray *
ql_records_read (const char *bytes, gsize length, const QlOverrides *overrides, GError **error);

/* The same, but where a format allows it, a bad game is skipped. *@notice is set if one was, or if
 * a game's rule is unknown. */
GPtrArray *ql_records_read_with_notice (
    const char *bytes, gsize length, const QlOverrides *overrides, char **notice, GError **error);

/* The same for a caller that looks at the skipped games itself. */
gboolean ql_records_read_into (QlReading *reading, const char *bytes, gsize length, GError **error);

/* Whether the file is SGF as it stands, without being unpacked. */
gboolean ql_records_is_sgf (const GString *bytes);

/* Reads as much as is sound, so that the main line of every record can be replayed. Where something
 * is wrong, @damage gets its place and cause, and the result holds the games and moves up to there;
 * it is NULL if no stone comes before. A game that breaks the rules is cut short, and the games
 * after it are kept. If all that is wrong is that a database has had bad games skipped, @damage is
 * G_IO_ERROR_PARTIAL_INPUT. */
GPtrArray *
ql_records_salvage (const char *bytes, gsize length, const QlOverrides *overrides, GError **damage);

/* All that a file or a pipe holds, within the limit for a game file. */
GString *ql_records_load_bytes (GFile *file, GError **error);
GString *ql_records_drain (GInputStream *stream, GError **error);
