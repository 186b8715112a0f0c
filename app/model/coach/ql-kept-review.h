/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The review of a saved game, kept in a file of its own under the game's id. A file that cannot be
 * read, or is of a later version, is reported and never written. */

#pragma once

#include "model/coach/ql-review.h"
#include "model/settings/ql-store.h"

/* Both return at once. Loading restores @review if it is still at work by then, and the same engine
 * has reviewed the same moves before. Saving takes a finished review. */
void ql_kept_review_load (QlStore *store, const char *game_id, QlReview *review);
void ql_kept_review_save (QlStore *store, const char *game_id, QlReview *review);

typedef struct
{
  int n_games;
  int counts[QL_N_CAUSES];
  int shortest_miss; /* the winner's moves in the shortest missed win, or 0 */
} QlCauseCounts;

/* Counts the person's errors in the latest 50 reviewed games against an engine. @games are
 * QlSavedGames, the last played first. It fails only by being cancelled. */
void ql_kept_review_count_async (QlStore *store,
                                 GListModel *games,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean ql_kept_review_count_finish (GAsyncResult *result, QlCauseCounts *counts, GError **error);
