/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lessons as they are played, and the file that keeps the progress. */

#include "config.h"

#include "model/learn/ql-lesson-run.h"
#include "model/learn/ql-lesson-text.h"
#include "ql-test-model.h"

typedef struct
{
  QlWorkspace *workspace;
  QlCourse *course;
  QlLessonRun *run;
  GString *notices;
} Player;

static void
arrive (Player *self)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);

  self->workspace = ql_workspace_new (registry, NULL);
  self->course = ql_workspace_get_course (self->workspace);
  self->run = ql_lesson_run_new (self->course, ql_workspace_get_roster (self->workspace),
                                 ql_workspace_get_settings (self->workspace));
  self->notices = g_string_new ("");
  g_signal_connect (self->workspace, "notice", G_CALLBACK (ql_test_collect), self->notices);
  ql_lesson_run_start (self->run, "");
  while (ql_lesson_run_get_lesson (self->run) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
leave (Player *self)
{
  g_object_unref (self->run);
  g_object_unref (self->workspace);
  g_string_free (self->notices, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, leave)

static const QlExerciseView *
look (Player *self)
{
  return ql_exercise_get_view (ql_lesson_run_get_exercise (self->run));
}

static void
play (Player *self, QlPoint point)
{
  g_assert_true (ql_lesson_run_play (self->run, point, NULL));
  while (look (self)->state == QL_EXERCISE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_says (Player *self, const char *words)
{
  g_autofree char *remark = ql_lesson_text_dup_remark (look (self));
  g_autoptr (QlMarks) marks = ql_lesson_text_dup_marks (look (self));

  if (look (self)->state == QL_EXERCISE_WRONG)
    g_assert_nonnull (ql_marks_find (marks, QL_MARK_BADGE, ql_test_point ("a1")));
  g_assert_cmpstr (remark, !=, "");
  g_assert_nonnull (strstr (remark, words));
}

static void
solve (Player *self)
{
  while (look (self)->state != QL_EXERCISE_SOLVED)
    {
      assert_says (self, "");
      play (self, look (self)->solution.moves[0]);
      g_assert_cmpint (look (self)->state, !=, QL_EXERCISE_WRONG);
    }
  assert_says (self, "");
}

/* The first @n_slips steps begin with a stone in the corner. */
static int
finish (Player *self, guint n_slips)
{
  for (guint i = 0;; i++)
    {
      if (i < n_slips)
        {
          play (self, ql_test_point ("a1"));
          g_assert_cmpint (look (self)->state, ==, QL_EXERCISE_WRONG);
          assert_says (self, "");
          ql_exercise_retry (ql_lesson_run_get_exercise (self->run));
        }
      solve (self);
      if (ql_lesson_run_get_stars (self->run) > 0)
        return ql_lesson_run_get_stars (self->run);
      ql_lesson_run_advance (self->run);
    }
}

static char *
get_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "quinline", "lessons.ini", NULL);
}

static void
write_file (const char *text)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_whole_course (void)
{
  g_auto (Player) player;
  const GPtrArray *lessons = ql_lessons_get ();

  arrive (&player);
  for (guint i = 0; i < lessons->len; i++)
    {
      ql_lesson_run_start (player.run, "");
      g_assert_true (ql_lesson_run_get_lesson (player.run) == lessons->pdata[i]);
      g_assert_cmpint (finish (&player, 1), ==, QL_MAX_STARS);
      g_assert_cmpuint (ql_course_count_done (player.course), ==, i + 1);
    }
  g_assert_null (ql_lesson_run_get_following (player.run));
}

static void
test_best_stars_are_kept (void)
{
  g_auto (Player) player;

  arrive (&player);
  g_assert_cmpint (finish (&player, 2), ==, 2);
  leave (&player);

  arrive (&player);
  g_assert_cmpstr (ql_lesson_run_get_lesson (player.run)->id, ==, "gaps");
  ql_lesson_run_start (player.run, "five");
  g_assert_cmpint (finish (&player, 5), ==, 1);
  g_assert_cmpint (ql_course_get_stars (player.course, ql_lessons_find ("five")), ==, 2);
}

/* Nothing is flushed here, as nothing would be before a kill. */
static void
test_saved_at_once (void)
{
  g_auto (Player) player;

  arrive (&player);
  finish (&player, 0);
  while (!ql_test_has_file ("lessons.ini"))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_hints_come_in_two_steps (void)
{
  g_auto (Player) player;
  g_autoptr (QlMarks) marks = NULL;
  QlExercise *exercise;

  arrive (&player);
  exercise = ql_lesson_run_get_exercise (player.run);
  solve (&player);
  ql_lesson_run_advance (player.run);
  ql_exercise_give_hint (exercise);
  assert_says (&player, "lit stones");
  marks = ql_lesson_text_dup_marks (look (&player));
  g_assert_cmpuint (ql_marks_get_length (marks), ==, 4);
  g_assert_cmpint (ql_lesson_text_get_hint (look (&player)), ==, QL_POINT_NONE);
  ql_exercise_give_hint (exercise);
  g_assert_cmpint (ql_lesson_text_get_hint (look (&player)), ==, look (&player)->solution.moves[0]);
  g_assert_cmpint (finish (&player, 0), ==, 2);
}

static void
test_without_a_solver (void)
{
  g_auto (Player) player;

  arrive (&player);
  g_settings_set_strv (ql_workspace_get_settings (player.workspace), "disabled-engines",
                       (const char *const[]){ "pvs", "mcts", NULL });
  g_assert_cmpint (finish (&player, 1), ==, QL_MAX_STARS);
  ql_lesson_run_start (player.run, "chain");
  play (&player, ql_test_point ("a1"));
  assert_says (&player, "needs an engine");
  g_settings_reset (ql_workspace_get_settings (player.workspace), "disabled-engines");
}

static void
test_format_1 (void)
{
  g_autofree char *fixture = g_test_build_filename (G_TEST_DIST, "fixtures", "lessons-1.ini", NULL);
  g_autofree char *text = NULL;
  g_auto (Player) player;

  g_file_get_contents (fixture, &text, NULL, NULL);
  write_file (text);
  arrive (&player);
  g_assert_cmpuint (ql_course_count_done (player.course), ==, 3);
  g_assert_cmpint (ql_course_get_stars (player.course, ql_lessons_find ("gaps")), ==, 1);
  g_assert_cmpstr (ql_lesson_run_get_lesson (player.run)->id, ==, "block-four");
}

static void
test_unreadable_file (void)
{
  static const char *const cases[][2] = {
    { "[Lessons]\nversion=2\n", "later version" },
    { "[Lessons]\nversion=1\n[Stars]\nfive=many\n", "cannot be read" },
    { "\x01\x02", "cannot be read" },
  };
  g_autofree char *path = get_path ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = NULL;
      Player player;

      write_file (cases[i][0]);
      arrive (&player);
      finish (&player, 0);
      g_assert_cmpuint (ql_course_count_done (player.course), ==, 1);
      while (strstr (player.notices->str, cases[i][1]) == NULL)
        g_main_context_iteration (NULL, TRUE);
      leave (&player);
      g_file_get_contents (path, &text, NULL, NULL);
      g_assert_cmpstr (text, ==, cases[i][0]);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/course/every-lesson-can-be-played-through", test_whole_course);
  g_test_add_func ("/course/best-stars-are-kept", test_best_stars_are_kept);
  g_test_add_func ("/course/progress-is-saved-at-once", test_saved_at_once);
  g_test_add_func ("/course/hints-come-in-two-steps", test_hints_come_in_two_steps);
  g_test_add_func ("/course/missing-solver-is-named", test_without_a_solver);
  g_test_add_func ("/course/format-1-opens", test_format_1);
  g_test_add_func ("/course/unreadable-file-is-reported-and-left", test_unreadable_file);
  return g_test_run ();
}
