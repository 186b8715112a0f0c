/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/search/ql-table.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <sys/mman.h>

/* A slot's data, from the low bits: move 10, bound 2, depth 12, age 8, score 32. */
#define BOUND_SHIFT 10
#define DEPTH_SHIFT 12
#define AGE_SHIFT 24
#define SCORE_SHIFT 32

/* The replacement scheme counts an entry as this much shallower for each search since it was
 * stored. */
#define AGE_PENALTY 64

/* A larger table is emptied by giving its pages back, since wiping them would outlast a short
 * search, and touch pages that no search has needed. */
#define MOST_WIPED (32 << 20)

static QlTableEntry
unpack (guint64 data)
{
  return (QlTableEntry){
    .move = data & (QL_N_CELLS - 1),
    .bound = (data >> BOUND_SHIFT) & 3,
    .depth = (data >> DEPTH_SHIFT) & QL_TABLE_MAX_DEPTH,
    .score = (gint32) (data >> SCORE_SHIFT),
  };
}

static guint64
pack (QlTableEntry entry, guint8 age)
{
  return (guint64) entry.move | (guint64) entry.bound << BOUND_SHIFT |
         (guint64) entry.depth << DEPTH_SHIFT | (guint64) age << AGE_SHIFT |
         (guint64) (guint32) entry.score << SCORE_SHIFT;
}

static guint64
load (_Atomic guint64 *word)
{
  return atomic_load_explicit (word, memory_order_relaxed);
}

gboolean
ql_table_prepare (QlTable *self, gint64 bytes, GError **error)
{
  const guint64 most = MIN (G_MAXUINT32, G_MAXSIZE / sizeof (QlTableBucket));
  const gsize n_buckets = CLAMP (bytes / sizeof (QlTableBucket), 1, most);

  if (n_buckets != self->n_buckets)
    {
      /* Mapped pages are zero, and cost nothing until a search first touches them. */
      void *memory = mmap (NULL, n_buckets * sizeof (QlTableBucket), PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

      if (memory == MAP_FAILED)
        {
          const char *reason = g_strerror (errno);
          g_autofree char *size = g_format_size_full (bytes, G_FORMAT_SIZE_IEC_UNITS);

          g_set_error (error, QL_ERROR, QL_ERROR_FAILED,
                       _ ("There is no room for a hash table of %s: %s"), size, reason);
          return FALSE;
        }
      ql_table_clear (self);
      self->buckets = memory;
      self->n_buckets = n_buckets;
      madvise (memory, n_buckets * sizeof (QlTableBucket), MADV_HUGEPAGE);
    }
  self->age++;
  self->used = TRUE;
  return TRUE;
}

void
ql_table_reset (QlTable *self)
{
  const gsize bytes = self->n_buckets * sizeof (QlTableBucket);

  if (self->used && (bytes <= MOST_WIPED || madvise (self->buckets, bytes, MADV_DONTNEED) != 0))
    memset (self->buckets, 0, bytes);
  self->age = 0;
  self->used = FALSE;
}

void
ql_table_clear (QlTable *self)
{
  if (self->buckets != NULL)
    munmap (self->buckets, self->n_buckets * sizeof (QlTableBucket));
  *self = (QlTable){ 0 };
}

QlTableEntry
ql_table_probe (const QlTable *self, guint64 key)
{
  QlTableSlot *slots = ql_table_bucket (self, key)->slots;

  for (int i = 0; i < QL_BUCKET_SLOTS; i++)
    {
      const guint64 data = load (&slots[i].data);

      if ((load (&slots[i].check) ^ data) == key)
        return unpack (data);
    }
  return (QlTableEntry){ .bound = QL_BOUND_NONE, .move = QL_NO_CELL };
}

void
ql_table_store (QlTable *self, guint64 key, QlTableEntry entry)
{
  QlTableSlot *slots = ql_table_bucket (self, key)->slots;
  QlTableSlot *victim = slots;
  int least_priority = G_MAXINT;
  guint64 data;

  for (int i = 0; i < QL_BUCKET_SLOTS; i++)
    {
      const guint64 old = load (&slots[i].data);
      const guint8 searches_ago = self->age - (guint8) (old >> AGE_SHIFT);
      const int priority = old == 0 ? G_MININT : unpack (old).depth - AGE_PENALTY * searches_ago;

      if ((load (&slots[i].check) ^ old) == key)
        {
          if (entry.move == QL_NO_CELL)
            entry.move = unpack (old).move;
          victim = &slots[i];
          break;
        }
      if (priority < least_priority)
        {
          least_priority = priority;
          victim = &slots[i];
        }
    }

  data = pack (entry, self->age);
  atomic_store_explicit (&victim->data, data, memory_order_relaxed);
  atomic_store_explicit (&victim->check, key ^ data, memory_order_relaxed);
}
