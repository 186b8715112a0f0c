/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Labels, marks, glyphs and the details of a game, as the user enters them. */

#include "config.h"

#include "model/study/ql-annotations.h"
#include "model/study/ql-game-details.h"
#include "ql-test-model.h"
#include "records/formats/ql-sgf.h"
#include "records/pictures/ql-picture.h"
#include "records/tree/ql-tree.h"

static QlStudy *
open_at (const char *sgf, int ply)
{
  QlStudy *study = ql_study_new ();
  QlRecord *record = ql_test_record (sgf);

  ql_study_load (study, record, ql_tree_find_ply (record, ply));
  return study;
}

static gboolean
holds (QlStudy *study, const char *part)
{
  g_autofree char *sgf = ql_sgf_write (ql_study_get_record (study));

  g_test_message ("%s", g_strdelimit (sgf, "\n", ' '));
  return strstr (sgf, part) != NULL;
}

static void
assert_mark (QlStudy *study, QlMarkKind kind, const char *point, const char *text)
{
  g_autoptr (QlMarks) marks = ql_study_dup_marks (study);
  const QlMark *mark;

  ql_annotations_mark (marks, study);
  mark = ql_marks_find (marks, kind, ql_test_point (point));
  g_assert_cmpstr (mark != NULL ? mark->text : NULL, ==, text);
}

static void
test_glyphs (void)
{
  static const char *const stored[QL_N_GLYPHS] = {
    "B[hh])",      "B[hh]TE[1])", "B[hh]TE[2])", "B[hh]IT[])",
    "B[hh]BM[1])", "B[hh]BM[2])", "B[hh]DO[])",
  };
  g_autoptr (QlStudy) study = open_at ("(;B[hh]BM[])", 1);

  assert_mark (study, QL_MARK_BADGE, "h8", "?");
  for (QlGlyph glyph = QL_GLYPH_NONE; glyph < QL_N_GLYPHS; glyph++)
    {
      g_autofree char *sgf = NULL;
      g_autoptr (QlStudy) reopened = NULL;

      ql_annotations_set_glyph (study, glyph);
      g_assert_true (holds (study, stored[glyph]));
      sgf = ql_sgf_write (ql_study_get_record (study));
      reopened = open_at (sgf, 1);
      assert_mark (reopened, QL_MARK_BADGE, "h8", ql_glyph_get_form (glyph)->text);
    }
  ql_study_undo (study);
  assert_mark (study, QL_MARK_BADGE, "h8", "??");
}

static void
test_marks (void)
{
  g_autoptr (QlStudy) study = open_at ("(;B[hh];W[if]TR[aa:ba]LB[cc:A])", 2);

  g_assert_true (ql_annotations_find_free_letter (study) == 'B');
  g_assert_true (ql_annotations_toggle_mark (study, ql_test_point ("a15"), "LB", "a:]"));
  g_assert_true (holds (study, "TR[ba]LB[cc:A][aa:a\\:\\]]"));
  assert_mark (study, QL_MARK_LABEL, "a15", "a:]");
  g_assert_false (ql_annotations_toggle_mark (study, ql_test_point ("b15"), "TR", NULL));
  g_assert_false (holds (study, "TR"));
  ql_annotations_clear_marks (study);
  g_assert_true (holds (study, "W[if])"));
  for (int i = 0; i < 3; i++)
    ql_study_undo (study);
  g_assert_true (holds (study, "TR[aa:ba]"));
  g_assert_false (ql_study_can_undo (study));
}

static void
test_mark_of_a_mirror_image (void)
{
  g_autoptr (QlStudy) study = open_at ("(;B[hh](;W[if])(;W[gf]CR[aa]))", 2);
  g_autoptr (GArray) twins = ql_annotations_list_twins (study);
  g_autoptr (QlPicture) picture =
      ql_picture_new (ql_study_get_record (study), ql_study_get_node (study),
                      &(QlPictureStyle){ .twins = twins }, NULL);
  g_autofree char *svg = ql_picture_write_svg (picture);

  ql_assert_contains (svg, "<circle cx=\"610.5\" cy=\"50.5\" r=\"9.5\"");
  assert_mark (study, QL_MARK_LABEL, "o15", "○");
  g_assert_false (ql_annotations_toggle_mark (study, ql_test_point ("o15"), "CR", NULL));
  assert_mark (study, QL_MARK_LABEL, "o15", NULL);
}

/* Gives the error's message, or NULL. */
static char *
edit (QlStudy *study, QlDetail detail, const char *text)
{
  g_auto (QlGameDetails) details = ql_game_details_read (study);
  g_autoptr (GError) error = NULL;
  QlDetail faulty;

  g_free (details.texts[detail]);
  details.texts[detail] = g_strdup (text);
  if (ql_game_details_write (&details, study, &faulty, &error))
    return NULL;
  g_assert_cmpint (faulty, ==, detail);
  return g_strdup (error->message);
}

static void
test_details (void)
{
  g_autoptr (QlStudy) study = open_at ("(;RU[renju]PB[Ann]DT[Spring]RE[W+R];B[hh])", 1);
  g_auto (QlGameDetails) details = { 0 };
  QlDetail faulty;

  /* What has not been touched stays as the file has it. */
  g_assert_null (edit (study, QL_DETAIL_WHITE, " Bo] "));
  g_assert_true (holds (study, "PB[Ann]DT[Spring]RE[W+R]PW[Bo\\]]"));
  g_assert_null (edit (study, QL_DETAIL_DATE, "２０２６/3/9"));
  g_assert_true (holds (study, "DT[2026-03-09]"));
  g_assert_null (edit (study, QL_DETAIL_DATE, ""));
  g_assert_false (holds (study, "DT"));

  details = ql_game_details_read (study);
  g_assert_false (details.has_offers);
  details.outcome = QL_OUTCOME_DRAW;
  details.opening = QL_OPENING_SOOSYRV_8;
  g_assert_true (ql_game_details_write (&details, study, &faulty, NULL));
  g_assert_true (holds (study, "RE[0]QO[soosyrv-8]"));
  ql_study_undo (study);
  g_assert_true (holds (study, "RE[W+R]"));
  g_assert_false (holds (study, "QO"));
}

static void
test_offers (void)
{
  g_autofree char *fixture = ql_test_read_fixture ("annotated-1.sgf");
  g_autoptr (QlStudy) stored = open_at (fixture, 4);
  g_autoptr (QlStudy) played =
      open_at ("(;RU[renju];B[hh];W[hg];B[jf];W[ig];QA[offer aa];QA[offer gg];B[gg])", 5);
  g_auto (QlGameDetails) details = ql_game_details_read (played);

  assert_mark (stored, QL_MARK_BADGE, "i7", "2");
  assert_mark (stored, QL_MARK_BADGE, "i9", "!?");
  g_assert_cmpstr (details.texts[QL_DETAIL_OFFERS], ==, "A15 G9");
  g_assert_null (edit (played, QL_DETAIL_OFFERS, " g9, I7、j9 "));
  g_assert_true (holds (played, "W[ig]QA[offer gg][offer ii][offer jg];;;B[gg]"));
  assert_mark (played, QL_MARK_BADGE, "j9", "3");
  assert_mark (played, QL_MARK_BADGE, "g9", NULL);
  ql_study_undo (played);
  assert_mark (played, QL_MARK_BADGE, "a15", "1");
}

static void
test_bad_details (void)
{
  static const struct
  {
    QlDetail detail;
    const char *text;
    const char *cause;
  } cases[] = {
    { QL_DETAIL_DATE, "9.3.2026", "year, month and day" },
    { QL_DETAIL_DATE, "2026-02-30", "year, month and day" },
    { QL_DETAIL_DATE, "2026-03-09-1", "year, month and day" },
    { QL_DETAIL_OFFERS, "g7 z9", "“z9” is not a point" },
    { QL_DETAIL_OFFERS, "pass", "not a point" },
    { QL_DETAIL_OFFERS, "h8", "occupied" },
    { QL_DETAIL_OFFERS, "g7 i7", "symmetric" },
    { QL_DETAIL_OFFERS, "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11", "more than ten" },
  };
  g_autoptr (QlStudy) study = open_at ("(;RU[renju];B[hh];W[hg];B[hi];W[hj])", 0);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = edit (study, cases[i].detail, cases[i].text);

      ql_assert_contains (message, cases[i].cause);
      g_assert_false (ql_study_can_undo (study));
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/annotations/glyphs", test_glyphs);
  g_test_add_func ("/annotations/marks", test_marks);
  g_test_add_func ("/annotations/mark-of-a-mirror-image", test_mark_of_a_mirror_image);
  g_test_add_func ("/annotations/details", test_details);
  g_test_add_func ("/annotations/offers", test_offers);
  g_test_add_func ("/annotations/bad-details-change-nothing", test_bad_details);
  return g_test_run ();
}
