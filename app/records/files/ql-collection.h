/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that are too large to hold as records, read a game or a position at a time. These block. */

#pragma once

#include <gio/gio.h>

#include "records/formats/ql-rapfi-db.h"

/* Gets a game, whose moves may break the rules; or NULL, and the @fault for which a game was
 * skipped; of very many, the later ones may repeat an earlier one. Both belong to the reader.
 * @fraction of the file has been read. To stop the reading, set @error and return FALSE. */
typedef gboolean QlGameFunc (
    const QlRecord *record, const GError *fault, double fraction, gpointer data, GError **error);

/* Reads a file of any format. RenjuNet's XML and collections of SGF take little memory, however
 * many games they hold. After a failure, @func has had the games that came before it. */
gboolean ql_collection_read_games (GFile *file,
                                   const QlOverrides *overrides,
                                   QlGameFunc *func,
                                   gpointer data,
                                   GCancellable *cancellable,
                                   GError **error);

/* Whether @file is a database of Rapfi or Yixin, and so holds positions rather than games. */
gboolean ql_collection_holds_positions (GFile *file);

gboolean ql_collection_read_positions (
    GFile *file, QlRapfiFunc *func, gpointer data, GCancellable *cancellable, GError **error);
