/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Offers of a draw, and what an engine makes of them. */

#include "config.h"

#include "model/play/ql-session-private.h"

#define VERDICT_NODES 100000
#define VERDICT_TIME_MS 1000
/* Before this many stones an engine plays on, unless it is proved lost. */
#define EARLY_STONES 12
#define WORSE_CHANCE 0.35
/* After this many, or half the board, it no longer hopes to win a game that is even. */
#define LATE_STONES 60
#define EVEN_CHANCE 0.55

/* @result is for the side to move, who has made the offer. */
static gboolean
is_welcome (const QlResult *result, const QlPosition *position)
{
  const int n_stones = ql_position_get_n_stones (position);
  const int size = ql_position_get_size (position);
  const double chance = 1 - ql_result_get_chance (result, 0);

  if (ql_result_get_mate (result, 0) != 0)
    return ql_result_get_mate (result, 0) > 0;
  if (n_stones >= MIN (LATE_STONES, size * size / 2))
    return chance <= EVEN_CHANCE;
  return n_stones >= EARLY_STONES && chance < WORSE_CHANCE;
}

static void
on_verdict (QlResult *result, const GError *error, gpointer user_data)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);

  self->draw_search = NULL;
  ql_session_answer_draw (self, result != NULL && is_welcome (result, self->last));
}

/* It judges at its strongest level, since a weak one would answer at random. */
static void
ask_engine (QlSession *self, QlSeat *seat)
{
  g_autoptr (QlLimits) limits = ql_session_create_limits (self, seat->player);

  if (seat->engine == NULL)
    seat->engine = ql_session_create_engine (self, seat->player, NULL);
  if (seat->engine == NULL)
    {
      ql_session_answer_draw (self, FALSE);
      return;
    }
  ql_limits_set_level (limits, 0);
  ql_limits_set_nodes (limits, VERDICT_NODES);
  ql_limits_set_move_time_ms (limits, VERDICT_TIME_MS);
  self->draw_search = ql_search_start (seat->engine, self->last, limits, 0, NULL, on_verdict, self);
}

gboolean
ql_session_can_offer_draw (QlSession *self)
{
  return ql_session_get_state (self) == QL_SESSION_HUMAN_TO_MOVE &&
         ql_opening_state_is_over (&self->procedure) && self->moves->len > 0 &&
         self->draw_offer == QL_DRAW_NOT_OFFERED;
}

void
ql_session_offer_draw (QlSession *self)
{
  const QlColor other = ql_color_opponent (ql_position_get_turn (self->last));

  if (!ql_session_can_offer_draw (self))
    return;
  self->draw_offer = QL_DRAW_OFFERED;
  if (!ql_session_is_human (self, other))
    ask_engine (self, ql_session_get_seat (self, other));
  g_signal_emit_by_name (self, "changed");
}

QlDrawOffer
ql_session_get_draw_offer (QlSession *self)
{
  return self->draw_offer;
}

void
ql_session_answer_draw (QlSession *self, gboolean accept)
{
  if (self->draw_offer != QL_DRAW_OFFERED || self->draw_search != NULL)
    return;
  if (accept)
    {
      ql_session_conclude (self, (QlVerdict){ QL_OUTCOME_DRAW, QL_ENDING_AGREEMENT });
      return;
    }
  self->draw_offer = QL_DRAW_DECLINED;
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "draw-declined");
}
