/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ql-game-summary.h"

#define QL_TYPE_RESULT_CARD (ql_result_card_get_type ())

/* The end of a game: how it was decided, what it has changed, and the way to the next opponent. */
G_DECLARE_FINAL_TYPE (QlResultCard, ql_result_card, QL, RESULT_CARD, GtkBox)

void ql_result_card_show (QlResultCard *self, QlSession *session, const QlGameSummary *summary);
