/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <signal.h>

#include "ql-test-cli.h"

static void
check_all (const char *const (*cases)[2], gsize n_cases)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();

  ql_test_write ("two.sgf", "(;SZ[9]RU[caro]RE[W+R];B[ee])(;AB[aa]AW[bb][cc]PL[W])");
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (JsonNode) value = ql_test_json (launcher, cases[i][0]);

      ql_assert_members (value, cases[i][1]);
    }
}

static void
test_show (void)
{
  static const char *const cases[][2] = {
    { "show --moves ''", "{'size': 15, 'rule': 'freestyle', 'moves': [], 'to_move': 'black', "
                         "'result': 'none', 'forbidden': []}" },
    { "show --moves '1. H8 pass'", "{'moves': ['h8', 'pass'], 'to_move': 'black'}" },
    { "show --moves 'a5 h8 b4 h9 c3 h10 d2 j10 e1'", "{'result': 'black'}" },
    { "show --moves 'm8 a1 n8 c1 o8 e1 a7 g1 b7'", "{'result': 'none'}" },
    { "show --moves e8a1f8c1g8e1i8g1j8i1h8", "{'result': 'black'}" },
    { "show --moves e8a1f8c1g8e1i8g1j8i1h8 --rule standard", "{'result': 'none'}" },
    { "show --moves e8a1f8c1g8e1i8g1j8i1h8 --rule renju", "{'result': 'white'}" },
    { "show --moves f8a1g8c1h9e1h10g1 --rule renju", "{'forbidden': ['h8']}" },
    { "show --moves f8g3i8a1h9c1h10e1g4a15g5c15g6e15h8 --rule renju", "{'result': 'none'}" },
    { "show two.sgf", "{'size': 9, 'rule': 'caro', 'result': 'none', 'recorded_result': 'white'}" },
    { "show two.sgf --size 15 --rule renju", "{'size': 15, 'rule': 'renju', 'moves': ['e11']}" },
    { "show two.sgf --game 2", "{'moves': [], 'to_move': 'white', 'black_stones': ['a15']}" },
  };

  check_all (cases, G_N_ELEMENTS (cases));
}

static void
test_move (void)
{
  static const char *const cases[][2] = {
    { "move --moves h8g8i8a1j8c1k8e1 --depth 2", "{'move': 'l8', 'mate': 1, 'pv': ['l8']}" },
    { "move --moves a1 --engine mock --level 2",
      "{'move': 'b1', 'score': 0, 'mate': null, 'depth': 2, 'nodes': 1}" },
    { "move two.sgf --engine mock --set move=a2 --set move=c3", "{'move': 'c3'}" },
  };

  check_all (cases, G_N_ELEMENTS (cases));
}

static void
test_seed_repeats_a_search (void)
{
  static const char args[] = "move --moves h8i9 --nodes 2000 --lines 3 --seed 7";
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_autoptr (JsonNode) first = ql_test_json (launcher, args);
  g_autoptr (JsonNode) second = ql_test_json (launcher, args);
  JsonArray *lines = json_object_get_array_member (json_node_get_object (first), "lines");

  g_assert_cmpuint (json_array_get_length (lines), ==, 3);
  g_assert_true (json_array_equal (
      lines, json_object_get_array_member (json_node_get_object (second), "lines")));
}

static JsonObject *
get_line (JsonNode *answer, int index)
{
  return json_array_get_object_element (
      json_object_get_array_member (json_node_get_object (answer), "lines"), index);
}

static void
test_some_moves (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_autoptr (JsonNode) mirrored =
      ql_test_json (launcher, "move --moves g8a8h8o8i8h1 --depth 3 --lines 2");
  g_autoptr (JsonNode) rest =
      ql_test_json (launcher, "move --moves g8a8h8o8i8h1 --depth 3 --exclude f8 --hash-mb 1");
  g_autoptr (JsonNode) some =
      ql_test_json (launcher, "move --moves h8i9 --depth 3 --only 'a1, j8 J8'");

  /* f8 and j8 are mirror images, and both win. */
  for (int i = 0; i < 2; i++)
    g_assert_cmpint (json_object_get_int_member (get_line (mirrored, i), "mate"), ==, 3);
  g_assert_cmpint (json_object_get_int_member_with_default (get_line (rest, 0), "mate", 0), !=, 3);
  ql_assert_members (some, "{'move': 'j8'}");
  g_assert_cmpstr (json_object_get_string_member (get_line (some, 1), "move"), ==, "a1");
  ql_assert_exit (launcher, "move --moves h8 --only h8", 1, "h8 is already occupied");
  ql_assert_exit (launcher, "move --moves h8 --exclude h9x", 1, "is not a point");
  ql_assert_exit (launcher, "move --moves h8 --only h9 --exclude h7", 2, "either");
  ql_assert_exit (launcher, "move --moves h8 --only h9 --engine mock", 1, "left out");
}

static void
test_even (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_autoptr (JsonNode) answer =
      ql_test_json (launcher, "even --moves e5f6 --size 9 --nodes 20000 --lines 2 --seed 1");
  const double first = json_object_get_double_member (get_line (answer, 0), "chance");
  const double second = json_object_get_double_member (get_line (answer, 1), "chance");

  g_assert_cmpfloat_with_epsilon (first, 0.5, 0.05);
  g_assert_cmpfloat (ABS (first - 0.5), <=, ABS (second - 0.5));
  ql_assert_exit (launcher, "even --moves h8a1i8a2j8a3k8a4l8", 1, "end of the game");
}

static gboolean
catches_interrupt (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return (g_ascii_strtoull (strstr (status, "SigCgt:") + strlen ("SigCgt:"), NULL, 16) &
          (1 << (SIGINT - 1))) != 0;
}

static void
test_interrupt_gives_a_move (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  GSubprocess *process =
      ql_test_spawn (launcher, "move --moves a1 --engine mock --set delay-ms=600000");
  g_auto (QlRun) run = { 0 };

  while (!catches_interrupt (process))
    g_usleep (2000);
  g_subprocess_send_signal (process, SIGINT);
  run = ql_test_finish (process, NULL);
  g_assert_cmpint (run.status, ==, 0);
  g_assert_true (g_str_has_prefix (run.out, "b1\n"));
}

static void
test_engines (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_autoptr (JsonNode) engines = NULL;
  JsonArray *list;
  JsonNode *mock;

  engines = ql_test_json (launcher, "engines");
  list = json_node_get_array (engines);
  mock = json_array_get_element (list, json_array_get_length (list) - 1);
  ql_assert_members (mock, "{'id': 'mock', 'name': 'Mock', 'available': true, 'levels': 3}");
  ql_assert_members (
      json_array_get_element (json_object_get_array_member (json_node_get_object (mock), "options"),
                              0),
      "{'name': 'delay-ms', 'type': 'integer', 'default': 0, 'min': 0, 'max': 600000}");

  ql_test_write ("old.plugin", "[Plugin]\nModule=old\nName=Old\nX-Api-Version=0\nX-Sort-Order=0\n");
  g_subprocess_launcher_setenv (launcher, "QUINLINE_PLUGIN_PATH", g_get_home_dir (), TRUE);
  json_node_unref (engines);
  engines = ql_test_json (launcher, "engines");
  ql_assert_members (json_array_get_element (json_node_get_array (engines), 0),
                     "{'id': 'old', 'available': false, 'options': []}");
}

static void
test_exit_status (void)
{
  static const struct
  {
    const char *args;
    int status;
    const char *message;
  } cases[] = {
    { "--help", 0, "" },
    { "--version", 0, "" },
    { "games import --help", 0, "" },
    { "", 2, "command is missing" },
    { "dance", 2, "“dance” is not a command" },
    { "games", 2, "Try “quinline-cli games --help”" },
    { "games delete", 2, "needs ID" },
    { "engines extra", 2, "“extra”" },
    { "show", 2, "FILE or --moves" },
    { "show a.sgf --moves h8", 2, "FILE or --moves" },
    { "show --moves h8 --depth 2", 2, "--depth" },
    { "show --moves h8 --size big", 2, "“big”" },
    { "show a.sgf --game 0", 2, "“game”" },
    { "move --moves h8 --depth -1", 2, "“depth” must be a whole number from 1" },
    { "move --moves h8 --time-ms 1.5", 2, "“time-ms”" },
    { "move --moves h8 --threads 0", 2, "“threads”" },
    { "show --moves h8 --size 23", 1, "from 5 to 22" },
    { "match pvs pvs --size 19 --rule renju --opening-rule rif", 2, "15 × 15" },
    { "show --moves h8 --rule go", 1, "“go” is not a rule" },
    { "show --moves h8h8", 1, "Move 2: h8 is already occupied" },
    { "show --moves p8", 1, "p8 is off the 15 × 15 board" },
    { "show --moves 'h\xff'", 1, "is not a move" },
    { "show missing.sgf", 1, "missing.sgf" },
    { "show a.sgf --game 2", 1, "a.sgf holds 1 game" },
    { "move --moves h8a1i8c1j8e1k8g1l8", 1, "game is over" },
    { "move --moves h8 --engine gone", 1, "“gone”" },
    { "move --moves h8 --engine mock --level 4", 1, "Mock has 3 levels" },
    { "move --moves h8 --engine mock --set speed=1", 1, "no option “speed”" },
    { "move --moves h8 --engine mock --set move=h8", 1, "already occupied" },
    { "move --moves h8 --engine mock --set 'failure=a\033[2Jb'", 1, "a[2Jb" },
    { "play --engine gone", 1, "“gone”" },
    { "play --black mock,failure=tired", 1, "Mock could not move. tired" },
    { "games delete 123", 1, "no game “123”" },
  };
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();

  ql_test_write ("a.sgf", "(;B[hh])");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    ql_assert_exit (launcher, cases[i].args, cases[i].status, cases[i].message);
}

static void
test_play (void)
{
  static const char *const cases[][4] = {
    { "play --engine mock", "h8\nH8\nz\n\nh9\nundo\nundo\nundo\nredo\ni8\r\nj8\nk8\nl8",
      "{'moves': ['h8', 'a1', 'i8', 'b1', 'j8', 'c1', 'k8', 'd1', 'l8'], 'result': 'black'}",
      "You win" },
    { "play --engine mock --white human", "undo\nh8\n", "{'moves': ['a1', 'h8', 'b1']}",
      "nothing to undo" },
    { "play --black human --white human --moves h8g8i8a1j8c1k8", "hint\nresign\n",
      "{'result': 'none', 'recorded_result': 'black'}", "Hint: l8\nBlocks the four" },
    { "play --rule renju --moves f8a1g8c1h9e1h10g1 --engine mock", "h8\nquit\n",
      "{'forbidden': ['h8']}", "double three" },
    { "play --black mock --white mock --size 5", NULL, "{'result': 'black'}", "Five in a row" },
  };
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *args = g_strconcat (cases[i][0], " --json", NULL);
      g_auto (QlRun) run = ql_test_finish (ql_test_spawn (launcher, args), cases[i][1]);
      g_autoptr (JsonNode) game = json_from_string (run.out, NULL);

      g_assert_cmpint (run.status, ==, 0);
      ql_assert_members (game, cases[i][2]);
      ql_assert_contains (run.err, cases[i][3]);
    }
  ql_assert_exit (launcher, "play --black mock --white mock --size 5 --save game.txt", 0,
                  "the board size");
  ql_assert_exit (launcher, "play --save -", 2, "cannot write to “-”");
  ql_assert_exit (launcher, "play --black mock,level=x", 2, "level");
  ql_assert_exit (launcher, "match mock mock --sgf games.psq", 2, "another format");
}

static void
test_hint (void)
{
  static const char *const cases[][2] = {
    { "h8i9i8a1j8c1k8", "{'state': 'lost', 'losing_move': 6}" },
    { "a1h8b1i9c1g9d1", "{'state': 'threatened', 'move': 'e1', 'threat': ['e1']}" },
    { "h8g8i8a1j8c1k8e1", "{'state': 'winning', 'move': 'l8', 'threat': []}" },
    { "a1o15", "{'state': 'quiet', 'threat': [], 'losing_move': null}" },
    { "h8g7h7h9h6i8h5h4g6i6f7e8f6g10j7f9h11i9", "{'state': 'lost'}" },
  };
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *args = g_strconcat ("hint --nodes 5000 --moves ", cases[i][0], NULL);
      g_autoptr (JsonNode) hint = ql_test_json (launcher, args);

      ql_assert_members (hint, cases[i][1]);
    }
  ql_assert_exit (launcher, "hint --moves h8a1i8a2j8a3k8a4l8", 1, "over");
}

static void
test_review (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_autoptr (JsonNode) review =
      ql_test_json (launcher, "review --nodes 2000 --moves h8h9i7g8j7f7k7i10h7j11");
  JsonArray *moves = json_object_get_array_member (json_node_get_object (review), "moves");
  g_autoptr (JsonNode) empty = ql_test_json (launcher, "review --moves ''");

  g_assert_cmpuint (json_array_get_length (moves), ==, 10);
  ql_assert_members (review, "{'turning_point': 7}");
  ql_assert_members (
      json_array_get_element (moves, 6),
      "{'move': 'k7', 'grade': 'blunder', 'black_chance': 0.0, 'allows_win': true, 'mate': -4,"
      " 'cause': 'ignored-three'}");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (
                        json_array_get_object_element (moves, 6), "refutation")),
                    ==, 3);
  ql_assert_members (json_array_get_element (moves, 9),
                     "{'grade': 'best', 'best': 'j11', 'cause': null, 'refutation': []}");
  ql_assert_members (empty, "{'moves': [], 'turning_point': null}");
  ql_assert_exit (launcher, "review --moves h8 --engine mock --set failure=Tired", 1, "Tired");
  ql_assert_exit (launcher, "review --moves h8h8", 1, "occupied");
}

static void
test_solve (void)
{
  static const char *const cases[][2] = {
    { "solve --kind vcf --moves 'h8 g8 i8 c1 j8 e1 k8 g1'", "{'result': 'win', 'line': ['l8']}" },
    { "solve --kind vcf --moves 'f8 a1 g8 c1 h9 o15 h10 o13'", "{'result': 'none', 'line': []}" },
    { "solve --kind vct --moves 'f8 a1 g8 c1 h9 o15 h10 o13' --nodes 10000", "{'result': 'win'}" },
    { "solve --moves 'f8 a1 g8 c1 h9 o15 h10 o13' --depth 2",
      "{'result': 'unknown', 'limit': 'depth', 'line': []}" },
    { "solve --moves 'f8 a1 g8 c1 h9 o15 h10 o13' --depth 9 --nodes 1",
      "{'result': 'unknown', 'limit': 'nodes'}" },
    { "solve --rule renju --size 6 --moves 'b3 a1 c3 f1 d3 a6'",
      "{'result': 'win', 'limit': null}" },
    /* White has to stop an open three. Two points beyond it is too far. */
    { "defences --moves 'g8 a1 h8 o1 i8' --depth 3", "{'wins': [], 'holds': ['f8', 'j8']}" },
    { "defences --moves 'g8 a1 h8 o1 i8 a15' --depth 3", "{'wins': ['f8', 'j8'], 'loses': []}" },
    /* A five wins at once, and the block only holds. */
    { "defences --size 5 --moves 'a1 a5 b1 b5 c1 c5 d1 d5' --nodes 999",
      "{'wins': ['e1'], 'holds': ['e5']}" },
    /* The only block is forbidden, and so is no move. */
    { "defences --rule renju --moves 'f8 e5 g8 f6 h9 g7 h10 a1 d4 i9'",
      "{'wins': [], 'holds': []}" },
  };
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();

  check_all (cases, G_N_ELEMENTS (cases));
  ql_assert_exit (launcher, "solve --moves h8 --kind vcx", 2, "vcf or vct");
  ql_assert_exit (launcher, "solve --moves h8 --engine minimax", 1, "has no solver");
  ql_assert_exit (launcher, "defences --moves h8 --engine minimax", 1, "has no solver");
  ql_assert_exit (launcher, "defences --moves h8a1i8c1j8e1k8g1l8", 1, "The game is over");
  ql_assert_exit (launcher, "solve --moves h8a1i8c1j8e1k8g1l8", 1, "The game is over");
}

/* They need a quiet threat, a four that Black may not block, a long combination and 73 fours. */
static void
test_solve_published (void)
{
  static const struct
  {
    const char *name, *kind;
    guint most_plies;
  } problems[] = {
    { "vct-none-vcf-threat.sgf", "vct", 9 },
    { "vct-none-foul-trap.sgf", "vct", 7 },
    { "vct-fukumi.sgf", "vct", 25 },
    { "vcf-long.sgf", "vcf", 149 },
  };
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "published", NULL);
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_autofree char *quoted = g_shell_quote (folder);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("The folder of published problems is absent");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_autofree char *args = g_strdup_printf ("solve %s/%s --kind %s --nodes 1000000", quoted,
                                               problems[i].name, problems[i].kind);
      g_autoptr (JsonNode) answer = ql_test_json (launcher, args);
      JsonArray *line = json_object_get_array_member (json_node_get_object (answer), "line");

      ql_assert_members (answer, "{'result': 'win'}");
      g_assert_cmpuint (json_array_get_length (line), <=, problems[i].most_plies);
    }
}

static void
test_trace (void)
{
  static const char *const cases[][2] = {
    { "trace --moves h8g8i8a1j8c1k8e1 --depth 1",
      "{'move': 'l8', 'nodes': 2, 'truncated': false, 'root': {'move': null, 'score': 29999,"
      " 'bound': 'exact', 'depth': 1, 'nodes': 2, 'mate': 1, 'alpha': null, 'beta': null,"
      " 'flags': [], 'skipped': [], 'untried': [], 'children': [{'move': 'l8', 'score': -29999,"
      " 'bound': 'exact', 'depth': 0, 'nodes': 1, 'mate': null, 'alpha': null, 'beta': null,"
      " 'flags': [], 'skipped': [], 'untried': [], 'children': []}]}}" },
    { "trace --moves h8i9 --depth 4", "{'truncated': false}" },
    { "trace --moves h8i9 --engine mcts --depth 4 --max-nodes 40", "{'truncated': true}" },
  };
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run =
      ql_test_finish (ql_test_spawn (launcher, "trace --moves h8i9 --depth 5 --seed 1"), NULL);

  check_all (cases, G_N_ELEMENTS (cases));
  ql_assert_contains (run.out, "null window");
  ql_assert_contains (run.out, "Cut-off. Moves skipped: ");
  ql_assert_exit (launcher, "trace --moves h8 --max-nodes 0", 2, "max-nodes");
  ql_assert_exit (launcher, "trace --moves h8 --engine beginner", 1, "gave no search tree");
  ql_assert_exit (launcher, "trace --moves h8a1i8c1j8e1k8g1l8", 1, "The game is over");
}

static void
test_debug_lines_stay_out_of_json (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run = { 0 };

  g_subprocess_launcher_setenv (launcher, "G_MESSAGES_DEBUG", "all", TRUE);
  run = ql_test_finish (ql_test_spawn (launcher, "games list --json"), NULL);
  g_assert_cmpstr (run.out, ==, "[]\n");
  ql_assert_contains (run.err, "DEBUG");
}

static void
test_diagram (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run = ql_test_finish (ql_test_spawn (launcher, "show - --size 5"), "b1 a2\n");

  ql_assert_contains (run.out, " 2(O). . . . 2\n"
                               " 1 . X . . . 1\n"
                               "   a b c d e\n");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/cli/show", test_show);
  g_test_add_func ("/cli/diagram", test_diagram);
  g_test_add_func ("/cli/move", test_move);
  g_test_add_func ("/cli/hint", test_hint);
  g_test_add_func ("/cli/review", test_review);
  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/solve-published-problems", test_solve_published);
  g_test_add_func ("/cli/some-moves-are-searched", test_some_moves);
  g_test_add_func ("/cli/even", test_even);
  g_test_add_func ("/cli/trace", test_trace);
  g_test_add_func ("/cli/debug-lines-stay-out-of-json", test_debug_lines_stay_out_of_json);
  g_test_add_func ("/cli/seed-repeats-a-search", test_seed_repeats_a_search);
  g_test_add_func ("/cli/interrupt-gives-a-move", test_interrupt_gives_a_move);
  g_test_add_func ("/cli/engines", test_engines);
  g_test_add_func ("/cli/exit-status", test_exit_status);
  g_test_add_func ("/cli/play", test_play);
  return g_test_run ();
}
