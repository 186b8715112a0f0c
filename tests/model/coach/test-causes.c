/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every cause is checked with the plain referee, which shares no code with the coach. */

#include "config.h"

#include "api/ql-replay.h"
#include "model/base/ql-points.h"
#include "model/coach/ql-diagnosis.h"
#include "model/coach/ql-review.h"
#include "ql-test-model.h"
#include "ql-test-referee.h"

#define N_CROWDS 4
#define N_MOVES_TRIED 5

static QlPosition *
place (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) turned = ql_position_with_turn (position, color);

  return ql_position_play (turned, point, NULL);
}

static int
count_fives (const QlPosition *position, QlColor color)
{
  int count = 0;

  ql_test_for_points (point, position)
    count += ql_test_wins_at (position, color, point);
  return count;
}

/* The points at which @color would make a four. */
static int
count_four_points (const QlPosition *position, QlColor color)
{
  int count = 0;

  ql_test_for_points (point, position)
    {
      g_autoptr (QlPosition) next = place (position, color, point);

      count += next != NULL && ql_test_can_win (next, color);
    }
  return count;
}

static int
count_threes (const QlPosition *position, QlColor color)
{
  int count = 0;

  ql_test_for_points (point, position)
    count += ql_test_count_threes_at (position, color, point);
  return count;
}

/* Whether a stone of @color on @point would add a four or a three. */
static gboolean
would_threaten (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) next = place (position, color, point);

  return count_fives (next, color) > count_fives (position, color) ||
         count_threes (next, color) > count_threes (position, color);
}

/* Whether a stone of the other colour on @point leaves @color no four and no three. */
static gboolean
stops_all (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) next = place (position, ql_color_opponent (color), point);

  return next != NULL && !ql_test_can_win (next, color) && !ql_test_has_three (next, color);
}

static gboolean
is_fork (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) next = place (position, color, point);

  ql_test_for_points (block, next)
    if (ql_point_distance (block, point) <= 5 && stops_all (next, color, block))
      return FALSE;
  return would_threaten (position, color, point);
}

static gboolean
ends_in_win (QlPosition *position, const QlScoredLine *line, QlColor winner)
{
  g_autoptr (QlPosition) end = ql_replay (position, line->moves, line->n_moves);

  return ql_position_get_outcome (end) ==
         (winner == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

static gboolean
touches_a_stone (const QlPosition *position, QlPoint move)
{
  ql_test_for_points (point, position)
    if (ql_position_get_color (position, point) != QL_COLOR_NONE &&
        ql_point_distance (point, move) == 1)
      return TRUE;
  return FALSE;
}

static gboolean
is_true (const QlReviewedMove *move)
{
  QlPosition *before = move->before;
  const QlPoint point = move->move.point;
  const QlPoint best = move->best.moves[0];
  const QlPoint reply = move->played.moves[1];
  const QlColor own = move->move.color;
  const QlColor other = ql_color_opponent (own);
  g_autoptr (QlPosition) after = place (before, own, point);

  switch (move->cause)
    {
    case QL_CAUSE_IGNORED_FOUR:
      return ql_test_can_win (before, other) && ql_test_wins_at (after, other, reply) &&
             !ql_test_can_win (before, own);
    case QL_CAUSE_IGNORED_THREE:
      return ql_test_has_three (before, other) && !ql_test_can_win (after, own) &&
             ql_test_count_threes_at (after, other, reply) > 0 &&
             ends_in_win (before, &move->played, other);
    case QL_CAUSE_MISSED_WIN:
      return best != point && ends_in_win (before, &move->best, own);
    case QL_CAUSE_WASTED_FOUR:
      return ql_test_wins_at (after, own, reply) && count_fives (after, own) == 1;
    case QL_CAUSE_WASTED_THREE:
      if (!would_threaten (before, own, point))
        return count_four_points (after, own) > count_four_points (before, own);
      return count_threes (after, own) > count_threes (before, own) &&
             stops_all (after, own, reply);
    case QL_CAUSE_WRONG_BLOCK:
      if (ql_test_has_three (before, other))
        return stops_all (before, other, point) && stops_all (before, other, best);
      return would_threaten (before, other, point) && would_threaten (before, other, best);
    case QL_CAUSE_ALLOWED_FORK:
      return is_fork (after, other, reply);
    case QL_CAUSE_ALLOWED_WIN:
      return move->best.mate >= 0 && ends_in_win (before, &move->played, other);
    case QL_CAUSE_FOUL:
      return ql_position_get_foul_at (before, point) != QL_FOUL_NONE;
    case QL_CAUSE_TOO_FAR:
      return !touches_a_stone (before, point) &&
             (touches_a_stone (before, best) || ql_point_distance (point, best) >= 3);
    default:
      return (move->cause == QL_CAUSE_SLOW) == ql_grade_is_error (move->grade);
    }
}

static void
test_reviews (void)
{
  static const char *const games[] = {
    "h8 g8 c3 h9 c12 i10 m3 j11 m12 k12",
    "h8 g7 h7 h9 h6 i8 h5 h4 g6 i6 f7 e8 f6 g10",
    "h8 i7 h7 h6 i8 j8 k9 g6 i6 g8 h9",
    "h8 i9 i8 g9 j8 a1 k8 l8 a15 a2",
    "h8 g8 g7 f6 h7 f7 h9 h6 h10",
    "(;GM[4]RU[renju]AB[fh][gh][hg][hf]AW[aa][ca][ea][ga];B[hh])",
    /* Only F8 also stops the fork at E8. */
    "(;GM[4]AW[gh][hh][ih][ef][eg][ee]AB[ed][hn][bb][nb][nn][bn];B[jh])",
  };
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse ("pvs,nodes=2000", NULL, NULL);
  int counts[QL_N_CAUSES] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (games[i]);
      g_autoptr (QlReview) review = ql_review_new (roster, player, record, NULL);

      while (!ql_review_is_finished (review))
        g_main_context_iteration (NULL, TRUE);
      for (int k = 0; k < ql_review_get_n_moves (review); k++)
        {
          const QlReviewedMove *move = ql_review_get_move (review, k);

          counts[move->cause]++;
          if (!is_true (move))
            g_test_fail_printf ("Move %d of %s is no %s", k + 1, games[i],
                                ql_cause_to_id (move->cause));
        }
    }
  for (QlCause cause = QL_CAUSE_NONE + 1; cause < QL_CAUSE_SLOW; cause++)
    if (counts[cause] == 0)
      g_test_fail_printf ("No game has a case of %s", ql_cause_to_id (cause));
}

static gboolean
is_safe (const QlPosition *position, QlPoint move, gboolean from_threes)
{
  const QlColor other = ql_color_opponent (ql_position_get_turn (position));
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);

  return next != NULL && ql_position_get_losing_foul (next) == QL_FOUL_NONE &&
         !ql_test_can_win (next, other) && !(from_threes && ql_test_has_three (next, other));
}

/* Gives how many oversights it has checked. */
static int
check_oversights (QlPosition *position, GRand *rand)
{
  const QlColor own = ql_position_get_turn (position);
  const gboolean faces_four = ql_test_can_win (position, ql_color_opponent (own));
  const QlPoint block = ql_oversight_find_block (position);
  const QlScoredLine win = ql_oversight_find_win (position);
  const int size = ql_position_get_size (position);
  int count = 0;

  g_assert_true (block == QL_POINT_NONE || is_safe (position, block, !faces_four));
  g_assert_true (win.n_moves == 0 || ends_in_win (position, &win, own));
  g_assert_cmpint (win.mate == 1, ==, ql_test_can_win (position, own));
  for (int i = 0; i < N_MOVES_TRIED; i++)
    {
      const QlPoint point =
          ql_point (g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size));
      QlReviewedMove move = { .move = { point, own },
                              .before = position,
                              .oversight = ql_oversight_find (position, point),
                              .played = { 0.5, 0, 1, { point } },
                              .best = { 0.5, 0, 1, { point } } };

      if (move.oversight == QL_CAUSE_NONE)
        continue;
      ql_reviewed_move_grade (&move);
      ql_reviewed_move_diagnose (&move);
      g_assert_true (ql_grade_is_error (move.grade) && is_true (&move));
      count++;
    }
  return count;
}

static void
test_oversights (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int count = 0;

  for (int i = 0; i < N_CROWDS * QL_N_RULES; i++)
    {
      g_autoptr (QlPosition) position = ql_test_crowd (i % QL_N_RULES, rand);

      count += check_oversights (position, rand);
    }
  g_assert_cmpint (count, >=, N_CROWDS * QL_N_RULES);
}

static void
test_no_oversight (void)
{
  static const char *const cases[][2] = {
    { "h8 g8 c3 h9 c12 i10 m3 j11", "m12" },          /* an open four cannot be blocked */
    { "f8 a1 g8 c1 h9 e1 h10 o15 h8", "a15" },        /* nor can two threes */
    { "f8 a1 g8 b1 o15 c1 h8", "d1" },                /* a four comes before a three */
    { "h8 a1 i8 c1 j8 e1", "g8" },                    /* either open four will do */
    { "c3 c2 c4 a1 c5 e1 h8 g1 i8 o1 j8 o15", "c6" }, /* and so will a four first */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, cases[i][0]);

      g_assert_cmpint (ql_oversight_find (position, ql_test_point (cases[i][1])), ==,
                       QL_CAUSE_NONE);
    }
}

static void
test_closed_three (void)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 i9 h7 h9");
  QlReviewedMove move = { .move = { ql_test_point ("h6"), QL_COLOR_BLACK },
                          .before = position,
                          .played = { .n_moves = 1, .moves = { ql_test_point ("h6") } },
                          .best = { .n_moves = 1, .moves = { ql_test_point ("g9") } },
                          .grade = QL_GRADE_MISTAKE };

  ql_reviewed_move_diagnose (&move);
  g_assert_cmpint (move.cause, ==, QL_CAUSE_WASTED_THREE);
  g_assert_true (is_true (&move));
}

static void
test_lit_stones (void)
{
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 a1 g8 c1 h9 e1 h10");
  const QlScoredLine played = { .n_moves = 2,
                                .moves = { ql_test_point ("o15"), ql_test_point ("h8") } };
  const QlScoredLine best = { .n_moves = 1, .moves = { ql_test_point ("h8") } };
  const QlDiagnosis diagnosis = ql_diagnose (position, &played, &best);
  g_autofree char *text = ql_diagnosis_describe (&diagnosis);
  g_autoptr (QlMarks) marks = ql_marks_new ();

  g_assert_cmpstr (text, ==, "Allows a fork: H8 makes two threats at once");
  ql_diagnosis_mark (marks, position, &diagnosis);
  ql_test_for_points (point, position)
    g_assert_cmpint (ql_marks_find (marks, QL_MARK_RING, point) != NULL, ==,
                     ql_position_get_color (position, point) == QL_COLOR_BLACK);
  g_assert_cmpstr (ql_marks_find (marks, QL_MARK_LABEL, ql_test_point ("h8"))->text, ==, "H8");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/causes/each-is-true-by-the-rules", test_reviews);
  g_test_add_func ("/causes/oversights-are-true-under-every-rule", test_oversights);
  g_test_add_func ("/causes/what-nothing-stops-is-no-oversight", test_no_oversight);
  g_test_add_func ("/causes/stones-are-lit-and-the-reply-is-marked", test_lit_stones);
  g_test_add_func ("/causes/closed-three-is-wasted", test_closed_three);
  return g_test_run ();
}
