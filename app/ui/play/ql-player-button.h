/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/roster/ql-roster.h"

#define QL_TYPE_PLAYER_BUTTON (ql_player_button_get_type ())

/* Names a player, and opens a list in which to choose another, or another level.
 *
 * Signals:
 *   "chosen" (const QlPlayerSpec *player): the button changes only when it is then shown it
 *   "named" (const char *name): a name has been typed
 *   "closed": the list has closed */
G_DECLARE_FINAL_TYPE (QlPlayerButton, ql_player_button, QL, PLAYER_BUTTON, AdwBin)

/* Engines that do not play @rule on a board of @size cannot be chosen. */
void ql_player_button_set_game (QlPlayerButton *self, QlRoster *roster, QlRule rule, int size);

/* Leaves out a person, and Match My Level. */
void ql_player_button_list_only_engines (QlPlayerButton *self);

/* With no @name, it is "Human" or that of the opponent or engine. */
void ql_player_button_show (QlPlayerButton *self, const QlPlayerSpec *player, const char *name);

/* For one of two people, after ql_player_button_show(): @score, if not NULL, goes under the name,
 * and the list lets @name, which may be empty, be changed. */
void ql_player_button_show_person (QlPlayerButton *self, const char *name, const char *score);

/* After ql_player_button_show(): puts @text under the name, in place of the level. */
void ql_player_button_show_caption (QlPlayerButton *self, const char *text);

void ql_player_button_popup (QlPlayerButton *self);
