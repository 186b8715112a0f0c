/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-duel.h"

#include "ql-lab.h"
#include "ql-openings.h"

#define JUDGE_NODES 4000
#define HASH_BYTES (1 << 20)

gboolean
ql_duel_init (QlDuel *self, const char *id, const char *rule, int size, GError **error)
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
ql_duel_clear (QlDuel *self)
{
  g_clear_object (&self->engines[0]);
  g_clear_object (&self->engines[1]);
  g_clear_object (&self->judge);
  g_clear_pointer (&self->empty_board, ql_position_unref);
  g_clear_pointer (&self->limits, ql_limits_free);
}

/* A game ends as soon as the engine to move announces a forced five. */
static gboolean
play_game (const QlDuel *self, QlPosition *opening, int mover, double *score, GError **error)
{
  g_autoptr (QlPosition) position = ql_position_ref (opening);

  ql_engine_reset (self->engines[0]);
  ql_engine_reset (self->engines[1]);
  *score = 0.5;
  for (; ql_position_get_outcome (position) == QL_OUTCOME_NONE &&
         ql_position_get_n_stones (position) < QL_LAB_MAX_STONES;
       mover ^= 1)
    {
      g_autoptr (QlPosition) before = g_steal_pointer (&position);
      g_autoptr (QlResult) result =
          ql_engine_search (self->engines[mover], before, self->limits, NULL, NULL, NULL, error);

      if (result == NULL)
        return FALSE;
      position = ql_position_play (before, ql_result_get_move (result), NULL);
      if (ql_result_get_mate (result, 0) > 0 ||
          ql_position_get_losing_foul (position) != QL_FOUL_NONE)
        {
          *score = (ql_result_get_mate (result, 0) > 0) == (mover == 0);
          break;
        }
    }
  return TRUE;
}

gboolean
ql_duel_play_pair (const QlDuel *self, guint64 seed, double *score, GError **error)
{
  g_autoptr (QlLimits) judging = ql_limits_new ();
  g_autoptr (QlPosition) opening = NULL;
  double scores[2];

  ql_limits_set_nodes (judging, JUDGE_NODES);
  ql_limits_set_hash_bytes (judging, HASH_BYTES);
  ql_limits_set_seed (self->limits, seed);
  opening = ql_draw_opening (self->empty_board, self->judge, judging, &(QlRandom){ ql_mix (seed) },
                             error);
  if (opening == NULL || !play_game (self, opening, 0, &scores[0], error) ||
      !play_game (self, opening, 1, &scores[1], error))
    return FALSE;
  *score = (scores[0] + scores[1]) / 2;
  return TRUE;
}
