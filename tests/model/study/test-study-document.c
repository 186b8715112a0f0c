/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-study.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

#define OVERRIDE "\u202e"
#define ISOLATED(text) "\u200e\u2068" text "\u2069"

static void
test_only_edits_are_saved (QlTestStudy *f, gconstpointer data)
{
  const QlFileOrigin file = { (char *) "file:///saved.sgf" };
  guint revision;

  ql_test_study_open_text (f, "h8");
  ql_test_study_open_text (f, "h9");
  ql_test_study_play (f, "a1");
  ql_study_document_note_saved (f->document, ql_study_document_get_revision (f->document), &file);
  ql_test_study_open_text (f, "h10");
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 0);

  revision = ql_study_document_get_revision (f->document);
  ql_test_study_play (f, "a1");
  ql_study_document_note_saved (f->document, revision, &file);
  ql_test_study_open_text (f, "h11");
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 1);

  /* A write that ends late must not give its file to the next study. */
  ql_study_document_note_saved (f->document, revision, &file);
  g_assert_null (ql_study_document_get_origin (f->document));
}

static void
test_saved_study (QlTestStudy *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) saved = NULL;
  g_autoptr (QlSavedGame) later = NULL;

  ql_test_study_play (f, "h8");
  ql_test_study_open_text (f, "a1");
  saved = g_list_model_get_item (ql_test_study_get_games (f), 0);
  ql_study_document_open_game (f->document, saved, QL_LINE_END);
  ql_test_study_play (f, "i9");
  ql_study_document_save_to_library (f->document);
  g_assert_true (ql_study_document_is_in_library (f->document));
  ql_test_study_play (f, "j10");
  ql_study_document_save_to_library (f->document);
  g_assert_true (ql_study_document_is_in_library (f->document));
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 1);

  /* Now the Play page has it too, and neither may overwrite the other. */
  later = g_list_model_get_item (ql_test_study_get_games (f), 0);
  g_assert_cmpint (ql_saved_game_get_n_moves (later), ==, 3);
  ql_session_open (f->session, later);
  ql_test_study_play (f, "k11");
  ql_study_document_save_to_library (f->document);
  g_assert_true (ql_study_document_is_in_library (f->document));
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 2);
}

static void
test_game_goes_on (QlTestStudy *f, gconstpointer data)
{
  const QlRecord *record;

  ql_test_start (f->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (f->session, "h8 i9");
  ql_test_study_open_session (f, QL_LINE_END);
  ql_test_study_play (f, "j10");
  ql_test_study_play (f, "k11");
  ql_test_study_open_session (f, 1);
  record = ql_study_get_record (f->study);
  ql_assert_main_line (record, "h8 i9");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "h8");

  ql_test_type (f->session, "g7");
  ql_test_study_open_session (f, 2);
  ql_assert_main_line (record, "h8 i9 g7");
  g_assert_cmpuint (ql_tree_find_branch (record, ql_study_get_node (f->study),
                                         (QlMove){ ql_test_point ("j10"), QL_COLOR_BLACK }),
                    !=, QL_NODE_NONE);
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 0);
  ql_assert_moves (f->session, "h8 i9 g7");
}

static void
test_game_with_a_set_up_goes_on (QlTestStudy *f, gconstpointer data)
{
  g_autoptr (QlRecord) start = ql_test_record ("(;B[hh];AW[aa];W[ig])");
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();

  g_assert_true (ql_session_start_from (f->session, start, QL_NODE_NONE,
                                        &(QlSetup){ .black = human, .white = human }, NULL));
  ql_test_study_open_session (f, QL_LINE_END);
  ql_test_study_play (f, "k11");
  ql_test_type (f->session, "g7");
  ql_test_study_open_session (f, QL_LINE_END);
  g_assert_true (ql_line_positions_equal (ql_study_get_position (f->study),
                                          ql_session_get_position (f->session)));
}

static void
test_interrupted_set_up (QlTestStudy *f, gconstpointer data)
{
  ql_test_start (f->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (f->session, "h8");
  ql_test_study_open_session (f, QL_LINE_END);
  ql_study_document_take_set_up (f->document, ql_position_ref (ql_study_get_position (f->study)));
  ql_test_study_open_session (f, QL_LINE_END);
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 0);

  ql_test_study_set_up_stone (f, "a15");
  ql_test_study_open_session (f, QL_LINE_END);
  g_assert_null (ql_study_document_get_set_up (f->document));
  ql_test_study_set_up_stone (f, "b14");
  ql_test_study_open_text (f, "a1");
  g_assert_null (ql_study_document_get_set_up (f->document));
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 2);
  g_assert_cmpstr (ql_saved_game_get_name (ql_test_study_find_game (f, "AB[hh]AW[aa]")), ==,
                   "Study: Set-up");
  g_assert_nonnull (ql_test_study_find_game (f, "AB[hh]AW[bb]"));
}

static void
test_title_follows_the_players (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  ql_test_start (f->session, QL_RULE_FREESTYLE, 15, "human", "mock");
  ql_test_study_open_session (f, QL_LINE_END);
  ql_test_study_play (f, "a1");
  first = ql_study_document_dup_title (f->document);
  ql_assert_contains (first, "You – Mock");

  ql_test_set_player (f->session, QL_COLOR_WHITE, "beginner");
  ql_test_type (f->session, "h8");
  ql_test_study_open_session (f, QL_LINE_END);
  second = ql_study_document_dup_title (f->document);
  ql_assert_contains (second, "You – Beginner");
  ql_assert_contains (ql_record_get_property (ql_study_get_record (f->study), QL_NODE_ROOT, "PW"),
                      "Beginner");

  ql_test_set_player (f->session, QL_COLOR_WHITE, "human");
  ql_test_study_open_session (f, QL_LINE_END);
  ql_test_study_assert_title (f, "Black – White");
  g_assert_cmpint (ql_study_document_get_own_color (f->document), ==, QL_COLOR_NONE);
}

static void
test_title_isolates_names (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *stem = NULL;

  ql_test_study_open_text (f, "(;GM[4]GN[" OVERRIDE "Cup];B[hh])");
  ql_test_study_assert_title (f, ISOLATED (OVERRIDE "Cup"));
  ql_test_study_open_text (f, "(;GM[4]PB[" OVERRIDE "Ann]PW[Bo];B[hh])");
  ql_test_study_assert_title (f, ISOLATED (OVERRIDE "Ann") " – Bo");
  stem = ql_study_document_suggest_stem (f->document);
  g_assert_cmpstr (stem, ==, OVERRIDE "Ann – Bo");
}

static void
open_saved (QlTestStudy *f, const char *part)
{
  ql_study_document_open_game (f->document, ql_test_study_find_game (f, part), QL_LINE_END);
}

static void
test_switching (QlTestStudy *f, gconstpointer data)
{
  ql_test_study_open_text (f, "(;GM[4];B[hh](;W[ig];B[jh])(;W[hg];B[aa]))");
  ql_study_document_rename (f->document, "First");
  ql_test_study_play (f, "h8");
  ql_test_study_play (f, "i8");
  ql_test_study_open_text (f, "(;GM[4];B[cc])");
  ql_test_study_play (f, "d4");
  ql_test_study_play (f, "e5");
  ql_study_step (f->study, QL_STEP_PREVIOUS);

  open_saved (f, "GN[First]");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "i8");
  ql_study_step (f->study, QL_STEP_FIRST);
  ql_study_document_rename (f->document, "Second");
  open_saved (f, "B[cc]");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "d4");
  open_saved (f, "GN[Second]");
  ql_test_study_assert_title (f, "Second");
  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 2);
}

static void
test_undone_edits (QlTestStudy *f, gconstpointer data)
{
  ql_test_study_open_text (f, "(;GM[4];B[hh])");
  ql_test_study_play (f, "i9");
  ql_study_undo (f->study);
  g_assert_false (ql_study_document_is_unsaved (f->document));
  ql_study_redo (f->study);
  ql_study_document_save_to_library (f->document);
  ql_study_undo (f->study);
  g_assert_true (ql_study_document_is_unsaved (f->document));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  ql_test_study_add_test ("/study-document/only-unsaved-edits-go-to-the-library",
                          test_only_edits_are_saved);
  ql_test_study_add_test ("/study-document/saved-study-is-edited-in-place-unless-it-is-played",
                          test_saved_study);
  ql_test_study_add_test ("/study-document/variations-stay-while-the-game-goes-on",
                          test_game_goes_on);
  ql_test_study_add_test ("/study-document/a-set-up-stays-while-the-game-goes-on",
                          test_game_with_a_set_up_goes_on);
  ql_test_study_add_test ("/study-document/set-up-that-has-to-make-way-is-saved",
                          test_interrupted_set_up);
  ql_test_study_add_test ("/study-document/title-follows-a-change-of-player",
                          test_title_follows_the_players);
  ql_test_study_add_test ("/study-document/named-studies-open-where-they-were-left",
                          test_switching);
  ql_test_study_add_test ("/study-document/undoing-every-edit-leaves-nothing-unsaved",
                          test_undone_edits);
  ql_test_study_add_test ("/study-document/title-isolates-names", test_title_isolates_names);
  return g_test_run ();
}
