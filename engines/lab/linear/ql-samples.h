/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns games into the fitter's samples: the weights that each position uses, and its label. */

#pragma once

#include "lab/games/ql-labelling.h"

#define QL_TERMS_PER_MOVE 5

/* An index into a QlWeights, seen as one array. */
typedef guint16 QlWeightIndex;

G_STATIC_ASSERT (QL_N_WEIGHTS <= G_MAXUINT16);

typedef struct
{
  QlWeightIndex weight;
  guint16 count;
} QlScoreTerm;

typedef struct
{
  QlWeightIndex weights[QL_TERMS_PER_MOVE];
} QlMoveTerms;

/* A range of an array of terms or of moves. A score's label is @chance, and a policy's label is
 * that the first move is the best. */
typedef struct
{
  guint first;
  guint count;
  float chance;
} QlSample;

typedef struct
{
  GArray *scores;      /* QlSample */
  GArray *score_terms; /* QlScoreTerm */
  GArray *choices;     /* QlSample */
  GArray *move_terms;  /* QlMoveTerms */
} QlSamples;

QlSamples *ql_samples_new (void);
void ql_samples_free (QlSamples *self);

void ql_samples_add_shard (QlSamples *self,
                           const QlShard *shard,
                           QlSplit split,
                           const QlLabelOptions *options);

/* The terms that ql_evaluate() and ql_compute_policy() add up. */
void ql_list_score_terms (const QlThreatBoard *board, GArray *terms);
QlMoveTerms ql_get_move_terms (const QlThreatBoard *board, gboolean threatened, QlCell move);

static inline QlWeightIndex
ql_weight_index (const QlWeights *weights, const gint16 *weight)
{
  return ((const char *) weight - (const char *) weights) / sizeof *weight;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlSamples, ql_samples_free)
