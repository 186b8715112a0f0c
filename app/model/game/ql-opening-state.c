/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-opening-state.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-points.h"

/* As the rules of the Renju International Federation have it. */
#define STONES_BEFORE_A_PASS 3

QlOpeningState
ql_opening_state_begin (QlOpeningRule rule)
{
  return (QlOpeningState){ rule, ql_opening_rule_get_steps (rule) };
}

void
ql_opening_state_stamp (QlRecord *record, QlOpeningRule rule)
{
  ql_record_set_property (record, QL_NODE_ROOT, QL_PROPERTY_OPENING,
                          rule != QL_OPENING_FREE ? ql_opening_rule_to_string (rule) : NULL);
}

QlOpeningState
ql_opening_state_begin_record (const QlRecord *record)
{
  const char *text = ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_OPENING);
  QlOpeningRule rule;

  if (text == NULL || !ql_opening_rule_from_string (text, &rule, NULL) ||
      !ql_opening_rule_check (rule, ql_record_get_rule (record), ql_record_get_size (record), NULL))
    rule = QL_OPENING_FREE;
  return ql_opening_state_begin (rule);
}

void
ql_opening_state_abandon (QlOpeningState *self)
{
  self->step = ql_opening_rule_get_steps (QL_OPENING_FREE);
  self->n_offers = 0;
}

gboolean
ql_opening_state_is_over (const QlOpeningState *self)
{
  return self->step->kind == QL_STEP_PLAY;
}

QlSeatId
ql_opening_state_get_holder (const QlOpeningState *self, QlColor color)
{
  return (color == QL_COLOR_WHITE) == self->swapped ? QL_SEAT_FIRST : QL_SEAT_SECOND;
}

QlColor
ql_opening_state_get_color (const QlOpeningState *self, QlSeatId seat)
{
  return (seat == QL_SEAT_SECOND) == self->swapped ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

QlSeatId
ql_opening_state_get_actor (const QlOpeningState *self, const QlPosition *position)
{
  if (self->step->kind == QL_STEP_DEAL)
    return QL_SEAT_HOST;
  return ql_opening_state_get_holder (
      self, ql_opening_state_is_over (self) ? ql_position_get_turn (position) : self->step->actor);
}

QlGameAction
ql_opening_state_pick (const QlOpeningState *self, QlPoint point)
{
  if (self->step->kind == QL_STEP_CHOOSE || self->step->kind == QL_STEP_DECLARE)
    return (QlGameAction){ QL_ACTION_NONE };
  return (QlGameAction){ self->step->kind == QL_STEP_OFFER ? QL_ACTION_OFFER : QL_ACTION_MOVE,
                         point };
}

static gboolean refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (QL_ERROR, QL_ERROR_ILLEGAL_MOVE, format, args));
  va_end (args);
  return FALSE;
}

static gboolean
check_zone (const QlOpeningStep *step, int size, QlPoint point, GError **error)
{
  const int side = 2 * ql_point_distance (point, ql_point (size / 2, size / 2)) + 1;

  if (step->inside == 1 && side > 1)
    return refuse (error, _ ("The first stone goes on the centre"));
  if (step->inside > 0 && side > step->inside)
    return refuse (error, _ ("This stone goes in the central %d × %d square"), step->inside,
                   step->inside);
  if (side <= step->outside)
    return refuse (error, _ ("This stone goes outside the central %d × %d square"), step->outside,
                   step->outside);
  return TRUE;
}

static gboolean
is_offered (const QlOpeningState *self, QlPoint point)
{
  for (int i = 0; i < self->n_offers; i++)
    if (self->offers[i] == point)
      return TRUE;
  return FALSE;
}

static gboolean
check_offer (const QlOpeningState *self, const QlPosition *position, QlPoint point, GError **error)
{
  const QlPoint twin = ql_point_find_symmetric (position, point, self->offers, self->n_offers);
  g_autofree char *name = NULL;
  g_autofree char *twin_name = NULL;

  if (twin == QL_POINT_NONE)
    return TRUE;
  name = ql_label_point (point);
  twin_name = ql_label_point (twin);
  if (twin == point)
    return refuse (error, _ ("%s is on offer already"), name);
  return refuse (error, _ ("%s is symmetric to %s, which is on offer: both give the same position"),
                 name, twin_name);
}

static gboolean
check_point (const QlOpeningState *self, const QlPosition *position, QlPoint point, GError **error)
{
  g_autoptr (QlPosition) next = ql_position_play (position, point, error);

  if (next == NULL)
    return FALSE;
  if (point == QL_POINT_PASS && !ql_opening_state_is_over (self))
    return refuse (error, _ ("Nobody may pass during the opening"));
  if (point == QL_POINT_PASS && ql_position_get_rule (position) == QL_RULE_RENJU &&
      ql_position_get_n_stones (position) < STONES_BEFORE_A_PASS)
    return refuse (error, _ ("Nobody may pass in the first three moves"));
  if (ql_opening_state_is_over (self))
    return TRUE;
  if (self->step->kind == QL_STEP_OFFER && !check_offer (self, position, point, error))
    return FALSE;
  if (self->step->kind == QL_STEP_KEEP)
    return is_offered (self, point) || refuse (error, _ ("Choose one of the numbered fifth moves"));
  return check_zone (self->step, ql_position_get_size (position), point, error);
}

gboolean
ql_opening_state_check (const QlOpeningState *self,
                        const QlPosition *position,
                        QlGameAction action,
                        GError **error)
{
  const QlOpeningStep *step = self->step;

  if (step->kind == QL_STEP_CHOOSE)
    return (action.kind == QL_ACTION_TAKE &&
            (action.value == QL_COLOR_BLACK || action.value == QL_COLOR_WHITE)) ||
           (action.kind == QL_ACTION_MORE && step->more != NULL) ||
           refuse (error, _ ("Choose a colour first"));
  if (step->kind == QL_STEP_DECLARE)
    return (action.kind == QL_ACTION_DECLARE && action.value >= 1 &&
            action.value <= QL_MAX_DECLARED) ||
           refuse (error, _ ("First say how many fifth moves Black must offer"));
  if (step->kind == QL_STEP_DEAL && action.kind == QL_ACTION_DEALT)
    return TRUE;
  if (action.kind != ql_opening_state_pick (self, action.value).kind)
    return refuse (error, _ ("The opening rule does not allow that now"));
  return check_point (self, position, action.value, error);
}

gboolean
ql_opening_state_allows (const QlOpeningState *self, const QlPosition *position, QlPoint point)
{
  return ql_opening_state_check (self, position, ql_opening_state_pick (self, point), NULL);
}

gboolean
ql_opening_state_can_pass (const QlOpeningState *self, const QlPosition *position)
{
  return ql_position_get_rule (position) == QL_RULE_RENJU &&
         ql_opening_state_allows (self, position, QL_POINT_PASS);
}

gboolean
ql_opening_state_rules_out (const QlOpeningState *self, const QlPosition *position, QlPoint point)
{
  if (self->step->kind == QL_STEP_OFFER)
    return !is_offered (self, point) && !check_offer (self, position, point, NULL);
  if (self->step->kind == QL_STEP_KEEP)
    return !is_offered (self, point);
  return !check_zone (self->step, ql_position_get_size (position), point, NULL);
}

static void
go_to (QlOpeningState *self, const QlOpeningStep *step)
{
  self->step = step;
  if (step->n_offers > 0)
    self->n_wanted = step->n_offers;
}

void
ql_opening_state_advance (QlOpeningState *self, QlGameAction action, QlPosition **position)
{
  const QlOpeningStep *step = self->step;

  switch (action.kind)
    {
    case QL_ACTION_MOVE:
      if (position != NULL)
        {
          g_autoptr (QlPosition) before = *position;

          *position = ql_position_play (before, action.value, NULL);
        }
      self->n_offers = 0;
      if (step->kind == QL_STEP_PLAY || step->kind == QL_STEP_DEAL)
        return;
      break;
    case QL_ACTION_TAKE:
      self->swapped ^= (QlColor) action.value != step->actor;
      break;
    case QL_ACTION_DECLARE:
      self->n_wanted = action.value;
      break;
    case QL_ACTION_OFFER:
      self->offers[self->n_offers++] = action.value;
      if (self->n_offers < self->n_wanted)
        return;
      break;
    default:
      break;
    }
  go_to (self, action.kind == QL_ACTION_MORE ? step->more : step + 1);
}

int
ql_opening_state_count_stones_to_balance (const QlOpeningState *self)
{
  const QlOpeningStep *step = self->step;

  while (step->kind == QL_STEP_PLACE && step->actor == self->step->actor)
    step++;
  /* Against ten offers the stone has to be a strong one. */
  if (step->kind != QL_STEP_CHOOSE || (step->more != NULL && step->more->kind == QL_STEP_OFFER))
    return 0;
  return step - self->step;
}
