/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-pbrain.h"
#include "cli/pbrain/ql-wire.h"
#include "cli/ql-output.h"
#include "model/analysis/ql-opening-chooser.h"

struct _QlThought
{
  QlPbrain *brain;
  QlLimits *limits;
  GCancellable *cancellable;
  guint timer;
  gint64 start_us;
  QlStones before; /* the board to go back to if no move comes */
};

/* The same for a program to read, as Rapfi has it. */
static void
report_in_detail (const QlResult *result, int line, int size)
{
  const int mate = ql_result_get_mate (result, line);
  g_autoptr (GString) points = g_string_new (NULL);
  int n_moves;
  const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

  for (int i = 0; i < n_moves; i++)
    {
      g_autofree char *point = ql_wire_format_point (moves[i], size);

      g_string_append_printf (points, " %s", point);
    }
  ql_wire_say ("INFO PV %d", line);
  ql_wire_say ("INFO NUMPV %d", ql_result_get_n_lines (result));
  ql_wire_say ("INFO DEPTH %d", ql_result_get_depth (result));
  ql_wire_say ("INFO TOTALNODES %" G_GINT64_FORMAT, ql_result_get_nodes (result));
  ql_wire_say ("INFO EVAL %s%d",
               mate > 0   ? "+M"
               : mate < 0 ? "-M"
                          : "",
               mate != 0 ? ABS (mate) : ql_result_get_score (result, line));
  ql_wire_say ("INFO WINRATE %.4f", ql_result_get_chance (result, line));
  ql_wire_say ("INFO BESTLINE%s", points->str);
  ql_wire_say ("INFO PV DONE");
}

static void
report (QlResult *result, gpointer user_data)
{
  const QlThought *self = user_data;

  for (int line = 0; line < ql_result_get_n_lines (result) && !self->brain->has_ended; line++)
    {
      const int mate = ql_result_get_mate (result, line);
      int n_moves;
      const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);
      g_autofree char *text = ql_format_points (moves, n_moves);

      ql_wire_say ("MESSAGE line %d depth %d %s %d nodes %" G_GINT64_FORMAT
                   " time %" G_GINT64_FORMAT " pv %s",
                   line + 1, ql_result_get_depth (result), mate != 0 ? "mate" : "score",
                   mate != 0 ? mate : ql_result_get_score (result, line),
                   ql_result_get_nodes (result), ql_result_get_time_ms (result), text);
      if (self->brain->terms.values[QL_TERM_SHOW_DETAIL] >= 2)
        report_in_detail (result, line, self->brain->board.size);
    }
}

static void
conclude (QlThought *self, const char *reply)
{
  QlPbrain *brain = self->brain;

  if (!brain->has_ended)
    ql_wire_say ("%s", reply);
  ql_terms_charge_move (&brain->terms, (g_get_monotonic_time () - self->start_us + 999) / 1000);
  brain->thought = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->cancellable);
  ql_limits_free (self->limits);
  g_free (self);
}

static char *
play (QlThought *self, QlPoint point)
{
  ql_stones_play (&self->brain->board, point, NULL);
  return ql_wire_format_point (point, self->brain->board.size);
}

static char *
fail (QlThought *self, const GError *error)
{
  self->brain->board = self->before;
  return g_strconcat ("ERROR ", error->message, NULL);
}

static void
on_result (GObject *engine, GAsyncResult *answer, gpointer user_data)
{
  QlThought *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (QlResult) result = ql_engine_search_finish (QL_ENGINE (engine), answer, &error);
  g_autofree char *reply = NULL;

  if (result != NULL && ql_result_get_warning (result) != NULL)
    ql_wire_say ("MESSAGE %s", ql_result_get_warning (result));
  if (result != NULL)
    report (result, self);
  reply = result != NULL ? play (self, ql_result_get_move (result)) : fail (self, error);
  conclude (self, reply);
}

/* Only taking Black ends a turn of Swap2 without a stone. */
static char *
play_choice (QlThought *self, const QlChoice *choice)
{
  g_auto (GStrv) points = g_new0 (char *, choice->n_acts + 1);
  int n_points = 0;

  for (int i = 0; i < choice->n_acts; i++)
    if (choice->acts[i].kind == QL_ACTION_MOVE)
      points[n_points++] = play (self, choice->acts[i].value);
  return n_points > 0 ? g_strjoinv (" ", points) : g_strdup ("SWAP");
}

static void
on_choice (GObject *engine, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree QlChoice *choice = ql_choose_finish (answer, &error);
  g_autofree char *reply =
      choice != NULL ? play_choice (user_data, choice) : fail (user_data, error);

  conclude (user_data, reply);
}

static void
choose_in_swap2 (QlThought *self, QlPosition *position)
{
  const QlStones *board = &self->brain->board;
  QlOpeningState procedure = ql_opening_state_begin (QL_OPENING_SWAP2);

  for (int i = 0; i < board->count; i++)
    {
      if (procedure.step->kind == QL_STEP_CHOOSE)
        ql_opening_state_advance (&procedure, (QlGameAction){ QL_ACTION_MORE }, NULL);
      ql_opening_state_advance (&procedure,
                                (QlGameAction){ QL_ACTION_MOVE, board->stones[i].point }, NULL);
    }
  ql_choose_async (self->brain->engine, &procedure, position, self->limits, self->cancellable,
                   on_choice, self);
}

static QlLimits *
create_limits (const QlPbrain *brain, gint64 allowance_ms, int n_lines)
{
  QlLimits *limits = ql_player_spec_dup_limits (brain->player);
  const int level = ql_limits_get_level (limits);
  const gint64 own_ms = ql_limits_get_move_time_ms (limits);
  const int size = brain->board.size;

  ql_terms_apply (&brain->terms, limits);
  /* A move time would lift a lower level's own limits, so there the timer alone keeps the time. */
  if (allowance_ms > 0 && (level == 0 || level == ql_engine_info_get_n_levels (brain->info)))
    ql_limits_set_move_time_ms (limits, own_ms > 0 ? MIN (own_ms, allowance_ms) : allowance_ms);
  if (n_lines > 0)
    ql_limits_set_lines (limits, n_lines);
  for (int x = 0; x < size; x++)
    for (int y = 0; y < size; y++)
      if (brain->blocked[x][y])
        ql_limits_exclude_move (limits, ql_point (x, size - 1 - y));
  return limits;
}

static void
on_time_up (gpointer user_data)
{
  QlThought *self = user_data;

  self->timer = 0;
  g_cancellable_cancel (self->cancellable);
}

static gboolean
prepare_engine (QlPbrain *brain, QlRule rule, int size, GError **error)
{
  if (brain->engine == NULL)
    brain->engine = ql_roster_create_engine (brain->roster, brain->player, rule, size, error);
  return brain->engine != NULL && ql_engine_info_supports (brain->info, rule, size, error);
}

gboolean
ql_pbrain_think (
    QlPbrain *self, const QlStones *board, QlQuestion question, int n_lines, GError **error)
{
  const gint64 start_us = g_get_monotonic_time ();
  gint64 allowance_ms = ql_terms_get_allowance_ms (&self->terms);
  g_autoptr (QlPosition) position = NULL;
  QlThought *thought;
  QlRule rule;

  if (!ql_terms_check (&self->terms, error) || !ql_terms_get_rule (&self->terms, &rule, error) ||
      (position = ql_stones_to_position (board, rule, error)) == NULL ||
      !prepare_engine (self, rule, board->size, error))
    return FALSE;

  self->thought = thought = g_new (QlThought, 1);
  *thought = (QlThought){ self, .cancellable = g_cancellable_new (), .start_us = start_us,
                          .before = self->board };
  self->board = *board;
  if (allowance_ms > 0)
    {
      allowance_ms = MAX (allowance_ms - (g_get_monotonic_time () - start_us) / 1000, 1);
      thought->timer = g_timeout_add_once (allowance_ms, on_time_up, thought);
    }
  thought->limits = create_limits (self, allowance_ms, n_lines);

  if (question == QL_QUESTION_SWAP2)
    choose_in_swap2 (thought, position);
  else
    ql_engine_search_async (self->engine, position, thought->limits,
                            self->terms.values[QL_TERM_SHOW_DETAIL] > 0 ? report : NULL, thought,
                            thought->cancellable, on_result, thought);
  return TRUE;
}

void
ql_pbrain_hurry (QlPbrain *self)
{
  if (self->thought != NULL)
    g_cancellable_cancel (self->thought->cancellable);
}
