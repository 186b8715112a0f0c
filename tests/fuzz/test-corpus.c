/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs each fuzz target on its seeds, and on each seed cut short at every length. */

#include "config.h"

#include "ql-fuzz.h"
#include "ql-test.h"

static void
test_target (gconstpointer data)
{
  const QlFuzzTarget *target = data;
  const char *folder = g_test_get_filename (G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr (GDir) seeds = g_dir_open (folder, 0, NULL);
  int n_seeds = 0;

  g_assert_nonnull (seeds);
  for (const char *name; (name = g_dir_read_name (seeds)) != NULL; n_seeds++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *bytes = NULL;
      gsize length;

      g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
      for (; length > 0; length--)
        {
          /* A block of the exact size, so that a sanitizer sees a read past it. */
          g_autofree char *part = g_memdup2 (bytes, length);

          target->run (part, length);
        }
    }
  g_assert_cmpint (n_seeds, >, 0);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  for (const QlFuzzTarget *target = ql_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }
  return g_test_run ();
}
