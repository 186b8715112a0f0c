/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-saved-game.h"

/* A search among saved games. A game matches if it has every word, in any case and with or without
 * accents, in its name, players, event, date, rule, size or result. */
typedef struct _QlQuery QlQuery;

/* An empty @text matches every game. */
QlQuery *ql_query_new (const char *text, gboolean only_starred);
void ql_query_free (QlQuery *self);

/* For the main thread only. */
gboolean ql_query_matches (const QlQuery *self, QlSavedGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlQuery, ql_query_free)
