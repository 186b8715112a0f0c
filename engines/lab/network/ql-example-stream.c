/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/network/ql-example-stream.h"

/* A batch is drawn from this many examples, or some 2,000 games, so few of it come from one game.
 */
#define SHUFFLE_BUFFER_SIZE (1 << 17)

struct _QlExampleStream
{
  GStrv paths;
  const QlWeights *base;
  const QlLabelOptions *labels;
  QlRandom random;

  GPtrArray *unread; /* the paths that this epoch has still to read */
  GPtrArray *buffer; /* QlExample */
  guint buffer_size;
};

QlExampleStream *
ql_example_stream_new (GStrv paths,
                       gint64 n_positions,
                       const QlWeights *base,
                       const QlLabelOptions *labels,
                       guint64 seed)
{
  QlExampleStream *self = g_new (QlExampleStream, 1);

  *self = (QlExampleStream){
    .paths = paths,
    .base = base,
    .labels = labels,
    .random = { seed },
    .unread = g_ptr_array_new (),
    .buffer = g_ptr_array_new_with_free_func (g_free),
    .buffer_size = MIN (n_positions, SHUFFLE_BUFFER_SIZE),
  };
  return self;
}

void
ql_example_stream_free (QlExampleStream *self)
{
  g_ptr_array_unref (self->unread);
  g_ptr_array_unref (self->buffer);
  g_free (self);
}

static gpointer
steal_at_random (GPtrArray *array, QlRandom *random)
{
  return g_ptr_array_steal_index_fast (array, ql_random_below (random, array->len));
}

static void
add_example (QlThreatBoard *board, const QlLabel *label, gpointer buffer)
{
  g_ptr_array_add (buffer, ql_example_new (board, label));
}

static gboolean
read_next_shard (QlExampleStream *self, GError **error)
{
  g_autoptr (QlShard) shard = NULL;

  if (self->unread->len == 0)
    for (char **path = self->paths; *path != NULL; path++)
      g_ptr_array_add (self->unread, *path);
  shard = ql_shard_load (steal_at_random (self->unread, &self->random), error);
  if (shard != NULL)
    ql_label_shard (shard, QL_SPLIT_TRAINING, self->base, self->labels, add_example, self->buffer);
  return shard != NULL;
}

GPtrArray *
ql_example_stream_take (QlExampleStream *self, guint count, GError **error)
{
  g_autoptr (GPtrArray) examples = g_ptr_array_new_full (count, g_free);

  while (self->buffer->len < MAX (self->buffer_size, count))
    if (!read_next_shard (self, error))
      return NULL;
  while (examples->len < count)
    g_ptr_array_add (examples, steal_at_random (self->buffer, &self->random));
  return g_steal_pointer (&examples);
}
