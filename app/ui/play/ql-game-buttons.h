/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ql-session.h"

#define QL_TYPE_GAME_BUTTONS (ql_game_buttons_get_type ())

/* The row of buttons below a game: those that suit its state, and a menu of the rest. */
G_DECLARE_FINAL_TYPE (QlGameButtons, ql_game_buttons, QL, GAME_BUTTONS, GtkBox)

/* To be called again whenever the session changes. */
void ql_game_buttons_show (QlGameButtons *self, QlSession *session, gboolean is_hint_pending);
