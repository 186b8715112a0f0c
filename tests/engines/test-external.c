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

/* What the program was told, but for questions about itself, with | for each line's end. */
static char *
read_log (void)
{
  g_autofree char *path = build_log_path ();
  g_autofree char *text = NULL;
  GString *log;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  log = g_string_new (g_strdelimit (text, "\n", '|'));
  g_string_replace (log, "ABOUT|", "", 0);
  g_string_replace (log, "YXSHOWINFO|", "", 0);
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

static void
test_files_that_are_no_programs (void)
{
  static const char *const cases[][2] = {
    { "MZ\x90", "is for Windows" },
    { "echo OK\n", "is not a program" },
    { "#!/bin/sh\n", "not marked as executable" },
  };
  g_autoptr (QlEngine) engine = create ("", PATIENT_MS);
  g_autofree char *path = build_log_path ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (g_file_set_contents (path, cases[i][0], -1, NULL));
      g_object_set (engine, "command", path, NULL);
      g_assert_null (ask (engine, QL_RULE_FREESTYLE, "", NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static QlResult *
analyse (QlEngine *engine,
         const char *moves,
         const char *excluded,
         QlProgressFunc progress,
         gpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (GError) error = NULL;
  QlResult *result;

  ql_limits_set_depth (limits, 3);
  ql_limits_set_lines (limits, 3);
  if (excluded != NULL)
    ql_limits_exclude_move (limits, ql_test_point (excluded));
  result = ql_engine_search (engine, position, limits, progress, data,
                             G_IS_CANCELLABLE (data) ? data : NULL, &error);
  g_assert_no_error (error);
  return result;
}

static void
test_yixin_dialect (void)
{
  g_autoptr (QlEngine) engine = create ("", PATIENT_MS);
  g_autofree char *pbrain =
      g_test_build_filename (G_TEST_BUILT, "..", "app", "cli", "pbrain-quinline", NULL);
  g_autoptr (QlResult) quiet = NULL;
  g_autoptr (QlResult) blocked = NULL;
  g_autoptr (QlResult) won = NULL;
  g_autofree char *name = NULL;

  g_object_set (engine, "command", pbrain, NULL);
  quiet = analyse (engine, "h8 i9", NULL, NULL, NULL);
  g_assert_cmpint (ql_result_get_n_lines (quiet), ==, 3);
  g_assert_cmpint (ql_result_get_depth (quiet), >, 0);
  g_assert_cmpint (ql_result_get_nodes (quiet), >, 0);

  blocked = analyse (engine, "b8 a8 c8 a1 d8 c1 e8 e1", "f8", NULL, NULL);
  g_assert_cmpint (ql_result_get_move (blocked), !=, ql_test_point ("f8"));
  won = analyse (engine, "b8 a8 c8 a1 d8 c1 e8 e1", NULL, NULL, NULL);
  ql_assert_point (ql_result_get_move (won), "f8");
  g_assert_cmpint (ql_result_get_mate (won, 0), ==, 1);
  g_assert_cmpfloat (ql_result_get_chance (won, 0), ==, 1);

  g_object_get (engine, "program-name", &name, NULL);
  g_assert_cmpstr (name, ==, "Quinline");
}

/* It announces the dialect, and passes over YXNBEST in silence. */
static void
test_part_of_the_dialect (void)
{
  g_autoptr (QlEngine) engine = create ("lacks-nbest", 10 * PATIENT_MS);
  g_autoptr (QlResult) result = analyse (engine, "a15", NULL, NULL, NULL);
  g_autofree char *log = read_log ();

  ql_assert_point (ql_result_get_move (result), "b15");
  g_assert_nonnull (strstr (log, "|YXNBEST 3|"));
}

/* @black and @white are lists of points. */
static QlResult *
ask_set_up (QlEngine *engine,
            QlRule rule,
            const char *black,
            const char *white,
            QlColor turn,
            GError **error)
{
  g_autoptr (QlPosition) position = ql_position_new (rule, 15, NULL);
  g_autoptr (QlPosition) ready = NULL;
  g_autoptr (QlLimits) limits = ql_limits_new ();

  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      g_auto (GStrv) points = g_strsplit (color == QL_COLOR_BLACK ? black : white, " ", -1);

      for (int i = 0; points[i] != NULL; i++)
        {
          g_autoptr (QlPosition) before = position;

          position = ql_position_with_stone (before, ql_test_point (points[i]), color);
        }
    }
  ready = ql_position_with_turn (position, turn);
  return ql_engine_search (engine, ready, limits, NULL, NULL, NULL, error);
}

/* A program takes the first line of BOARD as Black's, and moves for whoever follows the last. */
static void
test_true_position_or_none (void)
{
  static const struct
  {
    QlRule rule;
    QlColor turn;
    const char *black;
    const char *white;
    const char *board;
  } cases[] = {
    { QL_RULE_FREESTYLE, QL_COLOR_BLACK, "b1 c1", "b2 c2", "1,14,1|1,13,2|2,14,1|2,13,2" },
    { QL_RULE_RENJU, QL_COLOR_WHITE, "b1 c1", "b2", "1,14,2|1,13,1|2,14,2" },
    /* Where the rule treats the colours alike, White may as well have begun. */
    { QL_RULE_STANDARD, QL_COLOR_WHITE, "b1", "b2", "1,13,1|1,14,2" },
    { QL_RULE_CARO, QL_COLOR_BLACK, "", "b2", "1,13,2" },
    { QL_RULE_RENJU, QL_COLOR_WHITE, "b1", "b2", "1,14,2|1,13,1|-1,-1,2" },
    { QL_RULE_RENJU, QL_COLOR_BLACK, "", "b2", "-1,-1,1|1,13,2" },
    { QL_RULE_RENJU, QL_COLOR_WHITE, "", "", "-1,-1,2" },
    { QL_RULE_FREESTYLE, QL_COLOR_BLACK, "b1 c1", "", "1,14,1|-1,-1,2|2,14,1|-1,-1,2" },
  };
  static const char *const habits[] = { "lacks-nbest", "behaves", "lacks-pass" };

  for (gsize h = 0; h < G_N_ELEMENTS (habits); h++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (QlEngine) engine = create (habits[h], PATIENT_MS);
        g_autoptr (GError) error = NULL;
        g_autoptr (QlResult) result = ask_set_up (engine, cases[i].rule, cases[i].black,
                                                  cases[i].white, cases[i].turn, &error);
        g_autofree char *ending = g_strconcat ("|BOARD|", cases[i].board, "|DONE|", NULL);
        g_autofree char *log = read_log ();

        if (strstr (cases[i].board, "-1") == NULL || strcmp (habits[h], "lacks-nbest") == 0)
          {
            g_assert_no_error (error);
            g_assert_nonnull (result);
            g_assert_true (g_str_has_suffix (log, ending));
          }
        else if (strcmp (habits[h], "behaves") == 0)
          {
            g_assert_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED);
            g_assert_true (g_str_has_suffix (log, "START 15|"));
          }
        else
          g_assert_error (error, QL_ERROR, QL_ERROR_PROTOCOL);
      }
}

static void
test_error_before_a_move (void)
{
  g_autoptr (QlEngine) lacking = create ("lacks-caro", PATIENT_MS);
  g_autoptr (QlEngine) chatty = create ("chatters", PATIENT_MS);
  g_autoptr (QlResult) result = ask_set_up (chatty, QL_RULE_CARO, "", "", QL_COLOR_BLACK, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (ql_result_get_warning (result), ==,
                   "The program answered “Error about an INFO”");
  g_assert_null (ask (lacking, QL_RULE_CARO, "h8", NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, "The program lacks the rule “caro”"));
  assert_answer (lacking, "h8", "a15");
}

/* The mock plays a15 for Black, and claims a five in some plies. */
static void
test_refuted_claims_are_dropped (void)
{
  static const struct
  {
    const char *habit;
    const char *black;
    const char *white;
    QlRule rule;
    int mate;
  } cases[] = {
    { "claims +M1", "b15 c15 d15 e15", "a1 c1 e1 g1", QL_RULE_FREESTYLE, 1 },
    { "claims +M1", "b15 c15 d15", "a1 c1 e1", QL_RULE_FREESTYLE, 0 },
    { "claims +M3", "b15 c15 d15", "a1 c1 e1", QL_RULE_FREESTYLE, 3 },
    { "claims +M3", "b15 c15", "a1 c1", QL_RULE_FREESTYLE, 0 },
    { "claims +M9", "b15 c15", "a1 c1", QL_RULE_FREESTYLE, 9 },
    /* White makes five first. */
    { "claims +M9", "b15 c15 d15 h8", "a1 b1 c1 d1", QL_RULE_FREESTYLE, 0 },
    /* A double four is a foul. */
    { "claims +M9", "b15 c15 d15 a14 a13 a12", "a1 c1 e1 g1 i1 k1", QL_RULE_RENJU, 0 },
    { "claims -M2", "b15 c15 d15 h8", "a1 b1 c1 d1", QL_RULE_FREESTYLE, -2 },
    { "claims -M2", "b15 c15", "a1 c1", QL_RULE_FREESTYLE, 0 },
    { "claims -M4", "b15 c15 d15 e15", "a1 c1 e1 g1", QL_RULE_FREESTYLE, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlEngine) engine = create (cases[i].habit, PATIENT_MS);
      g_autoptr (QlResult) result =
          ask_set_up (engine, cases[i].rule, cases[i].black, cases[i].white, QL_COLOR_BLACK, NULL);

      ql_assert_point (ql_result_get_move (result), "a15");
      g_assert_cmpint (ql_result_get_mate (result, 0), ==, cases[i].mate);
      g_assert_cmpfloat (ql_result_get_chance (result, 0), ==,
                         cases[i].mate == 0 ? 0.5 : cases[i].mate > 0);
    }
}

static void
test_extensions_can_be_off (void)
{
  g_autoptr (QlEngine) engine = create ("lacks-nbest", PATIENT_MS);
  g_autofree char *path = build_log_path ();
  g_autofree char *log = NULL;

  g_object_set (engine, "extensions", FALSE, NULL);
  ql_result_unref (analyse (engine, "a15", "h8", NULL, NULL));
  g_assert_true (g_file_get_contents (path, &log, NULL, NULL));
  g_assert_null (strstr (log, "YX"));
}

static void
cancel_at_progress (QlResult *result, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_stopping_keeps_the_best_line (void)
{
  g_autoptr (QlEngine) engine = create ("ponders", 10 * PATIENT_MS);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (QlResult) result = analyse (engine, "h8", NULL, cancel_at_progress, cancellable);

  ql_assert_point (ql_result_get_move (result), "b13");
  g_assert_cmpint (ql_result_get_depth (result), ==, 7);
  g_assert_cmpint (ql_result_get_mate (result, 0), ==, -4);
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
    { "complains", QL_ERROR_CRASHED, "127. Its last words were “no model file”", PATIENT_MS },
    { "floods-errors", QL_ERROR_PROTOCOL, "16 MiB", PATIENT_MS },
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
  g_test_add_func ("/external/files-that-are-no-programs", test_files_that_are_no_programs);
  g_test_add_func ("/external/yixin-dialect", test_yixin_dialect);
  g_test_add_func ("/external/part-of-the-dialect", test_part_of_the_dialect);
  g_test_add_func ("/external/true-position-or-none", test_true_position_or_none);
  g_test_add_func ("/external/error-before-a-move", test_error_before_a_move);
  g_test_add_func ("/external/refuted-claims-are-dropped", test_refuted_claims_are_dropped);
  g_test_add_func ("/external/extensions-can-be-off", test_extensions_can_be_off);
  g_test_add_func ("/external/stopping-keeps-the-best-line", test_stopping_keeps_the_best_line);
  g_test_add_func ("/external/cancel", test_cancel);
  return g_test_run ();
}
