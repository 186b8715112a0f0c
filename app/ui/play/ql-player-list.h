/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/roster/ql-roster.h"

#define QL_TYPE_PLAYER_LIST (ql_player_list_get_type ())

/* What a QlPlayerButton opens: the ladder of opponents, and on a second page the engines with a
 * scale for the level.
 *
 * Signals: "chosen" (const QlPlayerSpec *player) and "named" (const char *name) */
G_DECLARE_FINAL_TYPE (QlPlayerList, ql_player_list, QL, PLAYER_LIST, GtkPopover)

/* Loads the plugins. Those that do not play @rule on a board of @size cannot be chosen. */
void ql_player_list_fill (
    QlPlayerList *self, QlRoster *roster, QlRule rule, int size, gboolean only_engines);

/* Shows an entry with @name, or none for NULL. A change is emitted when the list closes. */
void ql_player_list_offer_name (QlPlayerList *self, const char *name);

/* Marks @player in a list that has been filled. */
void ql_player_list_show (QlPlayerList *self, const QlPlayerSpec *player);
