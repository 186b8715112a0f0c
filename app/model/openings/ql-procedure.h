/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far an opening rule has got: who is to do what, and who holds which colour. A plain value.
 * Each function that takes a position needs the one that the acts so far have led to. */

#pragma once

#include "ql-act.h"
#include "ql-opening-rule.h"

/* A seat belongs to a player, not to a colour. */
typedef enum
{
  QL_SEAT_FIRST, /* opens, and holds Black at the start */
  QL_SEAT_SECOND,
  QL_SEAT_HOST, /* no player: deals a fair start */
} QlSeatId;

typedef struct
{
  QlOpeningRule rule;
  const QlOpeningStep *step;
  gboolean swapped; /* the first seat holds White */
  int n_wanted;     /* of offers, once that is known */
  int n_offers;
  QlPoint offers[QL_MAX_OFFERS];
} QlProcedure;

QlProcedure ql_procedure_begin (QlOpeningRule rule);

/* Names the rule in a record, and begins the one that a record names. An unknown one, or one that
 * does not fit the game, counts as a free opening. */
void ql_procedure_stamp (QlRecord *record, QlOpeningRule rule);
QlProcedure ql_procedure_begin_record (const QlRecord *record);

/* Skips the steps that are left. The colours stay as they are. */
void ql_procedure_abandon (QlProcedure *self);

gboolean ql_procedure_is_over (const QlProcedure *self);
QlSeatId ql_procedure_get_holder (const QlProcedure *self, QlColor color);
QlColor ql_procedure_get_color (const QlProcedure *self, QlSeatId seat);
QlSeatId ql_procedure_get_actor (const QlProcedure *self, const QlPosition *position);

/* What it means to pick @point at this step; QL_ACT_NONE where no point is asked for. */
QlAct ql_procedure_pick (const QlProcedure *self, QlPoint point);

/* Whether @act may be done now. The reason is for the person who tried. A foul is allowed. */
gboolean
ql_procedure_check (const QlProcedure *self, const QlPosition *position, QlAct act, GError **error);

/* Whether that holds for picking @point. */
gboolean ql_procedure_allows (const QlProcedure *self, const QlPosition *position, QlPoint point);

/* Whether the opening rule keeps the next stone or offer from @point, were it even empty. */
gboolean
ql_procedure_rules_out (const QlProcedure *self, const QlPosition *position, QlPoint point);

/* Does an @act that has been checked. For a move, it replaces *@position unless that is NULL. */
void ql_procedure_advance (QlProcedure *self, QlAct act, QlPosition **position);

/* How many stones the actor has left to place, if the opponent then simply takes either colour;
 * else 0. Such stones had better favour neither side. */
int ql_procedure_count_stones_to_balance (const QlProcedure *self);
