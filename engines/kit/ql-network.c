/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A network file's numbers are its QlWeights, and then one or two QlLayers. */

#include "config.h"

#include "ql-network.h"

#include "ql-numbers.h"

static const QlNumbersFormat format = { .magic = 0x4e4e4c51 /* "QLNN" */, .version = 1 };

QlNetwork *
ql_network_new (const QlWeights *base, int n_sets)
{
  QlNetwork *self =
      g_aligned_alloc0 (1, sizeof *self + n_sets * sizeof (QlLayers), G_ALIGNOF (QlNetwork));

  self->base = *base;
  self->n_sets = n_sets;
  return self;
}

void
ql_network_free (QlNetwork *self)
{
  g_aligned_free (self);
}

QlNetwork *
ql_network_decode (GBytes *bytes, GError **error)
{
  gsize count;
  g_autofree gint16 *numbers = ql_numbers_decode (bytes, format, &count, error);

  for (int n_sets = 1; n_sets <= 2 && numbers != NULL; n_sets++)
    if (count == QL_N_WEIGHTS + n_sets * QL_N_LAYER_NUMBERS)
      {
        QlNetwork *self = ql_network_new ((const QlWeights *) numbers, n_sets);

        memcpy (self->sets, numbers + QL_N_WEIGHTS, n_sets * sizeof (QlLayers));
        return self;
      }
  return numbers != NULL ? ql_numbers_refuse (error) : NULL;
}

gboolean
ql_network_decode_either (GBytes *bytes, QlNetwork **network, QlWeights **weights, GError **error)
{
  const gboolean is_network = ql_numbers_have_format (bytes, format);

  *network = is_network ? ql_network_decode (bytes, error) : NULL;
  *weights = is_network ? NULL : ql_weights_decode (bytes, error);
  return *network != NULL || *weights != NULL;
}

GBytes *
ql_network_encode (const QlNetwork *self)
{
  const gsize count = QL_N_WEIGHTS + self->n_sets * QL_N_LAYER_NUMBERS;
  g_autofree gint16 *numbers = g_new (gint16, count);

  memcpy (numbers, &self->base, sizeof self->base);
  memcpy (numbers + QL_N_WEIGHTS, self->sets, self->n_sets * sizeof (QlLayers));
  return ql_numbers_encode (format, numbers, count);
}
