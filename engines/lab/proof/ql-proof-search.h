/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Searches for Black's win from the empty board, with White trying every point. */

#pragma once

#include "kit/proof/ql-strategy.h"

typedef struct _QlProofSearch QlProofSearch;

/* Goes on from what @strategy has proved. @engine chooses the moves that are no threats. */
QlProofSearch *ql_proof_search_new (QlStrategy *strategy, QlEngine *engine, GError **error);
void ql_proof_search_free (QlProofSearch *self);

/* Works for about @seconds, and sets the strategy's root to all that is proved by then. */
gboolean ql_proof_search_run (QlProofSearch *self, int seconds, GError **error);

/* How many of White's first moves have no proof yet, leaving out mirror images. */
int ql_proof_search_count_open (const QlProofSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlProofSearch, ql_proof_search_free)
