/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint-search.h"

#include <glib/gi18n.h>

#include "model/base/ql-signals.h"

struct _QlHintSearch
{
  GObject parent_instance;

  QlSession *session;
  GCancellable *searching;
  QlGameAction action;
  QlHint *hint;
  QlHintStep step;

  /* Where it was asked for: the ply in view, and the end of the game then. */
  int ply;
  QlPosition *end;
  int n_entries;
};

G_DEFINE_FINAL_TYPE (QlHintSearch, ql_hint_search, G_TYPE_OBJECT)

static void
forget (QlHintSearch *self)
{
  ql_cancel_and_clear (&self->searching);
  self->action = (QlGameAction){ QL_ACTION_NONE };
  g_clear_pointer (&self->hint, g_free);
  g_clear_pointer (&self->end, ql_position_unref);
}

static void
follow_session (QlHintSearch *self)
{
  const QlGameState *game = ql_session_get_game (self->session);

  if (ql_game_state_get_position (game) != self->end ||
      ql_game_state_get_n_entries (game) != self->n_entries ||
      ql_session_get_state (self->session) == QL_SESSION_OVER ||
      ql_session_get_state (self->session) == QL_SESSION_THINKING)
    forget (self);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
is_in_view (QlHintSearch *self)
{
  return ql_session_get_ply (self->session) == self->ply;
}

/* One of @action and @error is NULL. */
static void
finish (QlHintSearch *self, const QlGameAction *action, const GError *error)
{
  /* Translators: the cause follows. */
  g_autofree char *message =
      error != NULL ? g_strdup_printf (_ ("There is no hint. %s"), error->message) : NULL;

  g_clear_object (&self->searching);
  if (action != NULL)
    {
      self->action = *action;
      self->step = self->hint != NULL ? QL_HINT_STEP_IDEA : QL_HINT_STEP_MOVE;
      ql_session_note_help (self->session);
    }
  g_signal_emit_by_name (self, "changed");
  if (message != NULL)
    g_signal_emit_by_name (self, "failed", message);
}

static void
on_hint_found (GObject *analyzer, GAsyncResult *answer, gpointer data)
{
  QlHintSearch *self = data;
  g_autoptr (GError) error = NULL;
  const QlHint *hint = ql_hint_find_finish (QL_ANALYZER (analyzer), answer, &error);

  if (ql_error_is_cancelled (error))
    return;
  self->hint = g_memdup2 (hint, sizeof *hint);
  finish (self, hint != NULL ? &(QlGameAction){ QL_ACTION_MOVE, hint->explanation.move } : NULL,
          error);
}

static void
on_opening_chosen (GObject *analyzer, GAsyncResult *answer, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autofree QlChoice *choice = ql_analyzer_choose_finish (QL_ANALYZER (analyzer), answer, &error);

  if (!ql_error_is_cancelled (error))
    finish (self, choice != NULL ? &choice->actions[0] : NULL, error);
}

static void
search (QlHintSearch *self, QlAnalyzer *analyzer, const QlPlayerSpec *adviser, int threads)
{
  const QlGameState *game = ql_session_get_game (self->session);
  const QlOpeningState *opening = ql_session_get_opening_state (self->session);
  QlPosition *position = ql_session_get_position (self->session);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (adviser);

  forget (self);
  self->ply = ql_session_get_ply (self->session);
  self->end = ql_position_ref (ql_game_state_get_position (game));
  self->n_entries = ql_game_state_get_n_entries (game);
  self->searching = g_cancellable_new ();

  ql_limits_set_threads (limits, threads);
  ql_hint_complete_limits (limits);
  if (ql_opening_state_is_over (opening))
    ql_hint_find_async (analyzer, position, game, self->ply, limits, self->searching, on_hint_found,
                        self);
  else
    ql_analyzer_choose_async (analyzer, opening, position, limits, NULL, self->searching,
                              on_opening_chosen, self);
  g_signal_emit_by_name (self, "changed");
}

gboolean
ql_hint_search_can_start (QlHintSearch *self)
{
  return ql_session_can_play (self->session) && !ql_hint_search_is_pending (self) &&
         ql_game_runner_allows (ql_session_get_runner (self->session), QL_ALLOW_HINTS);
}

void
ql_hint_search_start (QlHintSearch *self)
{
  QlRoster *roster = ql_session_get_roster (self->session);
  const QlPosition *position = ql_session_get_position (self->session);
  g_autoptr (QlPlayerSpec) adviser = NULL;
  g_autoptr (QlAnalyzer) analyzer = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;
  int threads;

  if (!ql_hint_search_can_start (self))
    return;
  if (ql_hint_search_get_hint (self) != NULL)
    {
      self->step = ql_hint_steps_get_next (self->hint, self->step);
      g_signal_emit_by_name (self, "changed");
      return;
    }
  g_object_get (ql_session_get_seating (self->session), "hint-engine", &id, "threads", &threads,
                NULL);
  adviser = ql_analyzer_choose_player (roster, id, position, &error);
  if (adviser != NULL)
    analyzer = ql_analyzer_new_with_solver (roster, adviser, ql_position_get_rule (position),
                                            ql_position_get_size (position), &error);
  if (analyzer != NULL)
    search (self, analyzer, adviser, threads);
  else
    {
      forget (self);
      finish (self, NULL, error);
    }
}

gboolean
ql_hint_search_is_pending (QlHintSearch *self)
{
  return self->searching != NULL && is_in_view (self);
}

const QlHint *
ql_hint_search_get_hint (QlHintSearch *self)
{
  return is_in_view (self) ? self->hint : NULL;
}

QlHintStep
ql_hint_search_get_step (QlHintSearch *self)
{
  return self->step;
}

QlGameAction
ql_hint_search_get_action (QlHintSearch *self)
{
  return is_in_view (self) && self->step == QL_HINT_STEP_MOVE ? self->action
                                                              : (QlGameAction){ QL_ACTION_NONE };
}

QlPoint
ql_hint_search_get_point (QlHintSearch *self)
{
  const QlGameAction hint = ql_hint_search_get_action (self);

  return hint.kind == QL_ACTION_MOVE || hint.kind == QL_ACTION_OFFER ? hint.value : QL_POINT_NONE;
}

gboolean
ql_hint_search_can_go_back (QlHintSearch *self)
{
  return ql_hint_search_get_hint (self) != NULL && self->hint->safe_ply >= 0 &&
         ql_game_runner_allows (ql_session_get_runner (self->session), QL_ALLOW_UNDO);
}

void
ql_hint_search_go_back (QlHintSearch *self)
{
  if (!ql_hint_search_can_go_back (self))
    return;
  ql_session_look_at (self->session, self->hint->safe_ply);
  ql_session_play_from_here (self->session);
}

static void
ql_hint_search_finalize (GObject *object)
{
  forget (QL_HINT_SEARCH (object));

  G_OBJECT_CLASS (ql_hint_search_parent_class)->finalize (object);
}

static void
ql_hint_search_class_init (QlHintSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_hint_search_finalize;
  ql_signal_new ("changed", QL_TYPE_HINT_SEARCH, G_TYPE_NONE);
  ql_signal_new ("failed", QL_TYPE_HINT_SEARCH, G_TYPE_STRING);
}

static void
ql_hint_search_init (QlHintSearch *self)
{
}

QlHintSearch *
ql_hint_search_new (QlSession *session)
{
  QlHintSearch *self = g_object_new (QL_TYPE_HINT_SEARCH, NULL);

  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  return self;
}
