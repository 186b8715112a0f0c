/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's searches: for an engine's move, and for a hint. */

#include "config.h"

#include <glib/gi18n.h>

#include "ql-labels.h"
#include "ql-repeats.h"
#include "ql-session-private.h"

#define HINT_TIME_MS 1000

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

static void
forget_hint (QlSession *self)
{
  g_clear_pointer (&self->hint_search, ql_search_drop);
  self->hint = QL_POINT_NONE;
}

void
ql_session_interrupt (QlSession *self)
{
  forget_hint (self);
  g_clear_error (&self->error);
  stop_thinking (self);
}

static void
report_failure (QlSession *self, const char *message)
{
  /* A handler of "changed" may clear the error that holds the message. */
  g_autofree char *copy = g_strdup (message);

  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "failed", copy);
}

static void
on_move_found (QlResult *result, const GError *error, gpointer user_data)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);
  g_autofree char *name = NULL;

  self->search = NULL;
  if (result != NULL)
    {
      ql_session_make_move (self, ql_result_get_move (result));
      if (ql_result_get_warning (result) != NULL)
        g_signal_emit_by_name (self, "failed", ql_result_get_warning (result));
      return;
    }

  /* The instance may be beyond repair, so a retry gets a new one. */
  g_clear_object (&ql_session_get_seat (self, ql_position_get_turn (self->last))->engine);
  name = ql_label_player (self, ql_position_get_turn (self->last));
  self->error = g_error_copy (error);
  /* Translators: an engine's name. The cause follows. */
  g_prefix_error (&self->error, _ ("%s could not move. "), name);
  set_progress (NULL, self);
  report_failure (self, self->error->message);
}

static QlEngine *
create_engine (QlSession *self, const QlPlayer *player, GError **error)
{
  return ql_roster_create_engine (self->roster, player, ql_record_get_rule (self->record),
                                  ql_record_get_size (self->record), error);
}

static QlLimits *
create_limits (QlSession *self, const QlPlayer *player)
{
  QlLimits *limits = ql_player_dup_limits (player);

  ql_limits_set_threads (limits, MAX (ql_limits_get_threads (limits), self->threads));
  return limits;
}

void
ql_session_set_history (QlSession *self, GListModel *games)
{
  g_set_object (&self->history, games);
}

static void
exclude_repeats (QlSession *self, const QlPlayer *player, QlLimits *limits)
{
  for (guint i = 0; self->history != NULL && i < g_list_model_get_n_items (self->history); i++)
    {
      g_autoptr (QlGame) game = g_list_model_get_item (self->history, i);

      ql_repeats_exclude (game, self->last, player, limits);
    }
  if (self->last_finished != NULL)
    ql_repeats_exclude (self->last_finished, self->last, player, limits);
}

static gboolean
start_thinking (QlSession *self)
{
  QlSeat *seat = ql_session_get_seat (self, ql_position_get_turn (self->last));
  g_autoptr (QlLimits) limits = create_limits (self, seat->player);

  if (seat->engine == NULL)
    seat->engine = create_engine (self, seat->player, &self->error);
  if (seat->engine == NULL)
    return FALSE;

  exclude_repeats (self, seat->player, limits);
  self->search = ql_search_start (seat->engine, self->last, limits,
                                  ql_session_has_human (self) ? 0 : self->pace_ms, set_progress,
                                  on_move_found, self);
  return TRUE;
}

void
ql_session_update (QlSession *self)
{
  if (ql_session_get_state (self) != QL_SESSION_THINKING)
    stop_thinking (self);
  else if (self->search == NULL && !start_thinking (self))
    {
      report_failure (self, self->error->message);
      return;
    }
  g_signal_emit_by_name (self, "changed");
}

void
ql_session_renew_engine (QlSession *self, const char *id)
{
  for (int i = 0; i < QL_N_SEATS; i++)
    if (g_strcmp0 (ql_player_get_engine_id (self->seats[i].player), id) == 0)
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

static void
on_hint_found (QlResult *result, const GError *error, gpointer user_data)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);
  g_autofree char *message = NULL;

  self->hint_search = NULL;
  if (result != NULL)
    {
      self->hint = ql_result_get_move (result);
      g_signal_emit_by_name (self, "changed");
      return;
    }

  /* Translators: the cause follows. */
  message = g_strdup_printf (_ ("There is no hint. %s"), error->message);
  report_failure (self, message);
}

gboolean
ql_session_can_hint (QlSession *self)
{
  return ql_session_can_play (self) && self->hint_search == NULL;
}

void
ql_session_request_hint (QlSession *self)
{
  g_autoptr (QlPlayer) adviser = NULL;
  g_autoptr (QlEngine) engine = NULL;
  g_autoptr (QlLimits) limits = NULL;
  g_autoptr (GError) error = NULL;
  QlEngineInfo *info;

  if (!ql_session_can_hint (self))
    return;

  info = ql_roster_choose (self->roster, self->hint_engine, ql_record_get_rule (self->record),
                           ql_record_get_size (self->record));
  if (info == NULL)
    {
      report_failure (self, _ ("There is no hint, because no installed engine plays this game"));
      return;
    }

  adviser = ql_player_new_engine (ql_engine_info_get_id (info), 0);
  engine = create_engine (self, adviser, &error);
  if (engine == NULL)
    {
      on_hint_found (NULL, error, self);
      return;
    }

  limits = create_limits (self, adviser);
  ql_limits_set_move_time_ms (limits, HINT_TIME_MS);
  self->hint = QL_POINT_NONE;
  self->hint_search = ql_search_start (engine, self->view, limits, 0, NULL, on_hint_found, self);
  g_signal_emit_by_name (self, "changed");
}

void
ql_session_cancel_hint (QlSession *self)
{
  forget_hint (self);
  g_signal_emit_by_name (self, "changed");
}

gboolean
ql_session_is_hint_pending (QlSession *self)
{
  return self->hint_search != NULL;
}

QlPoint
ql_session_get_hint (QlSession *self)
{
  return self->hint;
}
