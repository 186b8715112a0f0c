/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-output.h"
#include "ql-pbrain.h"
#include "ql-wire.h"

#define OPENING_STONES 3
#define OPENING_TRIES 16
#define OPENING_REACH 7
#define MAX_TRY_MS 100

struct _QlThought
{
  QlPbrain *brain;
  QlQuestion question;
  QlRule rule;
  QlLimits *limits;
  GCancellable *cancellable;
  guint timer;
  gint64 start_us;

  /* The search for an even opening. */
  GRand *rand;
  int tries;
  QlStones candidate;
  double least_bias;
};

static void try_opening (QlThought *self);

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
  g_clear_pointer (&self->rand, g_rand_free);
  g_object_unref (self->cancellable);
  ql_limits_free (self->limits);
  g_free (self);
}

static char *
choose_move (QlThought *self, QlResult *result)
{
  QlStones *board = &self->brain->board;

  report (result, self);
  if (self->question == QL_QUESTION_COLOR && ql_result_get_chance (result, 0) < 0.5)
    return g_strdup ("SWAP");
  ql_stones_play (board, ql_result_get_move (result), NULL);
  return ql_wire_format_point (ql_result_get_move (result), board->size);
}

/* Keeps the most even opening on the board. NULL while another is being tried. */
static char *
choose_opening (QlThought *self, const QlResult *result)
{
  const double bias = ABS (ql_result_get_chance (result, 0) - 0.5);
  QlStones *board = &self->brain->board;
  g_auto (GStrv) points = g_new0 (char *, OPENING_STONES + 1);

  if (self->tries++ == 0 || bias < self->least_bias)
    {
      *board = self->candidate;
      self->least_bias = bias;
    }
  if (self->tries < OPENING_TRIES && !g_cancellable_is_cancelled (self->cancellable))
    {
      try_opening (self);
      return NULL;
    }

  for (int i = 0; i < OPENING_STONES; i++)
    points[i] = ql_wire_format_point (board->stones[i].point, board->size);
  return g_strjoinv (" ", points);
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
  if (result == NULL)
    reply = g_strconcat ("ERROR ", error->message, NULL);
  else if (self->question == QL_QUESTION_OPENING)
    reply = choose_opening (self, result);
  else
    reply = choose_move (self, result);
  if (reply != NULL)
    conclude (self, reply);
}

static void
search (QlThought *self, QlPosition *position)
{
  const gboolean is_watched =
      self->brain->terms.values[QL_TERM_SHOW_DETAIL] > 0 && self->question != QL_QUESTION_OPENING;

  ql_engine_search_async (self->brain->engine, position, self->limits, is_watched ? report : NULL,
                          self, self->cancellable, on_result, self);
}

static void
try_opening (QlThought *self)
{
  const int size = self->brain->board.size;
  const int reach = MIN (OPENING_REACH, size);
  const int left = g_rand_int_range (self->rand, 0, size - reach + 1);
  const int bottom = g_rand_int_range (self->rand, 0, size - reach + 1);
  g_autoptr (QlPosition) position = NULL;

  ql_stones_reset (&self->candidate, size);
  while (self->candidate.count < OPENING_STONES)
    {
      const int index = g_rand_int_range (self->rand, 0, reach * reach);

      ql_stones_play (&self->candidate, ql_point (left + index % reach, bottom + index / reach),
                      NULL);
    }
  position = ql_stones_to_position (&self->candidate, self->rule, NULL);
  search (self, position);
}

/* The tries share one move's time; on a clock, a tenth of what is left. */
static void
propose_opening (QlThought *self, gint64 allowance_ms)
{
  const gint64 clock_ms = ql_limits_get_clock_ms (self->limits);
  gint64 total_ms = allowance_ms > 0 ? allowance_ms : G_MAXINT;

  if (clock_ms > 0)
    total_ms = MIN (total_ms, clock_ms / 10);
  ql_limits_set_move_time_ms (self->limits, CLAMP (total_ms / OPENING_TRIES, 1, MAX_TRY_MS));
  self->rand = g_rand_new_with_seed (ql_limits_get_seed (self->limits));
  try_opening (self);
}

static QlLimits *
create_limits (const QlPbrain *brain, gint64 allowance_ms, int n_lines)
{
  QlLimits *limits = ql_player_dup_limits (brain->player);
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

  self->board = *board;
  self->thought = thought = g_new (QlThought, 1);
  *thought = (QlThought){ self, question, rule, .cancellable = g_cancellable_new (),
                          .start_us = start_us };
  if (allowance_ms > 0)
    {
      allowance_ms = MAX (allowance_ms - (g_get_monotonic_time () - start_us) / 1000, 1);
      thought->timer = g_timeout_add_once (allowance_ms, on_time_up, thought);
    }
  thought->limits = create_limits (self, allowance_ms, n_lines);

  if (question == QL_QUESTION_OPENING)
    propose_opening (thought, allowance_ms);
  else
    search (thought, position);
  return TRUE;
}

void
ql_pbrain_hurry (QlPbrain *self)
{
  if (self->thought != NULL)
    g_cancellable_cancel (self->thought->cancellable);
}
