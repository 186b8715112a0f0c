/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The transposition table: what earlier searches found, by position. Threads share it without
 * locks. */

#pragma once

#include <stdatomic.h>

#include "api/core/ql-cells.h"

typedef enum
{
  QL_BOUND_NONE,
  QL_BOUND_UPPER, /* the true score is at most this */
  QL_BOUND_LOWER, /* the true score is at least this */
  QL_BOUND_EXACT,
} QlBound;

#define QL_TABLE_MAX_DEPTH 4095

typedef struct
{
  int score;
  int depth; /* from 0 to QL_TABLE_MAX_DEPTH, in the engine's own unit */
  QlBound bound;
  QlCell move;
} QlTableEntry;

/* The key is stored XORed with the data. If two threads write a slot at once and its words end up
 * from different entries, the key no longer matches, and the slot reads as absent. */
typedef struct
{
  _Atomic guint64 check;
  _Atomic guint64 data;
} QlTableSlot;

#define QL_BUCKET_SLOTS 4

/* One cache line. */
typedef struct
{
  QlTableSlot slots[QL_BUCKET_SLOTS];
} QlTableBucket;

/* All zero is a table with no memory yet. */
typedef struct
{
  QlTableBucket *buckets;
  gsize n_buckets;
  guint8 age;
  gboolean used;
} QlTable;

/* Readies the table for a search. Its entries stay, unless @bytes has changed. */
gboolean ql_table_prepare (QlTable *self, gint64 bytes, GError **error);
void ql_table_reset (QlTable *self);
void ql_table_clear (QlTable *self);

/* Gives an entry with QL_BOUND_NONE and QL_NO_CELL if the position is absent. */
QlTableEntry ql_table_probe (const QlTable *self, guint64 key);
void ql_table_store (QlTable *self, guint64 key, QlTableEntry entry);

static inline QlTableBucket *
ql_table_bucket (const QlTable *self, guint64 key)
{
  return &self->buckets[((key >> 32) * self->n_buckets) >> 32];
}

static inline QlBound
ql_bound_for (int score, int alpha, int beta)
{
  return score >= beta ? QL_BOUND_LOWER : score > alpha ? QL_BOUND_EXACT : QL_BOUND_UPPER;
}

/* Whether the bound in @entry is enough for a cut-off with this window. */
static inline gboolean
ql_table_entry_cuts_off (const QlTableEntry *entry, int alpha, int beta)
{
  return entry->bound == QL_BOUND_EXACT ||
         (entry->bound == QL_BOUND_LOWER && entry->score >= beta) ||
         (entry->bound == QL_BOUND_UPPER && entry->score <= alpha);
}
