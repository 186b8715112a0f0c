/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games between two instances of an engine, for comparing their settings. */

#pragma once

#include <quinline.h>

#include "api/host/ql-tally.h"

typedef struct
{
  QlEngine *engines[2];
  QlEngine *judge; /* picks the openings */
  QlPosition *empty_board;
  QlLimits *limits;
} QlLabMatch;

gboolean
ql_lab_match_init (QlLabMatch *self, const char *id, const char *rule, int size, GError **error);
void ql_lab_match_clear (QlLabMatch *self);

/* Plays the opening that @seed gives with both colours, and adds the first engine's results to
 * @tally. */
gboolean
ql_lab_match_play_pair (const QlLabMatch *self, guint64 seed, QlTally *tally, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlLabMatch, ql_lab_match_clear)
