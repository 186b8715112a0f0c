/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-procedure.h"

#include <glib/gi18n.h>

#include "ql-symmetry.h"

#define PROPERTY_OPENING "QO"

QlProcedure
ql_procedure_begin (QlOpeningRule rule)
{
  return (QlProcedure){ rule, ql_opening_rule_get_steps (rule) };
}

void
ql_procedure_stamp (QlRecord *record, QlOpeningRule rule)
{
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_OPENING,
                          rule != QL_OPENING_FREE ? ql_opening_rule_to_string (rule) : NULL);
}

QlProcedure
ql_procedure_begin_record (const QlRecord *record)
{
  const char *text = ql_record_get_property (record, QL_NODE_ROOT, PROPERTY_OPENING);
  QlOpeningRule rule;

  if (text == NULL || !ql_opening_rule_from_string (text, &rule, NULL) ||
      !ql_opening_rule_check (rule, ql_record_get_rule (record), ql_record_get_size (record), NULL))
    rule = QL_OPENING_FREE;
  return ql_procedure_begin (rule);
}

void
ql_procedure_abandon (QlProcedure *self)
{
  self->step = ql_opening_rule_get_steps (QL_OPENING_FREE);
  self->n_offers = 0;
}

gboolean
ql_procedure_is_over (const QlProcedure *self)
{
  return self->step->kind == QL_STEP_PLAY;
}

QlSeatId
ql_procedure_get_holder (const QlProcedure *self, QlColor color)
{
  return (color == QL_COLOR_WHITE) == self->swapped ? QL_SEAT_FIRST : QL_SEAT_SECOND;
}

QlColor
ql_procedure_get_color (const QlProcedure *self, QlSeatId seat)
{
  return (seat == QL_SEAT_SECOND) == self->swapped ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

QlSeatId
ql_procedure_get_actor (const QlProcedure *self, const QlPosition *position)
{
  if (self->step->kind == QL_STEP_DEAL)
    return QL_SEAT_HOST;
  return ql_procedure_get_holder (
      self, ql_procedure_is_over (self) ? ql_position_get_turn (position) : self->step->actor);
}

QlAct
ql_procedure_pick (const QlProcedure *self, QlPoint point)
{
  if (self->step->kind == QL_STEP_CHOOSE || self->step->kind == QL_STEP_DECLARE)
    return (QlAct){ QL_ACT_NONE };
  return (QlAct){ self->step->kind == QL_STEP_OFFER ? QL_ACT_OFFER : QL_ACT_MOVE, point };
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
is_offered (const QlProcedure *self, QlPoint point)
{
  for (int i = 0; i < self->n_offers; i++)
    if (self->offers[i] == point)
      return TRUE;
  return FALSE;
}

static gboolean
check_offer (const QlProcedure *self, const QlPosition *position, QlPoint point, GError **error)
{
  const QlPoint twin = ql_symmetry_find_twin (position, point, self->offers, self->n_offers);
  char texts[2][QL_POINT_TEXT_SIZE];

  if (twin == QL_POINT_NONE)
    return TRUE;
  ql_point_format (point, texts[0]);
  ql_point_format (twin, texts[1]);
  for (int i = 0; i < 2; i++)
    texts[i][0] = g_ascii_toupper (texts[i][0]);
  if (twin == point)
    return refuse (error, _ ("%s is on offer already"), texts[0]);
  return refuse (error, _ ("%s is symmetric to %s, which is on offer: both give the same position"),
                 texts[0], texts[1]);
}

static gboolean
check_point (const QlProcedure *self, const QlPosition *position, QlPoint point, GError **error)
{
  g_autoptr (QlPosition) next = ql_position_play (position, point, error);

  if (next == NULL || ql_procedure_is_over (self))
    return next != NULL;
  if (point == QL_POINT_PASS)
    return refuse (error, _ ("Nobody may pass during the opening"));
  if (self->step->kind == QL_STEP_OFFER)
    return check_offer (self, position, point, error);
  if (self->step->kind == QL_STEP_KEEP)
    return is_offered (self, point) || refuse (error, _ ("Choose one of the numbered fifth moves"));
  return check_zone (self->step, ql_position_get_size (position), point, error);
}

gboolean
ql_procedure_check (const QlProcedure *self, const QlPosition *position, QlAct act, GError **error)
{
  const QlOpeningStep *step = self->step;

  if (step->kind == QL_STEP_CHOOSE)
    return (act.kind == QL_ACT_TAKE &&
            (act.value == QL_COLOR_BLACK || act.value == QL_COLOR_WHITE)) ||
           (act.kind == QL_ACT_MORE && step->more != NULL) ||
           refuse (error, _ ("Choose a colour first"));
  if (step->kind == QL_STEP_DECLARE)
    return (act.kind == QL_ACT_DECLARE && act.value >= 1 && act.value <= QL_MAX_DECLARED) ||
           refuse (error, _ ("First say how many fifth moves Black must offer"));
  if (step->kind == QL_STEP_DEAL && act.kind == QL_ACT_DEALT)
    return TRUE;
  if (act.kind != ql_procedure_pick (self, act.value).kind)
    return refuse (error, _ ("The opening rule does not allow that now"));
  return check_point (self, position, act.value, error);
}

gboolean
ql_procedure_allows (const QlProcedure *self, const QlPosition *position, QlPoint point)
{
  return ql_procedure_check (self, position, ql_procedure_pick (self, point), NULL);
}

gboolean
ql_procedure_rules_out (const QlProcedure *self, const QlPosition *position, QlPoint point)
{
  if (self->step->kind == QL_STEP_OFFER)
    return !is_offered (self, point) && !check_offer (self, position, point, NULL);
  if (self->step->kind == QL_STEP_KEEP)
    return !is_offered (self, point);
  return !check_zone (self->step, ql_position_get_size (position), point, NULL);
}

static void
go_to (QlProcedure *self, const QlOpeningStep *step)
{
  self->step = step;
  if (step->n_offers > 0)
    self->n_wanted = step->n_offers;
}

void
ql_procedure_advance (QlProcedure *self, QlAct act, QlPosition **position)
{
  const QlOpeningStep *step = self->step;

  switch (act.kind)
    {
    case QL_ACT_MOVE:
      if (position != NULL)
        {
          g_autoptr (QlPosition) before = *position;

          *position = ql_position_play (before, act.value, NULL);
        }
      self->n_offers = 0;
      if (step->kind == QL_STEP_PLAY || step->kind == QL_STEP_DEAL)
        return;
      break;
    case QL_ACT_TAKE:
      self->swapped ^= (QlColor) act.value != step->actor;
      break;
    case QL_ACT_DECLARE:
      self->n_wanted = act.value;
      break;
    case QL_ACT_OFFER:
      self->offers[self->n_offers++] = act.value;
      if (self->n_offers < self->n_wanted)
        return;
      break;
    default:
      break;
    }
  go_to (self, act.kind == QL_ACT_MORE ? step->more : step + 1);
}

int
ql_procedure_count_stones_to_balance (const QlProcedure *self)
{
  const QlOpeningStep *step = self->step;

  while (step->kind == QL_STEP_PLACE && step->actor == self->step->actor)
    step++;
  /* Against ten offers the stone has to be a strong one. */
  if (step->kind != QL_STEP_CHOOSE || (step->more != NULL && step->more->kind == QL_STEP_OFFER))
    return 0;
  return step - self->step;
}
