/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-storage.h"

static void
test_fixture_and_edits (QlStorage *f)
{
  static const char *const cases[][2] = {
    { "games current", "{'moves': ['h8', 'i9']}" },
    { "games star aaaaaaaaaaaa --off",
      "{'size': 9, 'rule': 'caro', 'moves': ['e5', 'a1'], 'name': 'Breakfast', 'starred': false, "
      "'white': 'mock,level=1', 'recorded_result': 'white'}" },
    { "games rename aaaaaaaaaaaa 早饭", "{'name': '早饭'}" },
    { "games export aaaaaaaaaaaa game.sgf --force", "{'id': 'aaaaaaaaaaaa'}" },
    { "show moves.txt", "{'moves': ['e5', 'a1']}" },
    { "games delete aaaaaaaaaaaa", "{'id': 'aaaaaaaaaaaa'}" },
    { "show game.sgf", "{'moves': ['e5', 'a1'], 'rule': 'caro'}" },
    /* The saved option of the mock is for the window alone. */
    { "move --moves h8 --engine mock", "{'move': 'a1'}" },
  };
  g_autofree char *keyfile = ql_test_read_fixture ("settings-1.keyfile");
  g_auto (QlRun) empty = ql_test_finish (ql_test_spawn (f->launcher, "games current --json"), NULL);

  g_assert_cmpstr (empty.out, ==, "null\n");
  g_file_set_contents (f->settings, keyfile, -1, NULL);
  ql_assert_exit (f->launcher, "games export aaaaaaaaaaaa game.txt", 1, "--force");
  ql_assert_exit (f->launcher, "games export aaaaaaaaaaaa moves.txt", 0,
                  "leaves out: the board size");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonNode) value = ql_test_json (f->launcher, cases[i][0]);

      ql_assert_members (value, cases[i][1]);
    }

  ql_test_write ("bad.txt", "h8 h8");
  ql_assert_exit (f->launcher, "games import game.txt bad.txt", 1, "bad.txt, game 1: Move 2");
  g_assert_cmpuint (ql_storage_count_games (f, 2), ==, 0);
}

static void
assert_names (QlStorage *f, const char *args, const char *expected)
{
  g_autoptr (JsonNode) list = ql_test_json (f->launcher, args);
  JsonArray *games = json_node_get_array (list);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (games); i++)
    g_string_append_printf (
        names, "%s;",
        json_object_get_string_member (json_array_get_object_element (games, i), "name"));
  g_assert_cmpstr (names->str, ==, expected);
}

static void
import_club_games (QlStorage *f)
{
  ql_test_write ("club.sgf",
                 "(;GM[4]SZ[15]GN[Café]PB[Йона]PW[山田]EV[Spring Open]DT[1999-04-01]QS[1];B[hh])"
                 "(;GM[4]SZ[15]GN[Won]RU[renju]QB[human]QW[mock,level=2]PW[Mock]RE[B+R];B[hh])"
                 "(;GM[4]SZ[9]GN[Lost]QB[mock,level=2]QW[human]RE[B+R];B[ee])"
                 "(;GM[4]SZ[9]GN[Drawn]QB[mock,level=1]QW[human]RE[0];B[ee])"
                 "(;GM[4]SZ[9]GN[Left]QB[human]QW[mock,level=3];B[ee])"
                 "(;GM[4]SZ[9]GN[Watched]QB[mock]QW[mock]RE[B+R];B[ee])");
  ql_assert_exit (f->launcher, "games import club.sgf", 0, "");
}

static void
test_search (QlStorage *f)
{
  import_club_games (f);
  assert_names (f, "games list --search 'CAFE  open 1999 йона 山'", "Café;");
  assert_names (f, "games list --search иона", "");
  assert_names (f, "games list --search 'ｒｅｎｊｕ you'", "Won;");
  assert_names (f, "games list --search '9x9 wins'", "Watched;Lost;");
  assert_names (f, "games list --starred", "Café;");
  assert_names (f, "games list --starred --search renju", "");
}

static void
test_results (QlStorage *f)
{
  g_autoptr (JsonNode) results = NULL;
  JsonArray *rows;

  import_club_games (f);
  results = ql_test_json (f->launcher, "games results");
  rows = json_node_get_array (results);
  g_assert_cmpuint (json_array_get_length (rows), ==, 2);
  ql_assert_members (json_array_get_element (rows, 0),
                     "{'opponent': 'mock,level=1', 'wins': 0, 'draws': 1, 'losses': 0}");
  ql_assert_members (json_array_get_element (rows, 1),
                     "{'opponent': 'mock,level=2', 'wins': 1, 'draws': 0, 'losses': 1}");
}

static void
test_export_all_and_import_again (QlStorage *f)
{
  ql_assert_exit (f->launcher, "games export all all.sgf", 1, "empty");
  import_club_games (f);
  ql_assert_exit (f->launcher, "games export all all.sgf", 0, "");
  ql_assert_exit (f->launcher, "games export all all.psq", 1, "one game");
  ql_assert_exit (f->launcher, "games import all.sgf", 0, "6 games were there already");
  assert_names (f, "games list --search 15x15", "Won;Café;");

  /* On another computer, with two copies of the backup. */
  g_subprocess_launcher_setenv (f->launcher, "XDG_CONFIG_HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (f->launcher, "XDG_DATA_HOME", g_get_home_dir (), TRUE);
  ql_assert_exit (f->launcher, "games import all.sgf all.sgf", 0, "6 games were there already");
  assert_names (f, "games list --search 15x15", "Won;Café;");
  assert_names (f, "games list --starred", "Café;");
}

static void
test_names_are_isolated (QlStorage *f)
{
  static const char *const commands[] = { "games import names.sgf", "games list", "games results" };
  g_autoptr (JsonNode) games = NULL;

  ql_test_write ("names.sgf", "(;GM[4]QB[human]QW[mock]PW[\342\200\256Mock]RE[B+R];B[hh])");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (QlRun) run = ql_test_finish (ql_test_spawn (f->launcher, commands[i]), NULL);

      ql_assert_contains (run.out, "Mock\342\201\251 ");
    }
  games = ql_test_json (f->launcher, "games list");
  ql_assert_members (json_array_get_element (json_node_get_array (games), 0),
                     "{'white_name': '\\u202eMock'}");
}

static void
test_play_saves_to_a_file (QlStorage *f)
{
  g_auto (QlRun) run = ql_test_finish (
      ql_test_spawn (f->launcher, "play --engine mock --save played.sgf"), "h8\nresign\n");
  g_autoptr (JsonNode) games = ql_test_json (f->launcher, "games import played.sgf");

  g_assert_cmpint (run.status, ==, 0);
  ql_assert_members (json_array_get_element (json_node_get_array (games), 0),
                     "{'moves': ['h8', 'a1'], 'white_name': 'Mock', 'recorded_result': 'white'}");
  ql_assert_exit (f->launcher, "play --engine mock --save played.sgf", 1, "--force");
  ql_assert_exit (f->launcher, "play --engine mock --save absent/played.sgf", 1, "absent");
}

static void
test_reference_games (QlStorage *f)
{
  static const char *const cases[][2] = {
    { "db explore --moves h8", "{'games': 1, 'analysis': null}" },
    { "db import --rule freestyle cup.sgf", "{'added': 2, 'skipped': 1}" },
    { "db import --rule freestyle cup.sgf", "{'added': 0, 'skipped': 1, 'duplicates': 2}" },
    { "db explore --moves h8g9",
      "{'games': 3, 'moves': [{'move': 'g8', 'games': 2, 'black_wins': 1, 'white_wins': 0, "
      "'draws': 1}]}" },
    { "db explore --moves h8 --search black:ann", "{'games': 1, 'black_wins': 1}" },
    { "db explore --moves h8 --rule renju", "{'games': 0, 'moves': []}" },
    { "db rebuild", "{'games': 1}" },
  };
  g_auto (QlRun) listed = { 0 };

  ql_test_write ("cup.sgf", "(;GM[4]SZ[15]PB[Ann]RE[B+];B[hh];W[gg];B[gh])(;GM[4];B[hh];W[hh])"
                            "(;GM[4]SZ[15]RU[renju]RE[0];B[hh];W[gg];B[gh])");
  ql_assert_exit (f->launcher, "games import game.txt", 0, "");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonNode) value = ql_storage_read_json (f, cases[i][0]);

      ql_assert_members (value, cases[i][1]);
    }
  listed = ql_test_finish (ql_test_spawn (f->launcher, "db explore --moves h8 --latest 5"), NULL);
  g_assert_nonnull (strstr (listed.out, "Ann"));
  g_assert_cmpuint (ql_storage_count_games (f, 3), ==, 0);
  ql_assert_exit (f->launcher, "db import absent.sgf", 1, "absent.sgf");
  ql_assert_exit (f->launcher, "db remove cup.sgf", 0, "");
  ql_assert_exit (f->launcher, "db remove cup.sgf", 1, "no collection");
}

/* The pipe stays open, so the import is killed with one batch committed and another under way. */
static void
test_killed_import (QlStorage *f)
{
  g_autoptr (GSubprocess) import = ql_test_spawn (f->launcher, "db import -");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonNode) kept = NULL;
  g_autoptr (JsonNode) rest = NULL;

  for (int i = 0; i < 8000; i++)
    g_string_append_printf (text, "(;GM[4]SZ[15]PB[%0200d];B[hh])", i);
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (import), text->str,
                                            text->len, NULL, NULL, NULL));
  g_subprocess_force_exit (import);
  g_assert_true (g_subprocess_wait (import, NULL, NULL));
  kept = ql_test_json (f->launcher, "db explore --moves h8");
  ql_assert_members (kept, "{'games': 4096}");

  ql_test_write ("all.sgf", text->str);
  rest = ql_test_json (f->launcher, "db import all.sgf");
  ql_assert_members (rest, "{'added': 3904, 'skipped': 0, 'duplicates': 4096}");
}

static void
assert_known (QlStorage *f, const char *position, const char *members, const char *analysis)
{
  g_autofree char *args = g_strconcat ("db explore ", position, NULL);
  g_autoptr (JsonNode) known = ql_test_json (f->launcher, args);

  ql_assert_members (known, members);
  if (analysis != NULL)
    ql_assert_members (json_object_get_member (json_node_get_object (known), "analysis"), analysis);
}

static void
test_kept_analysis (QlStorage *f)
{
  g_autoptr (JsonNode) deep = ql_test_json (f->launcher, "db analyse --moves h8i9j7g9 --depth 4");
  g_autoptr (JsonNode) shallow =
      ql_test_json (f->launcher, "db analyse --moves j7g9h8i9 --depth 2");
  g_autofree char *members = json_to_string (deep, FALSE);

  ql_assert_members (shallow, "{'depth': 2}");
  assert_known (f, "--moves j7i9h8g9", "{}", members);

  /* The same win is a proof from Master, and only a claim from another engine. */
  ql_assert_exit (f->launcher, "db analyse --moves h8a1i8c2j8e1 --engine minimax --depth 3", 0, "");
  assert_known (f, "--moves h8a1i8c2j8", "{'proved': []}", NULL);
  ql_assert_exit (f->launcher, "db analyse --moves h8a1i8c2j8e1 --depth 3", 0, "");
  assert_known (f, "--moves h8o1g8m2f8", "{'proved': [{'move': 'k1', 'mate': -4}]}", NULL);
}

static void
test_rapfi_database (QlStorage *f)
{
  /* Freestyle after h8: a15 loses in 10 plies, b15 loses, c15 has no score, and h8 is taken. */
  static const char bytes[] = "\4\0\0\0"
                              "\7\0\0\17\17\7\7\0\0\5\0l\x27\x75\0\0"
                              "\7\0\0\17\17\7\7\1\0\1\0l"
                              "\7\0\0\17\17\7\7\2\0\0\0"
                              "\7\0\0\17\17\7\7\7\7\1\0w";
  g_autofree char *path = g_build_filename (g_get_home_dir (), "rapfi.db", NULL);
  g_autoptr (JsonNode) first = NULL;
  g_autoptr (JsonNode) second = NULL;
  g_auto (QlRun) run = { 0 };

  g_assert_true (g_file_set_contents (path, bytes, sizeof bytes - 1, NULL));
  first = ql_storage_read_json (f, "db import rapfi.db");
  ql_assert_members (first, "{'added': 2, 'skipped': 1, 'unscored': 1, 'duplicates': 0}");
  second = ql_storage_read_json (f, "db import rapfi.db");
  ql_assert_members (second, "{'added': 0, 'duplicates': 2}");
  run = ql_test_finish (ql_test_spawn (f->launcher, "db explore --moves h8 --json"), NULL);
  ql_assert_contains (run.out, "{\"move\":\"a1\",\"mate\":-10}");
  ql_assert_contains (run.out, "{\"move\":\"b1\",\"mate\":-224}");
}

/* Rapfi wrote this file as it searched five positions, and gave the last a win in 11 with i8. */
static void
test_database_from_rapfi (QlStorage *f)
{
  g_autofree char *path =
      g_shell_quote (g_test_get_filename (G_TEST_DIST, "fixtures", "rapfi-search.db", NULL));
  g_autofree char *command = g_strconcat ("db import ", path, NULL);
  g_autoptr (JsonNode) report = ql_storage_read_json (f, command);

  ql_assert_members (report, "{'added': 215, 'skipped': 0, 'unscored': 686}");
  assert_known (f, "--rule renju --moves h8h9i9b3i8", "{'games': 0}",
                "{'move': 'g8', 'score': -299}");
  assert_known (f, "--rule standard --moves h8h9i9g7i7b2", "{'games': 0}",
                "{'move': 'i8', 'mate': 11}");
}

static void
test_database_of_version_1 (QlStorage *f)
{
  g_autoptr (GFile) fixture = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "fixtures", "positions-1.sqlite", NULL));
  g_autoptr (GFile) copy = g_file_new_build_filename (f->data, "positions.sqlite", NULL);

  g_assert_no_errno (g_mkdir_with_parents (f->data, 0700));
  g_assert_true (
      g_file_copy (fixture, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  assert_known (f, "--rule renju --moves h8i8i7", "{'games': 1, 'black_wins': 1}",
                "{'move': 'g9', 'score': -209, 'depth': 6, 'nodes': 1620, 'time_ms': 75}");
  assert_known (f, "--rule renju --moves h8a1i8c2j8", "{'proved': [{'move': 'e1', 'mate': -4}]}",
                NULL);
  assert_known (f, "--rule renju --moves h8", "{'games': 1}", "{'score': -90, 'depth': 20}");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  ql_storage_add_test ("keyfile", "fixture-and-edits", test_fixture_and_edits);
  ql_storage_add_test ("keyfile", "search", test_search);
  ql_storage_add_test ("keyfile", "results", test_results);
  ql_storage_add_test ("keyfile", "export-all-and-import-again", test_export_all_and_import_again);
  ql_storage_add_test ("keyfile", "names-are-isolated", test_names_are_isolated);
  ql_storage_add_test ("keyfile", "play-saves-to-a-file", test_play_saves_to_a_file);
  ql_storage_add_test ("keyfile", "reference-games", test_reference_games);
  ql_storage_add_test ("keyfile", "killed-import-keeps-what-it-committed", test_killed_import);
  ql_storage_add_test ("keyfile", "kept-analysis", test_kept_analysis);
  ql_storage_add_test ("keyfile", "rapfi-database", test_rapfi_database);
  ql_storage_add_test ("keyfile", "database-from-rapfi", test_database_from_rapfi);
  ql_storage_add_test ("keyfile", "database-of-version-1", test_database_of_version_1);
  return g_test_run ();
}
