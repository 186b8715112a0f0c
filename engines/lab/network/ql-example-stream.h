/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An endless supply of training examples in random order. It reads the shards one after another,
 * in a new order for each epoch, so its memory does not grow with their number. */

#pragma once

#include "lab/network/ql-example.h"

typedef struct _QlExampleStream QlExampleStream;

/* The shards at @paths have @n_positions to train on, which is above 0. The arguments must outlive
 * the stream. */
QlExampleStream *ql_example_stream_new (GStrv paths,
                                        gint64 n_positions,
                                        const QlWeights *base,
                                        const QlLabelOptions *labels,
                                        guint64 seed);
void ql_example_stream_free (QlExampleStream *self);

/* The next @count QlExamples, or NULL if a shard cannot be read. */
GPtrArray *ql_example_stream_take (QlExampleStream *self, guint count, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlExampleStream, ql_example_stream_free)
