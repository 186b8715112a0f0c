/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/linear/ql-samples.h"

#include "kit/evaluation/ql-linear-evaluation.h"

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
  QlThreatLevel top_threats[2] = { QL_THREAT_LEVEL_NONE, QL_THREAT_LEVEL_NONE };
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_cell_set_list (&board->board.points, board->board.size, cells);

  for (int i = 0; i < n_cells; i++)
    {
      const QlPointPattern *patterns = board->points[cells[i]].patterns;
      const QlThreatLevel black = ql_point_pattern_threat (patterns[QL_BLACK]);
      const QlThreatLevel white = ql_point_pattern_threat (patterns[QL_WHITE]);

      /* A point where no shape can be made adds no term, just like a point with a stone. */
      for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
        if (patterns[side] != 0)
          counts[ql_weight_index (
              board->weights,
              &weights->points[side][ql_point_pattern_combination (patterns[side])][turn])]++;
      if (black != QL_THREAT_LEVEL_NONE || white != QL_THREAT_LEVEL_NONE)
        counts[ql_weight_index (board->weights, &weights->threat_pairs[black][white][turn])]++;
      top_threats[QL_BLACK] = MAX (top_threats[QL_BLACK], black);
      top_threats[QL_WHITE] = MAX (top_threats[QL_WHITE], white);
    }

  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE + 1; threat < QL_N_THREAT_LEVELS; threat++)
      if (board->counts[side][threat] > 0)
        counts[ql_weight_index (board->weights,
                                &weights->threat_counts[turn][side][threat][MIN (
                                    board->counts[side][threat], QL_MAX_THREAT_COUNT)])]++;
  counts[ql_weight_index (
      board->weights, &weights->top_threats[turn][top_threats[QL_BLACK]][top_threats[QL_WHITE]])]++;

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      g_array_append_vals (terms, &(QlScoreTerm){ i, counts[i] }, 1);
}

QlMoveTerms
ql_get_move_terms (const QlThreatBoard *board, gboolean threatened, QlCell move)
{
  const QlWeights *all = board->weights;
  const QlSide mover = board->board.turn;
  const QlPolicyWeights *weights = &all->policy[mover][threatened];
  const QlPointPattern own = board->points[move].patterns[mover];
  const QlPointPattern other = board->points[move].patterns[ql_other (mover)];

  return (QlMoveTerms){ {
      ql_weight_index (all, &weights->points[0][ql_point_pattern_combination (own)]),
      ql_weight_index (all, &weights->points[1][ql_point_pattern_combination (other)]),
      ql_weight_index (
          all,
          &weights->threat_pairs[ql_point_pattern_threat (own)][ql_point_pattern_threat (other)]),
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
