/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/patterns/ql-weights.h"
#include "ql-test.h"

static void
assert_refused (const guint8 *data, gsize size, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (ql_weights_decode (bytes, &error));
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_file (void)
{
  g_autofree QlWeights *weights = g_new0 (QlWeights, 1);
  g_autofree QlWeights *decoded = NULL;
  g_autoptr (GByteArray) file = NULL;
  GBytes *bytes;

  weights->score.points[QL_WHITE][77][QL_BLACK] = -12345;
  weights->policy[QL_WHITE][TRUE].offsets[1][QL_N_OFFSETS - 1] = 321;
  bytes = ql_weights_encode (weights);
  decoded = ql_weights_decode (bytes, NULL);
  g_assert_cmpmem (decoded, sizeof *decoded, weights, sizeof *weights);

  file = g_bytes_unref_to_array (bytes);
  assert_refused (file->data, 0, "of another kind");
  assert_refused (file->data, file->len - 1, "damaged");
  file->data[1000] ^= 1;
  assert_refused (file->data, file->len, "damaged");
  file->data[4] = 9;
  assert_refused (file->data, file->len, "in format 9");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/weights/a-file-is-checked-on-load", test_file);
  return g_test_run ();
}
