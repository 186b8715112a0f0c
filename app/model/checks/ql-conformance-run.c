/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/checks/ql-conformance-run.h"

#include <glib/gi18n.h>

#define NODES 1000
#define MOVE_TIME_MS 100
#define USUAL_SIZE 15

typedef struct
{
  GThread *thread;
  gint used_other_thread;
} ProgressWatch;

static gboolean
set_any_game (QlConformanceRun *self)
{
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      if (ql_conformance_run_set_game (self, rule, USUAL_SIZE, ""))
        return TRUE;
      for (int size = QL_MAX_SIZE; size >= QL_MIN_SIZE; size--)
        if (ql_conformance_run_set_game (self, rule, size, ""))
          return TRUE;
    }
  return FALSE;
}

QlConformanceRun *
ql_conformance_run_new (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) self = g_new0 (QlConformanceRun, 1);

  self->candidate = candidate;
  self->cancellable = g_cancellable_new ();
  self->limits = ql_limits_new ();
  ql_limits_set_nodes (self->limits, NODES);
  ql_limits_set_move_time_ms (self->limits, MOVE_TIME_MS);

  self->engine = ql_engine_info_create (candidate->info, error);
  if (self->engine == NULL)
    return NULL;
  if (!set_any_game (self))
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                           _ ("Its rules and sizes leave no game to play"));
      return NULL;
    }
  return g_steal_pointer (&self);
}

void
ql_conformance_run_free (QlConformanceRun *self)
{
  g_clear_object (&self->engine);
  g_clear_pointer (&self->position, ql_position_unref);
  g_clear_pointer (&self->result, ql_result_unref);
  g_object_unref (self->cancellable);
  ql_limits_free (self->limits);
  g_free (self);
}

static void
play (QlConformanceRun *self, QlPoint move)
{
  g_autoptr (QlPosition) before = self->position;

  self->position = ql_position_play (before, move, NULL);
}

void
ql_conformance_run_advance (QlConformanceRun *self, const char *moves)
{
  while (*moves != '\0')
    play (self, ql_point_parse (moves + (*moves == ' '), &moves));
}

gboolean
ql_conformance_run_set_game (QlConformanceRun *self, QlRule rule, int size, const char *moves)
{
  g_autoptr (QlPosition) empty = ql_position_new (rule, size, NULL);

  if (empty == NULL || !ql_engine_info_supports (self->candidate->info, rule, size, NULL))
    return FALSE;
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = g_steal_pointer (&empty);
  ql_conformance_run_advance (self, moves);
  return TRUE;
}

static void
watch_progress (QlResult *result, gpointer data)
{
  ProgressWatch *watch = data;

  if (g_thread_self () != watch->thread)
    g_atomic_int_set (&watch->used_other_thread, TRUE);
}

/* Says where it went wrong, as flags that `quinline-cli move` takes. */
static void
add_position (const QlConformanceRun *self, GError **error)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  for (int i = 0; i < ql_position_get_n_stones (self->position); i++)
    g_string_append (moves, ql_point_format (ql_position_get_stone (self->position, i), text));
  g_prefix_error (error, "--rule %s --size %d --moves '%s': ",
                  ql_rule_to_string (ql_position_get_rule (self->position)),
                  ql_position_get_size (self->position), moves->str);
}

gboolean
ql_conformance_run_search (QlConformanceRun *self, GError **error)
{
  ProgressWatch watch = { .thread = g_thread_self () };
  char text[QL_POINT_TEXT_SIZE];

  g_clear_pointer (&self->result, ql_result_unref);
  self->result = ql_engine_search (self->engine, self->position, self->limits, watch_progress,
                                   &watch, self->cancellable, error);

  if (self->result != NULL)
    {
      const QlPoint move = ql_result_get_move (self->result);

      if (ql_position_get_foul_at (self->position, move) != QL_FOUL_NONE)
        g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE,
                     _ ("It played %s, which is forbidden to Black"), ql_point_format (move, text));
      else if (g_atomic_int_get (&watch.used_other_thread))
        g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED,
                             _ ("It reported progress from another thread than the search’s"));
      else
        return TRUE;
    }
  add_position (self, error);
  return FALSE;
}

gboolean
ql_conformance_run_play (QlConformanceRun *self, GError **error)
{
  if (!ql_conformance_run_search (self, error))
    return FALSE;
  play (self, ql_result_get_move (self->result));
  return TRUE;
}
