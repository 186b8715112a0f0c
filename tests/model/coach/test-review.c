/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint.h"
#include "model/coach/ql-review-text.h"
#include "model/learn/ql-lesson.h"
#include "model/learn/ql-move-review.h"
#include "model/learn/ql-review-judge.h"
#include "ql-test-model.h"

#define REVIEWER "pvs,nodes=4000"

/* White ignores a three, Black overlooks the five, and White blocks after all. */
#define CARELESS "h8 i9 i8 g9 j8 a1 k8 l8 a15 g8"

/* Black spends a four at move 7, and allows a forced win at move 13. */
#define WASTEFUL "h8 g7 h7 h9 h6 i8 h5 h4 g6 i6 f7 e8 f6 g10"

static QlRoster *
new_roster (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);

  return ql_roster_new (registry, NULL);
}

static QlReview *
start (const char *game, const char *engine)
{
  g_autoptr (QlRoster) roster = new_roster ();
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse (engine, NULL, NULL);
  g_autoptr (QlRecord) record = ql_test_record (game);
  g_autoptr (GError) error = NULL;
  QlReview *review = ql_review_new (roster, player, record, &error);

  g_assert_no_error (error);
  return review;
}

static QlReview *
review_with (const char *game, const char *engine)
{
  QlReview *review = start (game, engine);
  double progress = 0;

  while (!ql_review_is_finished (review) && ql_review_get_error (review) == NULL)
    {
      g_main_context_iteration (NULL, TRUE);
      g_assert_cmpfloat (ql_review_get_progress (review), >=, progress);
      progress = ql_review_get_progress (review);
    }
  return review;
}

static void
assert_move (QlReview *review, int number, const char *grade, const char *explanation)
{
  const QlReviewedMove *move = ql_review_get_move (review, number - 1);
  g_autofree char *text = ql_review_text_explain_move (move);

  g_assert_cmpstr (ql_grade_to_string (move->grade), ==, grade);
  ql_assert_contains (text, explanation);
}

static void
test_grades (void)
{
  static const struct
  {
    double best_chance;
    int best_mate;
    double chance;
    int mate;
    QlGrade grade;
  } cases[] = {
    { 0.6, 0, 0.6, 0, QL_GRADE_BEST },        { 0.6, 0, 0.55, 0, QL_GRADE_GOOD },
    { 0.6, 0, 0.45, 0, QL_GRADE_INACCURACY }, { 0.6, 0, 0.35, 0, QL_GRADE_MISTAKE },
    { 0.6, 0, 0.25, 0, QL_GRADE_BLUNDER },    { 1, 5, 1, 11, QL_GRADE_GOOD },
    { 1, 5, 0.97, 0, QL_GRADE_MISSED_WIN },   { 1, 21, 0.97, 0, QL_GRADE_GOOD },
    { 1, 15, 0, -6, QL_GRADE_MISSED_WIN },    { 1, 21, 0, -6, QL_GRADE_BLUNDER },
    { 0.15, 0, 0, -12, QL_GRADE_BLUNDER },    { 0.05, 0, 0, -12, QL_GRADE_MISTAKE },
    { 0.01, 0, 0, -12, QL_GRADE_INACCURACY }, { 0.01, 0, 0, -2, QL_GRADE_BLUNDER },
    { 0, -12, 0, -2, QL_GRADE_GOOD },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const QlScoredLine best = {
        cases[i].best_chance, cases[i].best_mate, 1, { ql_point (0, 0) }
      };
      const QlScoredLine played = { cases[i].chance, cases[i].mate, 1, { ql_point (1, 1) } };

      g_assert_cmpstr (ql_grade_to_string (ql_scored_line_grade (&played, &best)), ==,
                       ql_grade_to_string (cases[i].grade));
    }
}

static void
test_forced_wins (void)
{
  g_autoptr (QlReview) review = review_with (CARELESS, REVIEWER);

  assert_move (review, 6, "blunder", "Does not stop the three");
  assert_move (review, 7, "best", "open four");
  assert_move (review, 9, "missed-win", "would have made five");
  ql_assert_point (ql_review_get_move (review, 8)->best.moves[0], "g8");
  assert_move (review, 10, "best", "Blocks the four");
  g_assert_cmpfloat (ql_review_get_black_chance (review, 7), ==, 1);
}

static void
test_turning_point (void)
{
  g_autoptr (QlReview) review = review_with ("h8 h9 i7 g8 j7 f7 k7 i10 h7 j11", REVIEWER);

  g_assert_cmpint (ql_review_get_turning_point (review), ==, 6);
  g_assert_cmpfloat (ql_review_get_black_chance (review, 10), ==, 0);
  /* Nothing could be saved by then. */
  g_assert_false (ql_grade_is_error (ql_review_get_move (review, 8)->grade));
  g_assert_cmpint (ql_review_find_next_error (review, QL_COLOR_BLACK, 5), ==, 6);
}

/* A published commentary finds two open threes for Black here. */
static void
test_no_false_three (void)
{
  g_autoptr (QlReview) review = review_with ("h8 h9 j8 i9 g7 f8 k9 j10 l7", REVIEWER);

  for (int i = 0; i < ql_review_get_n_moves (review); i++)
    {
      const QlReviewedMove *move = ql_review_get_move (review, i);
      g_autofree char *text = ql_review_text_explain_move (move);
      /* What would be said of the move if the engine liked it. */
      const QlReviewedMove liked = { .move = move->move, .before = move->before };
      g_autofree char *praise = ql_review_text_explain_move (&liked);
      g_autoptr (QlMarks) marks = ql_marks_new ();

      ql_review_text_mark_move (marks, &liked);
      g_assert_false (g_regex_match_simple ("(open|broken|the|two) three", text, 0, 0));
      g_assert_false (g_regex_match_simple ("(open|broken|the|two) three", praise, 0, 0));
      for (guint j = 0; j < ql_marks_get_length (marks); j++)
        g_assert_cmpint (ql_marks_get (marks, j)->kind, ==, QL_MARK_BADGE);
    }
}

static void
test_repeats (void)
{
  g_autoptr (QlReview) first = review_with (WASTEFUL, REVIEWER);
  g_autoptr (QlReview) second = review_with (WASTEFUL, REVIEWER);

  for (int ply = 0; ply <= ql_review_get_n_moves (first); ply++)
    g_assert_cmpfloat (ql_review_get_black_chance (first, ply), ==,
                       ql_review_get_black_chance (second, ply));
  for (int i = 0; i < ql_review_get_n_moves (first); i++)
    {
      const QlScoredLine *line = &ql_review_get_move (first, i)->best;
      const QlScoredLine *again = &ql_review_get_move (second, i)->best;

      g_assert_cmpmem (line->moves, line->n_moves * sizeof (QlPoint), again->moves,
                       again->n_moves * sizeof (QlPoint));
    }
  g_assert_cmpint (ql_review_get_move (first, 6)->cause, ==, QL_CAUSE_WASTED_FOUR);
}

static void
test_unusual_records (void)
{
  g_autoptr (QlReview) foul =
      review_with ("(;GM[4]RU[renju]AB[fh][gh][hg][hf]AW[aa][ca][ea][ga];B[hh])", REVIEWER);
  g_autoptr (QlReview) broken_up =
      review_with ("(;GM[4];B[hh];W[];B[];W[aa];W[ba];AB[ih][jh][kh];W[ca]AE[aa];B[lh])", REVIEWER);
  g_autoptr (QlReview) empty = review_with ("(;GM[4])", REVIEWER);
  g_autoptr (QlReview) pro = review_with ("(;GM[4]QO[pro];B[hh];W[hg];B[aa];W[ab])", REVIEWER);

  g_assert_true (ql_grade_is_error (ql_review_get_move (foul, 0)->grade));
  g_assert_cmpfloat (ql_review_get_black_chance (foul, 1), ==, 0);
  g_assert_cmpint (ql_position_get_n_stones (ql_review_get_move (broken_up, 5)->before), ==, 5);
  assert_move (broken_up, 7, "best", "winning row");
  g_assert_cmpint (ql_review_get_turning_point (empty), ==, -1);
  g_assert_cmpint (ql_review_get_move (pro, 2)->grade, ==, QL_GRADE_GOOD);
  g_assert_true (ql_grade_is_error (ql_review_get_move (pro, 3)->grade));
}

static void
test_failure_and_cancelling (void)
{
  g_autoptr (QlReview) failed = review_with (CARELESS, "mock,failure=Out of tea");
  QlReview *slow = start (CARELESS, "mock,delay-ms=600000");

  g_assert_cmpstr (ql_review_get_error (failed)->message, ==, "Out of tea");
  g_assert_false (ql_review_is_finished (failed));
  g_assert_finalize_object (slow);
}

static QlExerciseState
attempt (QlExercise *retry, QlAnalyzer *analyzer, const char *point)
{
  g_assert_true (ql_exercise_play (retry, analyzer, ql_test_point (point), NULL));
  while (ql_exercise_get_view (retry)->state == QL_EXERCISE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return ql_exercise_get_view (retry)->state;
}

static QlAnalyzer *
new_analyzer (const char *engine)
{
  g_autoptr (QlRoster) roster = new_roster ();
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse (engine, NULL, NULL);

  return ql_analyzer_new_with_solver (roster, player, QL_RULE_FREESTYLE, 15, NULL);
}

static void
test_retry (void)
{
  /* Either end makes an open four. */
  static const char *const wins[] = { "g8", "k8" };
  g_autoptr (QlReview) review = review_with ("h8 i9 i8 g9 j8 a1 a15", REVIEWER);
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (REVIEWER);
  g_autoptr (QlAnalyzer) broken = new_analyzer ("mock,failure=Out of tea");
  g_autoptr (QlExercise) retry = ql_exercise_new ();
  const QlProblem problem = ql_review_judge_make_problem (ql_review_get_move (review, 6));

  for (gsize i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      const QlExerciseView *view;

      ql_exercise_set_problem (retry, &problem);
      view = ql_exercise_get_view (retry);
      g_assert_cmpint (attempt (retry, analyzer, "a15"), ==, QL_EXERCISE_WRONG);
      g_assert_cmpint (attempt (retry, analyzer, "o1"), ==, QL_EXERCISE_WRONG);
      g_assert_cmpint (attempt (retry, broken, "o2"), ==, QL_EXERCISE_TO_MOVE);
      g_assert_cmpstr (view->error->message, ==, "Out of tea");
      g_assert_cmpint (ql_position_get_n_stones (view->position), ==, 6);
      g_assert_cmpint (attempt (retry, analyzer, wins[i]), ==, QL_EXERCISE_SOLVED);
      g_assert_null (view->error);
      g_assert_cmpint (ql_position_get_n_stones (view->position), ==, 7);
      ql_assert_point (ql_position_get_last_move (view->position), wins[i]);
    }
}

/* White has a three, and would win after any block of it. */
static void
test_oversight_in_lost_game (void)
{
  g_autoptr (QlReview) review = review_with (
      "(;GM[4]AW[gh][hh][ih][cb][db][eb][fc][fd][mk][ml][lm][km]AB[bb][oa][ao][ha][oo];B[ae])",
      REVIEWER);
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (REVIEWER);
  g_autoptr (QlExercise) retry = ql_exercise_new ();
  const QlReviewedMove *move = ql_review_get_move (review, 0);
  const QlProblem problem = ql_review_judge_make_problem (move);
  int lessons[QL_MAX_REVIEW_LESSONS];

  g_assert_cmpint (move->best.mate, <, 0);
  assert_move (review, 1, "blunder", "Does not stop the three");
  g_assert_cmpint (ql_review_find_lessons (review, QL_COLOR_BLACK, lessons), ==, 1);
  ql_exercise_set_problem (retry, &problem);
  g_assert_cmpint (attempt (retry, analyzer, "a9"), ==, QL_EXERCISE_WRONG);
  g_assert_cmpint (attempt (retry, analyzer, "j8"), ==, QL_EXERCISE_SOLVED);
}

static void
on_hint_found (GObject *analyzer, GAsyncResult *result, gpointer explanation)
{
  *(QlMoveExplanation *) explanation =
      ql_hint_find_finish (QL_ANALYZER (analyzer), result, NULL)->explanation;
}

/* Only a solver sees why G10 is played at move 13. */
static void
test_same_reason_as_hint (void)
{
  g_autoptr (QlReview) review = review_with (WASTEFUL, REVIEWER);
  g_autoptr (QlMoveReview) move = ql_move_review_new (review, 12);
  g_autoptr (QlAnalyzer) analyzer = new_analyzer ("mock,move=g10");
  g_autoptr (QlGameState) state = ql_game_state_new (ql_test_record (WASTEFUL));
  g_autoptr (QlLimits) limits = ql_limits_new ();
  QlMoveExplanation hint = { .move = QL_POINT_NONE };

  ql_hint_find_async (analyzer, ql_review_get_move (review, 12)->before, state, 12, limits, NULL,
                      on_hint_found, &hint);
  g_assert_true (ql_move_review_start_retry (move, NULL));
  g_assert_true (ql_move_review_play (move, ql_test_point ("g10"), NULL));
  while (hint.move == QL_POINT_NONE ||
         ql_exercise_get_view (ql_move_review_get_retry (move))->state == QL_EXERCISE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (ql_move_review_can_play (move));
  while (ql_move_review_get_explanation (move) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (hint.kind, ==, QL_EXPLANATION_STOPS_WIN);
  g_assert_cmpint (ql_move_review_get_explanation (move)->kind, ==, hint.kind);
}

static void
test_lessons (void)
{
  g_autoptr (QlReview) review = review_with ("h8 g8 c3 h9 c12 i10 m3 j11 m12 k12", REVIEWER);
  int lessons[QL_MAX_REVIEW_LESSONS];

  g_assert_cmpint (ql_review_find_lessons (review, QL_COLOR_NONE, lessons), ==, 2);
  /* Move 3 costs more, but anyone can see what is wrong with move 7. */
  g_assert_cmpint (lessons[0], ==, 6);
  g_assert_cmpint (lessons[1], ==, 2);
}

static void
assert_lesson (const char *topic, const char *title)
{
  g_assert_cmpstr (ql_lessons_find (topic)->title, ==, title);
}

static void
test_lesson_fits_the_win (void)
{
  g_autoptr (QlReview) five = review_with (CARELESS, REVIEWER);
  /* Black still wins after move 7. */
  g_autoptr (QlReview) four = review_with ("h8 a1 i8 c1 j8 e1 i9", REVIEWER);
  int lessons[QL_MAX_REVIEW_LESSONS];

  assert_lesson (ql_reviewed_move_get_topic (ql_review_get_move (five, 8)), "Win Before You Block");
  assert_move (four, 7, "missed-win", "would have made an open four");
  ql_review_find_lessons (four, QL_COLOR_BLACK, lessons);
  g_assert_cmpint (lessons[0], ==, 6);
  assert_lesson (ql_reviewed_move_get_topic (ql_review_get_move (four, 6)), "The Open Four");
  assert_lesson (ql_cause_get_topic (QL_CAUSE_MISSED_WIN, 3), "The Four-Three");
  assert_lesson (ql_cause_get_topic (QL_CAUSE_MISSED_WIN, 19), "Attack with Threes");
  assert_lesson (ql_cause_get_topic (QL_CAUSE_SLOW, 0), "Block and Build");
}

static void
test_words_and_conclusions (void)
{
  static const struct
  {
    const char *move;
    int best_mate;
    double chance;
    int mate;
    const char *words, *conclusion;
  } cases[] = {
    { "l4", 37, 0, -34, "too far from the play", "White goes on to win by force" },
    { "g9", 37, 0.5, 0, "hard to see", "Neither side is ahead" },
    { "g9", 9, 0.7, 0, "forced win in 5 moves", "Black has the upper hand" },
    { "g9", 0, 0.1, 0, "free to play G7", "White has the upper hand" },
  };
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 h9");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const QlScoredLine best = { 1, cases[i].best_mate, 1, { ql_test_point ("i9") } };
      const QlScoredLine played = {
        cases[i].chance, cases[i].mate, 2, { ql_test_point (cases[i].move), ql_test_point ("g7") }
      };
      const QlDiagnosis diagnosis = ql_diagnose (position, &played, &best);
      g_autoptr (QlWalkthrough) walkthrough = ql_walkthrough_new (position, &played);
      g_autofree char *words = ql_diagnosis_describe (&diagnosis);
      g_autofree char *last = NULL;

      ql_assert_contains (words, cases[i].words);
      ql_walkthrough_show (walkthrough, G_MAXINT);
      last = ql_walkthrough_describe (walkthrough);
      ql_assert_contains (last, cases[i].conclusion);
    }
}

/* The fifth move is the one that White chose to keep, and the sixth is White's own. */
static void
test_kept_fifth_move (void)
{
#define FOUR ";B[hh];W[hg];B[if];W[ih]"
  static const struct
  {
    const char *sgf;
    gboolean is_blamed;
  } cases[] = {
    { "(;GM[4]RU[renju]" FOUR ";B[aa];W[oo])", TRUE },
    { "(;GM[4]RU[Soosyrv-8]" FOUR ";B[aa];W[oo])" },
    { "(;GM[4]RU[Yamaguchi]" FOUR ";B[aa];W[oo])" },
    { "(;GM[4]RU[renju]" FOUR "QA[offer gg][offer aa];B[aa];W[oo])" },
    { "(;GM[4]RU[renju]QO[rif];B[hh];W[hg];B[if];QA[white];W[ih];QA[offer gg];QA[offer "
      "aa];B[aa];W[oo])" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlReview) review = review_with (cases[i].sgf, "pvs,nodes=1000");

      g_assert_cmpint (ql_grade_is_error (ql_review_get_move (review, 4)->grade), ==,
                       cases[i].is_blamed);
      g_assert_true (ql_grade_is_error (ql_review_get_move (review, 5)->grade));
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/review/grade-follows-the-chance-lost", test_grades);
  g_test_add_func ("/review/allowed-and-missed-wins-are-found", test_forced_wins);
  g_test_add_func ("/review/turning-point-is-the-losing-move", test_turning_point);
  g_test_add_func ("/review/claims-no-open-three-where-there-is-none", test_no_false_three);
  g_test_add_func ("/review/repeats-with-a-limit-of-nodes", test_repeats);
  g_test_add_func ("/review/takes-fouls-passes-set-ups-and-opening-rules", test_unusual_records);
  g_test_add_func ("/review/black-is-not-blamed-for-a-kept-fifth-move", test_kept_fifth_move);
  g_test_add_func ("/review/tells-of-a-failure-and-can-be-dropped", test_failure_and_cancelling);
  g_test_add_func ("/review/retry-accepts-any-move-as-good", test_retry);
  g_test_add_func ("/review/oversight-is-an-error-in-a-lost-game", test_oversight_in_lost_game);
  g_test_add_func ("/review/visible-error-is-the-first-lesson", test_lessons);
  g_test_add_func ("/review/retry-gives-the-reason-that-a-hint-does", test_same_reason_as_hint);
  g_test_add_func ("/review/lesson-fits-the-length-of-a-missed-win", test_lesson_fits_the_win);
  g_test_add_func ("/review/visible-cause-is-told-and-a-line-concludes",
                   test_words_and_conclusions);
  return g_test_run ();
}
