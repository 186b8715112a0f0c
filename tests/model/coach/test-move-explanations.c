/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint-text.h"
#include "ql-test-referee.h"

static QlSolver *
create_solver (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);

  return ql_proofs_create_solver (roster, "beginner", QL_RULE_FREESTYLE, 15);
}

static char *
list_lit (const QlPosition *position, const QlMoveExplanation *explanation)
{
  g_autoptr (QlMarks) marks = ql_marks_new ();
  GString *list = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  ql_hint_text_mark_move (marks, position, explanation);
  for (guint i = 0; i < ql_marks_get_length (marks); i++)
    g_string_append (list, ql_point_format (ql_marks_get (marks, i)->point, text));
  return g_string_free (list, FALSE);
}

static void
test_words_and_stones (void)
{
  static const struct
  {
    QlRule rule;
    const char *moves;
    const char *move;
    const char *words;
    const char *lit;
  } cases[] = {
    { 0, "f8 a1 g8 c1 h8 e1 i8 e8", "j8", "Completes a winning row", "f8g8h8i8" },
    { 0, "f8 a1 g8 c1 h8 e8 i8", "j8", "Blocks the four", "f8g8h8i8" },
    { 0, "f8 a1 g8 c1 h8 e1 i8", "j8", "Does not stop the five", "f8g8h8i8" },
    { 0, "f8 a1 g8 c1 h8", "i8", "Blocks the open three", "f8g8h8" },
    { 0, "f8 a1 g8 c1 h8", "j8", "Does not stop the three", "f8g8h8" },
    { 0, "f8 a1 g8 c1 i8", "j8", "Blocks the broken three", "f8g8i8" },
    { 0, "f8 a1 g8 c1 h8 o15", "i8", "Makes an open four, which cannot be stopped", "f8g8h8" },
    { 0, "e8 d8 f8 a1 g8 c1 h9 o15 h10 o13", "h8", "Makes a four and a three at once",
      "e8f8g8h9h10" },
    { 0, "f8 a1 g8 c1 h9 o15 h10 o13", "h8", "Starts a forced win in 3 moves", "h9h10f8g8" },
    { 0, "f8 a1 g8 c1 h9 o15 h10 o13 h8", "i8", "Blocks a three, but another is left", "f8g8h8" },
    { 0, "h8 g7 h7 h9 h6 i8 h5 h4 g6 i6 f7 e8", "g10", "Defends against a forced win", "i8h9" },
    { 0, "e8 d8 f8 g9 g8 i9 h9 f10", "h10", "Threatens to win with a series of fours", "e8f8g8h9" },
    { 0, "f8 a1 g8 c1", "h8", "Makes an open three", "f8g8" },
    { 0, "f8 a1 g8", "h8", "Takes a point where the opponent could make a three", "f8g8" },
    { 0, "h8 a1", "i9", "Prepares a three", "h8" },
    { 0, "", "h8", "A quiet move, which makes no three or four", "" },
    { QL_RULE_RENJU, "f8 e5 g8 f6 h9 g7 h10 a1 d4", "i9",
      "Makes a four that Black is forbidden to block", "e5f6g7" },
    { QL_RULE_RENJU, "f8 a1 g8 c1 h9 o15 h10 o13", "h8", "Is forbidden to Black", "" },
    /* A published commentary has this move make two open threes. */
    { 0, "h8 h9 j8 i9 g7 f8 k9 j10", "l7", "A quiet move, which makes no three or four", "" },
  };
  g_autoptr (QlSolver) solver = create_solver ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (cases[i].rule, 15, cases[i].moves);
      const QlMoveExplanation explanation = ql_move_explain (
          position, ql_test_point (cases[i].move), &(QlProofs){ solver, NULL, QL_PROOF_NODES });
      g_autofree char *words = ql_hint_text_describe_move (&explanation);
      g_autofree char *lit = list_lit (position, &explanation);

      g_assert_cmpstr (words, ==, cases[i].words);
      g_assert_cmpstr (lit, ==, cases[i].lit);
    }
}

/* Whether every reply loses at once. */
static gboolean
wins_next_move (const QlPosition *after)
{
  const QlColor winner = ql_color_opponent (ql_position_get_turn (after));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (QlPoint));

  ql_test_for_points (point, after)
    if (ql_test_wins_at (after, winner, point))
      g_array_append_val (points, point);
  ql_test_for_points (reply, after)
    {
      g_autoptr (QlPosition) next = ql_position_play (after, reply, NULL);
      gboolean loses = next == NULL || ql_position_get_losing_foul (next) != QL_FOUL_NONE;

      for (guint i = 0; i < points->len && !loses; i++)
        loses = ql_test_wins_at (next, winner, g_array_index (points, QlPoint, i));
      if (!loses)
        return FALSE;
    }
  return TRUE;
}

static int
count_threes (const QlPosition *position, QlColor color)
{
  int count = 0;

  ql_test_for_points (point, position)
    count += ql_test_count_threes_at (position, color, point);
  return count;
}

/* The threats that a reason cites stand on @position, as the referee sees it. */
static gboolean
cites_truly (const QlMoveExplanation *explanation,
             const QlPosition *position,
             QlColor color,
             int least)
{
  gboolean holds = explanation->n_threats >= least;

  for (int i = 0; i < explanation->n_threats; i++)
    {
      const QlThreat *threat = &explanation->threats[i];

      holds &= ql_threat_is_four (threat)
                   ? ql_test_wins_at (position, color, threat->points[0])
                   : ql_test_count_threes_at (position, color, threat->points[0]) > 0;
      holds &= color != explanation->color || ql_threat_has_stone (threat, explanation->move);
    }
  return holds;
}

static gboolean
holds (const QlMoveExplanation *explanation, const QlPosition *before, const QlPosition *after)
{
  const QlColor own = explanation->color;
  const QlColor other = ql_color_opponent (own);
  g_autoptr (QlPosition) taken = ql_position_with_stone (before, explanation->move, other);

  switch (explanation->kind)
    {
    case QL_EXPLANATION_WINS:
      return ql_test_wins_at (before, own, explanation->move);
    case QL_EXPLANATION_FOUL:
      return ql_position_get_foul_at (before, explanation->move) != QL_FOUL_NONE;
    case QL_EXPLANATION_LEAVES_FOUR:
      return ql_test_can_win (after, other) && cites_truly (explanation, after, other, 1);
    case QL_EXPLANATION_OPEN_FOUR:
    case QL_EXPLANATION_FORBIDDEN_BLOCK:
    case QL_EXPLANATION_DOUBLE_FOUR:
      return wins_next_move (after) &&
             cites_truly (explanation, after, own,
                          1 + (explanation->kind == QL_EXPLANATION_DOUBLE_FOUR));
    case QL_EXPLANATION_BLOCKS_FOUR:
      return ql_test_can_win (before, other) && !ql_test_can_win (after, other);
    case QL_EXPLANATION_FOUR_THREE:
      return ql_test_can_win (after, own) && ql_test_has_three (after, own) &&
             cites_truly (explanation, after, own, 2);
    case QL_EXPLANATION_BLOCKS_THREE:
    case QL_EXPLANATION_BLOCKS_ONE_THREE:
      return cites_truly (explanation, before, other, 1) &&
             count_threes (after, other) < count_threes (before, other) &&
             ql_test_has_three (after, other) ==
                 (explanation->kind == QL_EXPLANATION_BLOCKS_ONE_THREE);
    case QL_EXPLANATION_FOUR:
      return ql_test_can_win (after, own) && cites_truly (explanation, after, own, 1);
    case QL_EXPLANATION_LEAVES_THREE:
      return ql_test_has_three (after, other) && cites_truly (explanation, after, other, 1);
    case QL_EXPLANATION_DOUBLE_THREE:
    case QL_EXPLANATION_THREE:
      return ql_test_has_three (after, own) &&
             cites_truly (explanation, after, own,
                          1 + (explanation->kind == QL_EXPLANATION_DOUBLE_THREE));
    case QL_EXPLANATION_DENIES:
      return cites_truly (explanation, taken, other, 1);
    case QL_EXPLANATION_PREPARES:
      ql_test_for_points (point, after)
        if (ql_threat_has_stone (explanation->threats, point) &&
            ql_position_get_color (after, point) == QL_COLOR_NONE)
          {
            g_autoptr (QlPosition) later = ql_position_with_stone (after, point, own);

            return cites_truly (explanation, later, own, 1);
          }
      return FALSE;
    case QL_EXPLANATION_QUIET:
      return !ql_test_can_win (after, other) && !ql_test_has_three (after, other) &&
             (ql_test_can_win (before, own) || !ql_test_can_win (after, own));
    default:
      return FALSE;
    }
}

static void
test_patterns_hold_for_the_referee (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_of_kind[QL_N_EXPLANATION_KINDS] = { 0 };

  for (int i = 0; i < (g_test_slow () ? 400 : 40); i++)
    {
      g_autoptr (QlPosition) before = ql_test_crowd (i % QL_N_RULES, rand);

      ql_test_for_points (move, before)
        {
          g_autoptr (QlPosition) after = ql_position_play (before, move, NULL);
          QlMoveExplanation explanation;

          if (after == NULL)
            continue;
          explanation = ql_move_explain (before, move, NULL);
          /* The common kinds need not all be checked. */
          if ((n_of_kind[explanation.kind]++ < 12 || g_test_slow ()) &&
              !holds (&explanation, before, after))
            g_error ("Reason %d is untrue in position %d, at point %d", explanation.kind, i, move);
        }
    }
  for (QlExplanationKind kind = 0; kind < QL_N_EXPLANATION_KINDS; kind++)
    if (kind != QL_EXPLANATION_FORCED_WIN && kind != QL_EXPLANATION_STOPS_WIN &&
        kind != QL_EXPLANATION_THREATENS_FOURS && kind != QL_EXPLANATION_FORBIDDEN_BLOCK)
      g_assert_cmpint (n_of_kind[kind], >, 0);
}

/* The referee plays out a claimed win against Master's defence. */
static void
check_win (QlSolver *solver, QlPosition *start, QlPoint move, int n_moves)
{
  g_autoptr (QlPosition) position = ql_position_play (start, move, NULL);

  while (ql_position_get_outcome (position) == QL_OUTCOME_NONE)
    {
      g_autoptr (QlResult) defence = ql_test_search (QL_ENGINE (solver), position, 0, 0, 3000, 1);
      QlProof attack;

      ql_test_play (&position, ql_result_get_move (defence));
      if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
        break;
      attack =
          ql_proofs_solve (&(QlProofs){ solver, NULL, QL_PROOF_NODES }, position, QL_ATTACK_VCT);
      g_assert_cmpint (attack.finding, ==, QL_FINDING_WIN);
      ql_proofs_shorten (&(QlProofs){ solver, NULL, 20 * QL_PROOF_NODES }, position, &attack,
                         2 * --n_moves - 1);
      g_assert_cmpint (n_moves, >, 0);
      ql_test_play (&position, attack.plies[0]);
    }
  g_assert_cmpint (ql_position_get_outcome (position), ==,
                   ql_position_get_turn (start) == QL_COLOR_BLACK ? QL_OUTCOME_BLACK
                                                                  : QL_OUTCOME_WHITE);
}

static void
test_forced_wins_can_be_played_out (void)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("wins.tsv");
  g_autoptr (QlSolver) solver = create_solver ();
  int n_claims = 0;

  for (guint i = 0; i < rows->len; i += g_test_slow () ? 1 : 20)
    {
      char **row = rows->pdata[i];
      g_autoptr (QlPosition) position = ql_test_position_of_row (row);
      const QlMoveExplanation explanation = ql_move_explain (
          position, ql_test_point (row[2]), &(QlProofs){ solver, NULL, QL_PROOF_NODES });

      g_test_message ("Row %u: reason %d, in %d moves", i, explanation.kind, explanation.n_moves);
      if (explanation.kind == QL_EXPLANATION_FORCED_WIN)
        check_win (solver, position, explanation.move, explanation.n_moves);
      n_claims += explanation.kind == QL_EXPLANATION_FORCED_WIN;
    }
  g_assert_cmpint (n_claims, >=, 3);
}

static void
test_blunders (void)
{
  static const struct
  {
    const char *moves;
    const char *move;
    gboolean needs_solver;
    const char *words;
  } cases[] = {
    { "f8 a1 g8 c1 h8 e8 i8", "k8", FALSE, "K8 lets Black win in 1 move" },
    { "f8 a1 g8 c1 h8", "j8", FALSE, "J8 lets Black win in 2 moves" },
    { "f8 a1 g8 c1 h8", "i8" },
    { "b3 a3 c3 d4 d3 c4 e5 o15 e6", "o13", TRUE, "O13 lets Black win in 3 moves" },
    /* White has lost whatever it does. */
    { "f8 a1 g8 c1 h8 e1 i8", "a15" },
    { "f8 a1 g8 c1 h9 o15 h10 o13 h8", "a15" },
    { "f8 a1 g8 b1 h9 c1 h10 o13 h8", "a15" },
    { "h8", "a1" },
  };
  g_autoptr (QlSolver) solver = create_solver ();

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlPosition) position =
          ql_test_position (QL_RULE_FREESTYLE, 15, cases[i / 2].moves);
      QlProofs proofs = { i % 2 == 0 ? solver : NULL, NULL, QL_PROOF_NODES };
      const QlBlunder blunder =
          ql_blunder_check (position, ql_test_point (cases[i / 2].move), &proofs);
      g_autofree char *words =
          blunder.n_moves > 0 ? ql_hint_text_describe_blunder (&blunder) : NULL;

      g_assert_cmpstr (words, ==,
                       proofs.solver != NULL || !cases[i / 2].needs_solver ? cases[i / 2].words
                                                                           : NULL);
    }
}

/* Without a solver, a blunder is a five or an open four, which the referee can confirm. */
static void
test_blunders_hold_for_the_referee (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_blunders = 0;

  for (int i = 0; i < (g_test_slow () ? 5000 : 150); i++)
    {
      g_autoptr (QlPosition) before = ql_test_crowd (i % QL_N_RULES, rand);
      g_autoptr (QlPosition) after = ql_position_ref (before);
      const QlPoint move = ql_test_play_at_random (&after, rand);
      const QlBlunder blunder = ql_blunder_check (before, move, &(QlProofs){ 0 });

      if (blunder.n_moves == 0)
        continue;
      n_blunders++;
      g_assert_cmpint (blunder.n_moves, ==,
                       2 - ql_test_can_win (after, ql_position_get_turn (after)));
      ql_test_play (&after, blunder.reply);
      g_assert_true (blunder.n_moves == 1 ? ql_position_get_outcome (after) != QL_OUTCOME_NONE
                                          : wins_next_move (after));
    }
  g_assert_cmpint (n_blunders, >, 10);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/explanations/words-and-stones", test_words_and_stones);
  g_test_add_func ("/explanations/patterns-hold-for-the-referee",
                   test_patterns_hold_for_the_referee);
  g_test_add_func ("/explanations/forced-wins-can-be-played-out",
                   test_forced_wins_can_be_played_out);
  g_test_add_func ("/explanations/blunders", test_blunders);
  g_test_add_func ("/explanations/blunders-hold-for-the-referee",
                   test_blunders_hold_for_the_referee);
  return g_test_run ();
}
