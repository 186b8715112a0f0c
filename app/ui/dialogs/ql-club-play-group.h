/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/game/ql-opening-rule.h"
#include "model/game/ql-time-control.h"

#define QL_TYPE_CLUB_PLAY_GROUP (ql_club_play_group_get_type ())

/* The rows of New Game for the opening rule and the clocks.
 *
 * Signal: "opening-changed": a person has chosen another opening rule */
G_DECLARE_FINAL_TYPE (QlClubPlayGroup, ql_club_play_group, QL, CLUB_PLAY_GROUP, AdwPreferencesGroup)

/* Lists the opening rules that go with @rule, and selects @opening if it is one of them. */
void ql_club_play_group_set_opening (QlClubPlayGroup *self, QlRule rule, QlOpeningRule opening);
QlOpeningRule ql_club_play_group_get_opening (QlClubPlayGroup *self);

void ql_club_play_group_set_clock (QlClubPlayGroup *self, QlTimeControl clock);

/* Leaves only the opening rule, with no heading. */
void ql_club_play_group_hide_clocks (QlClubPlayGroup *self);

/* It takes in a number that is still being typed. */
QlTimeControl ql_club_play_group_get_clock (QlClubPlayGroup *self);
