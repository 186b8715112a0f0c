/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The evaluation cache: what the evaluator has said of a position and its moves. Each iteration
 * meets most positions of the last one again, and the network is half the cost of a node. With
 * the cache, the search makes 14% more nodes a second on AVX2.
 *
 * It has the memory of a QlTable, and threads share it without locks in the same way. */

#pragma once

#include "kit/evaluation/ql-evaluator.h"
#include "kit/search/ql-table.h"

#define QL_SHORTLIST_LENGTH 10
/* A shortlist keeps gaps, which are how far a policy score is below the best, in these steps. */
#define QL_GAP_STEP 16
#define QL_N_GAP_STEPS 64

/* What is known of a position. All zero, apart from the estimate, until its moves are listed. */
typedef struct
{
  gint16 score;
  guint16 uncertainty : 10;
  guint16 is_listed : 1;
  guint16 is_complete : 1; /* the shortlist has all the moves */
  guint16 lost_in : 4;     /* as from ql_list_candidates() */
  /* The likeliest moves, each as its gap in steps times QL_N_CELLS plus its cell. 0 ends them. */
  guint16 shortlist[QL_SHORTLIST_LENGTH];
} QlPvsEvaluation;

#define QL_EVALUATION_WORDS 3

G_STATIC_ASSERT (sizeof (QlPvsEvaluation) == QL_EVALUATION_WORDS * sizeof (guint64));

/* The words of an evaluation, and then its key XORed with them. */
static inline _Atomic guint64 *
ql_pvs_cache_slot (const QlTable *cache, guint64 key)
{
  return (_Atomic guint64 *) ql_table_bucket (cache, key) + key % 2 * (QL_EVALUATION_WORDS + 1);
}

/* Returns whether the position was there. Overwrites @evaluation in any case. */
static inline gboolean
ql_pvs_cache_probe (const QlTable *cache, guint64 key, QlPvsEvaluation *evaluation)
{
  _Atomic guint64 *slot = ql_pvs_cache_slot (cache, key);
  guint64 words[QL_EVALUATION_WORDS];

  for (int i = 0; i < QL_EVALUATION_WORDS; i++)
    key ^= words[i] = atomic_load_explicit (&slot[i], memory_order_relaxed);
  memcpy (evaluation, words, sizeof words);
  return atomic_load_explicit (&slot[QL_EVALUATION_WORDS], memory_order_relaxed) == key;
}

static inline void
ql_pvs_cache_store (QlTable *cache, guint64 key, const QlPvsEvaluation *evaluation)
{
  _Atomic guint64 *slot = ql_pvs_cache_slot (cache, key);
  guint64 words[QL_EVALUATION_WORDS];

  memcpy (words, evaluation, sizeof words);
  for (int i = 0; i < QL_EVALUATION_WORDS; i++)
    {
      atomic_store_explicit (&slot[i], words[i], memory_order_relaxed);
      key ^= words[i];
    }
  atomic_store_explicit (&slot[QL_EVALUATION_WORDS], key, memory_order_relaxed);
}
