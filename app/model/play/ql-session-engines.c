/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's search for an engine's turn. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-repeats.h"
#include "model/play/ql-session-labels.h"
#include "model/play/ql-session-private.h"

/* A pause between two engines takes at most one in this many of the time on the clock. */
#define PACE_SHARES 100

static void
set_progress (QlResult *result, gpointer user_data)
{
  QlSession *self = user_data;

  if (result == self->progress)
    return;
  g_clear_pointer (&self->progress, ql_result_unref);
  self->progress = result != NULL ? ql_result_ref (result) : NULL;
  g_object_notify (G_OBJECT (self), "progress");
}

static void
stop_thinking (QlSession *self)
{
  g_clear_pointer (&self->search, ql_search_drop);
  set_progress (NULL, self);
}

void
ql_session_interrupt (QlSession *self)
{
  ql_session_forget_hint (self);
  g_clear_pointer (&self->draw_search, ql_search_drop);
  self->draw_offer = QL_DRAW_NOT_OFFERED;
  g_clear_error (&self->error);
  stop_thinking (self);
}

void
ql_session_report_failure (QlSession *self, const char *message)
{
  /* A handler of "changed" may clear the error that holds the message. */
  g_autofree char *copy = g_strdup (message);

  ql_session_update_clock (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "failed", copy);
}

static void
stall (QlSession *self, const GError *error)
{
  const QlColor actor = ql_session_get_actor (self);
  g_autofree char *name = NULL;

  self->error = g_error_copy (error);
  if (actor != QL_COLOR_NONE)
    {
      /* The instance may be beyond repair, so a retry gets a new one. */
      g_clear_object (&ql_session_get_seat (self, actor)->engine);
      name = ql_label_player (self, actor);
      /* Translators: an engine's name. The cause follows. */
      g_prefix_error (&self->error, _ ("%s could not move. "), name);
    }
  set_progress (NULL, self);
  ql_session_report_failure (self, self->error->message);
}

static void
on_move_found (QlResult *result, const GError *error, gpointer user_data)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);

  self->search = NULL;
  if (result == NULL)
    {
      stall (self, error);
      return;
    }
  ql_session_commit (self, &(QlGameAction){ QL_ACTION_MOVE, ql_result_get_move (result) }, 1);
  if (ql_result_get_warning (result) != NULL)
    g_signal_emit_by_name (self, "failed", ql_result_get_warning (result));
}

static void
on_chosen (const QlChoice *choice, const GError *error, gpointer user_data)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);

  self->search = NULL;
  if (choice == NULL)
    stall (self, error);
  else
    ql_session_commit (self, choice->acts, choice->n_acts);
}

QlPlayerSpec *
ql_session_choose_adviser (QlSession *self)
{
  QlEngineInfo *info =
      ql_roster_choose (self->roster, self->hint_engine, ql_record_get_rule (self->record),
                        ql_record_get_size (self->record));

  return info != NULL ? ql_player_spec_new_engine (ql_engine_info_get_id (info), 0) : NULL;
}

QlEngine *
ql_session_create_engine (QlSession *self, const QlPlayerSpec *player, GError **error)
{
  return ql_roster_create_engine (self->roster, player, ql_record_get_rule (self->record),
                                  ql_record_get_size (self->record), error);
}

QlLimits *
ql_session_create_limits (QlSession *self, const QlPlayerSpec *player)
{
  QlLimits *limits = ql_player_spec_dup_limits (player);

  ql_limits_set_threads (limits, MAX (ql_limits_get_threads (limits), self->threads));
  return limits;
}

void
ql_session_set_history (QlSession *self, GListModel *games)
{
  g_set_object (&self->history, games);
}

static void
exclude_repeats (QlSession *self, const QlPlayerSpec *player, QlLimits *limits)
{
  for (guint i = 0; self->history != NULL && i < g_list_model_get_n_items (self->history); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (self->history, i);

      ql_repeats_exclude (game, self->last, player, limits);
    }
  if (self->last_finished != NULL)
    ql_repeats_exclude (self->last_finished, self->last, player, limits);
}

static gboolean
start_dealing (QlSession *self)
{
  g_autoptr (QlPlayerSpec) dealer = ql_session_choose_adviser (self);
  g_autoptr (QlEngine) engine = NULL;
  g_autoptr (QlLimits) limits = NULL;

  if (dealer == NULL)
    g_set_error_literal (
        &self->error, QL_ERROR, QL_ERROR_FAILED,
        _ ("A fair start needs an engine, and none that is installed plays this game"));
  else
    engine = ql_session_create_engine (self, dealer, &self->error);
  if (engine == NULL)
    return FALSE;

  limits = ql_player_spec_dup_limits (dealer);
  self->search =
      ql_search_start_choice (engine, &self->procedure, self->last, limits, 0, on_chosen, self);
  return TRUE;
}

/* Time for each move is given as a clock that each move refills: a move time would lift the limits
 * of the level. Returns the least time that the turn is to take. */
static int
apply_clock (QlSession *self, QlLimits *limits)
{
  const gint64 left_ms = ql_session_get_time_left_ms (self, ql_session_get_actor (self));
  const int pace_ms = ql_session_has_human (self) ? 0 : self->pace_ms;
  const int increment =
      self->control.kind == QL_CLOCK_PER_MOVE ? self->control.seconds : self->control.increment;

  if (self->control.kind == QL_CLOCK_NONE)
    return pace_ms;
  ql_limits_set_clock_ms (limits, MAX (left_ms, 1));
  ql_limits_set_increment_ms (limits, increment * (gint64) 1000);
  return MIN (pace_ms,
              self->control.kind == QL_CLOCK_PER_MOVE ? left_ms / 2 : left_ms / PACE_SHARES);
}

static gboolean
start_thinking (QlSession *self)
{
  QlSeat *seat = &self->seats[ql_session_get_acting_seat (self)];
  g_autoptr (QlLimits) limits = ql_session_create_limits (self, seat->player);
  const int least_ms = apply_clock (self, limits);

  if (seat->engine == NULL)
    seat->engine = ql_session_create_engine (self, seat->player, &self->error);
  if (seat->engine == NULL)
    return FALSE;

  if (ql_opening_state_is_over (&self->procedure))
    {
      exclude_repeats (self, seat->player, limits);
      self->search = ql_search_start (seat->engine, self->last, limits, least_ms, set_progress,
                                      on_move_found, self);
    }
  else
    self->search = ql_search_start_choice (seat->engine, &self->procedure, self->last, limits,
                                           least_ms, on_chosen, self);
  return TRUE;
}

void
ql_session_update (QlSession *self)
{
  const gboolean deals = ql_session_get_acting_seat (self) == QL_SEAT_HOST;

  if (ql_session_get_state (self) != QL_SESSION_THINKING)
    stop_thinking (self);
  else if (self->search == NULL && !(deals ? start_dealing (self) : start_thinking (self)))
    {
      ql_session_report_failure (self, self->error->message);
      return;
    }
  ql_session_update_clock (self);
  g_signal_emit_by_name (self, "changed");
}

void
ql_session_renew_engine (QlSession *self, const char *id)
{
  for (int i = 0; i < QL_N_SEATS; i++)
    if (g_strcmp0 (ql_player_spec_get_engine_id (self->seats[i].player), id) == 0)
      g_clear_object (&self->seats[i].engine);
}

QlResult *
ql_session_get_progress (QlSession *self)
{
  return self->progress;
}

const GError *
ql_session_get_error (QlSession *self)
{
  return self->error;
}

void
ql_session_retry (QlSession *self)
{
  g_clear_error (&self->error);
  ql_session_update (self);
}
