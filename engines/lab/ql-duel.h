/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games between two instances of an engine, for comparing their settings. */

#pragma once

#include "ql-random.h"
#include <quinline.h>

typedef struct
{
  QlEngine *engines[2];
  QlEngine *judge; /* picks the openings */
  QlPosition *empty_board;
  QlLimits *limits;
} QlDuel;

gboolean ql_duel_init (QlDuel *self, const char *id, const char *rule, int size, GError **error);
void ql_duel_clear (QlDuel *self);

/* Plays the opening that @seed gives with both colours. @score is the first engine's, from 0 to 1.
 */
gboolean ql_duel_play_pair (const QlDuel *self, guint64 seed, double *score, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlDuel, ql_duel_clear)
