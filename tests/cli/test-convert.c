/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-cli.h"

static const char collection[] = "(;SZ[20]XY[?];B[aa]C[note](;W[bc])(;W[cc]))(;B[hh])";

static void
assert_json (GSubprocessLauncher *launcher, const char *args, const char *members)
{
  g_autoptr (JsonNode) value = ql_test_json (launcher, args);

  ql_assert_members (value, members);
}

static void
test_name_gives_the_format (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run = { 0 };

  ql_test_write ("in.psq", collection);
  assert_json (launcher, "convert in.psq out.SGF", "{'format': 'sgf', 'games': 2, 'dropped': []}");
  assert_json (launcher, "convert out.SGF two.txt --game 2", "{'format': 'txt', 'games': 1}");
  assert_json (launcher, "show two.txt", "{'moves': ['h8']}");
  assert_json (launcher, "convert --moves h8i9 board.png", "{'format': 'png'}");

  run = ql_test_finish (ql_test_spawn (launcher, "convert - - --format sgf --game 1"), collection);
  ql_assert_contains (run.out, "XY[?]\n;B[aa]C[note](;W[bc])\n(;W[cc])");
}

static void
test_says_what_is_dropped (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run = { 0 };

  ql_test_write ("in.sgf", collection);
  run = ql_test_finish (ql_test_spawn (launcher, "convert in.sgf out.psq --json"), "");
  g_assert_cmpint (run.status, ==, 0);
  ql_assert_contains (run.err, "leaves out: the games after the first, variations, comments");
  ql_assert_contains (run.out, "[\"games\",\"variations\",\"comments\",\"details\"]");
  assert_json (launcher, "show out.psq", "{'size': 20, 'moves': ['a20', 'b18']}");
}

static void
test_failures_write_nothing (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();

  ql_test_write ("old.txt", "a1");
  ql_test_write ("bad.sgf", "(;B[aa])(;B[hh];W[hh])");
  ql_assert_exit (launcher, "convert --moves h8 old.txt", 1, "--force");
  ql_assert_exit (launcher, "convert bad.sgf old.txt --force", 1, "bad.sgf: Game 2: Move 2");
  ql_assert_exit (launcher, "convert old.txt new.doc", 1, "Use .sgf");
  ql_assert_exit (launcher, "convert old.txt no/new.sgf", 1, "Cannot write");
  ql_assert_exit (launcher, "convert old.txt", 2, "IN and OUT");
  ql_assert_exit (launcher, "convert old.txt -", 2, "--format");
  assert_json (launcher, "show old.txt", "{'moves': ['a1']}");

  assert_json (launcher, "convert --moves h8 old.txt --force", "{'games': 1}");
  assert_json (launcher, "show old.txt", "{'moves': ['h8']}");
}

static void
test_diagram (void)
{
  g_autoptr (GSubprocessLauncher) launcher = ql_test_launcher ();
  g_auto (QlRun) run = ql_test_finish (
      ql_test_spawn (launcher, "convert --moves h8i9j10a1 - --format svg --crop --black-and-white "
                               "--until 3 --number-from 3 --renumber --caption Dia.1"),
      "");

  ql_assert_contains (run.out, "viewBox=\"0 0 341 389\"");
  ql_assert_contains (run.out, "fill=\"#ffffff\">1</text>");
  ql_assert_contains (run.out, ">Dia.1</text>");
  ql_assert_exit (launcher, "convert --moves h8i9 a.svg --until 3", 2, "until");
  ql_assert_exit (launcher, "convert --moves h8i9 a.svg --until 1 --number-from 2", 2,
                  "number-from");
  ql_assert_exit (launcher, "convert --moves h8i9 a.sgf --crop", 2, "need .svg or .png");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/convert/name-gives-the-format", test_name_gives_the_format);
  g_test_add_func ("/convert/says-what-is-dropped", test_says_what_is_dropped);
  g_test_add_func ("/convert/failures-write-nothing", test_failures_write_nothing);
  g_test_add_func ("/convert/diagram-for-a-handout", test_diagram);
  return g_test_run ();
}
