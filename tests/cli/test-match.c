/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

#include "ql-test-cli.h"

/* Black makes five at once from the first opening, and White from the second. */
#define WON_OPENINGS "h8 a1 i8 c1 j8 e1 k8 g1\na1 h8 c1 i8 e1 j8 g1 k8 o1\n"

static char *
build_home_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static char *
read_file (const char *name)
{
  g_autofree char *path = build_home_path (name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* Its programs find mock-brain and pbrain-quinline by name. */
static GSubprocessLauncher *
create_launcher (void)
{
  GSubprocessLauncher *launcher = ql_test_launcher ();
  g_autofree char *mocks = g_test_build_filename (G_TEST_BUILT, "mocks", NULL);
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "..", "app", "cli", NULL);
  g_autofree char *path = g_strjoin (":", mocks, programs, NULL);

  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  ql_test_write ("won", WON_OPENINGS);
  ql_test_write ("quiet", "h8\n");
  return launcher;
}

/* Unlike ql_test_json(), this allows messages. */
static JsonNode *
finish (GSubprocess *process)
{
  g_auto (QlRun) run = ql_test_finish (process, NULL);

  g_assert_cmpint (run.status, ==, 0);
  return json_from_string (run.out, NULL);
}

static void
test_elo_waits_for_enough_games (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_auto (QlRun) few = ql_test_finish (
      ql_test_spawn (launcher, "match pvs minimax --depth 1 --openings won --games 2"), NULL);
  g_auto (QlRun) more = ql_test_finish (
      ql_test_spawn (launcher, "match pvs minimax --depth 1 --openings won --games 10"), NULL);

  ql_assert_contains (few.out, "Score: 50.0%");
  g_assert_null (strstr (few.out, "Elo"));
  ql_assert_contains (more.out, "Elo: +0 ");
}

static JsonNode *
get_element (JsonNode *report, const char *list, int index)
{
  return json_array_get_element (json_object_get_array_member (json_node_get_object (report), list),
                                 index);
}

static void
test_colors_are_swapped (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = ql_test_json (
      launcher, "match pvs minimax --depth 1 --games 4 --parallel 3 --openings won --sgf out");
  g_autoptr (JsonNode) games = ql_test_json (launcher, "games import out");
  g_autofree char *sgf = read_file ("out");

  ql_assert_members (report, "{'wins': 2, 'losses': 2, 'draws': 0, 'pairs': [0, 0, 2, 0, 0],"
                             " 'elo': 0.0, 'moves': 2, 'faults': [], 'interrupted': false}");
  g_assert_cmpint (json_array_get_length (json_node_get_array (games)), ==, 4);
  ql_assert_contains (sgf, "PB[minimax]PW[pvs]RO[4]RE[W+]");
}

static void
test_round_robin (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = finish (ql_test_spawn (
      launcher,
      "match pvs mock,failure=no mock,move=z1 --depth 1 --games 3 --openings won --json"));

  /* The two mocks lose whenever they are to move, and the third game of a pairing has no partner.
   */
  ql_assert_members (report, "{'games': 9, 'wins': 6, 'pairs': [0, 0, 0, 0, 2]}");
  ql_assert_members (get_element (report, "players", 1),
                     "{'wins': 2, 'losses': 4, 'pairs': [1, 0, 1, 0, 0]}");
  ql_assert_members (get_element (report, "players", 2), "{'wins': 1, 'losses': 5}");
}

static void
test_own_openings (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) first = NULL;
  g_autoptr (JsonNode) again = NULL;
  g_autofree char *drawn = NULL;
  g_autofree char *redrawn = NULL;

  first = ql_test_json (launcher, "match pvs mock --rule renju --nodes 200 --seed 5 --games 4 "
                                  "--judge pvs,nodes=2000 --save-openings a");
  again = ql_test_json (launcher, "match mock mock --rule renju --seed 5 --games 4 --parallel 2 "
                                  "--judge pvs,nodes=2000 --save-openings b --draw-after 8");
  drawn = read_file ("a");
  redrawn = read_file ("b");
  ql_assert_members (first, "{'wins': 4, 'pairs': [0, 0, 0, 0, 2]}");
  ql_assert_members (again, "{'draws': 4}");
  g_assert_cmpstr (drawn, ==, redrawn);
  g_assert_true (g_regex_match_simple ("^((?:[a-o]\\d+){3,7}\\n)(?!\\1)(?1)$", drawn, 0, 0));
  ql_assert_exit (launcher, "match mock mock --save-openings a", 1, "exists");
  ql_assert_exit (launcher, "match mock mock --rule renju --games 6 --openings a", 0, "repeat");
}

static void
test_sprt_stops_early (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = finish (
      ql_test_spawn (launcher, "match mock pvs --depth 2 --sprt 0,50 --openings quiet --json"));
  JsonObject *object = json_node_get_object (report);

  ql_assert_members (json_object_get_member (object, "sprt"), "{'result': 'h0'}");
  g_assert_cmpint (json_object_get_int_member (object, "games"), <, 20);
}

static void
test_adjudication (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = NULL;

  ql_test_write ("three", "h8 a1 i8 c1 j8 e1");
  report =
      ql_test_json (launcher, "match pvs mock --depth 4 --games 1 --openings three --adjudicate");
  ql_assert_members (report, "{'wins': 1, 'moves': 1, 'elo_error': null}");
}

static void
test_faults_are_named (void)
{
  static const char *const cases[][2] = {
    { "external,command=mock-brain quits,grace-ms=60000", "crash" },
    { "external,command=mock-brain stalls,time-ms=1,grace-ms=50", "timeout" },
    { "external,command=mock-brain cheats,grace-ms=60000", "illegal-move" },
    { "external,command=mock-brain dislikes-size,grace-ms=60000", "protocol-error" },
    { "external,command=mock-brain crashes,grace-ms=60000", "crash" },
    { "external,command=mock-brain floods,grace-ms=60000", "protocol-error" },
    { "external,command=mock-brain refuses,time-ms=1,grace-ms=60000", "protocol-error" },
    { "mock,delay-ms=30,clock-ms=20,increment-ms=1000", "timeout" },
    { "mock,delay-ms=30,clock-ms=50", "timeout" },
    { "mock,delay-ms=600000,deaf=true,time-ms=1", "timeout" },
  };
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *args = g_strdup_printf (
          "match mock '%s' --games 2 --parallel 2 --slack-ms 0 --openings quiet --json",
          cases[i][0]);
      g_autofree char *fault =
          g_strdup_printf ("{'player': '%s', 'kind': '%s'}", cases[i][0], cases[i][1]);
      g_autoptr (JsonNode) report = finish (ql_test_spawn (launcher, args));

      ql_assert_members (report, "{'wins': 2}");
      ql_assert_members (get_element (report, "faults", 1), fault);
    }
}

static void
test_through_the_protocol (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = ql_test_json (
      launcher, "match external,command=pbrain-quinline mock --rule renju --nodes 500 --games 2 "
                "--openings quiet");

  ql_assert_members (report, "{'wins': 2, 'faults': []}");
}

/* Signals a match once the program has been asked for a move in game 2, and then waits for the
 * program and its own child to end: until then they hold a pipe open. */
static GSubprocess *
signal_match (GSubprocessLauncher *launcher, int signal_number)
{
  g_autofree char *path = build_home_path ("pipe");
  GSubprocess *process;
  char line[256];
  FILE *pipe;

  g_assert_no_errno (mkfifo (path, 0600));
  process = ql_test_spawn (launcher, "match pvs 'external,command=mock-brain multiplies pipe' "
                                     "--depth 1 --games 4 --openings won --sgf out --json");
  pipe = fopen (path, "r");
  while (fgets (line, sizeof line, pipe) != NULL)
    if (strcmp (line, "DONE\n") == 0)
      g_subprocess_send_signal (process, signal_number);
  fclose (pipe);
  return process;
}

static void
test_interrupt_keeps_results (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = finish (signal_match (launcher, SIGINT));

  ql_assert_members (report, "{'games': 1, 'wins': 1, 'interrupted': true, 'faults': []}");
}

static void
test_no_child_outlives_a_kill (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (GSubprocess) process = signal_match (launcher, SIGKILL);
  g_autofree char *sgf = read_file ("out");

  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);
  ql_assert_contains (sgf, "RO[1]RE[B+]");
}

static void
test_refusals (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();

  ql_assert_exit (launcher, "match pvs", 2, "PLAYER PLAYER");
  ql_assert_exit (launcher, "match pvs human", 2, "Only engines");
  ql_assert_exit (launcher, "match pvs pvs --games 0", 2, "games");
  ql_assert_exit (launcher, "match pvs pvs --sprt 5,0", 2, "the smaller first");
  ql_assert_exit (launcher, "match pvs pvs pvs --sprt 0,5", 2, "two players");
  ql_assert_exit (launcher, "match pvs pvs --increment-ms 5", 2, "--clock-ms");
  ql_assert_exit (launcher, "match pvs nobody", 1, "nobody");
  ql_assert_exit (launcher, "match pvs pvs --size 7 --openings won", 1,
                  "won: The opening on line 1");
  ql_assert_exit (launcher, "match external pvs --openings won", 1, "“command”");
  ql_assert_exit (launcher, "match external,command=./none pvs --openings won", 1, "./none");
  ql_assert_exit (launcher, "match mock mock --openings won --sgf /dev/full", 1, "No space");
}

static void
test_opening_rule (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();
  g_autoptr (JsonNode) report = finish (ql_test_spawn (
      launcher,
      "match pvs,nodes=300 mock --games 2 --seed 1 --opening-rule swap2 --sgf games --json"));
  g_autoptr (JsonNode) faulty = finish (ql_test_spawn (
      launcher, "match mock mock,failure=broken --games 2 --rule renju --opening-rule rif --json"));
  g_autofree char *games = read_file ("games");

  ql_assert_members (report, "{'wins': 2, 'first_seat_score': 0.5, 'pairs': [0, 0, 0, 0, 1]}");
  /* In the first game the mock chooses, and takes Black. */
  g_assert_true (
      g_regex_match_simple ("^.*QO\\[swap2].*PB\\[mock].*RE\\[W\\+]\n.*;QA\\[black]", games, 0, 0));
  ql_assert_members (faulty, "{'wins': 2}");
  ql_assert_members (get_element (faulty, "faults", 0), "{'player_index': 1}");

  ql_assert_exit (launcher, "match mock mock --opening-rule rif", 2, "only for Renju");
  ql_assert_exit (launcher, "match mock mock --opening-rule swap3", 2, "long-pro, swap");
  ql_assert_exit (launcher, "match mock mock --opening-rule pro --openings won", 2, "only with");
}

static void
test_warning_is_told (void)
{
  g_autoptr (GSubprocessLauncher) launcher = create_launcher ();

  ql_test_write ("mine.network", "Not a network");
  ql_assert_exit (launcher,
                  "match pvs,weights=mine.network mock --nodes 50 --games 1 --openings quiet", 0,
                  "pvs,weights=mine.network: mine.network: The file is damaged");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/match/colors-are-swapped", test_colors_are_swapped);
  g_test_add_func ("/match/round-robin", test_round_robin);
  g_test_add_func ("/match/own-openings", test_own_openings);
  g_test_add_func ("/match/sprt-stops-early", test_sprt_stops_early);
  g_test_add_func ("/match/adjudication", test_adjudication);
  g_test_add_func ("/match/faults-are-named", test_faults_are_named);
  g_test_add_func ("/match/through-the-protocol", test_through_the_protocol);
  g_test_add_func ("/match/interrupt-keeps-results", test_interrupt_keeps_results);
  g_test_add_func ("/match/no-child-outlives-a-kill", test_no_child_outlives_a_kill);
  g_test_add_func ("/match/refusals", test_refusals);
  g_test_add_func ("/match/opening-rule", test_opening_rule);
  g_test_add_func ("/match/warning-is-told", test_warning_is_told);
  g_test_add_func ("/match/elo-waits-for-enough-games", test_elo_waits_for_enough_games);
  return g_test_run ();
}
