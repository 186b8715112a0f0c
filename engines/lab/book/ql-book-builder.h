/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes what searches and the solver find into an opening book. */

#pragma once

#include "kit/book/ql-opening-book.h"

typedef struct
{
  QlOpeningBook *book;
  QlEngine *engine;
  gint64 nodes; /* for each position */
} QlBookBuilder;

/* @path and then @move. @path must have room. */
QlBookPath ql_book_path_extend (const QlBookPath *path, QlPoint move);

/* The entry for @path. If it is new, it gets a proof or its best moves, and the natural mistakes
 * there get their proofs. */
QlBookEntry *ql_book_builder_enter (QlBookBuilder *self, const QlBookPath *path, GError **error);

/* Adds the best of the moves that @entry lacks, while it has room. */
gboolean ql_book_builder_widen (QlBookBuilder *self, QlBookEntry *entry, GError **error);

/* Searches @position within @nodes. */
QlResult *
ql_book_builder_search (QlBookBuilder *self, QlPosition *position, gint64 nodes, GError **error);
