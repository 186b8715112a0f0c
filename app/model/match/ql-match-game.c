/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-match-game.h"

#include <glib/gi18n.h>

#include "records/tree/ql-line.h"

struct _QlMatchGame
{
  QlGameRunner *runner;
  QlGameState *state; /* the runner's */
  QlMatchGameRules rules;
  QlMatchSide sides[2]; /* by seat */
  QlFault fault;
  GError *error;
  QlMatchGameFunc done;
  gpointer user_data;
};

const char *
ql_fault_to_string (QlFault fault)
{
  static const char *const names[] = {
    [QL_FAULT_CRASH] = "crash",
    [QL_FAULT_TIMEOUT] = "timeout",
    [QL_FAULT_ILLEGAL_MOVE] = "illegal-move",
    [QL_FAULT_PROTOCOL_ERROR] = "protocol-error",
  };

  return names[fault];
}

void
ql_move_stats_add (QlMoveStats *self, const QlMoveStats *more)
{
  self->moves += more->moves;
  self->time_ms += more->time_ms;
  self->longest_ms = MAX (self->longest_ms, more->longest_ms);
  self->nodes += more->nodes;
  self->depth += more->depth;
}

static QlFault
classify (const GError *error)
{
  if (error->domain != QL_ERROR)
    return QL_FAULT_NONE;
  switch (error->code)
    {
    case QL_ERROR_CRASHED:
      return QL_FAULT_CRASH;
    case QL_ERROR_TIMED_OUT:
      return QL_FAULT_TIMEOUT;
    case QL_ERROR_ILLEGAL_MOVE:
      return QL_FAULT_ILLEGAL_MOVE;
    case QL_ERROR_FAILED:
    case QL_ERROR_PROTOCOL:
      return QL_FAULT_PROTOCOL_ERROR;
    default:
      return QL_FAULT_NONE;
    }
}

static QlMatchSide *
get_acting_side (QlMatchGame *self)
{
  return &self->sides[ql_game_state_get_actor (self->state)];
}

static QlVerdict
defeat_actor (const QlMatchGame *self, QlEnding ending)
{
  return ql_verdict_defeat (ql_game_state_get_acting_color (self->state), ending);
}

static void
set_root_property (QlMatchGame *self, const char *name, const char *value)
{
  ql_record_set_property (ql_game_state_get_record (self->state), QL_NODE_ROOT, name, value);
}

/* A five is found without a search, which leaves the figures of the last one. */
static void
note_effort (QlMatchSide *side, int depth, gint64 nodes)
{
  if (nodes == 0)
    return;
  side->depth = depth;
  side->nodes = nodes;
}

static void
on_progress (QlMatchGame *self)
{
  const QlResult *progress = ql_game_runner_get_progress (self->runner);

  note_effort (get_acting_side (self), ql_result_get_depth (progress),
               ql_result_get_nodes (progress));
}

static void
on_replied (QlMatchGame *self, const QlTurnReply *reply)
{
  QlMatchSide *side = get_acting_side (self);
  const QlChoice *turn = &reply->choice;

  note_effort (side, turn->depth, turn->nodes);
  ql_move_stats_add (&side->stats,
                     &(QlMoveStats){ 1, turn->time_ms, turn->time_ms, turn->nodes, turn->depth });
  if (side->warning == NULL && reply->result != NULL)
    side->warning = g_strdup (ql_result_get_warning (reply->result));
}

/* The comment is "SCORE/DEPTH TIMEms", where a score of M5 is a five in 5 plies. */
static void
annotate (QlMatchGame *self, const QlResult *result)
{
  const int mate = ql_result_get_mate (result, 0);
  const int score = mate != 0 ? mate : ql_result_get_score (result, 0);
  g_autofree char *comment = g_strdup_printf (
      "%c%s%u/%d %" G_GINT64_FORMAT "ms", score < 0 ? '-' : '+', mate != 0 ? "M" : "",
      (guint) ABS ((gint64) score), ql_result_get_depth (result), ql_result_get_time_ms (result));

  ql_record_set_property (ql_game_state_get_record (self->state),
                          ql_game_state_find_last_entry (self->state, QL_BOTH_SEATS)->node, "C",
                          comment);
}

static void
on_applied (QlMatchGame *self, const QlTurnReply *reply)
{
  const int n_stones = ql_position_get_n_stones (ql_game_state_get_position (self->state));

  if (reply->result == NULL)
    return;
  annotate (self, reply->result);
  if (ql_game_state_is_over (self->state))
    return;
  if (self->rules.adjudicate && ql_result_get_mate (reply->result, 0) > 0)
    ql_game_state_conclude (self->state, defeat_actor (self, QL_ENDING_STATED));
  else if (self->rules.draw_after > 0 && n_stones >= self->rules.draw_after)
    ql_game_state_conclude (self->state, (QlVerdict){ QL_OUTCOME_DRAW, QL_ENDING_STATED });
}

static void
on_failed (QlMatchGame *self, const GError *error)
{
  self->error = g_error_copy (error);
  self->fault = classify (error);
  if (self->fault == QL_FAULT_NONE)
    self->done (self->user_data);
  else
    ql_game_runner_conclude (
        self->runner,
        defeat_actor (self, self->fault == QL_FAULT_TIMEOUT ? QL_ENDING_TIME : QL_ENDING_FORFEIT));
}

static void
on_finished (QlMatchGame *self)
{
  if (self->error == NULL && ql_game_state_get_verdict (self->state).ending == QL_ENDING_TIME)
    {
      const gint64 limit_ms = ql_clock_get_turn_limit_ms (ql_game_runner_get_clock (self->runner));

      self->fault = QL_FAULT_TIMEOUT;
      self->error = g_error_new (QL_ERROR, QL_ERROR_TIMED_OUT, _ ("No move came within %d ms"),
                                 (int) MIN (limit_ms, G_MAXINT));
    }
  if (self->error != NULL)
    set_root_property (self, "GC", self->error->message);
  self->done (self->user_data);
}

static void
adjust_limits (QlMatchGame *self, QlLimits *limits)
{
  ql_limits_set_seed (limits, ql_limits_get_seed (limits) + self->rules.salt);
  ql_limits_set_book (limits, !self->rules.no_book);
}

static QlRecord *
create_record (const QlMatchSide sides[2], const QlPosition *opening, QlOpeningRule rule)
{
  QlRecord *record =
      ql_record_new (ql_position_get_rule (opening), ql_position_get_size (opening), NULL);
  g_autoptr (QlPosition) replayed = NULL;
  QlNode node = QL_NODE_ROOT;

  ql_record_set_property (record, QL_NODE_ROOT, "PB", sides[QL_SEAT_FIRST].name);
  ql_record_set_property (record, QL_NODE_ROOT, "PW", sides[QL_SEAT_SECOND].name);
  ql_opening_state_stamp (record, rule);
  for (int i = 0; i < ql_position_get_n_stones (opening); i++)
    {
      const QlPoint stone = ql_position_get_stone (opening, i);

      node = ql_record_append (record, node,
                               (QlMove){ stone, ql_position_get_color (opening, stone) });
    }

  /* The opening may end in a pass, or in a stone that would be a foul if it were played. */
  replayed = ql_line_replay (record, QL_LINE_END, NULL);
  if (!ql_line_positions_equal (replayed, opening))
    ql_record_set_property (record, ql_record_append (record, node, QL_NO_MOVE), "PL",
                            ql_position_get_turn (opening) == QL_COLOR_BLACK ? "B" : "W");
  return record;
}

/* Each engine plays within the limits that it was entered with. */
static QlTimeBudget
get_budget (QlPlayer *player, int slack_ms)
{
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (ql_player_get_spec (player));
  const gint64 move_ms = ql_limits_get_move_time_ms (limits);

  return (QlTimeBudget){ .start_ms = ql_limits_get_clock_ms (limits),
                         .increment_ms = ql_limits_get_increment_ms (limits),
                         .turn_cap_ms = move_ms > 0 ? move_ms + slack_ms : 0 };
}

QlMatchGame *
ql_match_game_new (const QlMatchSide sides[2],
                   QlPosition *opening,
                   const QlMatchGameRules *rules,
                   QlMatchGameFunc done,
                   gpointer user_data)
{
  QlMatchGame *self = g_new (QlMatchGame, 1);

  *self = (QlMatchGame){
    .runner = ql_game_runner_new (),
    .state = ql_game_state_new (create_record (sides, opening, rules->opening)),
    .rules = *rules,
    .sides = { sides[0], sides[1] },
    .done = done,
    .user_data = user_data,
  };
  ql_game_runner_set_game (self->runner, self->state, sides[0].player, sides[1].player, TRUE);
  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    {
      ql_clock_set_budget (ql_game_runner_get_clock (self->runner), seat,
                           get_budget (sides[seat].player, rules->slack_ms));
      g_signal_connect_swapped (sides[seat].player, "adjust-limits", G_CALLBACK (adjust_limits),
                                self);
    }
  g_signal_connect_swapped (self->runner, "progress", G_CALLBACK (on_progress), self);
  g_signal_connect_swapped (self->runner, "replied", G_CALLBACK (on_replied), self);
  g_signal_connect_swapped (self->runner, "applied", G_CALLBACK (on_applied), self);
  g_signal_connect_swapped (self->runner, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->runner, "finished", G_CALLBACK (on_finished), self);
  return self;
}

void
ql_match_game_free (QlMatchGame *self)
{
  for (int i = 0; i < 2; i++)
    {
      g_signal_handlers_disconnect_by_data (self->sides[i].player, self);
      g_free (self->sides[i].warning);
    }
  g_signal_handlers_disconnect_by_data (self->runner, self);
  g_object_unref (self->runner);
  g_clear_error (&self->error);
  g_free (self);
}

void
ql_match_game_set_tempo (QlMatchGame *self, gboolean paused, int pace_ms)
{
  const QlGamePolicy policy = { QL_ALLOW_PAUSE, .pace_ms = pace_ms, .charges_stated_time = TRUE };

  ql_game_runner_set_policy (self->runner, policy);
  ql_game_runner_set_paused (self->runner, paused);
}

QlGameRunner *
ql_match_game_get_runner (const QlMatchGame *self)
{
  return self->runner;
}

const QlGameState *
ql_match_game_get_state (const QlMatchGame *self)
{
  return self->state;
}

const QlMatchSide *
ql_match_game_get_side (const QlMatchGame *self, QlSeatId seat)
{
  return &self->sides[seat];
}

QlFault
ql_match_game_get_fault (const QlMatchGame *self)
{
  return self->fault;
}

const GError *
ql_match_game_get_error (const QlMatchGame *self)
{
  return self->error;
}
