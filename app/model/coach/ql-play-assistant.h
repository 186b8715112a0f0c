/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-hint-search.h"
#include "model/coach/ql-hint-text.h"

#define QL_TYPE_PLAY_ASSISTANT (ql_play_assistant_get_type ())

/* Helps the player of a session: gives hints, shows threats, and warns before a losing
 * move. Once it has given a hint or held a move back, the game counts as helped for the rating.
 *
 * Signals:
 *   "changed": anything that a getter gives may differ
 *   "refused" (const char *message): the session has not taken a move of ql_play_assistant_play()
 *
 * Properties, both off at first: "shows-threats" and "warns" */
G_DECLARE_FINAL_TYPE (QlPlayAssistant, ql_play_assistant, QL, PLAY_ASSISTANT, GObject)

QlPlayAssistant *ql_play_assistant_new (QlSession *session);

/* (transfer none) */
QlHintSearch *ql_play_assistant_get_hints (QlPlayAssistant *self);

/* Plays for the person to move. With "warns", that happens a moment later, and not at all if the
 * move loses: it then takes a second call with the same point. */
void ql_play_assistant_play (QlPlayAssistant *self, QlPoint point);

/* The move that has been held back, or NULL. */
const QlBlunder *ql_play_assistant_get_warning (QlPlayAssistant *self);

/* Whether a warning may be on its way. */
gboolean ql_play_assistant_is_thinking (QlPlayAssistant *self);

/* For the position in view. */
QlMarks *ql_play_assistant_dup_marks (QlPlayAssistant *self);
