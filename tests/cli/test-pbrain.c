/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <dlfcn.h>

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
} Pbrain;

static Pbrain
open_pbrain (const char *args)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  GSubprocess *process = ql_test_spawn_program (launcher, "pbrain-quinline", args);

  return (Pbrain){ process, g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)) };
}

static void
send_bytes (const Pbrain *pbrain, const char *bytes, gsize length)
{
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (pbrain->process), bytes,
                                            length, NULL, NULL, NULL));
}

/* Sends @lines, and expects the next lines but for MESSAGE to match @patterns, which | divides. */
static void
expect (const Pbrain *pbrain, const char *lines, const char *patterns)
{
  g_auto (GStrv) each = g_strsplit (patterns, "|", -1);

  send_bytes (pbrain, lines, strlen (lines));
  for (int i = 0; each[i] != NULL;)
    {
      g_autofree char *line = g_data_input_stream_read_line (pbrain->replies, NULL, NULL, NULL);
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
close_pbrain (Pbrain *pbrain)
{
  char byte;

  send_bytes (pbrain, "end\r\n", 5);
  g_assert_cmpint (g_input_stream_read (G_INPUT_STREAM (pbrain->replies), &byte, 1, NULL, NULL), ==,
                   0);
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stderr_pipe (pbrain->process), &byte, 1, NULL, NULL),
      ==, 0);
  g_assert_true (g_subprocess_wait_check (pbrain->process, NULL, NULL));
  g_object_unref (pbrain->replies);
  g_object_unref (pbrain->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pbrain, close_pbrain)

static void
test_game (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (MOCK);

  expect (&pbrain, "ABOUT\r\n", "name=\"Quinline\", version=.*");
  expect (&pbrain, "info folder /a b\nINFO timeout_turn 60000\n\nstart 20\rBEGIN\n", "OK|0,19");
  expect (&pbrain, "turn 1,19\nTAKEBACK 2,19\nTAKEBACK 1,19\nTURN 9, 9\n", "2,19|OK|OK|1,19");
  expect (&pbrain, "START 15 15\nTURN 0,14\n", "OK|1,14");
  expect (&pbrain, "BOARD\nDONE\nBOARD\n1,14,2\ndone\n", "0,14|0,14");
  expect (&pbrain, "RESTART\nPLAY 0,14\nTURN -1,-1\nRECTSTART 5,5\nBEGIN\n", "OK|0,14|1,14|OK|0,4");
  expect (&pbrain, "START 15\nPLAY -1, -1\nYXBLOCK\n3,3\n3,3\nDONE\nTURN -1 -1\n", "OK|-1,-1|0,14");
  /* The move that ends the game is refused, and so leaves no stone. */
  expect (&pbrain, "YXBOARD\n1,1,1\n2,1,1\n3,1,1\n4,1,1\n9,9,2\nDONE\nTURN 5,1\nTAKEBACK 5,1\n",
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
    "BOARD\n-1,0,1\nDONE\n",
    "YXSWAP2STEP2\n",
    "YXSOOSORVSTEP1\n",
    "YXSOOSORVSTEP5 9\n7,7\n7,6\n7,5\n6,6\nDONE\n",
    "YXSOOSORVSTEP6\n7,7\n7,6\n7,5\n6,6\nDONE\n",
    "INFO timeout_turn soon\nTURN 1,1\n",
  };
  g_autofree char *endless = g_strnfill (64 * 1024 + 1, '7');
  g_auto (Pbrain) pbrain = open_pbrain (MOCK);

  expect (&pbrain, "BEGIN\nBOARD\n1,1,1\nDONE\n", "ERROR BEGIN needs START.*|ERROR BOARD needs.*");
  expect (&pbrain, "START 15\nTURN 7,7\nFLY\n", "OK|0,14|UNKNOWN.*");
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    expect (&pbrain, lines[i], "ERROR .+");
  send_bytes (&pbrain, endless, strlen (endless));
  send_bytes (&pbrain, "\nEND\0", 5);
  expect (&pbrain, "\n", "ERROR .*64 KiB.*|ERROR .*NUL");
  /* None of that has touched the board. */
  expect (&pbrain, "TURN 1,1\n", "1,14");
}

static void
test_rules (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SEARCHER);

  expect (&pbrain, "START 15\n" SIX_AHEAD "DONE\n", "OK|7,7");
  expect (&pbrain, "INFO rule 1\nSTART 15\n" SIX_AHEAD "DONE\n", "OK|(?!7,7)\\d+,\\d+");
  /* Only as White may it make six, and the counts give the colour, whichever line is first. */
  expect (&pbrain, "INFO rule 4\n" SIX_AHEAD "DONE\n", "(?!7,7)\\d+,\\d+");
  expect (&pbrain, SIX_AHEAD "10,14,2\nDONE\n", "7,7");
  expect (&pbrain, "TURN 0,0\n", "ERROR The game is over.*");
  expect (&pbrain, "INFO rule 8\n" SIX_AHEAD "DONE\n", "7,7");
  expect (&pbrain, "INFO rule 9\n" SIX_AHEAD "DONE\n", "(?!7,7)\\d+,\\d+");
  expect (&pbrain, "INFO rule 2\nRESTART\nBEGIN\n", "OK|ERROR unsupported rule 2.*");
  expect (&pbrain, "INFO rule 4\nSTART 20\nBEGIN\n", "OK|\\d+,\\d+");
}

static void
test_yixin (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SEARCHER);

  expect (&pbrain, "yxshowinfo\n", "MESSAGE INFO MAX_THREAD_NUM 256|MESSAGE INFO MAX_HASH_SIZE.*");
  expect (&pbrain, "INFO rule 2\nINFO max_node -1\nstart 15 15\nyxstop\nyxhashclear\n", "OK");
  expect (&pbrain, "yxshowforbid\nyxboard\n" FOUL_AHEAD "yxshowforbid\n",
          "FORBID \\.|FORBID 0707\\.");
  expect (&pbrain, "yxnbest 2\n", "MESSAGE line 1 .*|MESSAGE line 2 .*|(?!7,7)\\d+,\\d+");
  expect (&pbrain, "yxshowforbid\nINFO rule 0\n", "FORBID \\.");
  expect (&pbrain, "yxblock\n7,7\ndone\n" SIX_AHEAD "DONE\n", "(?!7,7)\\d+,\\d+");
  expect (&pbrain, "yxblockundo\n7,7\ndone\n" SIX_AHEAD "DONE\n", "7,7");
  expect (&pbrain, "yxblock\n7,7\ndone\nyxblockreset\n" SIX_AHEAD "DONE\n", "7,7");
}

static void
test_swap2 (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SEARCHER);

  expect (&pbrain, "START 15\nSWAP2BOARD\nDONE\n", "OK|(\\d+,\\d+) (?1) (?1)");
  expect (&pbrain, "SWAP2BOARD\n7,7\n0,0\n7,8\nDONE\n", "SWAP");
  expect (&pbrain, "SWAP2BOARD\n0,0\n7,7\n14,14\n7,8\n0,14\nDONE\n", "\\d+,\\d+");
}

static void
test_passes_in_a_board (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SEARCHER);

  expect (&pbrain, "\xef\xbb\xbfSTART 15\nINFO rule 4\n", "OK");
  /* The opponent has had one turn more, so the engine is White and may make six. */
  expect (&pbrain, SIX_AHEAD "-1,-1,2\nDONE\n", "7,7");
  expect (&pbrain, SIX_AHEAD "10,14,2\n-1,-1,1\nDONE\n", "(?!7,7)\\d+,\\d+");
  /* A pass that comes first is Black's, so the two open twos are White's. */
  expect (&pbrain, "YXBOARD\n-1,-1,2\n" FOUL_AHEAD "YXSHOWFORBID\n", "FORBID \\.");
  expect (&pbrain, "YXBOARD\n-1,-1,1\n9,14,2\n" FOUL_AHEAD "YXSHOWFORBID\n", "FORBID 0707\\.");
}

#define AT " \\d+ \\d+"
#define SWAP2 "MESSAGE SWAP2 "
#define SOOSYRV "MESSAGE SOOSORV "

static void
test_yixin_swap2 (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SEARCHER);

  expect (&pbrain, "START 15 15\nINFO rule 1\nTURN 7,7\n", "OK|\\d+,\\d+");
  expect (&pbrain, "yxswap2step1\n", SWAP2 "MOVE1" AT "|" SWAP2 "MOVE2" AT "|" SWAP2 "MOVE3" AT);
  expect (&pbrain, "yxboard\n7,7,2\n0,0,1\n7,8,2\ndone\nyxswap2step2\n", SWAP2 "SWAP1 YES");
  expect (&pbrain, "yxboard\n0,0,2\n7,7,1\n14,14,2\n7,8,1\n0,14,2\ndone\nyxswap2step3\n",
          SWAP2 "SWAP2 NO");
  expect (&pbrain, "yxboard\n7,7,2\n0,0,1\n7,8,2\n0,14,1\n8,8,2\ndone\nyxswap2step3\n",
          SWAP2 "SWAP2 YES");
  /* Yixin-Board goes on from those five stones. */
  expect (&pbrain, "turn 8,8\nturn 6,6\n", "ERROR 8,8 is occupied|\\d+,\\d+");
}

static void
test_yixin_swap2_adds_stones (void)
{
  g_auto (Pbrain) pbrain = { NULL };

  g_setenv ("QL_MOCK_FAULT", "finds-all-even", TRUE);
  pbrain = open_pbrain (MOCK);
  g_unsetenv ("QL_MOCK_FAULT");
  expect (&pbrain, "START 15 15\nyxboard\n7,7,2\n8,6,1\n9,5,2\ndone\nyxswap2step2\n",
          "OK|" SWAP2 "MOVE4" AT "|" SWAP2 "MOVE5" AT);
}

static void
test_yixin_soosyrv (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SEARCHER);

  expect (&pbrain, "START 15 15\nINFO rule 2\nyxsoosorvstep1\n",
          "OK|" SOOSYRV "MOVE1 7 7|" SOOSYRV "MOVE2 [6-8] [6-8]|" SOOSYRV "MOVE3 [5-9] [5-9]");
  expect (&pbrain, "yxsoosorvstep2\n7,7\n6,7\n6,8\ndone\n", SOOSYRV "SWAP1 (YES)?(NO)?");
  expect (&pbrain, "yxsoosorvstep3\n7,7\n6,7\n6,8\ndone\n", SOOSYRV "MOVE4" AT " [1-8]");
  /* With White's stone in a corner, Black is the side to keep. */
  expect (&pbrain, "yxsoosorvstep4 1\n7,7\n6,7\n6,8\n0,0\ndone\n", SOOSYRV "SWAP2 NO");
  expect (&pbrain, "yxsoosorvstep5 2\n7,7\n6,7\n6,8\n8,6\ndone\n",
          SOOSYRV "MOVE5 REFRESH|" SOOSYRV "MOVE5" AT "|" SOOSYRV "MOVE5" AT "|" SOOSYRV
                  "MOVE5 DONE");
  expect (&pbrain, "yxsoosorvstep6\n7,7\n6,7\n6,8\n8,6\n7,8\n14,1\ndone\n", SOOSYRV "MOVE5C 14 1");
  /* The offer that was not kept is off the board. */
  expect (&pbrain, "PLAY 14,1\nPLAY 7,8\n", "ERROR 14,1 is occupied|7,8");
}

static void
test_unknown_lists_of_points (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (MOCK);

  expect (&pbrain, "yxquerydatabaseall\n7,7\n8,8\ndone\nyxquerydatabaseallt\ndone\nSTART 15\n",
          "OK");
  expect (&pbrain, "yxblockpathreset\nyxdeletedatabaseall wl\n7,7\n-1,-1\ndone\nRESTART\n",
          "UNKNOWN.*|OK");
  expect (&pbrain, "yxdraw\nRESTART\ndone\n", "UNKNOWN.*|OK|ERROR .*");
}

/* The mock plays 0,14, which is a1 to Piskvork, but the top right corner to Yixin-Board. */
static void
test_messages_name_points_as_drawn (void)
{
  static const char *const cases[][2] = {
    { "START 15\nYXSHOWINFO\nBEGIN\n", "OK|MESSAGE INFO.*|MESSAGE INFO.*|MESSAGE .* pv a1|0,14" },
    { "RECTSTART 15, 15\nBEGIN\n", "OK|MESSAGE .* pv a1|0,14" },
    { "START 15 15\nBEGIN\n", "OK|MESSAGE .* pv o15|0,14" },
    { "yxshowinfo\nSTART 15\nBEGIN\n", "OK|MESSAGE .* pv o15|0,14" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Pbrain) pbrain = open_pbrain (MOCK);

      expect (&pbrain, cases[i][0], cases[i][1]);
    }
}

static void
test_threads_keep_within_memory (void)
{
  g_auto (Pbrain) pbrain = open_pbrain ("--nodes 20000");
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (pbrain.process));
  g_autofree char *status = NULL;

  if (dlsym (RTLD_DEFAULT, "__sanitizer_print_stack_trace") != NULL)
    {
      g_test_skip ("A sanitizer needs memory of its own");
      return;
    }
  expect (&pbrain, "START 15\nINFO max_memory 33554432\nINFO thread_num 64\nTURN 2,3\n",
          "OK|\\d+,\\d+");
  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  g_assert_cmpint (g_ascii_strtoll (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL, 10), <=,
                   32768);
}

/* Each of these would take ten minutes if it were not heeded. */
static void
test_search_is_stopped (void)
{
  g_auto (Pbrain) pbrain = open_pbrain (SLOW_MOCK);

  expect (&pbrain, "START 15\nINFO show_detail 1\nBEGIN\n", "OK|MESSAGE .*");
  expect (&pbrain, "ABOUT\nYXSTOP\n", "0,14|name=.*");
  expect (&pbrain, "TURN 0,0\nINFO timeout_turn 0\n", "1,14");
  expect (&pbrain, "INFO timeout_turn 30\nTURN 2,0\n", "2,14");
  expect (&pbrain, "INFO timeout_turn 600000\nINFO time_left 30\nTURN 4,0\n", "3,14");
  expect (&pbrain, "INFO time_left -5\nRESTART\nBEGIN\n", "OK|0,14");
  expect (&pbrain, "INFO timeout_match 30\nRESTART\nBEGIN\n", "OK|0,14");
  expect (&pbrain, "INFO timeout_match 0\nRESTART\nBEGIN\n", "OK|MESSAGE .*");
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
  g_test_add_func ("/pbrain/passes-in-a-board", test_passes_in_a_board);
  g_test_add_func ("/pbrain/yixin-swap2", test_yixin_swap2);
  g_test_add_func ("/pbrain/yixin-swap2-adds-stones", test_yixin_swap2_adds_stones);
  g_test_add_func ("/pbrain/yixin-soosyrv", test_yixin_soosyrv);
  g_test_add_func ("/pbrain/unknown-lists-of-points", test_unknown_lists_of_points);
  g_test_add_func ("/pbrain/messages-name-points-as-drawn", test_messages_name_points_as_drawn);
  g_test_add_func ("/pbrain/threads-keep-within-memory", test_threads_keep_within_memory);
  g_test_add_func ("/pbrain/search-is-stopped", test_search_is_stopped);
  g_test_add_func ("/pbrain/end-of-input", test_end_of_input);
  return g_test_run ();
}
