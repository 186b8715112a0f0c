/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-match-game.h"

#include <glib/gi18n.h>

/* How long the referee waits for a move that is already too late, in case the engine can say why.
 */
#define PATIENCE_MS 1500

static void think (QlMatchGame *self);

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
ql_expense_add (QlExpense *self, const QlExpense *more)
{
  self->moves += more->moves;
  self->time_ms += more->time_ms;
  self->longest_ms = MAX (self->longest_ms, more->longest_ms);
  self->nodes += more->nodes;
  self->depth += more->depth;
}

int
ql_match_game_get_actor (const QlMatchGame *self)
{
  return ql_opening_state_get_actor (&self->procedure, self->position);
}

int
ql_match_game_get_holder (const QlMatchGame *self, QlColor color)
{
  return ql_opening_state_get_holder (&self->procedure, color);
}

static QlMatchGameSide *
get_mover (QlMatchGame *self)
{
  return &self->sides[ql_match_game_get_actor (self)];
}

/* The verdict by which the side to act loses. */
static QlVerdict
get_defeat (const QlMatchGame *self, QlEnding ending)
{
  return ql_verdict_defeat (
      ql_opening_state_get_color (&self->procedure, ql_match_game_get_actor (self)), ending);
}

/* A five is found without a search, which leaves the figures of the last one. */
static void
note_effort (QlMatchGameSide *side, int depth, gint64 nodes)
{
  if (nodes == 0)
    return;
  side->depth = depth;
  side->nodes = nodes;
}

static void
name_sides (QlMatchGame *self)
{
  ql_record_set_property (self->record, QL_NODE_ROOT, "PB",
                          self->sides[ql_match_game_get_holder (self, QL_COLOR_BLACK)].name);
  ql_record_set_property (self->record, QL_NODE_ROOT, "PW",
                          self->sides[ql_match_game_get_holder (self, QL_COLOR_WHITE)].name);
}

static void
finish (QlMatchGame *self, QlVerdict verdict)
{
  self->verdict = verdict;
  ql_verdict_write (verdict, self->record);
  self->done (self, self->user_data);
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

/* Takes @error, which is the mover's. */
static void
fail (QlMatchGame *self, GError *error)
{
  QlVerdict verdict = { 0 };

  self->error = error;
  self->fault = classify (error);
  if (self->fault != QL_FAULT_NONE)
    {
      verdict =
          get_defeat (self, self->fault == QL_FAULT_TIMEOUT ? QL_ENDING_TIME : QL_ENDING_FORFEIT);
      ql_record_set_property (self->record, QL_NODE_ROOT, "GC", error->message);
    }
  finish (self, verdict);
}

/* The most that the mover may take, or G_MAXINT64. */
static gint64
get_allowance_ms (QlMatchGame *self)
{
  const QlMatchGameSide *side = get_mover (self);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (side->player);
  const gint64 move_ms = ql_limits_get_move_time_ms (limits);

  return MIN (move_ms > 0 ? move_ms + self->rules.slack_ms : G_MAXINT64,
              ql_limits_get_clock_ms (limits) > 0 ? side->clock_ms : G_MAXINT64);
}

static void
fail_on_time (QlMatchGame *self)
{
  fail (self, g_error_new (QL_ERROR, QL_ERROR_TIMED_OUT, _ ("No move came within %d ms"),
                           (int) MIN (get_allowance_ms (self), G_MAXINT)));
}

static void
act (QlMatchGame *self, QlGameAction act)
{
  self->last_node = ql_game_action_append (act, ql_position_get_turn (self->position), self->record,
                                           self->last_node);
  ql_opening_state_advance (&self->procedure, act, &self->position);
  if (act.kind == QL_ACTION_TAKE)
    name_sides (self);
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

  ql_record_set_property (self->record, self->last_node, "C", comment);
}

static QlVerdict
judge (const QlMatchGame *self, const QlResult *result)
{
  const int draw_after = self->rules.draw_after;

  if (ql_position_get_outcome (self->position) != QL_OUTCOME_NONE)
    return ql_verdict_from_position (self->position);
  if (self->rules.adjudicate && ql_result_get_mate (result, 0) > 0)
    return get_defeat (self, QL_ENDING_STATED);
  if (draw_after > 0 && ql_position_get_n_stones (self->position) >= draw_after)
    return (QlVerdict){ QL_OUTCOME_DRAW, QL_ENDING_STATED };
  return (QlVerdict){ 0 };
}

/* Fails the mover if the turn took too long. */
static gboolean
charge (QlMatchGame *self, gint64 time_ms, gint64 nodes, int depth)
{
  QlMatchGameSide *side = get_mover (self);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (side->player);

  note_effort (side, depth, nodes);
  ql_expense_add (&side->expense, &(QlExpense){ 1, time_ms, time_ms, nodes, depth });
  /* Times are rounded down, so one that equals the allowance has passed it. */
  if (time_ms >= get_allowance_ms (self))
    {
      fail_on_time (self);
      return FALSE;
    }
  side->clock_ms += ql_limits_get_increment_ms (limits) - time_ms;
  return TRUE;
}

/* Returns whether the game goes on. */
static gboolean
hear_answer (QlMatchGame *self, const GError *error)
{
  self->search = NULL;
  g_clear_handle_id (&self->watchdog, g_source_remove);
  if (error != NULL)
    fail (self, g_error_copy (error));
  return error == NULL;
}

static void
on_answer (QlResult *result, const GError *error, gpointer user_data)
{
  QlMatchGame *self = user_data;
  QlVerdict verdict;

  if (!hear_answer (self, error) ||
      !charge (self, ql_result_get_time_ms (result), ql_result_get_nodes (result),
               ql_result_get_depth (result)))
    return;
  if (get_mover (self)->warning == NULL)
    get_mover (self)->warning = g_strdup (ql_result_get_warning (result));
  act (self, (QlGameAction){ QL_ACTION_MOVE, ql_result_get_move (result) });
  annotate (self, result);
  verdict = judge (self, result);
  if (verdict.outcome != QL_OUTCOME_NONE)
    finish (self, verdict);
  else
    think (self);
}

static void
on_chosen (const QlChoice *choice, const GError *error, gpointer user_data)
{
  QlMatchGame *self = user_data;

  if (!hear_answer (self, error) || !charge (self, choice->time_ms, choice->nodes, choice->depth))
    return;
  for (int i = 0; i < choice->n_acts; i++)
    act (self, choice->acts[i]);
  think (self);
}

static void
on_progress (QlResult *result, gpointer user_data)
{
  QlMatchGame *self = user_data;

  note_effort (get_mover (self), ql_result_get_depth (result), ql_result_get_nodes (result));
  self->changed (self, self->user_data);
}

static void
on_silence (gpointer user_data)
{
  QlMatchGame *self = user_data;

  self->watchdog = 0;
  g_clear_pointer (&self->search, ql_search_drop);
  fail_on_time (self);
}

static void
think (QlMatchGame *self)
{
  const QlMatchGameSide *side = get_mover (self);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (side->player);
  const gint64 allowance_ms = get_allowance_ms (self);

  if (ql_limits_get_clock_ms (limits) > 0)
    ql_limits_set_clock_ms (limits, side->clock_ms);
  if (allowance_ms <= G_MAXINT)
    self->watchdog =
        g_timeout_add_once (allowance_ms + PATIENCE_MS + self->pace_ms, on_silence, self);
  ql_limits_set_seed (limits, ql_limits_get_seed (limits) + self->rules.salt);
  ql_limits_set_book (limits, !self->rules.no_book);
  if (ql_opening_state_is_over (&self->procedure))
    self->search = ql_search_start (side->engine, self->position, limits, self->pace_ms,
                                    self->changed != NULL ? on_progress : NULL, on_answer, self);
  else
    self->search = ql_search_start_choice (side->engine, &self->procedure, self->position, limits,
                                           self->pace_ms, on_chosen, self);
  if (self->changed != NULL)
    self->changed (self, self->user_data);
}

QlMatchGame *
ql_match_game_new (const QlMatchGameSide sides[2],
                   QlPosition *opening,
                   const QlMatchGameRules *rules,
                   QlMatchGameFunc changed,
                   QlMatchGameFunc done,
                   gpointer user_data)
{
  const QlRule rule = ql_position_get_rule (opening);
  const int size = ql_position_get_size (opening);
  QlMatchGame *self = g_new (QlMatchGame, 1);

  *self = (QlMatchGame){
    .rules = *rules,
    .sides = { sides[0], sides[1] },
    .record = ql_record_new (rule, size, NULL),
    .position = ql_position_ref (opening),
    .procedure = ql_opening_state_begin (rules->opening),
    .paused = TRUE,
    .changed = changed,
    .done = done,
    .user_data = user_data,
  };
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (sides[i].player);

      self->sides[i].clock_ms = ql_limits_get_clock_ms (limits);
      ql_engine_reset (sides[i].engine);
    }
  name_sides (self);
  ql_opening_state_stamp (self->record, rules->opening);
  for (int i = 0; i < ql_position_get_n_stones (opening); i++)
    {
      const QlPoint stone = ql_position_get_stone (opening, i);

      self->last_node = ql_record_append (
          self->record, self->last_node, (QlMove){ stone, ql_position_get_color (opening, stone) });
    }
  return self;
}

void
ql_match_game_set_tempo (QlMatchGame *self, gboolean paused, int pace_ms)
{
  const gboolean resumes = self->paused && !paused;

  self->paused = paused;
  self->pace_ms = pace_ms;
  if (resumes)
    think (self);
  else if (paused)
    {
      g_clear_handle_id (&self->watchdog, g_source_remove);
      g_clear_pointer (&self->search, ql_search_drop);
    }
}

void
ql_match_game_free (QlMatchGame *self)
{
  g_clear_handle_id (&self->watchdog, g_source_remove);
  g_clear_pointer (&self->search, ql_search_drop);
  for (int i = 0; i < 2; i++)
    {
      g_clear_object (&self->sides[i].engine);
      g_free (self->sides[i].warning);
    }
  g_clear_error (&self->error);
  ql_position_unref (self->position);
  ql_record_free (self->record);
  g_free (self);
}
