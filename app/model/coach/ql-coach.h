/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-advice.h"
#include "ql-session.h"

#define QL_TYPE_COACH (ql_coach_get_type ())

/* Stands beside a session: explains its hints, shows threats, and warns before a losing move. It
 * thinks on a thread, and drops what it finds for a position that has gone.
 *
 * Signals:
 *   "changed": anything that a getter gives may differ
 *   "refused" (const char *message): the session has not taken a move of ql_coach_play()
 *
 * Properties, both off at first: "shows-threats" and "warns" */
G_DECLARE_FINAL_TYPE (QlCoach, ql_coach, QL, COACH, GObject)

QlCoach *ql_coach_new (QlSession *session);

/* Plays for the person to move. With "warns", that happens a moment later, and not at all if the
 * move loses: it then takes a second call with the same point. */
void ql_coach_play (QlCoach *self, QlPoint point);

/* The move that has been held back, or NULL. */
const QlPeril *ql_coach_get_warning (QlCoach *self);

/* Why the session's hint is played; NULL while there is none, and for a moment after it comes. */
const QlReason *ql_coach_get_reason (QlCoach *self);

/* Whether a reason or a warning may be on its way. */
gboolean ql_coach_is_thinking (QlCoach *self);

/* For the position in view. */
QlMarks *ql_coach_dup_marks (QlCoach *self);
