/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The conformance suite on every bundled plugin, and on a mock that has to fail it. */

#include "config.h"

#include "model/checks/ql-conformance-process.h"
#include "ql-test.h"

/* A test must not fail on a busy machine. `quinline-cli check` holds an engine to the real times.
 */
#define SLACK_MS 20000

typedef struct
{
  QlRoster *roster;
  const char *id;
  const QlConformanceCheck *check;
} Case;

static void
test_bundled (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (test->id, 0);
  g_autoptr (GError) error = NULL;
  gboolean passed;

  ql_player_spec_set_limit (player, "seed", "0", NULL);
  passed = test->check->run (&(QlCandidate){ test->roster, player, SLACK_MS }, &error);
  g_assert_no_error (error);
  g_assert_true (passed);
}

static void
assert_mock_fails (const char *options, const char *check_id, const char *message)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine ("mock", 0);
  const QlCandidate candidate = { roster, player };
  g_autoptr (GError) error = NULL;
  gsize n_checks;
  const QlConformanceCheck *check = ql_conformance_list_checks (&n_checks);

  while (!g_str_equal (check->id, check_id))
    check++;
  g_setenv ("QL_MOCK_FAULT", options, TRUE);
  g_assert_false (check->run (&candidate, &error));
  g_unsetenv ("QL_MOCK_FAULT");
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_faults_are_caught (void)
{
  assert_mock_fails ("plays-h8", "rules-and-sizes",
                     "--size 5 --moves '': The engine chose an illegal move");
  assert_mock_fails ("plays-h8", "whole-games", "h8 is off the 5 × 5 board");
  assert_mock_fails ("plays-h8", "hard-positions", "h8, which is forbidden");
  assert_mock_fails ("plays-h8", "exclusion", "limits exclude");
  assert_mock_fails ("dawdles", "time", "where it had 200 ms");
  assert_mock_fails ("dawdles", "cancellation", "where it had 110 ms");
  assert_mock_fails ("counts-globally", "repetition", "another result");
  assert_mock_fails ("counts-globally", "instances", "disturbed each other");
  assert_mock_fails ("clings", "release", "reference to itself");
}

static void
test_stuck_engine (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse ("mock,delay-ms=600000", NULL, NULL);
  g_autoptr (GError) error = NULL;
  gsize n_checks;

  g_assert_false (ql_conformance_process_run (ql_conformance_list_checks (&n_checks)->run,
                                              &(QlCandidate){ roster, player }, 200, &error));
  g_assert_error (error, QL_ERROR, QL_ERROR_TIMED_OUT);
  g_assert_true (g_str_has_suffix (error->message, "It gave no answer within 200 ms"));
}

int
main (int argc, char **argv)
{
  g_autoptr (QlRegistry) registry = NULL;
  g_autoptr (QlRoster) roster = NULL;
  gsize n_checks;
  const QlConformanceCheck *checks = ql_conformance_list_checks (&n_checks);

  ql_test_init (&argc, &argv);
  registry = ql_test_registry (FALSE);
  roster = ql_roster_new (registry, NULL);
  /* First, because it forks. */
  g_test_add_func ("/stuck/is-given-up", test_stuck_engine);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (registry)); i++)
    for (gsize c = 0; c < n_checks; c++)
      {
        g_autoptr (QlEngineInfo) info = g_list_model_get_item (G_LIST_MODEL (registry), i);
        g_autofree char *path =
            g_strdup_printf ("/conformance/%s/%s", ql_engine_info_get_id (info), checks[c].id);
        const Case test = { roster, ql_engine_info_get_id (info), &checks[c] };

        if (ql_engine_info_get_required_option (info) == NULL)
          g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), test_bundled, g_free);
      }
  g_test_add_func ("/conformance/faults-are-caught", test_faults_are_caught);
  return g_test_run ();
}
