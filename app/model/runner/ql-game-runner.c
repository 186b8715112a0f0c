/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/runner/ql-game-runner.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/runner/ql-reply-check.h"

/* How long to wait for a reply that states its own time and is already late. The player may yet say
 * what went wrong. */
#define PATIENCE_MS 1500
/* The pace takes at most one in this many of the time for the whole game. */
#define PACE_SHARES 100

struct _QlGameRunner
{
  GObject parent_instance;

  QlGameState *game;
  QlClock *clock;
  QlPlayer *players[QL_N_SEATS];
  QlGamePolicy policy;
  gboolean paused;

  /* The rest is about the present turn. */
  QlPlayer *asked; /* borrowed; NULL unless its reply is awaited or held */
  guint pace_timer;
  QlTurnReply *held; /* a reply that came before the pace timer */
  QlResult *progress;
  GError *error;
  QlDrawOffer draw_offer;
  QlPlayer *offeree; /* borrowed; NULL unless it is considering the offer */
};

G_DEFINE_FINAL_TYPE (QlGameRunner, ql_game_runner, G_TYPE_OBJECT)

static void
free_reply (QlTurnReply *reply)
{
  g_clear_pointer (&reply->result, ql_result_unref);
  g_free (reply);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlTurnReply, free_reply)

static void
withdraw_turn (QlGameRunner *self)
{
  g_clear_pointer (&self->asked, ql_player_cancel);
  g_clear_handle_id (&self->pace_timer, g_source_remove);
  g_clear_pointer (&self->held, free_reply);
  g_clear_pointer (&self->progress, ql_result_unref);
}

/* Also forgets the offer and the failure, which belonged to that turn. */
static void
forget_turn (QlGameRunner *self)
{
  withdraw_turn (self);
  g_clear_pointer (&self->offeree, ql_player_cancel);
  self->draw_offer = QL_DRAW_NOT_OFFERED;
  g_clear_error (&self->error);
}

/* Tells everyone that the line or the result has changed, and goes on to the next turn. */
static void
announce_edit (QlGameRunner *self, QlPoint moved)
{
  G_GNUC_UNUSED g_autoptr (QlGameRunner) keep_alive = g_object_ref (self);
  const gboolean is_over = ql_game_state_is_over (self->game);

  for (QlSeatId seat = QL_SEAT_FIRST; is_over && seat <= QL_SEAT_SECOND; seat++)
    ql_player_end_game (self->players[seat], self->game);
  forget_turn (self);
  ql_clock_stop (self->clock);

  g_signal_emit_by_name (self, "edited");
  ql_game_runner_update (self);
  if (moved != QL_POINT_NONE)
    g_signal_emit_by_name (self, "moved", moved);
  if (is_over)
    g_signal_emit_by_name (self, "finished");
}

void
ql_game_runner_conclude (QlGameRunner *self, QlVerdict verdict)
{
  ql_game_state_conclude (self->game, verdict);
  announce_edit (self, QL_POINT_NONE);
}

void
ql_game_runner_restart_turn (QlGameRunner *self, gboolean paused)
{
  self->paused = paused;
  ql_clock_set_elapsed_ms (self->clock, 0);
  announce_edit (self, QL_POINT_NONE);
}

static void
defeat_actor (QlGameRunner *self, QlEnding ending)
{
  ql_game_runner_conclude (self,
                           ql_verdict_defeat (ql_game_state_get_acting_color (self->game), ending));
}

static void
on_time_up (gpointer user_data)
{
  defeat_actor (user_data, QL_ENDING_TIME);
}

/* The game waits with @error, after the @name of whoever failed unless that is NULL. */
static void
stall (QlGameRunner *self, const GError *error, const char *name)
{
  G_GNUC_UNUSED g_autoptr (QlGameRunner) keep_alive = g_object_ref (self);
  g_autofree char *isolated = name != NULL ? ql_isolate_text (name) : NULL;

  self->error = g_error_copy (error);
  if (name != NULL)
    /* Translators: an engine's name. The cause follows. */
    g_prefix_error (&self->error, _ ("%s could not move. "), isolated);
  ql_game_runner_update (self);
  g_signal_emit_by_name (self, "failed", error);
}

static void
on_failed (QlGameRunner *self, const GError *error, QlPlayer *player)
{
  if (player == self->asked)
    stall (self, error, player != self->players[QL_SEAT_HOST] ? ql_player_get_name (player) : NULL);
}

static void
apply_reply (QlGameRunner *self, const QlTurnReply *reply)
{
  QlPoint moved = QL_POINT_NONE;

  for (int i = 0; i < reply->choice.n_actions; i++)
    {
      ql_game_state_apply (self->game, reply->choice.actions[i]);
      ql_clock_press (self->clock);
      if (reply->choice.actions[i].kind == QL_ACTION_MOVE)
        moved = reply->choice.actions[i].value;
    }
  g_signal_emit_by_name (self, "applied", reply);
  announce_edit (self, moved);
}

static gboolean
clocks_have_started (QlGameRunner *self)
{
  return self->policy.clock_starters == 0 ||
         ql_game_state_find_last_entry (self->game, self->policy.clock_starters) != NULL;
}

static void
take_reply (QlGameRunner *self, const QlTurnReply *reply)
{
  g_autoptr (GError) error = NULL;

  g_signal_emit_by_name (self, "replied", reply);
  if (self->policy.charges_stated_time)
    ql_clock_set_elapsed_ms (self->clock, reply->choice.time_ms);

  if (clocks_have_started (self) && ql_clock_has_run_out (self->clock))
    defeat_actor (self, QL_ENDING_TIME);
  else if (reply->choice.n_actions == 0)
    defeat_actor (self, QL_ENDING_RESIGNATION);
  else if (!ql_reply_check (reply, self->game, &error))
    on_failed (self, error, self->asked);
  else
    apply_reply (self, reply);
}

static void
on_replied (QlGameRunner *self, const QlTurnReply *reply, QlPlayer *player)
{
  if (player != self->asked || self->held != NULL)
    return;
  if (self->pace_timer == 0)
    {
      take_reply (self, reply);
      return;
    }
  self->held = g_memdup2 (reply, sizeof *reply);
  if (reply->result != NULL)
    ql_result_ref (reply->result);
}

static void
on_pace_passed (gpointer user_data)
{
  QlGameRunner *self = user_data;
  g_autoptr (QlTurnReply) held = g_steal_pointer (&self->held);

  self->pace_timer = 0;
  if (held != NULL)
    take_reply (self, held);
}

static void
on_progress (QlGameRunner *self, QlResult *result, QlPlayer *player)
{
  if (player != self->asked)
    return;
  g_clear_pointer (&self->progress, ql_result_unref);
  self->progress = ql_result_ref (result);
  g_signal_emit_by_name (self, "progress");
}

static gboolean
start_turn (QlGameRunner *self, GError **error)
{
  const QlSeatId seat = ql_game_state_get_actor (self->game);
  const QlTimeBudget budget = ql_clock_get_budget (self->clock, seat);
  QlTurn turn = { self->game };
  gint64 pace_ms = seat != QL_SEAT_HOST ? self->policy.pace_ms : 0;

  if (self->players[seat] == NULL)
    {
      g_set_error_literal (
          error, QL_ERROR, QL_ERROR_FAILED,
          _ ("A fair start needs an engine, and none that is installed plays this game"));
      return FALSE;
    }
  if (self->policy.charges_stated_time)
    ql_clock_set_elapsed_ms (self->clock, 0);
  if (budget.start_ms > 0)
    {
      /* Time for each move is given as a clock that each move refills. A move time would lift the
       * limits of an engine's level. */
      turn.clock_ms =
          MAX (ql_clock_get_left_ms (self->clock, ql_game_state_get_acting_color (self->game)), 1);
      turn.increment_ms = budget.is_per_action ? budget.start_ms : budget.increment_ms;
      if (!self->policy.charges_stated_time)
        pace_ms = MIN (pace_ms, turn.clock_ms / (budget.is_per_action ? 2 : PACE_SHARES));
    }
  if (!ql_player_start_turn (self->players[seat], &turn, error))
    return FALSE;

  self->asked = self->players[seat];
  if (pace_ms > 0)
    self->pace_timer = g_timeout_add_once (pace_ms, on_pace_passed, self);
  return TRUE;
}

void
ql_game_runner_update (QlGameRunner *self)
{
  g_autoptr (GError) error = NULL;

  self->paused = self->paused && ql_game_runner_allows (self, QL_ALLOW_PAUSE);
  if (self->paused || self->error != NULL || ql_game_state_is_over (self->game))
    withdraw_turn (self);
  else if (self->asked == NULL && !start_turn (self, &error))
    {
      stall (self, error, NULL);
      return;
    }

  if (self->asked != NULL && clocks_have_started (self))
    ql_clock_run (self->clock,
                  self->policy.charges_stated_time ? PATIENCE_MS + self->policy.pace_ms : 0);
  else
    ql_clock_stop (self->clock);
  g_signal_emit_by_name (self, "changed");
}

void
ql_game_runner_set_paused (QlGameRunner *self, gboolean paused)
{
  if (self->paused == !!paused || !ql_game_runner_allows (self, QL_ALLOW_PAUSE))
    return;
  self->paused = !!paused;
  if (ql_clock_get_running (self->clock) != QL_COLOR_NONE)
    {
      ql_clock_stop (self->clock);
      g_signal_emit_by_name (self, "edited");
    }
  ql_game_runner_update (self);
}

void
ql_game_runner_pause_clocks (QlGameRunner *self)
{
  if (ql_clock_get_running (self->clock) != QL_COLOR_NONE)
    ql_game_runner_set_paused (self, TRUE);
}

static void
on_draw_answered (QlGameRunner *self, gboolean accepts, QlPlayer *player)
{
  if (player != self->offeree)
    return;
  self->offeree = NULL;
  if (accepts)
    {
      ql_game_runner_conclude (self, (QlVerdict){ QL_OUTCOME_DRAW, QL_ENDING_AGREEMENT });
      return;
    }
  self->draw_offer = QL_DRAW_DECLINED;
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "draw-declined");
}

gboolean
ql_game_runner_can_offer_draw (QlGameRunner *self)
{
  return self->asked != NULL && self->draw_offer == QL_DRAW_NOT_OFFERED &&
         ql_opening_state_is_over (ql_game_state_get_opening (self->game)) &&
         ql_game_state_get_n_moves (self->game) > 0;
}

void
ql_game_runner_offer_draw (QlGameRunner *self)
{
  if (!ql_game_runner_can_offer_draw (self))
    return;
  self->draw_offer = QL_DRAW_OFFERED;
  self->offeree = self->players[ql_game_state_get_seat (
      self->game, ql_color_opponent (ql_game_state_get_acting_color (self->game)))];
  if (ql_player_consider_draw (self->offeree, self->game))
    g_signal_emit_by_name (self, "changed");
  else
    on_draw_answered (self, FALSE, self->offeree);
}

static void
seat_player (QlGameRunner *self, QlSeatId seat, QlPlayer *player)
{
  if (self->players[seat] != NULL)
    g_signal_handlers_disconnect_by_data (self->players[seat], self);
  g_set_object (&self->players[seat], player);
  if (player == NULL)
    return;
  g_signal_connect_swapped (player, "replied", G_CALLBACK (on_replied), self);
  g_signal_connect_swapped (player, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (player, "progress", G_CALLBACK (on_progress), self);
  g_signal_connect_swapped (player, "draw-answered", G_CALLBACK (on_draw_answered), self);
  ql_player_begin_game (player, self->game);
}

static void
empty_seats (QlGameRunner *self)
{
  forget_turn (self);
  for (QlSeatId seat = 0; seat < QL_N_SEATS; seat++)
    seat_player (self, seat, NULL);
}

void
ql_game_runner_set_game (
    QlGameRunner *self, QlGameState *game, QlPlayer *first, QlPlayer *second, gboolean paused)
{
  /* These may be the last game's players. */
  g_autoptr (QlPlayer) kept_first = g_object_ref (first);
  g_autoptr (QlPlayer) kept_second = g_object_ref (second);

  empty_seats (self);
  g_clear_pointer (&self->game, ql_game_state_free);
  self->game = game;
  self->paused = paused;
  ql_clock_set_game (self->clock, game);
  seat_player (self, QL_SEAT_FIRST, kept_first);
  seat_player (self, QL_SEAT_SECOND, kept_second);
}

void
ql_game_runner_set_player (QlGameRunner *self, QlSeatId seat, QlPlayer *player)
{
  if (seat == ql_game_state_get_actor (self->game) || self->draw_offer != QL_DRAW_NOT_OFFERED)
    forget_turn (self);
  if (player != self->players[seat])
    seat_player (self, seat, player);
}

void
ql_game_runner_set_policy (QlGameRunner *self, QlGamePolicy policy)
{
  self->policy = policy;
}

gboolean
ql_game_runner_allows (QlGameRunner *self, QlPermissions permission)
{
  return (self->policy.allowed & permission) != 0;
}

QlGameState *
ql_game_runner_get_game (QlGameRunner *self)
{
  return self->game;
}

QlClock *
ql_game_runner_get_clock (QlGameRunner *self)
{
  return self->clock;
}

QlPlayer *
ql_game_runner_get_player (QlGameRunner *self, QlSeatId seat)
{
  return self->players[seat];
}

gboolean
ql_game_runner_is_waiting (QlGameRunner *self)
{
  return self->asked != NULL;
}

QlResult *
ql_game_runner_get_progress (QlGameRunner *self)
{
  return self->progress;
}

gboolean
ql_game_runner_get_paused (QlGameRunner *self)
{
  return self->paused;
}

const GError *
ql_game_runner_get_error (QlGameRunner *self)
{
  return self->error;
}

QlDrawOffer
ql_game_runner_get_draw_offer (QlGameRunner *self)
{
  return self->draw_offer;
}

static void
ql_game_runner_finalize (GObject *object)
{
  QlGameRunner *self = QL_GAME_RUNNER (object);

  empty_seats (self);
  ql_clock_free (self->clock);
  g_clear_pointer (&self->game, ql_game_state_free);

  G_OBJECT_CLASS (ql_game_runner_parent_class)->finalize (object);
}

static void
ql_game_runner_class_init (QlGameRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_game_runner_finalize;
  ql_signal_new ("progress", QL_TYPE_GAME_RUNNER, G_TYPE_NONE);
  ql_signal_new ("replied", QL_TYPE_GAME_RUNNER, G_TYPE_POINTER);
  ql_signal_new ("applied", QL_TYPE_GAME_RUNNER, G_TYPE_POINTER);
  ql_signal_new ("edited", QL_TYPE_GAME_RUNNER, G_TYPE_NONE);
  ql_signal_new ("changed", QL_TYPE_GAME_RUNNER, G_TYPE_NONE);
  ql_signal_new ("moved", QL_TYPE_GAME_RUNNER, G_TYPE_INT);
  ql_signal_new ("finished", QL_TYPE_GAME_RUNNER, G_TYPE_NONE);
  ql_signal_new ("failed", QL_TYPE_GAME_RUNNER, G_TYPE_ERROR);
  ql_signal_new ("draw-declined", QL_TYPE_GAME_RUNNER, G_TYPE_NONE);
}

static void
ql_game_runner_init (QlGameRunner *self)
{
  self->clock = ql_clock_new (on_time_up, self);
}

QlGameRunner *
ql_game_runner_new (void)
{
  return g_object_new (QL_TYPE_GAME_RUNNER, NULL);
}
