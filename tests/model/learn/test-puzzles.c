/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that come with the program, and the judging of moves. */

#include "config.h"

#include "model/base/ql-points.h"
#include "model/learn/ql-puzzle-judge.h"
#include "ql-test-model.h"

#define N_SLICES 23

static GPtrArray *puzzles;
static QlSolver *solver;

static QlFinding
solve (QlPosition *position, QlAttack attack, int max_plies)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlSolution) solution = NULL;

  ql_limits_set_nodes (limits, 30000);
  ql_limits_set_depth (limits, max_plies);
  ql_limits_set_hash_bytes (limits, 256 << 10);
  solution = ql_solver_solve (solver, position, attack, limits, NULL, NULL);
  return ql_solution_get_finding (solution);
}

static void
test_many_and_distinct (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  int counts[QL_N_CHAPTERS] = { 0 };
  const QlPuzzle *previous = puzzles->pdata[0];

  g_assert_cmpuint (puzzles->len, >=, 300);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];

      g_assert_true (g_hash_table_add (ids, puzzle->id));
      g_assert_cmpint (puzzle->chapter, >=, previous->chapter);
      if (puzzle->chapter == previous->chapter && puzzle->chapter < QL_CHAPTER_DEFENCE)
        g_assert_cmpint (puzzle->n_plies, >=, previous->n_plies);
      counts[puzzle->chapter]++;
      previous = puzzle;
    }
  for (QlChapter chapter = 0; chapter < QL_CHAPTER_OWN; chapter++)
    g_assert_cmpint (counts[chapter], >=, 20);
}

static void
test_id_ignores_symmetry (void)
{
  const QlPuzzle *puzzle = puzzles->pdata[puzzles->len / 2];
  const QlPosition *position = puzzle->position;

  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (QlPosition) image = ql_test_position (ql_position_get_rule (position), 15, "");
      g_autoptr (QlPuzzle) twin = NULL;

      for (int i = 0; i < ql_position_get_n_stones (position); i++)
        {
          g_autoptr (QlPosition) before = image;
          const QlPoint stone = ql_position_get_stone (position, i);

          image = ql_position_with_stone (before, ql_symmetry_apply (stone, 15, symmetry),
                                          ql_position_get_color (position, stone));
        }
      if (ql_position_get_turn (position) == QL_COLOR_WHITE)
        ql_test_play (&image, QL_POINT_PASS);
      twin = ql_puzzle_new (puzzle->chapter, image, puzzle->plies, puzzle->n_plies);
      g_assert_cmpstr (twin->id, ==, puzzle->id);
    }
}

static void
assert_only_defence (const QlPuzzle *puzzle)
{
  const int size = ql_position_get_size (puzzle->position);

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint move = ql_point (i % size, i / size);
      g_autoptr (QlPosition) next = ql_position_play (puzzle->position, move, NULL);

      if (next != NULL)
        g_assert_cmpint (solve (next, QL_ATTACK_VCT, 0) == QL_FINDING_WIN, ==,
                         move != puzzle->plies[0]);
    }
}

static void
test_each_is_proved (void)
{
  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];
      const QlAttack attack = puzzle->chapter == QL_CHAPTER_VCT ? QL_ATTACK_VCT : QL_ATTACK_VCF;

      g_test_message ("Line %u", i + 2);
      if (puzzle->chapter == QL_CHAPTER_DEFENCE)
        {
          assert_only_defence (puzzle);
          continue;
        }
      g_assert_cmpint (solve (puzzle->position, attack, puzzle->n_plies | 1), ==, QL_FINDING_WIN);
      if (attack == QL_ATTACK_VCT)
        g_assert_cmpint (solve (puzzle->position, QL_ATTACK_VCF, 0), ==, QL_FINDING_NONE);
    }
}

/* Follows the hints against the program's own defence, and returns the number of moves. */
static int
play_out (const QlPuzzle *puzzle)
{
  g_autoptr (QlPosition) position = ql_position_ref (puzzle->position);
  QlPoint move = puzzle->plies[0];

  for (int n_moves = 1;; n_moves++)
    {
      const QlJudgement judgement = ql_puzzle_judge_attack (solver, position, move, NULL);

      g_assert_cmpint (judgement.kind, !=, QL_JUDGEMENT_WRONG);
      if (judgement.kind != QL_JUDGEMENT_GOES_ON)
        return n_moves;
      ql_test_play (&position, move);
      ql_test_play (&position, judgement.reply);
      move = judgement.line.moves[0];
    }
}

/* This is slow, so it takes one slice of the puzzles, or all with -m slow. QUINLINE_PUZZLE_SLICE
 * chooses the slice: any N_SLICES numbers in a row cover every puzzle. */
static void
test_solutions_take_as_long_as_stated (void)
{
  const char *text = g_getenv ("QUINLINE_PUZZLE_SLICE");
  const guint n_slices = g_test_slow () ? 1 : N_SLICES;
  guint64 slice = 0;

  g_assert_true (text == NULL ||
                 g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &slice, NULL));
  for (guint i = slice % n_slices; i < puzzles->len; i += n_slices)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];

      g_test_message ("Line %u", i + 2);
      if (puzzle->chapter != QL_CHAPTER_DEFENCE)
        g_assert_cmpint (play_out (puzzle), ==, (puzzle->n_plies + 1) / 2);
    }
}

static QlJudgement
judge (QlRule rule, const char *moves, const char *move)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, 15, moves);

  return ql_puzzle_judge_attack (solver, position, ql_test_point (move), NULL);
}

static void
test_every_winning_move_is_right (void)
{
  static const char race[] = "h8 h3 i8 i3 j8 j3";
  const QlJudgement slow = judge (QL_RULE_FREESTYLE, "h8 a1 i8 a15 j8 o1", "h9");

  ql_assert_point (judge (QL_RULE_FREESTYLE, race, "g8").line.moves[0], "k8");
  g_assert_cmpint (judge (QL_RULE_FREESTYLE, race, "k8").kind, ==, QL_JUDGEMENT_GOES_ON);
  g_assert_cmpint (judge (QL_RULE_FREESTYLE, race, "h9").kind, ==, QL_JUDGEMENT_WRONG);
  g_assert_cmpint (slow.kind, ==, QL_JUDGEMENT_GOES_ON);
  g_assert_cmpint (ql_scored_line_count_winning_moves (&slow.line), >, 1);

  /* A four that throws the win away. */
  g_assert_cmpint (judge (QL_RULE_FREESTYLE, race, "f8").kind, ==, QL_JUDGEMENT_WRONG);
  ql_assert_point (judge (QL_RULE_FREESTYLE, race, "f8").reply, "g8");
}

/* Against a double three, only a four of its own gains White a move. */
static void
test_defence_is_stubborn (void)
{
  const QlJudgement judgement = judge (QL_RULE_FREESTYLE, "h8 a1 i8 b1 j9 c1 j10 o15", "j8");

  g_assert_cmpint (judgement.kind, ==, QL_JUDGEMENT_GOES_ON);
  g_assert_cmpint (ql_point_row (judgement.reply), ==, 0);
  g_assert_cmpint (ql_scored_line_count_winning_moves (&judgement.line), ==, 3);
}

static void
test_trap (void)
{
  static const char moves[] = "f8 e5 g8 f6 h9 g7 h10 a1 d4";

  g_assert_cmpint (judge (QL_RULE_RENJU, moves, "i9").kind, ==, QL_JUDGEMENT_SOLVED);
  ql_assert_point (judge (QL_RULE_RENJU, moves, "i9").reply, "h8");
  g_assert_cmpint (judge (QL_RULE_FREESTYLE, moves, "i9").kind, ==, QL_JUDGEMENT_WRONG);
}

static void
test_damaged_file_is_refused (void)
{
  static const char *const cases[][2] = {
    { "five freestyle 15 black a1b1c1d1 a2b2c2 e1", NULL },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 f1", "Line 2: The puzzle’s solution does not work" },
    { "five freestyle 15 white a1b1c1d1 a2b2c2 e1", "does not work" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 e1f1", "does not work" },
    { "five freestyle 15 black a1b1c1d1e1 a2b2c2 f1", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a1b2c2 e1", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c16 e1", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 ", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2", "cannot be read" },
    { "five renju 23 black a1b1c1d1 a2b2c2 e1", "cannot be read" },
    { "six freestyle 15 black a1b1c1d1 a2b2c2 e1", "cannot be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("quinline-puzzles 1\n", cases[i][0], "\n", NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) parsed = ql_puzzles_parse (g_strdelimit (text, " ", '\t'), &error);

      g_assert_true ((parsed != NULL) == (cases[i][1] == NULL));
      if (parsed == NULL)
        ql_assert_contains (error->message, cases[i][1]);
    }
  g_assert_null (ql_puzzles_parse ("quinline-puzzles\t2\n", NULL));
  g_assert_null (ql_puzzles_parse ("", NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (QlRegistry) registry = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  ql_test_init (&argc, &argv);
  registry = ql_test_registry (FALSE);
  solver = QL_SOLVER (ql_test_engine (registry, "pvs"));
  puzzles = ql_puzzles_load (&error);
  g_assert_no_error (error);

  g_test_add_func ("/judgement/every-winning-move-is-right", test_every_winning_move_is_right);
  g_test_add_func ("/judgement/defence-is-stubborn", test_defence_is_stubborn);
  g_test_add_func ("/judgement/forbidden-block-ends-the-puzzle", test_trap);
  g_test_add_func ("/puzzles/damaged-file-is-refused", test_damaged_file_is_refused);
  g_test_add_func ("/puzzles/id-ignores-symmetry", test_id_ignores_symmetry);
  g_test_add_func ("/puzzles/each-is-proved", test_each_is_proved);
  g_test_add_func ("/puzzles/solutions-take-as-long-as-stated",
                   test_solutions_take_as_long_as_stated);
  g_test_add_func ("/puzzles/many-distinct-and-rising", test_many_and_distinct);
  status = g_test_run ();
  g_ptr_array_unref (puzzles);
  g_object_unref (solver);
  return status;
}
