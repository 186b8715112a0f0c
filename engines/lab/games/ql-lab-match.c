/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/games/ql-lab-match.h"

#include "lab/base/ql-lab.h"
#include "lab/games/ql-game-line.h"
#include "lab/games/ql-random-openings.h"

/* A longer game counts as drawn: it would take long and is seldom won. */
#define MAX_MOVES 140
#define JUDGE_NODES 4000
#define HASH_BYTES (1 << 20)

gboolean
ql_lab_match_init (QlLabMatch *self, const char *id, const char *rule, int size, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);

  self->limits = ql_limits_new ();
  ql_limits_set_hash_bytes (self->limits, HASH_BYTES);
  return (self->empty_board = ql_lab_empty_board (rule, size, error)) != NULL &&
         (self->engines[0] = ql_lab_create_engine (registry, id, error)) != NULL &&
         (self->engines[1] = ql_lab_create_engine (registry, id, error)) != NULL &&
         (self->judge = ql_lab_create_engine (registry, "pvs", error)) != NULL;
}

void
ql_lab_match_clear (QlLabMatch *self)
{
  g_clear_object (&self->engines[0]);
  g_clear_object (&self->engines[1]);
  g_clear_object (&self->judge);
  g_clear_pointer (&self->empty_board, ql_position_unref);
  g_clear_pointer (&self->limits, ql_limits_free);
}

/* The first engine plays @color. */
static gboolean
play_game (
    const QlLabMatch *self, QlPosition *opening, QlColor color, int *half_points, GError **error)
{
  g_autoptr (QlGameLine) line = ql_game_line_new (opening);

  ql_engine_reset (self->engines[0]);
  ql_engine_reset (self->engines[1]);
  if (!ql_game_line_play_out (line, self->engines[color != QL_COLOR_BLACK],
                              self->engines[color == QL_COLOR_BLACK], self->limits, MAX_MOVES,
                              error))
    return FALSE;
  *half_points = ql_game_line_get_half_points (line, color);
  return TRUE;
}

gboolean
ql_lab_match_play_pair (const QlLabMatch *self, guint64 seed, QlTally *tally, GError **error)
{
  g_autoptr (QlLimits) judging = ql_limits_new ();
  g_autoptr (QlPosition) opening = NULL;
  int half_points[2];

  ql_limits_set_nodes (judging, JUDGE_NODES);
  ql_limits_set_hash_bytes (judging, HASH_BYTES);
  ql_limits_set_seed (self->limits, seed);
  opening = ql_draw_opening (self->empty_board, self->judge, judging, &(QlRandom){ ql_mix (seed) },
                             error);
  if (opening == NULL || !play_game (self, opening, QL_COLOR_BLACK, &half_points[0], error) ||
      !play_game (self, opening, QL_COLOR_WHITE, &half_points[1], error))
    return FALSE;
  ql_tally_add_game (tally, half_points[0]);
  ql_tally_add_game (tally, half_points[1]);
  tally->pairs[half_points[0] + half_points[1]]++;
  return TRUE;
}
