/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Engines that are switched off, by the user or by a crash. Each crash happens in a child: this
 * program again, with the same data folder. */

#include "config.h"

#include <signal.h>
#include <sys/prctl.h>

#include "model/roster/ql-crash-guard.h"
#include "ql-test-model.h"

static QlWorkspace *
open_workspace (GString *notices)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  QlWorkspace *workspace = ql_workspace_new (registry, NULL);

  if (notices != NULL)
    g_signal_connect (workspace, "notice", G_CALLBACK (ql_test_collect), notices);
  while (notices != NULL && g_main_context_iteration (NULL, FALSE))
    continue;
  return workspace;
}

/* Stands for another engine, which is searching all the while. */
static gpointer
search_for_ever (gpointer has_begun)
{
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = ql_crash_guard_enter ("pvs");

  g_atomic_int_set ((int *) has_begun, TRUE);
  pause ();
  return NULL;
}

/* GTask shares its threads with the pool that stores games. */
static void
crash_in_task (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  abort ();
}

/* Saves a game in which the mock is to move, and lets it think for ten minutes. */
static int
run_child (void)
{
  g_autoptr (QlWorkspace) workspace = open_workspace (NULL);
  QlSession *session = ql_workspace_get_session (workspace);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  int has_begun = FALSE;

  prctl (PR_SET_DUMPABLE, 0);
  g_thread_unref (g_thread_new ("other", search_for_ever, &has_begun));
  while (!g_atomic_int_get (&has_begun))
    g_thread_yield ();
  ql_test_start (session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (session, "h8");
  /* The game is on disk before the mock is loaded. */
  g_signal_connect_swapped (session, "edited", G_CALLBACK (ql_workspace_flush), workspace);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,delay-ms=600000");
  while (ql_game_runner_get_progress (ql_session_get_runner (session)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (write (STDERR_FILENO, "!", 1), ==, 1);
  if (g_strcmp0 (g_getenv ("QL_MOCK_FAULT"), "host-crashes") == 0)
    abort ();
  if (g_strcmp0 (g_getenv ("QL_MOCK_FAULT"), "host-thread-crashes") == 0)
    g_task_run_in_thread (task, crash_in_task);
  ql_test_wait (session);
  return EXIT_SUCCESS;
}

/* Waits for the child's end, which @signal_number brings about unless it is 0. */
static void
end_child (const char *fault, int signal_number)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) child = NULL;
  char byte;

  ql_test_reset_settings ();
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "QL_MOCK_FAULT", fault, TRUE);
  child = g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", "child", NULL);
  if (signal_number != 0)
    {
      g_assert_cmpint (
          g_input_stream_read (g_subprocess_get_stderr_pipe (child), &byte, 1, NULL, NULL), ==, 1);
      g_subprocess_send_signal (child, signal_number);
    }
  g_assert_false (g_subprocess_wait_check (child, NULL, NULL));
}

static void
test_crash (gconstpointer fault)
{
  g_autoptr (GString) notices = g_string_new (NULL);
  g_autoptr (QlWorkspace) workspace = NULL;
  QlSession *session;

  end_child (fault, 0);
  for (int start = 0; start < 2; start++)
    {
      g_clear_object (&workspace);
      workspace = open_workspace (notices);
      session = ql_workspace_get_session (workspace);
      ql_assert_moves (session, "h8");
      g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_STALLED);
      g_assert_cmpstr (ql_game_runner_get_error (ql_session_get_runner (session))->message, ==,
                       "Mock is switched off in Preferences");
      g_assert_cmpstr (notices->str, ==,
                       "Mock crashed Quinline, and has been switched off. You can switch it on "
                       "again in Preferences.\n");
      g_assert_true (ql_roster_is_enabled (ql_workspace_get_roster (workspace), "pvs"));
    }

  ql_roster_set_enabled (ql_workspace_get_roster (workspace), "mock", TRUE);
  ql_session_retry (session);
  ql_test_wait (session);
  ql_assert_moves (session, "h8 a1");
}

static void
assert_no_blame (const char *fault, int signal_number)
{
  g_autoptr (GString) notices = g_string_new (NULL);
  g_autoptr (QlWorkspace) workspace = NULL;

  end_child (fault, signal_number);
  workspace = open_workspace (notices);
  ql_test_wait (ql_workspace_get_session (workspace));
  ql_assert_moves (ql_workspace_get_session (workspace), "h8 a1");
  g_assert_cmpstr (notices->str, ==, "");
}

static void
test_signal_from_outside (gconstpointer signal_number)
{
  assert_no_blame ("", GPOINTER_TO_INT (signal_number));
}

static void
test_crash_of_the_host (gconstpointer fault)
{
  assert_no_blame (fault, 0);
}

/* Code cannot be unloaded, so this test comes first. */
static void
test_off_is_never_loaded (void)
{
  g_autoptr (QlWorkspace) workspace = open_workspace (NULL);
  QlRoster *roster = ql_workspace_get_roster (workspace);
  QlSession *session = ql_workspace_get_session (workspace);
  QlEngineInfo *info = ql_registry_lookup (ql_roster_get_registry (roster), "mock", NULL);

  ql_roster_set_enabled (roster, "mock", FALSE);
  g_assert_false (ql_roster_offers (roster, info));
  g_assert_false (ql_roster_load (roster, info, NULL));
  g_assert_null (ql_roster_get_editor (roster, "mock", NULL));
  g_assert_true (ql_roster_choose (roster, "mock", QL_RULE_FREESTYLE, 15) != info);
  ql_test_start (session, QL_RULE_FREESTYLE, 15, "mock", "human");
  g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_STALLED);
  g_assert_cmpuint (g_type_from_name ("QlMock"), ==, G_TYPE_INVALID);
}

int
main (int argc, char **argv)
{
  static const char *const faults[] = {
    "crashes-loading",
    "crashes-starting",
    "crashes-searching",
    "crashes-in-helper",
    "overflows",
    "aborts",
    "exits",
  };

  if (argc == 2 && strcmp (argv[1], "child") == 0)
    {
      g_test_init (&argc, &argv, NULL);
      return run_child ();
    }

  ql_test_init (&argc, &argv);
  g_test_add_func ("/crashes/off-is-never-loaded", test_off_is_never_loaded);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/crashes/", faults[i], NULL);

      g_test_add_data_func (path, faults[i], test_crash);
    }
  g_test_add_data_func ("/crashes/killed", GINT_TO_POINTER (SIGKILL), test_signal_from_outside);
  g_test_add_data_func ("/crashes/terminated", GINT_TO_POINTER (SIGTERM), test_signal_from_outside);
  g_test_add_data_func ("/crashes/aborted", GINT_TO_POINTER (SIGABRT), test_signal_from_outside);
  g_test_add_data_func ("/crashes/of-the-host", "host-crashes", test_crash_of_the_host);
  g_test_add_data_func ("/crashes/of-a-thread-of-the-host", "host-thread-crashes",
                        test_crash_of_the_host);
  return g_test_run ();
}
