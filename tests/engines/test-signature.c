/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/checks/ql-bench.h"
#include "ql-test.h"

/* A change that is meant to alter play sets this to `quinline-cli bench --signature`. */
#define SIGNATURE 500000

static void
test_signature (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);
  gint64 signature;

  g_assert_true (ql_bench_sign (roster, &signature, NULL));
  g_assert_cmpint (signature, ==, SIGNATURE);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/bench/signature-is-the-same-on-every-compiler", test_signature);
  return g_test_run ();
}
