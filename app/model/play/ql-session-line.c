/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What follows from the main line of the session's record, and looking through it. */

#include "config.h"

#include "model/play/ql-session-private.h"
#include "records/tree/ql-line.h"

QlPosition *
ql_session_get_position (QlSession *self)
{
  return self->view;
}

int
ql_session_get_n_moves (QlSession *self)
{
  return self->moves->len;
}

QlMove
ql_session_get_move (QlSession *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ql_session_get_n_moves (self), QL_NO_MOVE);

  return ql_record_get_move (self->record, g_array_index (self->moves, QlNode, index));
}

int
ql_session_get_ply (QlSession *self)
{
  return self->ply;
}

const QlOpeningState *
ql_session_get_opening_state (QlSession *self)
{
  return &self->view_procedure;
}

QlNode
ql_session_find_node (QlSession *self, int ply)
{
  const QlNode cut = ql_record_get_cut_line (self->record);

  if (ply < ql_session_get_n_moves (self))
    return ql_record_get_parent (self->record, g_array_index (self->moves, QlNode, ply));
  return cut != QL_NODE_NONE ? ql_record_get_parent (self->record, cut)
                             : ql_line_find_end (self->record);
}

/* A record may come from anywhere. Where it strays from its opening rule, the rule is over. */
static void
follow_node (const QlRecord *record,
             QlNode node,
             QlOpeningState *procedure,
             QlPosition **position,
             GArray *deeds)
{
  const QlColor color = ql_record_get_move (record, node).color;
  QlDeed deed = { node, ql_game_action_read (record, node) };

  if (deed.act.kind == QL_ACTION_NONE)
    return;
  if (!ql_opening_state_is_over (procedure) &&
      (!ql_opening_state_check (procedure, *position, deed.act, NULL) ||
       (deed.act.kind == QL_ACTION_MOVE && color != ql_position_get_turn (*position))))
    ql_opening_state_abandon (procedure);

  if (!ql_opening_state_is_over (procedure))
    {
      deed.seat = ql_opening_state_get_actor (procedure, *position);
      ql_opening_state_advance (procedure, deed.act, position);
    }
  else if (deed.act.kind == QL_ACTION_MOVE)
    deed.seat = ql_opening_state_get_holder (procedure, color);
  else
    return;
  deed.swapped = procedure->swapped;
  if (deeds != NULL)
    g_array_append_val (deeds, deed);
}

/* The procedure at the position in view. It adds what leads there to @deeds, which may be NULL. */
static QlOpeningState
follow_procedure (QlSession *self, GArray *deeds)
{
  const QlNode end =
      ql_record_get_first_child (self->record, ql_session_find_node (self, self->ply));
  QlOpeningState procedure = ql_opening_state_begin_record (self->record);
  g_autoptr (QlPosition) position =
      ql_position_new (ql_record_get_rule (self->record), ql_record_get_size (self->record), NULL);

  for (QlNode node = QL_NODE_ROOT; node != end;
       node = ql_record_get_first_child (self->record, node))
    follow_node (self->record, node, &procedure, &position, deeds);

  /* The record may also set up stones, or the side to move. */
  if (ql_position_get_n_stones (position) != ql_position_get_n_stones (self->view) ||
      ql_position_get_turn (position) != ql_position_get_turn (self->view))
    ql_opening_state_abandon (&procedure);
  return procedure;
}

gboolean
ql_session_follow_record (QlSession *self)
{
  QlPosition *last = ql_line_replay (self->record, QL_LINE_END, NULL);

  if (last == NULL)
    return FALSE;

  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->last, ql_position_unref);
  g_clear_pointer (&self->view, ql_position_unref);
  self->moves = ql_line_list_moves (self->record);
  self->last = last;
  self->ply = self->moves->len;
  self->view = ql_position_ref (last);

  self->procedure = follow_procedure (self, g_array_set_size (self->deeds, 0));
  if (self->procedure.step->kind == QL_STEP_DEAL && self->moves->len > 0)
    ql_opening_state_abandon (&self->procedure);
  self->view_procedure = self->procedure;
  return TRUE;
}

void
ql_session_look_at (QlSession *self, int ply)
{
  ply = CLAMP (ply, 0, ql_session_get_n_moves (self));
  if (ply == self->ply)
    return;

  ql_position_unref (self->view);
  self->view = ql_line_replay (self->record, ply, NULL);
  self->ply = ply;
  self->view_procedure =
      ply < ql_session_get_n_moves (self) ? follow_procedure (self, NULL) : self->procedure;
  ql_session_interrupt (self);
  ql_session_update (self);
}

static void
exchange_properties (QlRecord *record, const char *first, const char *second)
{
  g_autofree char *first_value = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, first));
  g_autofree char *second_value = g_strdup (ql_record_get_property (record, QL_NODE_ROOT, second));

  ql_record_set_property (record, QL_NODE_ROOT, first, second_value);
  ql_record_set_property (record, QL_NODE_ROOT, second, first_value);
}

gboolean
ql_session_end_at (QlSession *self, QlNode node)
{
  const QlNode before = ql_session_find_node (self, ql_session_get_n_moves (self));
  const gboolean was_swapped = self->procedure.swapped;

  ql_record_end_main_line (self->record, node);
  if (!ql_session_follow_record (self))
    {
      ql_record_end_main_line (self->record, before);
      return FALSE;
    }
  /* A record names whoever holds each colour at its end. */
  if (self->procedure.swapped != was_swapped)
    {
      exchange_properties (self->record, QL_PROPERTY_BLACK, QL_PROPERTY_WHITE);
      exchange_properties (self->record, "PB", "PW");
    }
  ql_session_reopen (self);
  ql_verdict_write (ql_verdict_from_position (self->last), self->record);
  ql_stopwatch_reset (self->stopwatch, 0);
  return TRUE;
}

const QlDeed *
ql_session_find_own_deed (QlSession *self)
{
  for (guint i = self->deeds->len; i > 0; i--)
    {
      const QlDeed *deed = &g_array_index (self->deeds, QlDeed, i - 1);

      if (ql_session_has_human (self) ? ql_session_seats_human (self, deed->seat)
                                      : deed->seat != QL_SEAT_HOST)
        return deed;
    }
  return NULL;
}

QlActionKind
ql_session_get_news (QlSession *self)
{
  for (guint i = self->deeds->len; i > 0; i--)
    {
      const QlDeed *deed = &g_array_index (self->deeds, QlDeed, i - 1);

      if (deed->seat == ql_session_get_acting_seat (self))
        break;
      if (deed->act.kind == QL_ACTION_TAKE || deed->act.kind == QL_ACTION_MORE ||
          deed->act.kind == QL_ACTION_DEALT)
        return deed->act.kind;
    }
  return QL_ACTION_NONE;
}
