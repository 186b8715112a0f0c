/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's search for a hint. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/play/ql-session-private.h"

#define HINT_TIME_MS 1000

void
ql_session_forget_hint (QlSession *self)
{
  g_clear_pointer (&self->hint_search, ql_search_drop);
  self->hint = (QlGameAction){ QL_ACTION_NONE };
}

/* One of @act and @error is NULL. */
static void
give_hint (gpointer user_data, const QlGameAction *act, const GError *error)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);
  g_autofree char *message = NULL;

  self->hint_search = NULL;
  if (act != NULL)
    {
      self->hint = *act;
      ql_session_note_help (self);
      g_signal_emit_by_name (self, "changed");
      return;
    }

  /* Translators: the cause follows. */
  message = g_strdup_printf (_ ("There is no hint. %s"), error->message);
  ql_session_report_failure (self, message);
}

static void
on_move_found (QlResult *result, const GError *error, gpointer self)
{
  give_hint (self,
             result != NULL ? &(QlGameAction){ QL_ACTION_MOVE, ql_result_get_move (result) } : NULL,
             error);
}

static void
on_chosen (const QlChoice *choice, const GError *error, gpointer self)
{
  give_hint (self, choice != NULL ? &choice->acts[0] : NULL, error);
}

gboolean
ql_session_can_hint (QlSession *self)
{
  return ql_session_can_play (self) && self->hint_search == NULL;
}

void
ql_session_request_hint (QlSession *self)
{
  g_autoptr (QlPlayerSpec) adviser = NULL;
  g_autoptr (QlEngine) engine = NULL;
  g_autoptr (QlLimits) limits = NULL;
  g_autoptr (GError) error = NULL;

  if (!ql_session_can_hint (self))
    return;

  adviser = ql_session_choose_adviser (self);
  if (adviser == NULL)
    {
      ql_session_report_failure (
          self, _ ("There is no hint, because no installed engine plays this game"));
      return;
    }
  engine = ql_session_create_engine (self, adviser, &error);
  if (engine == NULL)
    {
      give_hint (self, NULL, error);
      return;
    }

  limits = ql_session_create_limits (self, adviser);
  ql_limits_set_move_time_ms (limits, HINT_TIME_MS);
  ql_session_forget_hint (self);
  if (ql_opening_state_is_over (&self->view_procedure))
    self->hint_search = ql_search_start (engine, self->view, limits, 0, NULL, on_move_found, self);
  else
    self->hint_search = ql_search_start_choice (engine, &self->view_procedure, self->view, limits,
                                                0, on_chosen, self);
  g_signal_emit_by_name (self, "changed");
}

gboolean
ql_session_is_hint_pending (QlSession *self)
{
  return self->hint_search != NULL;
}

QlGameAction
ql_session_get_hinted_act (QlSession *self)
{
  return self->hint;
}

QlPoint
ql_session_get_hint (QlSession *self)
{
  return self->hint.kind == QL_ACTION_MOVE || self->hint.kind == QL_ACTION_OFFER ? self->hint.value
                                                                                 : QL_POINT_NONE;
}
