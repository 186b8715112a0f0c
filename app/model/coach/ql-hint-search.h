/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-hint-steps.h"
#include "model/play/ql-session.h"

#define QL_TYPE_HINT_SEARCH (ql_hint_search_get_type ())

/* Finds a hint, and gives it a step at a time. A hint belongs to the position that was in view when
 * it was asked for. It shows only there, and goes when the game moves on.
 *
 * Signals:
 *   "changed": a search has started or ended, a step has been given, or the session has changed
 *   "failed" (const char *message): it has given no hint */
G_DECLARE_FINAL_TYPE (QlHintSearch, ql_hint_search, QL, HINT_SEARCH, GObject)

/* Borrows @session. */
QlHintSearch *ql_hint_search_new (QlSession *session);

/* Starting again gives the next step of the hint that there is. */
gboolean ql_hint_search_can_start (QlHintSearch *self);
void ql_hint_search_start (QlHintSearch *self);
gboolean ql_hint_search_is_pending (QlHintSearch *self);

/* NULL while there is no hint, and in an opening, where a hint is only an action. */
const QlHint *ql_hint_search_get_hint (QlHintSearch *self);
QlHintStep ql_hint_search_get_step (QlHintSearch *self);

/* QL_ACTION_NONE and QL_POINT_NONE before the last step. In an opening, a hint may have no point.
 */
QlGameAction ql_hint_search_get_action (QlHintSearch *self);
QlPoint ql_hint_search_get_point (QlHintSearch *self);

/* Takes a lost game back to where it was not lost. */
gboolean ql_hint_search_can_go_back (QlHintSearch *self);
void ql_hint_search_go_back (QlHintSearch *self);
