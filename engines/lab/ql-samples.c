/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-samples.h"

#include "ql-evaluation.h"

QlSamples *
ql_samples_new (void)
{
  QlSamples *self = g_new0 (QlSamples, 1);

  self->scores = g_array_new (FALSE, FALSE, sizeof (QlSample));
  self->score_terms = g_array_new (FALSE, FALSE, sizeof (QlScoreTerm));
  self->choices = g_array_new (FALSE, FALSE, sizeof (QlSample));
  self->move_terms = g_array_new (FALSE, FALSE, sizeof (QlMoveTerms));
  return self;
}

void
ql_samples_free (QlSamples *self)
{
  g_array_unref (self->scores);
  g_array_unref (self->score_terms);
  g_array_unref (self->choices);
  g_array_unref (self->move_terms);
  g_free (self);
}

void
ql_list_score_terms (const QlThreatBoard *board, GArray *terms)
{
  const QlScoreWeights *weights = &board->weights->score;
  const QlSide turn = board->board.turn;
  guint16 counts[sizeof *weights / sizeof (gint16)] = { 0 };
  QlThreat peaks[2] = { QL_THREAT_NONE, QL_THREAT_NONE };
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_cell_set_list (&board->board.points, board->board.size, cells);

  for (int i = 0; i < n_cells; i++)
    {
      const QlProfile *profiles = board->points[cells[i]].profiles;
      const QlThreat black = ql_profile_threat (profiles[QL_BLACK]);
      const QlThreat white = ql_profile_threat (profiles[QL_WHITE]);

      /* A point where nothing can be made counts as little as one that holds a stone: not at all.
       */
      for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
        if (profiles[side] != 0)
          counts[ql_weight_index (board->weights, &weights->points[side][ql_profile_combination (
                                                      profiles[side])][turn])]++;
      if (black != QL_THREAT_NONE || white != QL_THREAT_NONE)
        counts[ql_weight_index (board->weights, &weights->contests[black][white][turn])]++;
      peaks[QL_BLACK] = MAX (peaks[QL_BLACK], black);
      peaks[QL_WHITE] = MAX (peaks[QL_WHITE], white);
    }

  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (QlThreat threat = QL_THREAT_NONE + 1; threat < QL_N_THREATS; threat++)
      if (board->counts[side][threat] > 0)
        counts[ql_weight_index (board->weights, &weights->tallies[turn][side][threat][MIN (
                                                    board->counts[side][threat], QL_MAX_TALLY)])]++;
  counts[ql_weight_index (board->weights,
                          &weights->peaks[turn][peaks[QL_BLACK]][peaks[QL_WHITE]])]++;

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      g_array_append_vals (terms, &(QlScoreTerm){ i, counts[i] }, 1);
}

QlMoveTerms
ql_get_move_terms (const QlThreatBoard *board, gboolean threatened, QlCell move)
{
  const QlWeights *all = board->weights;
  const QlSide mover = board->board.turn;
  const QlMeritWeights *weights = &all->merit[mover][threatened];
  const QlProfile own = board->points[move].profiles[mover];
  const QlProfile other = board->points[move].profiles[ql_other (mover)];

  return (QlMoveTerms){ {
      ql_weight_index (all, &weights->points[0][ql_profile_combination (own)]),
      ql_weight_index (all, &weights->points[1][ql_profile_combination (other)]),
      ql_weight_index (all, &weights->contests[ql_profile_threat (own)][ql_profile_threat (other)]),
      ql_weight_index (all,
                       &weights->offsets[0][ql_offset_between (move, ql_last_move (board, mover))]),
      ql_weight_index (
          all,
          &weights->offsets[1][ql_offset_between (move, ql_last_move (board, ql_other (mover)))]),
  } };
}

static void
add_position (QlThreatBoard *board, const QlLabel *label, gpointer user_data)
{
  QlSamples *self = user_data;
  QlSample sample = { .first = self->score_terms->len, .chance = label->chance };

  if (label->n_moves > 0)
    {
      const QlSample choice = { .first = self->move_terms->len, .count = label->n_moves };

      for (int i = 0; i < label->n_moves; i++)
        {
          const QlMoveTerms terms = ql_get_move_terms (board, label->threatened, label->moves[i]);

          g_array_append_val (self->move_terms, terms);
        }
      g_array_append_val (self->choices, choice);
    }
  if (label->has_chance)
    {
      ql_list_score_terms (board, self->score_terms);
      sample.count = self->score_terms->len - sample.first;
      g_array_append_val (self->scores, sample);
    }
}

void
ql_samples_add_shard (QlSamples *self,
                      const QlShard *shard,
                      QlSplit split,
                      const QlLabelOptions *options)
{
  g_autofree QlWeights *weights = g_new0 (QlWeights, 1);

  ql_label_shard (shard, split, weights, options, add_position, self);
}
