/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/checks/ql-conformance-run.h"

#include <glib/gi18n.h>

#define NODES 1000
#define MOVE_TIME_MS 100

typedef struct
{
  GThread *thread;
  gint used_other_thread;
} ProgressWatch;

static void
tell (const QlConformanceRun *self, QlCheckEvent event, const char *text)
{
  if (self->candidate->on_event != NULL)
    self->candidate->on_event (event, text, self->candidate->event_data);
}

/* Creates the engine, and sets the first game that it plays. */
static gboolean
start (QlConformanceRun *self, GError **error)
{
  /* Gomocup's two sizes come first, and a program has to play one of them. */
  static const int sizes[] = { 15, 20, 22, 21, 19, 18, 17, 16, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5 };
  const gsize n_sizes = ql_engine_info_runs_programs (self->info) ? 2 : G_N_ELEMENTS (sizes);

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    for (gsize i = 0; i < n_sizes; i++)
      {
        if (!ql_engine_info_supports (self->info, rule, sizes[i], NULL))
          continue;
        if (self->engine == NULL)
          self->engine = ql_roster_create_engine (self->candidate->roster, self->candidate->player,
                                                  rule, sizes[i], error);
        if (self->engine == NULL || ql_conformance_run_set_game (self, rule, sizes[i], ""))
          return self->engine != NULL;
      }

  if (self->refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&self->refusal));
  else
    g_set_error_literal (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                         _ ("Its rules and sizes leave no game to play"));
  return FALSE;
}

QlConformanceRun *
ql_conformance_run_new (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) self = g_new0 (QlConformanceRun, 1);

  self->candidate = candidate;
  self->info = ql_roster_get_info (candidate->roster, candidate->player);
  self->moves = g_string_new (NULL);
  self->cancellable = g_cancellable_new ();
  self->limits = ql_player_spec_dup_limits (candidate->player);
  if (ql_limits_get_nodes (self->limits) == 0)
    ql_limits_set_nodes (self->limits, NODES);
  if (ql_limits_get_move_time_ms (self->limits) == 0)
    ql_limits_set_move_time_ms (self->limits, MOVE_TIME_MS);

  if (!ql_roster_load (candidate->roster, self->info, error) || !start (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
ql_conformance_run_free (QlConformanceRun *self)
{
  tell (self, QL_CHECK_EVENT_OTHER_WORK, "");
  g_clear_object (&self->engine);
  g_clear_pointer (&self->position, ql_position_unref);
  g_clear_pointer (&self->result, ql_result_unref);
  g_clear_error (&self->refusal);
  g_string_free (self->moves, TRUE);
  g_object_unref (self->cancellable);
  ql_limits_free (self->limits);
  g_free (self);
}

void
ql_conformance_run_choose_level (QlConformanceRun *self, int turn)
{
  if (ql_player_spec_get_level (self->candidate->player) == 0)
    ql_limits_set_level (self->limits, 1 + turn % ql_engine_info_get_n_levels (self->info));
}

void
ql_conformance_run_note (const QlConformanceRun *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  tell (self, QL_CHECK_EVENT_NOTE, text);
}

static void
play (QlConformanceRun *self, QlPoint move)
{
  g_autoptr (QlPosition) before = self->position;
  char text[QL_POINT_TEXT_SIZE];

  self->position = ql_position_play (before, move, NULL);
  g_string_append_printf (self->moves, "%s%s", self->moves->len > 0 ? " " : "",
                          ql_point_format (move, text));
}

void
ql_conformance_run_advance (QlConformanceRun *self, const char *moves)
{
  while (*moves != '\0')
    play (self, ql_point_parse (moves + (*moves == ' '), &moves));
}

/* Asks for a first move. A failure that is no refusal is left for the check to meet. */
static gboolean
program_accepts_game (QlConformanceRun *self)
{
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (QlResult) result =
      ql_engine_search (self->engine, self->position, self->limits, NULL, NULL, NULL, &error);

  if (!g_error_matches (error, QL_ERROR, QL_ERROR_PROTOCOL) &&
      !g_error_matches (error, QL_ERROR, QL_ERROR_UNAVAILABLE))
    return TRUE;
  if (self->refusal == NULL)
    self->refusal = g_steal_pointer (&error);
  return FALSE;
}

gboolean
ql_conformance_run_set_game (QlConformanceRun *self, QlRule rule, int size, const char *moves)
{
  g_autoptr (QlPosition) empty = ql_position_new (rule, size, NULL);

  if (empty == NULL || !ql_engine_info_supports (self->info, rule, size, NULL))
    return FALSE;
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = g_steal_pointer (&empty);
  g_string_truncate (self->moves, 0);

  if (ql_engine_info_runs_programs (self->info) && !self->is_accepted[rule][size])
    {
      tell (self, QL_CHECK_EVENT_OTHER_WORK, "");
      self->is_accepted[rule][size] = program_accepts_game (self);
      if (!self->is_accepted[rule][size])
        return FALSE;
    }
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

/* Leaves out a flag whose @value is no more than the one that it has when @unset. */
static void
add_flag (GString *flags, const char *name, guint64 value, guint64 unset)
{
  if (value > unset)
    g_string_append_printf (flags, "--%s %" G_GUINT64_FORMAT " ", name, value);
}

char *
ql_conformance_run_dup_flags (const QlConformanceRun *self)
{
  GString *flags = g_string_new (NULL);

  add_flag (flags, "level", ql_limits_get_level (self->limits), 0);
  add_flag (flags, "depth", ql_limits_get_depth (self->limits), 0);
  add_flag (flags, "nodes", ql_limits_get_nodes (self->limits), 0);
  add_flag (flags, "time-ms", ql_limits_get_move_time_ms (self->limits), 0);
  add_flag (flags, "threads", ql_limits_get_threads (self->limits), 1);
  add_flag (flags, "lines", ql_limits_get_lines (self->limits), 1);
  g_string_append_printf (flags, "--seed %" G_GUINT64_FORMAT " --rule %s --size %d --moves '%s'",
                          ql_limits_get_seed (self->limits),
                          ql_rule_to_string (ql_position_get_rule (self->position)),
                          ql_position_get_size (self->position), self->moves->str);
  return g_string_free (flags, FALSE);
}

gboolean
ql_conformance_run_search (QlConformanceRun *self, GError **error)
{
  ProgressWatch watch = { .thread = g_thread_self () };
  g_autofree char *flags = ql_conformance_run_dup_flags (self);
  char text[QL_POINT_TEXT_SIZE];

  tell (self, QL_CHECK_EVENT_SEARCH, flags);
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
  g_prefix_error (error, "%s: ", flags);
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
