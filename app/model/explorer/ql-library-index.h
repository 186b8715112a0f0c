/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the games of the library and the archive in the index. Studies are left out. */

#pragma once

#include "model/explorer/ql-sql.h"

/* The games that belong in the index, for any one thread at a time. */
typedef struct _QlLibraryIndex QlLibraryIndex;

/* @library lists QlSavedGames. With @rebuilds, nothing that is in the index is trusted. */
QlLibraryIndex *ql_library_index_new (GListModel *library, gboolean rebuilds);
void ql_library_index_free (QlLibraryIndex *self);

guint ql_library_index_get_n_games (const QlLibraryIndex *self);

/* Each is a QlDatabaseWork on an index. The first only reads, to see if the second is needed. */
void ql_library_index_check (QlSql *sql, gpointer data);
void ql_library_index_update (QlSql *sql, gpointer data);
gboolean ql_library_index_is_current (const QlLibraryIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlLibraryIndex, ql_library_index_free)
