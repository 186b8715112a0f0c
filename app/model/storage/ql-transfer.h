/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games on their way between files and the library. */

#pragma once

#include "model/storage/ql-saved-game.h"
#include "records/files/ql-losses.h"
#include "records/tree/ql-format.h"

typedef struct
{
  GPtrArray *games; /* of QlSavedGame, each with a new id; the last is the latest */
  guint n_failures; /* files that cannot be read, and games that the library cannot take */
  GError *error;    /* of the first, with its place */
} QlImport;

QlImport *ql_import_new (void);
void ql_import_free (QlImport *self);

/* Adds the QlRecords of the file that is called @name, and changes them. */
void ql_import_add (QlImport *self, GPtrArray *records, const char *name);

/* Reads an array of GFile on a thread. The result is NULL only if that was cancelled. */
void ql_transfer_import_async (GPtrArray *files,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
QlImport *ql_transfer_import_finish (GAsyncResult *result);

/* The QlGames of a list that has the last played first, in the order that an import would keep. */
GPtrArray *ql_transfer_list (GListModel *games);

/* Writes one or more QlGames in the format that the file's name gives, or else as SGF. @losses
 * may be NULL. */
gboolean ql_transfer_export (QlSavedGame *const *games,
                             guint n_games,
                             GFile *file,
                             gboolean replace,
                             QlLosses *losses,
                             GError **error);

/* The same for an array on a thread, replacing the file. The result is the number of games. */
void ql_transfer_export_async (GPtrArray *games,
                               GFile *file,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
guint ql_transfer_export_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlImport, ql_import_free)
