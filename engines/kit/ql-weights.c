/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-weights.h"

#include "ql-numbers.h"

static const QlNumbersFormat format = { .magic = 0x54574c51 /* "QLWT" */, .version = 1 };

QlWeights *
ql_weights_decode (GBytes *bytes, GError **error)
{
  gsize count;
  g_autofree gint16 *numbers = ql_numbers_decode (bytes, format, &count, error);

  if (numbers != NULL && count != QL_N_WEIGHTS)
    return ql_numbers_refuse (error);
  return (QlWeights *) g_steal_pointer (&numbers);
}

GBytes *
ql_weights_encode (const QlWeights *self)
{
  return ql_numbers_encode (format, (const gint16 *) self, QL_N_WEIGHTS);
}
