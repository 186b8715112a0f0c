/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns games into what the fitter learns from: which weights each position uses, and the truth. */

#pragma once

#include "ql-labelling.h"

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

/* A run of terms, or of moves. For a score, the truth is a winning chance; for merits, it is that
 * the first move is the best. */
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

/* The terms that ql_evaluate() and ql_rate_moves() add up. */
void ql_list_score_terms (const QlThreatBoard *board, GArray *terms);
QlMoveTerms ql_get_move_terms (const QlThreatBoard *board, gboolean threatened, QlCell move);

static inline QlWeightIndex
ql_weight_index (const QlWeights *weights, const gint16 *weight)
{
  return ((const char *) weight - (const char *) weights) / sizeof *weight;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlSamples, ql_samples_free)
