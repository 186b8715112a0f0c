/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file has, for each set, a QlCheckpointSet up to its count of steps. Each member is
 * 32 bits wide, and is stored as two 16-bit numbers, the low half first. */

#include "config.h"

#include "lab/network/ql-checkpoint.h"

#include "kit/base/ql-data-file.h"
#include "lab/base/ql-lab.h"

#define SUFFIX ".checkpoint"
#define WORDS_PER_SET (offsetof (QlCheckpointSet, moments.n_steps) / sizeof (guint32) + 1)

static const QlDataFormat format = { .magic = 0x50434c51 /* "QLCP" */, .version = 1 };

static gboolean
is_trainable (const QlNetwork *network)
{
  return network->n_sets > 0 && !network->is_version_1;
}

QlCheckpoint *
ql_checkpoint_new (const QlNetwork *network, int n_sets, QlRandom *random)
{
  QlCheckpoint *self = g_aligned_alloc0 (1, sizeof *self + n_sets * sizeof (QlCheckpointSet),
                                         G_ALIGNOF (QlCheckpoint));

  self->n_sets = n_sets;
  for (int i = 0; i < n_sets; i++)
    if (is_trainable (network))
      ql_float_layers_from_integers (&self->sets[i].layers, &network->sets[i % network->n_sets]);
    else
      ql_float_layers_init (&self->sets[i].layers, random);
  return self;
}

void
ql_checkpoint_free (QlCheckpoint *self)
{
  g_aligned_free (self);
}

/* Copies a set to or from the file's numbers. */
static void
copy_set (void *to, const void *from)
{
  for (gsize i = 0; i < 2 * WORDS_PER_SET; i++)
    memcpy ((gint16 *) to + i, (const gint16 *) from + (i ^ (G_BYTE_ORDER == G_BIG_ENDIAN)),
            sizeof (gint16));
}

gboolean
ql_checkpoint_save (const QlCheckpoint *self, const char *network_path, GError **error)
{
  const gsize count = 2 * WORDS_PER_SET * self->n_sets;
  g_autofree char *path = g_strconcat (network_path, SUFFIX, NULL);
  g_autofree gint16 *numbers = g_new (gint16, count);

  for (int i = 0; i < self->n_sets; i++)
    copy_set (numbers + 2 * WORDS_PER_SET * i, &self->sets[i]);
  return ql_lab_save (ql_data_file_encode (format, numbers, count), path, error);
}

static gboolean
decode (QlCheckpoint *self, GBytes *bytes, const QlNetwork *network, GError **error)
{
  gsize count;
  g_autofree gint16 *numbers = ql_data_file_decode (bytes, format, &count, error);
  g_autoptr (QlNetwork) rounded = ql_network_new (&network->base, 1);
  gboolean matches;

  if (numbers == NULL)
    return FALSE;
  matches = count == 2 * WORDS_PER_SET * network->n_sets;
  for (int i = 0; i < self->n_sets && matches; i++)
    {
      const int set = i % network->n_sets;

      copy_set (&self->sets[i], numbers + 2 * WORDS_PER_SET * set);
      ql_float_layers_to_integers (&self->sets[i].layers, rounded->sets);
      matches = memcmp (rounded->sets, &network->sets[set], sizeof (QlLayers)) == 0;
    }
  if (!matches)
    g_set_error_literal (
        error, QL_ERROR, QL_ERROR_INVALID,
        "The checkpoint belongs to another network; remove it to train without it");
  return matches;
}

gboolean
ql_checkpoint_restore (QlCheckpoint *self,
                       const char *network_path,
                       const QlNetwork *network,
                       GError **error)
{
  g_autofree char *path = g_strconcat (network_path, SUFFIX, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;

  if (!is_trainable (network) || !g_file_query_exists (file, NULL))
    return TRUE;
  if ((bytes = g_file_load_bytes (file, NULL, NULL, error)) == NULL)
    return FALSE;
  if (decode (self, bytes, network, error))
    return TRUE;
  g_prefix_error (error, "%s: ", path);
  return FALSE;
}
