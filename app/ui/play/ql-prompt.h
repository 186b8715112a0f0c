/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/base/ql-marks.h"
#include "model/play/ql-session.h"

#define QL_TYPE_PROMPT (ql_prompt_get_type ())

/* Says what an opening rule or an offer of a draw asks for, with a button for each answer that is
 * not a point. It hides itself in ordinary play. */
G_DECLARE_FINAL_TYPE (QlPrompt, ql_prompt, QL, PROMPT, GtkBox)

/* To be called again whenever the session changes. */
void ql_prompt_show (QlPrompt *self, QlSession *session, QlGameAction hint);

/* What goes with it on the board: where the stone may not go, and the fifth moves on offer. */
QlMarks *ql_prompt_dup_marks (QlSession *session);
