/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test.h"

#include <locale.h>

void
ql_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  /* The slow stacks are for lsan.supp to know this option's leaks. Programs that a test starts have
   * none, and run several times faster without them. */
  g_unsetenv ("ASAN_OPTIONS");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

gboolean
ql_test_is_in_slice (int index)
{
  const char *slice = g_getenv ("QUINLINE_SLICE");
  g_auto (GStrv) parts = g_strsplit (slice != NULL ? slice : "0/1", "/", 2);
  guint64 first;
  guint64 step;

  g_assert_cmpuint (g_strv_length (parts), ==, 2);
  g_assert_true (g_ascii_string_to_unsigned (parts[0], 10, 0, G_MAXUINT64, &first, NULL));
  g_assert_true (g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXINT, &step, NULL));
  return index % step == first % step;
}

QlPoint
ql_test_point (const char *text)
{
  const QlPoint point = ql_point_parse (text, NULL);

  g_assert_cmpint (point, !=, QL_POINT_NONE);
  return point;
}

void
ql_test_play (QlPosition **position, QlPoint move)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QlPosition) before = *position;

  *position = ql_position_play (before, move, &error);
  g_assert_no_error (error);
}

QlPosition *
ql_test_position (QlRule rule, int size, const char *moves)
{
  QlPosition *position = ql_position_new (rule, size, NULL);

  g_assert_nonnull (position);
  for (moves += strspn (moves, " "); *moves != '\0'; moves += strspn (moves, " "))
    ql_test_play (&position, ql_point_parse (moves, &moves));
  return position;
}

GPtrArray *
ql_test_read_table (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "positions", name, NULL);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0')
      g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

QlPosition *
ql_test_position_of_row (char **row)
{
  QlRule rule;

  g_assert_true (ql_rule_from_string (row[0], &rule, NULL));
  return ql_test_position (rule, 15, row[1]);
}

QlRegistry *
ql_test_registry (gboolean with_mock)
{
  g_autofree char *bundled = g_test_build_filename (G_TEST_BUILT, "..", "engines", NULL);
  g_autofree char *mocks = g_test_build_filename (G_TEST_BUILT, "mocks", NULL);

  return ql_registry_new ((const char *const[]){ bundled, with_mock ? mocks : NULL, NULL });
}

QlEngine *
ql_test_engine (QlRegistry *registry, const char *id)
{
  g_autoptr (GError) error = NULL;
  QlEngineInfo *info = ql_registry_lookup (registry, id, &error);
  QlEngine *engine;

  g_assert_no_error (error);
  engine = ql_engine_info_create (info, &error);
  g_assert_no_error (error);
  return engine;
}

QlPoint
ql_test_play_at_random (QlPosition **position, GRand *rand)
{
  const int size = ql_position_get_size (*position);
  const int n_stones = ql_position_get_n_stones (*position);

  for (int tries = 0; tries < 200; tries++)
    {
      QlPoint point = ql_point (g_rand_int_range (rand, 0, size), 0);
      g_autoptr (QlPosition) next = NULL;

      point += ql_point (0, g_rand_int_range (rand, 0, size));
      if (n_stones > 0)
        {
          const int offset = g_rand_int_range (rand, 0, 25);

          point = ql_position_get_stone (*position, g_rand_int_range (rand, 0, n_stones));
          point += ql_point (offset % 5, offset / 5) - ql_point (2, 2);
        }
      if (ql_position_contains (*position, point))
        next = ql_position_play (*position, point, NULL);
      if (next != NULL && ql_position_get_outcome (next) == QL_OUTCOME_NONE)
        {
          ql_test_play (position, point);
          return point;
        }
    }
  return QL_POINT_NONE;
}

QlResult *
ql_test_search (
    QlEngine *engine, QlPosition *position, int level, int depth, gint64 nodes, guint64 seed)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (GError) error = NULL;
  QlResult *result;

  ql_limits_set_level (limits, level);
  ql_limits_set_depth (limits, depth);
  ql_limits_set_nodes (limits, nodes);
  ql_limits_set_seed (limits, seed);
  ql_limits_set_hash_bytes (limits, 1 << 20);
  result = ql_engine_search (engine, position, limits, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  return result;
}
