/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/patterns/ql-weights.h"

#include "kit/base/ql-data-file.h"

static const QlDataFormat format = { .magic = 0x54574c51 /* "QLWT" */, .version = 1 };

QlWeights *
ql_weights_decode (GBytes *bytes, GError **error)
{
  gsize count;
  g_autofree gint16 *numbers = ql_data_file_decode (bytes, format, &count, error);

  if (numbers != NULL && count != QL_N_WEIGHTS)
    return ql_data_file_refuse (error);
  return (QlWeights *) g_steal_pointer (&numbers);
}

GBytes *
ql_weights_encode (const QlWeights *self)
{
  return ql_data_file_encode (format, (const gint16 *) self, QL_N_WEIGHTS);
}
