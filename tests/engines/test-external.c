/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test.h"

#define PATIENT_MS 60000

typedef struct
{
  const char *habit;
  QlError code;
  const char *message;
  int grace_ms;
} Fault;

static char *
build_log_path (void)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_build_filename (g_get_home_dir (), "log", NULL);
}

static QlEngine *
create (const char *habit, int grace_ms)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "mocks", "mock-brain", NULL);
  g_autofree char *log = build_log_path ();
  g_autofree char *command = g_strdup_printf ("'%s' '%s' '%s'", path, habit, log);
  QlEngine *engine = ql_test_engine (registry, "external");

  g_object_set (engine, "command", command, "grace-ms", grace_ms, NULL);
  return engine;
}

static QlResult *
ask (QlEngine *engine, QlRule rule, const char *moves, GCancellable *cancellable, GError **error)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, 15, moves);
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_set_move_time_ms (limits, 50);
  return ql_engine_search (engine, position, limits, NULL, NULL, cancellable, error);
}

static void
assert_answer (QlEngine *engine, const char *moves, const char *answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QlResult) result = ask (engine, QL_RULE_RENJU, moves, NULL, &error);

  g_assert_no_error (error);
  ql_assert_point (ql_result_get_move (result), answer);
}

/* What the program was told, but for ABOUT, with | for each line's end. */
static char *
read_log (void)
{
  g_autofree char *path = build_log_path ();
  g_autofree char *text = NULL;
  GString *log;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  log = g_string_new (g_strdelimit (text, "\n", '|'));
  g_string_replace (log, "ABOUT|", "", 0);
  return g_string_free (log, FALSE);
}

static void
test_dialogue (gconstpointer habit)
{
  QlEngine *engine = create (habit, PATIENT_MS);
  g_autofree char *log = NULL;

  assert_answer (engine, "", "a15");
  assert_answer (engine, "a15 b15", "c15");
  assert_answer (engine, "h8 a15 j10", "b15");
  g_assert_finalize_object (engine);

  log = read_log ();
  if (g_strv_contains ((const char *const[]){ "behaves", "drops", "chatters", NULL }, habit))
    g_assert_true (
        g_str_has_prefix (log, "START 15|INFO rule 4|INFO timeout_match 0|INFO timeout_turn 50|"
                               "INFO time_left 2147483647|BEGIN|INFO time_left 2147483647|TURN 1,0|"
                               "RESTART|INFO rule 4|INFO timeout_match 0|INFO timeout_turn 50|"
                               "INFO time_left 2147483647|BOARD|7,7,2|0,0,1|9,5,2|DONE|"));
}

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr (QlEngine) engine = create (fault->habit, fault->grace_ms);
  g_autoptr (GError) error = NULL;

  g_assert_null (ask (engine, QL_RULE_FREESTYLE, "h8", NULL, &error));
  g_assert_error (error, QL_ERROR, (int) fault->code);
  g_assert_nonnull (strstr (error->message, fault->message));
}

static void
test_no_shell (void)
{
  g_autoptr (QlEngine) engine = create ("", PATIENT_MS);
  g_autofree char *log = build_log_path ();
  g_autofree char *redirection = g_strdup_printf ("true > '%s'", log);
  const char *const commands[] = { "", "no-such-program", "'unclosed", redirection };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GError) error = NULL;

      g_object_set (engine, "command", commands[i], NULL);
      g_assert_null (ask (engine, QL_RULE_FREESTYLE, "", NULL, &error));
      g_assert_error (error, QL_ERROR,
                      (commands[i] == redirection ? QL_ERROR_CRASHED : QL_ERROR_UNAVAILABLE));
    }
  g_assert_false (g_file_test (log, G_FILE_TEST_EXISTS));
}

static gpointer
cancel_once_asked (gpointer cancellable)
{
  g_autofree char *path = build_log_path ();
  g_autofree char *log = NULL;

  while (!g_file_get_contents (path, &log, NULL, NULL) || strstr (log, "BEGIN") == NULL)
    {
      g_clear_pointer (&log, g_free);
      g_usleep (5 * G_TIME_SPAN_MILLISECOND);
    }
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (QlEngine) engine = create ("stalls", 10 * PATIENT_MS);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new ("cancel", cancel_once_asked, cancellable);

  g_assert_null (ask (engine, QL_RULE_FREESTYLE, "", cancellable, &error));
  g_assert_error (error, QL_ERROR, QL_ERROR_FAILED);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  static const char *const habits[] = { "behaves", "drops", "chatters", "is-minimal", "suggests" };
  static const Fault faults[] = {
    { "quits", QL_ERROR_CRASHED, "status 3", PATIENT_MS },
    { "crashes", QL_ERROR_CRASHED, "Aborted", PATIENT_MS },
    { "sleeps", QL_ERROR_TIMED_OUT, "did not answer", 100 },
    { "stalls", QL_ERROR_TIMED_OUT, "did not answer", 100 },
    { "cheats", QL_ERROR_ILLEGAL_MOVE, "h8", PATIENT_MS },
    { "leaves-board", QL_ERROR_ILLEGAL_MOVE, "15,3", PATIENT_MS },
    { "refuses", QL_ERROR_PROTOCOL, "ERROR unsupported rule", 10 * PATIENT_MS },
    { "dislikes-size", QL_ERROR_PROTOCOL, "ERROR too small", 10 * PATIENT_MS },
    { "babbles", QL_ERROR_PROTOCOL, "banana", 3000 },
    { "floods", QL_ERROR_PROTOCOL, "16 MiB", PATIENT_MS },
  };

  ql_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      g_autofree char *path = g_strconcat ("/external/plays/", habits[i], NULL);

      g_test_add_data_func (path, habits[i], test_dialogue);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/external/fails/", faults[i].habit, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }
  g_test_add_func ("/external/no-shell", test_no_shell);
  g_test_add_func ("/external/cancel", test_cancel);
  return g_test_run ();
}
