/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ql-coach.h"

#define QL_TYPE_ADVICE_CARD (ql_advice_card_get_type ())

/* Tells the reason for a hint, or warns of a move. It hides itself while there is neither. */
G_DECLARE_FINAL_TYPE (QlAdviceCard, ql_advice_card, QL, ADVICE_CARD, GtkBox)

void ql_advice_card_show (QlAdviceCard *self, QlCoach *coach);
