/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far an opening rule has got: who is to do what, and who holds which colour. A plain value.
 * Each function that takes a position needs the one that the actions so far have led to. */

#pragma once

#include "model/game/ql-game-action.h"
#include "model/game/ql-opening-rule.h"

/* A private SGF property of the root: the opening rule. */
#define QL_PROPERTY_OPENING "QO"

/* A seat belongs to a player, not to a colour. */
typedef enum
{
  QL_SEAT_FIRST, /* opens, and holds Black at the start */
  QL_SEAT_SECOND,
  QL_SEAT_HOST, /* no player: deals a fair start */
} QlSeatId;

#define QL_N_SEATS (QL_SEAT_HOST + 1)

typedef struct
{
  QlOpeningRule rule;
  const QlOpeningStep *step;
  gboolean swapped; /* the first seat holds White */
  int n_wanted;     /* of offers, once that is known */
  int n_offers;
  QlPoint offers[QL_MAX_OFFERS];
} QlOpeningState;

QlOpeningState ql_opening_state_begin (QlOpeningRule rule);

/* Names the rule in a record, and begins the one that a record names. An unknown one, or one that
 * does not fit the game, counts as a free opening. */
void ql_opening_state_stamp (QlRecord *record, QlOpeningRule rule);
QlOpeningState ql_opening_state_begin_record (const QlRecord *record);

/* Skips the steps that are left. The colours stay as they are. */
void ql_opening_state_abandon (QlOpeningState *self);

gboolean ql_opening_state_is_over (const QlOpeningState *self);
QlSeatId ql_opening_state_get_holder (const QlOpeningState *self, QlColor color);
QlColor ql_opening_state_get_color (const QlOpeningState *self, QlSeatId seat);
QlSeatId ql_opening_state_get_actor (const QlOpeningState *self, const QlPosition *position);

/* What it means to pick @point at this step; QL_ACTION_NONE where no point is asked for. */
QlGameAction ql_opening_state_pick (const QlOpeningState *self, QlPoint point);

/* Whether @action may be done now. The reason is for the person who tried. A foul is allowed. */
gboolean ql_opening_state_check (const QlOpeningState *self,
                                 const QlPosition *position,
                                 QlGameAction action,
                                 GError **error);

/* Whether that holds for picking @point. */
gboolean
ql_opening_state_allows (const QlOpeningState *self, const QlPosition *position, QlPoint point);

/* Whether a pass is part of the game here: under Renju, after the opening and the third move. */
gboolean ql_opening_state_can_pass (const QlOpeningState *self, const QlPosition *position);

/* Whether the opening rule keeps the next stone or offer from @point, were it even empty. */
gboolean
ql_opening_state_rules_out (const QlOpeningState *self, const QlPosition *position, QlPoint point);

/* Does an @action that has been checked. For a move, it replaces *@position unless that is NULL. */
void ql_opening_state_advance (QlOpeningState *self, QlGameAction action, QlPosition **position);

/* How many stones the actor has left to place, if the opponent then simply takes either colour;
 * else 0. Such stones had better favour neither side. */
int ql_opening_state_count_stones_to_balance (const QlOpeningState *self);
