/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves what each lesson claims. A quick run tries the moves round the answer of each example, and
 * -m slow tries every move of every step. */

#include "config.h"

#include "model/base/ql-points.h"
#include "model/learn/ql-lesson-judge.h"
#include "model/learn/ql-open-twos.h"
#include "ql-test-model.h"
#include "ql-test-referee.h"

#define MIN_LESSONS 30
#define MIN_TASKS 3
/* A search of this size finds nothing against a right defence. */
#define DEFENCE_NODES 50000

static QlSolver *solver;

static const QlLessonStep *
get_step (const QlLesson *lesson, guint index)
{
  return &g_array_index (lesson->steps, QlLessonStep, index);
}

static QlJudgement
judge (QlGoals goals, QlPosition *position, QlPoint move)
{
  return ql_goals_judge (goals, position, move, &(QlProofs){ solver, NULL, QL_PROOF_NODES });
}

static gboolean
has_won (const QlPosition *position, QlColor color)
{
  return ql_position_get_outcome (position) ==
         (color == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

/* By the referee, @line of the side to move ends in its five, or a move short of it. */
static void
assert_wins (QlPosition *position, const QlScoredLine *line)
{
  const QlColor color = ql_position_get_turn (position);
  g_autoptr (QlPosition) end = ql_position_ref (position);

  for (int i = 0; i < line->n_moves; i++)
    ql_test_play (&end, line->moves[i]);
  g_assert_true (has_won (end, color) || ql_test_can_win (end, color));
}

/* What the board shows after a wrong move bears out the reason. */
static void
assert_refuted (const QlLessonStep *step, QlPoint move, const QlJudgement *judgement)
{
  const QlColor opponent = ql_color_opponent (ql_position_get_turn (step->position));
  g_autoptr (QlPosition) after = ql_position_play (step->position, move, NULL);
  g_autoptr (QlPosition) again = NULL;

  g_assert_nonnull (judgement->reason);
  if (judgement->reply != QL_POINT_NONE)
    ql_test_play (&after, judgement->reply);
  if (judgement->cause == QL_CAUSE_IGNORED_FOUR)
    g_assert_true (has_won (after, opponent));
  if (judgement->cause == QL_CAUSE_IGNORED_THREE)
    g_assert_true (ql_test_can_win (after, opponent));
  if (judgement->cause == QL_CAUSE_FOUL)
    g_assert_cmpint (ql_position_get_foul_at (step->position, move), !=, QL_FOUL_NONE);
  if (judgement->line.n_moves > 0)
    {
      again = ql_position_with_turn (after, opponent);
      assert_wins (again, &judgement->line);
    }
}

/* The goals that the plain referee can vouch for, of a move that is accepted. */
static void
assert_reaches_goals (const QlLessonStep *step, QlPoint move)
{
  const QlColor color = ql_position_get_turn (step->position);
  const QlColor opponent = ql_color_opponent (color);
  g_autoptr (QlPosition) after = ql_position_play (step->position, move, NULL);

  if (step->goals & QL_GOAL_FOUL)
    g_assert_true (has_won (after, opponent));
  if (step->goals & QL_GOAL_FIVE)
    g_assert_true (has_won (after, color));
  if (step->goals & (QL_GOAL_FOUR | QL_GOAL_WIN_BY_FOURS))
    g_assert_true (ql_test_can_win (after, color));
  if (step->goals & QL_GOAL_THREE)
    g_assert_true (ql_test_has_three (after, color));
  if (step->goals & QL_GOAL_QUIET)
    g_assert_false (ql_test_can_win (after, color) || ql_test_has_three (after, color));
  if (step->goals & QL_GOAL_BLOCK)
    g_assert_false (ql_test_can_win (after, opponent) || ql_test_has_three (after, opponent));
  if (step->goals & QL_GOAL_DEFEND && g_test_slow ())
    {
      g_autoptr (QlResult) result =
          ql_test_search (QL_ENGINE (solver), after, 0, 0, DEFENCE_NODES, 1);

      g_assert_cmpint (ql_result_get_mate (result, 0), <=, 0);
    }
}

static void
check_move (const QlLessonStep *step, QlPoint move)
{
  const gboolean is_listed =
      move == step->solution.moves[0] || ql_lesson_line_has (&step->also, move);
  const QlJudgement judgement = judge (step->goals, step->position, move);

  if (is_listed != (judgement.kind != QL_JUDGEMENT_WRONG))
    g_test_fail_printf ("%s is %s", ql_point_format (move, (char[QL_POINT_TEXT_SIZE]){ 0 }),
                        is_listed ? judgement.reason : "right, but is not listed");
  else if (is_listed)
    assert_reaches_goals (step, move);
  else
    assert_refuted (step, move, &judgement);
}

static gboolean
is_to_be_tried (const QlLessonStep *step, QlPoint move)
{
  if (ql_position_get_color (step->position, move) != QL_COLOR_NONE)
    return FALSE;
  if (step->goals & QL_GOAL_EVEN)
    return ql_lesson_line_has (&step->letters, move);
  return g_test_slow () || ql_point_distance (move, step->solution.moves[0]) <= 1;
}

/* In play, the written solution is taken on trust. Here each of its moves is judged. */
static void
check_solution (const QlLessonStep *step)
{
  const QlScoredLine *line = &step->solution;
  g_autoptr (QlPosition) position = ql_position_ref (step->position);

  for (int i = 0; i < line->n_moves; i++)
    {
      if (i % 2 == 0)
        g_assert_cmpint (judge (i == 0 ? step->goals : step->goals & QL_GOALS_TO_THE_END, position,
                                line->moves[i])
                             .kind,
                         ==, i + 1 == line->n_moves ? QL_JUDGEMENT_SOLVED : QL_JUDGEMENT_GOES_ON);
      ql_test_play (&position, line->moves[i]);
    }
}

static void
check_threat (const QlLessonStep *step)
{
  g_autoptr (QlPosition) passed = ql_position_with_turn (
      step->position, ql_color_opponent (ql_position_get_turn (step->position)));

  assert_wins (passed, &step->threat);
  g_assert_cmpint (judge (QL_GOAL_WIN, passed, step->threat.moves[0]).kind, !=, QL_JUDGEMENT_WRONG);
}

static void
test_claims (gconstpointer data)
{
  const QlLesson *lesson = data;

  for (guint i = 0; i < (g_test_slow () ? lesson->steps->len : 1); i++)
    {
      const QlLessonStep *step = get_step (lesson, i);

      g_test_message ("Step %u", i + 1);
      ql_test_for_points (move, step->position)
        if (is_to_be_tried (step, move))
          check_move (step, move);
      check_solution (step);
      if (step->threat.n_moves > 0 && g_test_slow ())
        check_threat (step);
    }
}

static void
test_shape_of_course (void)
{
  const GPtrArray *lessons = ql_lessons_get ();
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "lessons", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    n_files += g_str_has_suffix (name, ".lesson");
  g_assert_cmpuint (lessons->len, ==, n_files);
  g_assert_cmpuint (lessons->len, >=, MIN_LESSONS);

  for (guint i = 0; i < lessons->len; i++)
    {
      const QlLesson *lesson = lessons->pdata[i];
      int n_tasks = 0;

      g_assert_true (ql_lessons_find (lesson->id) == lesson);
      g_assert_cmpint (ql_cause_from_id (lesson->id), ==, QL_CAUSE_NONE);
      g_assert_true (get_step (lesson, 0)->is_example);
      for (guint k = 0; k < lesson->steps->len; k++)
        {
          const QlLessonStep *step = get_step (lesson, k);

          n_tasks += !step->is_example;
          /* Without words of its own, a step is praised for its five or its foul. */
          g_assert_true (step->success != NULL ||
                         step->goals & (QL_GOAL_FIVE | QL_GOAL_FOUL | QL_GOALS_TO_THE_END));
        }
      g_assert_cmpint (n_tasks, >=, MIN_TASKS);
    }
  for (QlCause cause = QL_CAUSE_NONE + 1; cause < QL_CAUSE_SLOW; cause++)
    g_assert_nonnull (ql_lessons_find (ql_cause_to_id (cause)));
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *moves;
    QlGoals goals;
    const char *move, *reply, *reason;
  } cases[] = {
    { "h8 g8 i8 a1 j8 a2 k8", QL_GOAL_BLOCK, "a3", "l8", "makes five" },
    { "h8 a1 i8 a2 j8", QL_GOAL_BLOCK, "f8", "k8", "open four" },
    { "a5 a1 h8 a2 i8 a3 j8 o15 o1", QL_GOAL_BLOCK, "a4", "g8", "open four" },
    { "h8 a1 i8 a2 o1 a3 j8", QL_GOAL_BLOCK, "a4", "a5", "spent a four" },
    { "h8 g8 i8 a1 j8 a3 k8 a9", QL_GOAL_FIVE, "h9", "l8", "not five" },
    { "h8 g8 i8 a1", QL_GOAL_THREE, "j8", NULL, "no open three" },
    { "h8 g8 i8 a1 j8 a9", QL_GOAL_WIN_BY_FOURS, "k8", "l8", "do not lead to five" },
    { "h8 i8", QL_GOAL_TWO, "g8", NULL, "no open two" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, cases[i].moves);
      const QlJudgement judgement = judge (cases[i].goals, position, ql_test_point (cases[i].move));

      g_assert_cmpint (judgement.kind, ==, QL_JUDGEMENT_WRONG);
      g_assert_nonnull (strstr (judgement.reason, cases[i].reason));
      g_assert_cmpint (judgement.reply, ==,
                       cases[i].reply != NULL ? ql_test_point (cases[i].reply) : QL_POINT_NONE);
    }
}

/* A pair is an open two just if the referee lets a third stone make a three of it. */
static void
test_open_twos (void)
{
  static const char *const games[] = {
    "h8 a1 i8 a3", "h8 a1 k11 a3", "h8 a1 l8 a3", "h8 a1 i10 a3", "h8 g8 i8 a3", "h8 i8 j8 a3",
    "h8 f8 i8 l8", "h8 f8 i8 m8",  "a8 a1 b8 a3", "b8 a1 c8 a3",  "b4 a1 c3 a3", "b5 a1 c4 a3",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, games[i]);
      g_autoptr (GArray) twos = ql_open_twos_find (position, QL_COLOR_BLACK);
      gboolean grows = FALSE;

      ql_test_for_points (point, position)
        if (!grows && ql_point_distance (point, ql_position_get_stone (position, 0)) <= 3)
          {
            g_autoptr (QlPosition) next = ql_position_play (position, point, NULL);

            grows = next != NULL && ql_test_has_three (next, QL_COLOR_BLACK);
          }
      g_assert_cmpuint (twos->len, ==, grows);
    }
}

#define HEAD "[Lesson]\nTitle=T\nSummary=S\nText=X\n"

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { "", "[Lesson] Title: is missing" },
    { HEAD, "there is no Example and no Task" },
    { HEAD "Causes=haste\n", "there is no cause haste" },
    { HEAD "[Quiz]\n", "[Quiz] name" },
    { HEAD "[Task]\nSolution=h8\n", "[Task] Goal: is missing" },
    { HEAD "[Task]\nGoal=six\n", "there is no goal six" },
    { HEAD "[Task]\nGoal=five\n", "[Task] Solution: is missing" },
    { HEAD "[Task]\nGoal=five\nRule=go\n", "there is no rule go" },
    { HEAD "[Task]\nGoal=five\nMoves=h8 h8\n", "Moves: no stone can go on h8" },
    { HEAD "[Task]\nGoal=five\nSolution=z9\n", "Solution: no stone can go on z9" },
    { HEAD "[Task]\nGoal=five\nAnswer=h8\n", "Answer: is not a key" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (ql_lesson_parse ("bad", cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_file_from_windows (void)
{
  g_autoptr (QlLesson) lesson = ql_lesson_parse (
      "windows",
      "\uFEFF[Lesson]\r\nTitle = T \r\nSummary=S\r\nGoal=two  touch\r\n\r\n[Task 1]\r\nText=X\r\n"
      "Moves=H8\ti9 \r\nSolution=i7",
      NULL);

  g_assert_cmpstr (lesson->title, ==, "T");
  g_assert_cmpint (get_step (lesson, 0)->goals, ==, QL_GOAL_TWO | QL_GOAL_TOUCH);
  g_assert_cmpint (ql_position_get_n_stones (get_step (lesson, 0)->position), ==, 2);
  ql_assert_point (get_step (lesson, 0)->solution.moves[0], "i7");
}

int
main (int argc, char **argv)
{
  g_autoptr (QlRegistry) registry = NULL;
  g_autoptr (QlEngine) engine = NULL;

  ql_test_init (&argc, &argv);
  registry = ql_test_registry (FALSE);
  engine = ql_test_engine (registry, "pvs");
  solver = QL_SOLVER (engine);

  g_test_add_func ("/lessons/each-has-an-example-and-three-tasks", test_shape_of_course);
  g_test_add_func ("/lessons/wrong-moves-get-a-reason-and-a-reply", test_reasons);
  g_test_add_func ("/lessons/referee-agrees-on-open-twos", test_open_twos);
  g_test_add_func ("/lessons/bad-file-names-its-fault", test_bad_files);
  g_test_add_func ("/lessons/file-from-windows-reads-the-same", test_file_from_windows);
  for (guint i = 0; i < ql_lessons_get ()->len; i++)
    {
      const QlLesson *lesson = ql_lessons_get ()->pdata[i];
      g_autofree char *path = g_strconcat ("/lessons/claims/", lesson->id, NULL);

      if (ql_test_is_in_slice (i))
        g_test_add_data_func (path, lesson, test_claims);
    }
  return g_test_run ();
}
