/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that come with the program, and the judging of moves. */

#include "config.h"

#include "api/ql-replay.h"
#include "model/analysis/ql-threats.h"
#include "model/base/ql-points.h"
#include "model/learn/ql-puzzle-judge.h"
#include "ql-test-model.h"

/* An ordinary run plays one puzzle in this many. */
#define SAMPLE_STEP 97
#define DEFENCE_NODES 50000

static const GPtrArray *puzzles;
static QlSolver *solver;

static void
test_many_and_distinct (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  int counts[QL_N_THEMES] = { 0 };
  const QlPuzzle *previous = puzzles->pdata[0];

  g_assert_cmpuint (puzzles->len, >=, 2000);
  g_assert_cmpint (previous->task, ==, QL_THEME_BLOCK_FOUR);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];

      g_assert_true (g_hash_table_add (ids, puzzle->id));
      g_assert_cmpint (puzzle->difficulty, >=, previous->difficulty);
      for (QlPuzzleTheme theme = 0; theme < QL_N_THEMES; theme++)
        counts[theme] += ql_puzzle_has_theme (puzzle, theme);
      previous = puzzle;
    }
  for (QlPuzzleTheme theme = QL_THEME_BLOCK_FOUR; theme < QL_N_THEMES; theme++)
    g_assert_cmpint (counts[theme], >=, 10);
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
      twin = ql_puzzle_new (puzzle->task, image, puzzle->plies, puzzle->n_plies);
      g_assert_cmpstr (twin->id, ==, puzzle->id);
    }
}

/* After the first @n_plies of the solution: the fours or the threes that the last stone is part of.
 */
static int
count_made (const QlPuzzle *puzzle, int n_plies, gboolean fours)
{
  g_autoptr (QlPosition) position = ql_replay (puzzle->position, puzzle->plies, n_plies);
  g_autoptr (GArray) threats = ql_threats_find (position, ql_position_get_turn (puzzle->position));
  int count = 0;

  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = &g_array_index (threats, QlThreat, i);

      count += ql_threat_is_four (threat) == fours &&
               ql_threat_has_stone (threat, puzzle->plies[n_plies - 1]);
    }
  return count;
}

static gboolean
faces (const QlPuzzle *puzzle, gboolean four)
{
  const QlThreat threat = ql_threats_find_most_urgent (
      puzzle->position, ql_color_opponent (ql_position_get_turn (puzzle->position)));

  return threat.n_stones > 0 && ql_threat_is_four (&threat) == four;
}

/* The miner sees shapes with the engines' tables, and this with the plain rules. */
static void
test_themes_are_true (void)
{
  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];
      const int fork = puzzle->n_plies - 4;

      g_test_message ("Line %u", i + 2);
      if (puzzle->task == QL_THEME_BLOCK_FOUR || puzzle->task == QL_THEME_BLOCK_THREE)
        g_assert_true (faces (puzzle, puzzle->task == QL_THEME_BLOCK_FOUR));
      if (ql_puzzle_has_theme (puzzle, QL_THEME_FOUR_THREE))
        g_assert_true (count_made (puzzle, fork, TRUE) > 0 && count_made (puzzle, fork, FALSE) > 0);
      if (ql_puzzle_has_theme (puzzle, QL_THEME_DOUBLE_THREE))
        g_assert_cmpint (count_made (puzzle, fork, FALSE), >=, 2);
      if (ql_puzzle_has_theme (puzzle, QL_THEME_DOUBLE_FOUR))
        g_assert_cmpint (count_made (puzzle, puzzle->n_plies - 2, TRUE), >=, 2);
      if (ql_puzzle_has_theme (puzzle, QL_THEME_COUNTER_FOUR))
        g_assert_cmpint (count_made (puzzle, 1, TRUE), >=, 1);
      for (int ply = 1; puzzle->task == QL_THEME_VCF && ply < puzzle->n_plies; ply += 2)
        g_assert_cmpint (count_made (puzzle, ply, TRUE), >=, 1);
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

      if (next != NULL && move != puzzle->plies[0])
        g_assert_cmpint (
            ql_proofs_solve (&(QlProofs){ solver, NULL, QL_PROOF_NODES }, next, QL_ATTACK_VCT)
                .finding,
            ==, QL_FINDING_WIN);
    }
}

/* Follows the hints against the program's own replies, and returns the number of moves, negated if
 * the last is called wrong. */
static int
play_out (const QlPuzzle *puzzle)
{
  g_autoptr (QlPosition) position = ql_position_ref (puzzle->position);
  QlPoint move = puzzle->plies[0];

  for (int n_moves = 1;; n_moves++)
    {
      const QlJudgement judgement = ql_puzzle_is_defence (puzzle)
                                        ? ql_puzzle_judge_defence (solver, position, move, NULL)
                                        : ql_puzzle_judge_attack (solver, position, move, NULL);

      if (judgement.kind != QL_JUDGEMENT_GOES_ON)
        return judgement.kind == QL_JUDGEMENT_SOLVED ? n_moves : -n_moves;
      ql_test_play (&position, move);
      ql_test_play (&position, judgement.reply);
      move = judgement.line.moves[0];
    }
}

/* An ordinary run takes a sample. With -m slow it takes all, or those of QUINLINE_SLICE. */
static gboolean
is_to_be_tried (guint index)
{
  return g_test_slow () ? ql_test_is_in_slice (index) : index % SAMPLE_STEP == 0;
}

static void
test_each_plays_as_stated (void)
{
  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];
      const int stated = (puzzle->n_plies + 1) / 2;
      int n_moves;

      if (!is_to_be_tried (i))
        continue;
      g_test_message ("Line %u", i + 2);
      n_moves = play_out (puzzle);
      /* The judge looks harder for a quicker win than the miner, and may save a move of a long one.
       */
      if (ql_puzzle_is_defence (puzzle)
              ? n_moves < 0
              : n_moves != stated && (stated < 7 || n_moves != stated - 1))
        {
          g_test_message ("It ends after %d moves", n_moves);
          g_test_fail ();
        }
      if (puzzle->task == QL_THEME_DEFENCE)
        assert_only_defence (puzzle);
    }
}

static QlJudgement
judge (QlRule rule, const char *moves, const char *move)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, 15, moves);

  return ql_puzzle_judge_attack (solver, position, ql_test_point (move), NULL);
}

static QlJudgement
defend (const char *moves, const char *move)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);

  return ql_puzzle_judge_defence (solver, position, ql_test_point (move), NULL);
}

/* White has an open three, and Black a closed one to make a four with. */
static void
test_defence_is_played_out (void)
{
  static const char moves[] = "a1 h8 b1 i8 c1 j8";
  const QlJudgement four = defend (moves, "d1");

  g_assert_cmpint (defend (moves, "g8").kind, ==, QL_JUDGEMENT_SOLVED);
  g_assert_cmpint (defend (moves, "k8").kind, ==, QL_JUDGEMENT_SOLVED);
  g_assert_cmpint (defend (moves, "f8").kind, ==, QL_JUDGEMENT_WRONG);
  ql_assert_point (defend (moves, "f8").line.moves[0], "k8");
  g_assert_cmpint (four.kind, ==, QL_JUDGEMENT_GOES_ON);
  ql_assert_point (four.reply, "e1");
  g_assert_cmpint (ql_point_row (four.line.moves[0]), ==, 7);
  g_assert_cmpint (defend ("a1 h8 b1 i8 c1 j8 d1 e1", "g8").kind, ==, QL_JUDGEMENT_SOLVED);

  /* C6 is the only move, and a four. A three still stands once that is blocked. */
  g_assert_cmpint (
      defend ("d4 d6 b7 f3 g7 f8 d8 e7 c5 e3 f4 g4 c4 c3 d3 e4 e6 f7 f9 g5 e2 b5 c8 g2", "c6").kind,
      ==, QL_JUDGEMENT_GOES_ON);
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
    { "five freestyle 15 black a1b1c1d1 a2b2c2 e1 100", NULL },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 f1 100",
      "Line 2: The puzzle’s solution does not work" },
    { "five freestyle 15 white a1b1c1d1 a2b2c2 e1 100", "does not work" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 e1f1 100", "does not work" },
    { "five freestyle 15 black a1b1c1d1e1 a2b2c2 f1 100", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a1b2c2 e1 100", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c16 e1 100", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2  100", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 e1", "cannot be read" },
    { "five freestyle 15 black a1b1c1d1 a2b2c2 e1 0", "cannot be read" },
    { "five,gap freestyle 15 black a1b1c1d1 a2b2c2 e1 100", NULL },
    { "gap,five freestyle 15 black a1b1c1d1 a2b2c2 e1 100", "cannot be read" },
    { "five,six freestyle 15 black a1b1c1d1 a2b2c2 e1 100", "cannot be read" },
    { " freestyle 15 black a1b1c1d1 a2b2c2 e1 100", "cannot be read" },
    { "five renju 23 black a1b1c1d1 a2b2c2 e1 100", "cannot be read" },
    { "six freestyle 15 black a1b1c1d1 a2b2c2 e1 100", "cannot be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("quinline-puzzles 2\n", cases[i][0], "\n", NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) parsed = ql_puzzles_parse (g_strdelimit (text, " ", '\t'), &error);

      g_assert_true ((parsed != NULL) == (cases[i][1] == NULL));
      if (parsed == NULL)
        ql_assert_contains (error->message, cases[i][1]);
    }
  g_assert_null (ql_puzzles_parse ("quinline-puzzles\t3\n", NULL));
  g_assert_null (ql_puzzles_parse ("", NULL));
}

static GHashTable *
read_released_ids (void)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "data", "released-puzzles.txt", NULL), &text, NULL,
      NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    if (lines[i][0] != '#')
      {
        g_auto (GStrv) row = g_strsplit (lines[i], " ", 2);
        g_autoptr (QlPosition) position = ql_test_position_of_row (row);
        g_autoptr (QlPuzzle) puzzle = ql_puzzle_new (QL_THEME_FIVE, position, &(QlPoint){ 0 }, 1);

        g_hash_table_add (ids, g_strdup (puzzle->id));
      }
  return ids;
}

/* Progress in a puzzle would be lost with it. */
static void
test_released_puzzles_stay (void)
{
  g_autoptr (GHashTable) missing = read_released_ids ();

  g_assert_cmpuint (g_hash_table_size (missing), ==, 332);
  for (guint i = 0; i < puzzles->len; i++)
    g_hash_table_remove (missing, ((QlPuzzle *) puzzles->pdata[i])->id);
  g_assert_cmpuint (g_hash_table_size (missing), ==, 0);
}

/* The solver does not see a win that needs a quiet move. Released puzzles stay regardless. */
static void
test_defences_hold_against_a_search (void)
{
  g_autoptr (GHashTable) released = read_released_ids ();

  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];
      g_autoptr (QlPosition) after = NULL;
      g_autoptr (QlResult) result = NULL;

      if (!is_to_be_tried (i) || puzzle->task != QL_THEME_DEFENCE ||
          g_hash_table_contains (released, puzzle->id))
        continue;
      g_test_message ("Line %u", i + 2);
      after = ql_position_play (puzzle->position, puzzle->plies[0], NULL);
      result = ql_test_search (QL_ENGINE (solver), after, 0, 0, DEFENCE_NODES, 1);
      g_assert_cmpint (ql_result_get_mate (result, 0), <=, 0);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (QlRegistry) registry = NULL;
  int status;

  ql_test_init (&argc, &argv);
  registry = ql_test_registry (FALSE);
  solver = QL_SOLVER (ql_test_engine (registry, "pvs"));
  puzzles = ql_puzzles_get_bundled ();

  g_test_add_func ("/judgement/every-winning-move-is-right", test_every_winning_move_is_right);
  g_test_add_func ("/judgement/defence-is-stubborn", test_defence_is_stubborn);
  g_test_add_func ("/judgement/forbidden-block-ends-the-puzzle", test_trap);
  g_test_add_func ("/puzzles/defences-hold-against-a-search", test_defences_hold_against_a_search);
  g_test_add_func ("/puzzles/damaged-file-is-refused", test_damaged_file_is_refused);
  g_test_add_func ("/puzzles/id-ignores-symmetry", test_id_ignores_symmetry);
  g_test_add_func ("/puzzles/released-ones-stay", test_released_puzzles_stay);
  g_test_add_func ("/judgement/defence-is-played-out", test_defence_is_played_out);
  g_test_add_func ("/puzzles/themes-are-true", test_themes_are_true);
  g_test_add_func ("/puzzles/each-plays-as-stated", test_each_plays_as_stated);
  g_test_add_func ("/puzzles/many-distinct-and-rising", test_many_and_distinct);
  status = g_test_run ();
  g_object_unref (solver);
  return status;
}
