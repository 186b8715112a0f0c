/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-cli.h"

/* The mock plays the first empty point from 0,14. This one thinks until it is stopped. */
#define MOCK "--engine mock"
#define SLOW_MOCK MOCK " --set delay-ms=600000"
#define SEARCHER "--nodes 500"

/* Black's double three is at 7,7. */
#define FOUL_AHEAD "5,7,1\n0,14,2\n6,7,1\n2,14,2\n7,6,1\n4,14,2\n7,5,1\n6,14,2\nDONE\n"
/* The engine has 4,7 to 6,7 and 8,7 to 9,7, so 7,7 makes six. */
#define SIX_AHEAD                                                                                  \
  "BOARD\n4,7,1\n5,7,1\n6,7,1\n8,7,1\n9,7,1\n0,14,2\n2,14,2\n4,14,2\n6,14,2\n8,14,2\n"

typedef struct
{
  GSubprocess *process;
  GDataInputStream *replies;
} Brain;

static Brain
open_brain (const char *args)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  GSubprocess *process = ql_test_spawn_program (launcher, "pbrain-quinline", args);

  return (Brain){ process, g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)) };
}

static void
send_bytes (const Brain *brain, const char *bytes, gsize length)
{
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (brain->process), bytes,
                                            length, NULL, NULL, NULL));
}

/* Sends @lines, and expects the next lines but for MESSAGE to match @patterns, which | divides. */
static void
expect (const Brain *brain, const char *lines, const char *patterns)
{
  g_auto (GStrv) each = g_strsplit (patterns, "|", -1);

  send_bytes (brain, lines, strlen (lines));
  for (int i = 0; each[i] != NULL;)
    {
      g_autofree char *line = g_data_input_stream_read_line (brain->replies, NULL, NULL, NULL);
      g_autofree char *whole = g_strdup_printf ("^%s$", each[i]);

      g_assert_nonnull (line);
      if (g_str_has_prefix (line, "MESSAGE ") && !g_str_has_prefix (each[i], "MESSAGE "))
        continue;
      if (!g_regex_match_simple (whole, line, 0, 0))
        g_error ("“%s” is not “%s”, after:\n%.200s", line, each[i], lines);
      i++;
    }
}

/* END must make it exit without another word. */
static void
close_brain (Brain *brain)
{
  char byte;

  send_bytes (brain, "end\r\n", 5);
  g_assert_cmpint (g_input_stream_read (G_INPUT_STREAM (brain->replies), &byte, 1, NULL, NULL), ==,
                   0);
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stderr_pipe (brain->process), &byte, 1, NULL, NULL), ==,
      0);
  g_assert_true (g_subprocess_wait_check (brain->process, NULL, NULL));
  g_object_unref (brain->replies);
  g_object_unref (brain->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Brain, close_brain)

static void
test_game (void)
{
  g_auto (Brain) brain = open_brain (MOCK);

  expect (&brain, "ABOUT\r\n", "name=\"Quinline\", version=.*");
  expect (&brain, "info folder /a b\nINFO timeout_turn 60000\n\nstart 20\rBEGIN\n", "OK|0,19");
  expect (&brain, "turn 1,19\nTAKEBACK 2,19\nTAKEBACK 1,19\nTURN 9, 9\n", "2,19|OK|OK|1,19");
  expect (&brain, "START 15 15\nTURN 0,14\n", "OK|1,14");
  expect (&brain, "BOARD\nDONE\nBOARD\n1,14,2\ndone\n", "0,14|0,14");
  expect (&brain, "RESTART\nPLAY 0,14\nTURN -1,-1\nRECTSTART 5,5\nBEGIN\n", "OK|0,14|1,14|OK|0,4");
  expect (&brain, "START 15\nPLAY -1, -1\nYXBLOCK\n3,3\n3,3\nDONE\nTURN -1 -1\n", "OK|-1,-1|0,14");
  /* The move that ends the game is refused, and so leaves no stone. */
  expect (&brain, "YXBOARD\n1,1,1\n2,1,1\n3,1,1\n4,1,1\n9,9,2\nDONE\nTURN 5,1\nTAKEBACK 5,1\n",
          "ERROR .*over.*|ERROR .*no stone");
}

static void
test_malformed_lines (void)
{
  static const char *const lines[] = {
    "START\n",
    "START 4\n",
    "START 99999999999999999999999\n",
    "START 15x\n",
    "RECTSTART 15,20\n",
    "TURN\n",
    "TURN 7\n",
    "TURN 7,7\n",
    "TURN 15,3\n",
    "TURN -1,3\n",
    "TURN 1,2,3\n",
    "TURN %n,\xff\n",
    "BEGIN\n",
    "RESTART now\n",
    "DONE\n",
    "TAKEBACK 3,3\n",
    "YXNBEST 0\n",
    "BOARD\n1,1,1\n1,1,2\nDONE\n",
    "BOARD\n1,1\nnonsense\nDONE\n",
    "BOARD\n1,1,3\nDONE\n",
    "BOARD\n1,1,1\nYXHASHCLEAR\n",
    "SWAP2BOARD\n1,1\nDONE\n",
    "INFO timeout_turn soon\nTURN 1,1\n",
  };
  g_autofree char *endless = g_strnfill (64 * 1024 + 1, '7');
  g_auto (Brain) brain = open_brain (MOCK);

  expect (&brain, "BEGIN\nBOARD\n1,1,1\nDONE\n", "ERROR BEGIN needs START.*|ERROR BOARD needs.*");
  expect (&brain, "START 15\nTURN 7,7\nFLY\n", "OK|0,14|UNKNOWN.*");
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    expect (&brain, lines[i], "ERROR .+");
  send_bytes (&brain, endless, strlen (endless));
  send_bytes (&brain, "\nEND\0", 5);
  expect (&brain, "\n", "ERROR .*64 KiB.*|ERROR .*NUL");
  /* None of that has touched the board. */
  expect (&brain, "TURN 1,1\n", "1,14");
}

static void
test_rules (void)
{
  g_auto (Brain) brain = open_brain (SEARCHER);

  expect (&brain, "START 15\n" SIX_AHEAD "DONE\n", "OK|7,7");
  expect (&brain, "INFO rule 1\nSTART 15\n" SIX_AHEAD "DONE\n", "OK|(?!7,7)\\d+,\\d+");
  /* Only as White may it make six, and the counts give the colour, whichever line is first. */
  expect (&brain, "INFO rule 4\n" SIX_AHEAD "DONE\n", "(?!7,7)\\d+,\\d+");
  expect (&brain, SIX_AHEAD "10,14,2\nDONE\n", "7,7");
  expect (&brain, "TURN 0,0\n", "ERROR The game is over.*");
  expect (&brain, "INFO rule 8\n" SIX_AHEAD "DONE\n", "7,7");
  expect (&brain, "INFO rule 9\n" SIX_AHEAD "DONE\n", "(?!7,7)\\d+,\\d+");
  expect (&brain, "INFO rule 2\nRESTART\nBEGIN\n", "OK|ERROR unsupported rule 2.*");
  expect (&brain, "INFO rule 4\nSTART 20\nBEGIN\n", "OK|ERROR .*15.*");
}

static void
test_yixin (void)
{
  g_auto (Brain) brain = open_brain (SEARCHER);

  expect (&brain, "yxshowinfo\n", "MESSAGE INFO MAX_THREAD_NUM 256|MESSAGE INFO MAX_HASH_SIZE.*");
  expect (&brain, "INFO rule 2\nINFO max_node -1\nstart 15 15\nyxstop\nyxhashclear\n", "OK");
  expect (&brain, "yxshowforbid\nyxboard\n" FOUL_AHEAD "yxshowforbid\n",
          "FORBID \\.|FORBID 0707\\.");
  expect (&brain, "yxnbest 2\n", "MESSAGE line 1 .*|MESSAGE line 2 .*|(?!7,7)\\d+,\\d+");
  expect (&brain, "yxshowforbid\nINFO rule 0\n", "FORBID \\.");
  expect (&brain, "yxblock\n7,7\ndone\n" SIX_AHEAD "DONE\n", "(?!7,7)\\d+,\\d+");
  expect (&brain, "yxblockundo\n7,7\ndone\n" SIX_AHEAD "DONE\n", "7,7");
  expect (&brain, "yxblock\n7,7\ndone\nyxblockreset\n" SIX_AHEAD "DONE\n", "7,7");
}

static void
test_swap2 (void)
{
  g_auto (Brain) brain = open_brain (SEARCHER);

  expect (&brain, "START 15\nSWAP2BOARD\nDONE\n", "OK|(\\d+,\\d+) (?1) (?1)");
  expect (&brain, "SWAP2BOARD\n7,7\n0,0\n7,8\nDONE\n", "SWAP");
  expect (&brain, "SWAP2BOARD\n0,0\n7,7\n14,14\n7,8\n0,14\nDONE\n", "\\d+,\\d+");
}

/* Each of these would take ten minutes if it were not heeded. */
static void
test_search_is_stopped (void)
{
  g_auto (Brain) brain = open_brain (SLOW_MOCK);

  expect (&brain, "START 15\nINFO show_detail 1\nBEGIN\n", "OK|MESSAGE .*");
  expect (&brain, "ABOUT\nYXSTOP\n", "0,14|name=.*");
  expect (&brain, "TURN 0,0\nINFO timeout_turn 0\n", "1,14");
  expect (&brain, "INFO timeout_turn 30\nTURN 2,0\n", "2,14");
  expect (&brain, "INFO timeout_turn 600000\nINFO time_left 30\nTURN 4,0\n", "3,14");
  expect (&brain, "INFO time_left -5\nRESTART\nBEGIN\n", "OK|0,14");
  expect (&brain, "INFO timeout_match 30\nRESTART\nBEGIN\n", "OK|0,14");
  expect (&brain, "INFO timeout_match 0\nRESTART\nBEGIN\n", "OK|MESSAGE .*");
}

static void
test_end_of_input (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run = ql_test_finish (
      ql_test_spawn_program (launcher, "pbrain-quinline", SLOW_MOCK), "START 15\nBEGIN");
  g_auto (QlRun) wrong =
      ql_test_finish (ql_test_spawn_program (launcher, "pbrain-quinline", "--engine none"), NULL);

  g_assert_true (g_str_has_prefix (run.out, "OK\n") && g_str_has_suffix (run.out, "\n0,14\n"));
  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpint (wrong.status, ==, 1);
  ql_assert_contains (wrong.err, "“none”");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/pbrain/game", test_game);
  g_test_add_func ("/pbrain/malformed-lines", test_malformed_lines);
  g_test_add_func ("/pbrain/rules", test_rules);
  g_test_add_func ("/pbrain/yixin", test_yixin);
  g_test_add_func ("/pbrain/swap2", test_swap2);
  g_test_add_func ("/pbrain/search-is-stopped", test_search_is_stopped);
  g_test_add_func ("/pbrain/end-of-input", test_end_of_input);
  return g_test_run ();
}
