/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The translated words for levels and ratings. They are plain text, and none ends in a full stop.
 */

#pragma once

#include "model/roster/ql-roster.h"

/* "Level 4 of 10" or "Not installed"; empty for a person and for an engine with one level. */
char *ql_label_level (QlRoster *roster, const QlPlayerSpec *player);

/* "Opponent 6 of 15" for one on the ladder, and otherwise as ql_label_level(). */
char *ql_label_place (QlRoster *roster, const QlPlayerSpec *player);

/* A rating as the player sees it: "Novice", "17.4" and "Novice · 17.4". The figure is the rating in
 * hundreds, since a chess player would take 1740 for the rating of a strong club player. */
const char *ql_label_rank (int rating);
char *ql_label_strength_figure (int rating);
char *ql_label_strength (int rating);

/* The strength of @player, or "Unrated"; empty for a person. */
char *ql_label_rating (QlRoster *roster, const QlPlayerSpec *player);

/* "Your strength: Novice · 11.4", or what Match My Level does before there is one. */
char *ql_label_own_rating (QlRoster *roster);
