/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drilling a study, and the file that keeps the progress. */

#include "config.h"

#include "model/learn/ql-drill-text.h"
#include "ql-test-model.h"

/* Black has four positions to know. After h8 i9, j8 is a mistake. */
static const char repertoire[] = "(;RU[renju];B[hh](;W[ig](;B[jf]C[Chosei];W[gg];B[ii])"
                                 "(;B[jh]BM[1]C[Too slow];W[aa];B[bb]))(;W[hg];B[ig]))";

typedef struct
{
  QlStore *store;
  QlDrill *drill;
  const QlDrillView *view;
  GString *notices;
} Pupil;

/* As after a restart, on a day of January 2030. */
static void
arrive (Pupil *self, const char *sgf, QlColor color, int day)
{
  g_autoptr (QlRecord) record = ql_test_record (sgf);
  g_autoptr (QlPosition) empty = ql_test_position (QL_RULE_RENJU, 15, "");
  GDate today = { 0 };

  g_date_set_dmy (&today, day, G_DATE_JANUARY, 2030);
  self->store = ql_store_new (NULL);
  self->notices = g_string_new (NULL);
  g_signal_connect (self->store, "notice", G_CALLBACK (ql_test_collect), self->notices);
  self->drill = ql_drill_new (self->store, record, &today);
  self->view = ql_drill_get_view (self->drill);
  ql_drill_prepare (self->drill, empty, color);
  while (self->view->state == QL_DRILL_PREPARING)
    g_main_context_iteration (NULL, TRUE);
}

static void
leave (Pupil *self)
{
  ql_store_flush (self->store);
  g_object_unref (self->drill);
  g_object_unref (self->store);
  g_string_free (self->notices, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pupil, leave)

static void
come_back (Pupil *self, const char *sgf, int day)
{
  leave (self);
  arrive (self, sgf, QL_COLOR_NONE, day);
}

/* A "." goes on to the next line. */
static void
play (Pupil *self, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], "."))
      {
        g_assert_cmpint (self->view->state, ==, QL_DRILL_LINE_DONE);
        ql_drill_go_on (self->drill);
      }
    else
      {
        g_assert_true (ql_drill_play (self->drill, ql_test_point (words[i]), NULL));
        while (self->view->exercise->state == QL_EXERCISE_JUDGING)
          g_main_context_iteration (NULL, TRUE);
      }
}

static void
assert_says (Pupil *self, const char *words)
{
  g_autofree char *verdict = ql_drill_text_dup_verdict (self->view);
  g_autofree char *remark = ql_drill_text_dup_remark (self->view);
  g_autofree char *text = g_strjoin ("\n", verdict, remark, NULL);

  ql_assert_contains (text, words);
}

static void
test_either_side (void)
{
  g_auto (Pupil) pupil;

  arrive (&pupil, repertoire, QL_COLOR_BLACK, 1);
  assert_says (&pupil, "4 positions to drill");
  ql_drill_start (pupil.drill, FALSE);
  play (&pupil, "h8 j10");
  assert_says (&pupil, "has played G9.\nComment on your move: Chosei");
  play (&pupil, "i7");
  assert_says (&pupil, "Every move was right");
  play (&pupil, ". i9 .");
  assert_says (
      &pupil,
      "Done for today\nRight without a miss: 4 of 4.\nThe next positions are due in 3 days");

  /* White also has to know how to meet the mistake, and is asked for each of its own lines. */
  leave (&pupil);
  arrive (&pupil, repertoire, QL_COLOR_WHITE, 1);
  assert_says (&pupil, "3 positions to drill");
  ql_drill_start (pupil.drill, FALSE);
  play (&pupil, "h9 . g9 . a15 .");
  come_back (&pupil, repertoire, 1);
  g_assert_cmpint (pupil.view->color, ==, QL_COLOR_WHITE);
  assert_says (&pupil, "Done for today");
  come_back (&pupil, "(;RU[renju];B[hh])", 1);
  assert_says (&pupil, "Nothing to drill");
}

static void
test_mirrors_and_transpositions (void)
{
  /* Both lines come to h8 i9 i7 g9 j8, and only the first goes on. */
  const char *sgf = "(;RU[renju];B[hh];W[ig](;B[ii];W[gg];B[jh];W[aa];B[ba])(;B[jh];W[gg];B[ii]))";
  g_auto (Pupil) pupil;

  arrive (&pupil, sgf, QL_COLOR_BLACK, 1);
  g_assert_cmpuint (pupil.view->n_positions, ==, 5);
  ql_drill_start (pupil.drill, FALSE);
  /* h10 is j8 in the mirror of the long diagonal, and the line goes on in that mirror. */
  play (&pupil, "h8 h10");
  assert_says (&pupil, "has played I7");
  play (&pupil, "g9");
  assert_says (&pupil, "has played O1");
  play (&pupil, "o2 . j8 .");
  assert_says (&pupil, "5 of 5");
}

static void
test_missed_line_comes_back (void)
{
  g_auto (Pupil) pupil;

  arrive (&pupil, repertoire, QL_COLOR_BLACK, 1);
  ql_drill_start (pupil.drill, FALSE);
  play (&pupil, "h8 j8");
  assert_says (&pupil, "marks this move with “?”.\nComment on your move: Too slow");
  ql_exercise_give_hint (ql_drill_get_exercise (pupil.drill));
  assert_says (&pupil, "The study plays J10.");
  play (&pupil, "j10 i7");
  assert_says (&pupil, "This line will come back");
  assert_says (&pupil, "End of the line");
  g_assert_cmpuint (pupil.view->n_left, ==, 2);
  play (&pupil, ". i9 . h8 a1 j10");
  assert_says (&pupil, "The rest of this line is not due");
  g_assert_cmpuint (pupil.view->n_left, ==, 1);
  assert_says (&pupil, "This line will come back");
  play (&pupil, ". h8 j10 .");
  assert_says (&pupil, "3 of 4.\nThe next positions are due in 1 day");

  come_back (&pupil, repertoire, 2);
  assert_says (&pupil, "Due: 1. New: 0. Known: 3");
  ql_drill_start (pupil.drill, FALSE);
  assert_says (&pupil, "has played I9");
  play (&pupil, "j10 .");
  come_back (&pupil, repertoire, 4);
  assert_says (&pupil, "Due: 3");

  /* A miss is kept even if the drill is closed there and then. */
  come_back (&pupil, repertoire, 3);
  ql_drill_start (pupil.drill, TRUE);
  play (&pupil, "a1");
  come_back (&pupil, repertoire, 3);
  assert_says (&pupil, "Due: 1");
}

static void
test_fouls (void)
{
  /* Both lines come to the same stones. In the second, Black's h8 is a double three. */
  const char *sgf = "(;RU[renju];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea]"
                    "(;B[hh];W[oo];B[hg];W[ao])(;B[hg];W[oo];B[hh];W[ao]))";
  g_auto (Pupil) pupil;

  arrive (&pupil, sgf, QL_COLOR_BLACK, 1);
  g_assert_cmpuint (pupil.view->n_positions, ==, 5);
  leave (&pupil);
  arrive (&pupil, sgf, QL_COLOR_WHITE, 1);
  ql_drill_start (pupil.drill, FALSE);
  play (&pupil, "a15 c15 e15 o1 a1 . o1 .");
  assert_says (&pupil, "6 of 6");
  leave (&pupil);
  /* The line with the foul is asked while the other's end still waits. */
  arrive (&pupil,
          "(;RU[renju];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea]"
          "(;B[hg];W[oo];B[hh];W[ao])(;B[hh];W[oo];B[hg];W[ao]))",
          QL_COLOR_WHITE, 1);
  ql_drill_start (pupil.drill, TRUE);
  play (&pupil, "a15 c15 e15 o1 . o1 a1 .");
  assert_says (&pupil, "6 of 6");
}

static void
write_progress (const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "quinline", "drill.ini", NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_progress_outlasts_edits (void)
{
  g_autofree char *fixture = ql_test_read_fixture ("drill-1.ini");
  g_autoptr (GString) resaved = g_string_new (fixture);
  g_auto (Pupil) pupil;

  write_progress (fixture);
  arrive (&pupil, repertoire, QL_COLOR_NONE, 2);
  assert_says (&pupil, "Due: 1. New: 0. Known: 3");
  /* As an editor on Windows saves it. */
  g_string_replace (resaved, "\n", " \r\n", 0);
  write_progress (g_string_prepend (resaved, "\xef\xbb\xbf")->str);
  /* The study is mirrored, reordered and longer, and has another answer to h8 h9. */
  come_back (&pupil,
             "(;RU[renju];B[hh](;W[hg];B[hf])(;W[gg](;B[aa])(;B[ff];W[ig];B[gi];W[oo];B[on])))", 2);
  assert_says (&pupil, "Due: 1. New: 2. Known: 2");
}

static void
test_bad_file_is_left_alone (void)
{
  g_auto (Pupil) pupil;

  write_progress ("[Drill]\nversion=1\n[Positions]\n0-h8=2;2030-02-30\n");
  arrive (&pupil, repertoire, QL_COLOR_NONE, 1);
  ql_assert_contains (pupil.notices->str, "drill.ini cannot be read and is left untouched");
  ql_drill_start (pupil.drill, FALSE);
  play (&pupil, "h8 j10 i7 . i9 .");
  assert_says (&pupil, "Done for today");
  come_back (&pupil, repertoire, 1);
  assert_says (&pupil, "New: 4");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/drill/either-side", test_either_side);
  g_test_add_func ("/drill/mirrors-and-transpositions-are-right", test_mirrors_and_transpositions);
  g_test_add_func ("/drill/missed-line-comes-back", test_missed_line_comes_back);
  g_test_add_func ("/drill/fouls-are-not-drilled", test_fouls);
  g_test_add_func ("/drill/progress-outlasts-edits", test_progress_outlasts_edits);
  g_test_add_func ("/drill/bad-file-is-left-alone", test_bad_file_is_left_alone);
  return g_test_run ();
}
