/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes openings that favour neither side. */

#pragma once

#include <quinline.h>

/* What a judge needs to tell an even opening. */
#define QL_BALANCE_NODES 20000

/* Scatters a few stones on @empty until @judge, searching within @limits, finds them about even.
 * Repeatable limits with the same seed give the same opening. It blocks. */
QlPosition *ql_balance_draw (QlEngine *judge,
                             const QlLimits *limits,
                             QlPosition *empty,
                             GCancellable *cancellable,
                             GError **error);
