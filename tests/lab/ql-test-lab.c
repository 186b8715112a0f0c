/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-lab.h"

#include <glib/gstdio.h>

#include "kit/base/ql-data-file.h"

char *
ql_test_run_lab (int expected_status, const char *arguments)
{
  g_autofree char *lab =
      g_test_build_filename (G_TEST_BUILT, "..", "engines", "lab", "quinline-lab", NULL);
  g_autofree char *line = g_strconcat ("lab ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status;

  g_free (argv[0]);
  argv[0] = g_steal_pointer (&lab);
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (g_spawn_sync (g_get_home_dir (), argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out,
                               &err, &status, NULL));
  g_test_message ("%s%s", out, err);
  g_assert_cmpint (status, ==, expected_status << 8);
  return g_strconcat (out, err, NULL);
}

void
ql_assert_lab_says (int expected_status, const char *arguments, const char *expected)
{
  g_autofree char *output = ql_test_run_lab (expected_status, arguments);

  g_assert_nonnull (strstr (output, expected));
}

GBytes *
ql_test_read_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), name, NULL);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

GBytes *
ql_test_read_fixture (const char *name)
{
  GBytes *bytes =
      ql_data_file_read (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL), NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

void
ql_assert_losses_fall (const char *output)
{
  for (int head = 0; head < 2; head++)
    {
      char *rest;
      const double after =
          g_ascii_strtod (strstr (output, "held out ") + strlen ("held out "), &rest);

      g_assert_cmpfloat (after, <, g_ascii_strtod (rest + strlen (", from "), NULL));
      output = rest;
    }
}
