/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/ql-play-assistant.h"

#define QL_TYPE_HINT_CARD (ql_hint_card_get_type ())

/* Tells a step of a hint, or warns of a move. It hides itself while there is neither. */
G_DECLARE_FINAL_TYPE (QlHintCard, ql_hint_card, QL, HINT_CARD, GtkBox)

void ql_hint_card_show (QlHintCard *self, QlPlayAssistant *assistant);
