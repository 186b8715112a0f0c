/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ql-session.h"

#define QL_TYPE_PLAYER_CARD (ql_player_card_get_type ())

/* One seat of a game: who is in it, their clock, and whether they are to move, thinking, or have
 * won. */
G_DECLARE_FINAL_TYPE (QlPlayerCard, ql_player_card, QL, PLAYER_CARD, GtkBox)

/* To be called again whenever the session or its progress changes. */
void ql_player_card_show (QlPlayerCard *self, QlSession *session, QlColor color);

/* Opens the list of players. */
void ql_player_card_popup (QlPlayerCard *self);
