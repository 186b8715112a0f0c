/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who holds which colour in the session, and whose turn it is. */

#include "config.h"

#include "model/play/ql-session-private.h"

QlSeat *
ql_session_get_seat (QlSession *self, QlColor color)
{
  return &self->seats[ql_opening_state_get_holder (&self->procedure, color)];
}

const QlPlayerSpec *
ql_session_get_player (QlSession *self, QlColor color)
{
  return ql_session_get_seat (self, color)->player;
}

const char *
ql_session_get_player_name (QlSession *self, QlColor color)
{
  const char *name =
      ql_record_get_property (self->record, QL_NODE_ROOT, color == QL_COLOR_BLACK ? "PB" : "PW");

  return name != NULL && *name != '\0' ? name : NULL;
}

gboolean
ql_session_seats_human (QlSession *self, QlSeatId seat)
{
  return seat != QL_SEAT_HOST && ql_player_spec_is_human (self->seats[seat].player);
}

gboolean
ql_session_is_human (QlSession *self, QlColor color)
{
  return ql_player_spec_is_human (ql_session_get_player (self, color));
}

gboolean
ql_session_has_human (QlSession *self)
{
  return ql_session_is_human (self, QL_COLOR_BLACK) || ql_session_is_human (self, QL_COLOR_WHITE);
}

QlColor
ql_session_get_lone_human (QlSession *self)
{
  const gboolean black = ql_session_is_human (self, QL_COLOR_BLACK);

  if (black == ql_session_is_human (self, QL_COLOR_WHITE))
    return QL_COLOR_NONE;
  return black ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

QlColor
ql_session_get_opener (QlSession *self)
{
  return ql_opening_state_get_color (&self->procedure, QL_SEAT_FIRST);
}

QlSeatId
ql_session_get_acting_seat (QlSession *self)
{
  return ql_opening_state_get_actor (&self->procedure, self->last);
}

QlColor
ql_session_get_actor (QlSession *self)
{
  const QlSeatId seat = ql_opening_state_get_actor (&self->view_procedure, self->view);

  return seat != QL_SEAT_HOST ? ql_opening_state_get_color (&self->procedure, seat) : QL_COLOR_NONE;
}
