/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes saved games to a file of the user's choice. */

#pragma once

#include "model/storage/ql-saved-game.h"
#include "records/files/ql-losses.h"
#include "records/tree/ql-format.h"

/* The saved games of a list that has the last played first, in the order that an import would keep.
 */
GPtrArray *ql_transfer_list (GListModel *games);

/* Writes one or more saved games in the format that the file's name gives, or else as SGF. @losses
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
