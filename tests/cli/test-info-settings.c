/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The time and memory that pbrain-quinline allows itself. */

#include "config.h"

#include "cli/pbrain/ql-info-settings.h"

#define MIB ((gint64) 1024 * 1024)

static QlLimits *
tell (QlInfoSettings *settings, const char *infos)
{
  g_auto (GStrv) each = g_strsplit (infos, "|", -1);
  QlLimits *limits = ql_limits_new ();

  for (int i = 0; each[i] != NULL; i++)
    ql_info_settings_parse (settings, each[i]);
  ql_info_settings_apply (settings, limits);
  return limits;
}

static void
test_limits (void)
{
  static const struct
  {
    const char *infos;
    gint64 move_time_ms;
    gint64 clock_ms;
    gint64 hash_bytes;
  } cases[] = {
    { "", 0, 0, 16 * MIB },
    { "timeout_turn 100|timeout_match 0|time_left 2147483647", 92, 0, 16 * MIB },
    { "timeout_turn 0", 7, 0, 16 * MIB },
    { "timeout_turn 1000|time_left 300", 282, 300, 16 * MIB },
    { "timeout_match 0|time_left 300", 282, 0, 16 * MIB },
    { "time_left -20", 1, 1, 16 * MIB },
    { "timeout_turn 30000|timeout_match 180000|max_memory 0", 29940, 180000, 256 * MIB },
    { "timeout_turn 30000|max_memory 83886080", 29940, 0, 48 * MIB },
    { "hash_size 8388608|max_memory 8589934592", 0, 0, 6132 * MIB },
    { "max_memory 1", 0, 0, MIB / 16 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      QlInfoSettings settings = { 0 };
      g_autoptr (QlLimits) limits = tell (&settings, cases[i].infos);

      g_assert_cmpint (ql_info_settings_get_move_time_ms (&settings), ==, cases[i].move_time_ms);
      g_assert_cmpint (ql_limits_get_clock_ms (limits), ==, cases[i].clock_ms);
      g_assert_cmpint (ql_limits_get_hash_bytes (limits), ==, cases[i].hash_bytes);
    }
}

static void
assert_clock (QlInfoSettings *settings, const char *infos, gint64 clock_ms)
{
  g_autoptr (QlLimits) limits = tell (settings, infos);

  g_assert_cmpint (ql_limits_get_clock_ms (limits), ==, clock_ms);
}

static void
test_clock_runs (void)
{
  QlInfoSettings settings = { 0 };

  assert_clock (&settings, "timeout_match 2000|time_increment 20", 2000);
  ql_info_settings_charge_move (&settings, 520);
  assert_clock (&settings, "", 1500);
  assert_clock (&settings, "time_left 900", 900);
  ql_info_settings_begin_game (&settings);
  assert_clock (&settings, "", 900);
  ql_info_settings_charge_move (&settings, 120);
  ql_info_settings_begin_game (&settings);
  assert_clock (&settings, "", 2000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/info-settings/limits", test_limits);
  g_test_add_func ("/info-settings/clock-runs", test_clock_runs);
  return g_test_run ();
}
