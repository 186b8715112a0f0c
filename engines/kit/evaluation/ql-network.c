/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A network file's numbers are its Dimensions, its QlWeights, and then one or two QlLayers. Version
 * 1 has no Dimensions, and its layers are a Version1Layers. */

#include "config.h"

#include "kit/evaluation/ql-network.h"

#include <glib/gi18n-lib.h>

#include "kit/base/ql-data-file.h"

typedef struct
{
  gint16 n_sets;
  gint16 n_channels;
  gint16 n_hidden;
} Dimensions;

#define COMMON_BYTES (offsetof (QlLayers, uncertainty) - offsetof (QlLayers, taps))

typedef struct
{
  gint16 combinations[2][QL_N_COMBINATIONS][QL_N_CHANNELS];
  gint16 lines[2][256][QL_N_CHANNELS];
  gint16 common[COMMON_BYTES / sizeof (gint16)];
} Version1Layers;

static const QlDataFormat format = { .magic = 0x4e4e4c51 /* "QLNN" */, .version = 2 };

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

static QlNetwork *
decode_version_1 (const gint16 *numbers, gsize count, GError **error)
{
  const gsize per_set = sizeof (Version1Layers) / sizeof *numbers;
  const int n_sets = count > QL_N_WEIGHTS + per_set ? 2 : 1;
  QlNetwork *self;

  if (count != QL_N_WEIGHTS + n_sets * per_set)
    return ql_data_file_refuse (error);

  self = ql_network_new ((const QlWeights *) numbers, n_sets);
  self->is_version_1 = TRUE;
  for (int i = 0; i < n_sets; i++)
    {
      const Version1Layers *old = (const Version1Layers *) (numbers + QL_N_WEIGHTS) + i;
      QlLayers *layers = &self->sets[i];

      memcpy (layers->combinations, old->combinations, sizeof old->combinations);
      memcpy ((char *) layers + offsetof (QlLayers, taps), old->common, sizeof old->common);
      for (gsize diagonal = 0; diagonal < 2; diagonal++)
        memcpy (layers->lines + diagonal * QL_N_LINE_ROWS, old->lines[diagonal],
                sizeof *old->lines);
    }
  return self;
}

QlNetwork *
ql_network_decode (GBytes *bytes, GError **error)
{
  gsize count;
  g_autofree gint16 *numbers = ql_data_file_decode (bytes, format, &count, error);
  const gsize skipped = sizeof (Dimensions) / sizeof *numbers;
  Dimensions stated;
  QlNetwork *self;

  if (numbers == NULL)
    return NULL;
  if (ql_data_file_get_version (bytes) == 1)
    return decode_version_1 (numbers, count, error);
  if (count < skipped)
    return ql_data_file_refuse (error);

  memcpy (&stated, numbers, sizeof stated);
  if (stated.n_channels != QL_N_CHANNELS || stated.n_hidden != QL_N_HIDDEN)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   /* Translators: each pair is the widths of a neural network's layers. */
                   _ ("The network’s shape is %d × %d, and this version reads only %d × %d"),
                   stated.n_channels, stated.n_hidden, QL_N_CHANNELS, QL_N_HIDDEN);
      return NULL;
    }
  if (stated.n_sets < 1 || stated.n_sets > 2 ||
      count != skipped + QL_N_WEIGHTS + stated.n_sets * QL_N_LAYER_NUMBERS)
    return ql_data_file_refuse (error);

  self = ql_network_new ((const QlWeights *) (numbers + skipped), stated.n_sets);
  memcpy (self->sets, numbers + skipped + QL_N_WEIGHTS, self->n_sets * sizeof (QlLayers));
  return self;
}

QlNetwork *
ql_network_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ql_data_file_read (path, error);
  g_autofree QlWeights *weights = NULL;
  QlNetwork *self = NULL;

  if (bytes == NULL)
    return NULL;
  if (ql_data_file_has_format (bytes, format))
    self = ql_network_decode (bytes, error);
  else if ((weights = ql_weights_decode (bytes, error)) != NULL)
    self = ql_network_new (weights, 0);
  if (self == NULL)
    g_prefix_error (error, "%s: ", path);
  return self;
}

GBytes *
ql_network_encode (const QlNetwork *self)
{
  const Dimensions dimensions = { self->n_sets, QL_N_CHANNELS, QL_N_HIDDEN };
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint16));

  g_return_val_if_fail (!self->is_version_1, NULL);

  g_array_append_vals (numbers, &dimensions, sizeof dimensions / sizeof (gint16));
  g_array_append_vals (numbers, &self->base, QL_N_WEIGHTS);
  g_array_append_vals (numbers, self->sets, self->n_sets * QL_N_LAYER_NUMBERS);
  return ql_data_file_encode (format, (const gint16 *) numbers->data, numbers->len);
}
