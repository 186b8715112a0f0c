/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-saved-game.h"

/* A search among saved games. A game matches if it has every word, in any case and with or without
 * accents, in its name, players, event, date, rule, size, opening, opening rule or result. */
typedef struct _QlQuery QlQuery;

/* Each leaves only the games that are so. */
typedef enum
{
  QL_QUERY_ALL = 0,
  QL_QUERY_STARRED = 1 << 0,
  QL_QUERY_ARCHIVED = 1 << 1,
} QlQueryFlags;

/* An empty @text matches every game. */
QlQuery *ql_query_new (const char *text, QlQueryFlags flags);
void ql_query_free (QlQuery *self);

/* For the main thread only. */
gboolean ql_query_matches (const QlQuery *self, QlSavedGame *game);

/* When @game was played: as its record says, or else "2026-01-02". */
char *ql_query_dup_day (QlSavedGame *game);

/* What ql_game_search_matches() looks at. */
char *ql_query_make_keywords (QlSavedGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlQuery, ql_query_free)
