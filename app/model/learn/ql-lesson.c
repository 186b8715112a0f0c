/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-lesson.h"

#include <glib/gi18n.h>

#include "ql-lesson-resources.h"
#include "records/tree/ql-format.h"

#define FOLDER "/org/quinline/Quinline/lessons/"
#define HEAD "Lesson"

/* A group of a lesson's file. The errors are for authors of lessons, and are not translated. */
typedef struct
{
  GKeyFile *file;
  const char *name;
  GError **error;
} Group;

static gboolean
fail (const Group *group, const char *key, const char *problem, const char *value)
{
  g_set_error (group->error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE, "[%s] %s: %s%s",
               group->name, key, problem, value);
  return FALSE;
}

/* A step inherits each key that it lacks from the head. NULL if neither has it. */
static char *
get_value (const Group *group, const char *key)
{
  char *value = g_key_file_get_string (group->file, group->name, key, NULL);

  if (value == NULL)
    value = g_key_file_get_string (group->file, HEAD, key, NULL);
  return value != NULL ? g_strstrip (value) : NULL;
}

static GStrv
get_words (const Group *group, const char *key)
{
  g_autofree char *value = get_value (group, key);

  return g_regex_split_simple ("\\s+", value != NULL ? value : "", 0, 0);
}

static char *
get_text (const Group *group, const char *key)
{
  g_autofree char *value = get_value (group, key);

  return value != NULL && *value != '\0' ? g_strdup (_ (value)) : NULL;
}

static gboolean
read_text (const Group *group, const char *key, char **text)
{
  *text = get_text (group, key);
  return *text != NULL || fail (group, key, "is missing", "");
}

static gboolean
check_keys (const Group *group)
{
  static const char *const known[] = { "Title", "Summary", "Causes", "Rule",    "Goal",
                                       "Text",  "Success", "Moves",  "Letters", "Solution",
                                       "Also",  "Threat",  NULL };
  g_auto (GStrv) keys = g_key_file_get_keys (group->file, group->name, NULL, NULL);

  for (int i = 0; keys != NULL && keys[i] != NULL; i++)
    if (!g_strv_contains (known, keys[i]))
      return fail (group, keys[i], "is not a key of lessons", "");
  return TRUE;
}

/* Reads empty points of *@position. With @plays, they are moves, and each replaces *@position. */
static gboolean
read_points (
    const Group *group, const char *key, QlPosition **position, gboolean plays, QlScoredLine *line)
{
  g_auto (GStrv) words = get_words (group, key);

  if (g_strv_length (words) > QL_MAX_LINE_MOVES)
    return fail (group, key, "has too many points", "");
  for (int i = 0; words[i] != NULL; i++)
    {
      const QlPoint point = ql_point_parse (words[i], NULL);
      g_autoptr (QlPosition) next = ql_position_contains (*position, point)
                                        ? ql_position_play (*position, point, NULL)
                                        : NULL;

      if (next == NULL)
        return fail (group, key, "no stone can go on ", words[i]);
      ql_scored_line_extend (line, &point, 1);
      if (plays)
        {
          ql_position_unref (*position);
          *position = g_steal_pointer (&next);
        }
    }
  return TRUE;
}

static gboolean
read_position (const Group *group, QlPosition **position)
{
  g_autofree char *name = get_value (group, "Rule");
  QlRule rule = QL_RULE_FREESTYLE;

  if (name != NULL && !ql_rule_from_string (name, &rule, NULL))
    return fail (group, "Rule", "there is no rule ", name);
  *position = ql_position_new (rule, QL_DEFAULT_SIZE, NULL);
  return read_points (group, "Moves", position, TRUE, &(QlScoredLine){ 0 });
}

static gboolean
read_goals (const Group *group, QlGoals *goals)
{
  g_auto (GStrv) ids = get_words (group, "Goal");

  for (int i = 0; ids[i] != NULL; i++)
    {
      if (ql_goal_from_id (ids[i]) == 0)
        return fail (group, "Goal", "there is no goal ", ids[i]);
      *goals |= ql_goal_from_id (ids[i]);
    }
  return *goals != 0 || fail (group, "Goal", "is missing", "");
}

static gboolean
read_lines (const Group *group, QlLessonStep *step)
{
  g_autoptr (QlPosition) solved = ql_position_ref (step->position);
  g_autoptr (QlPosition) passed = ql_position_with_turn (
      step->position, ql_color_opponent (ql_position_get_turn (step->position)));

  return read_points (group, "Solution", &solved, TRUE, &step->solution) &&
         (step->solution.n_moves > 0 || fail (group, "Solution", "is missing", "")) &&
         read_points (group, "Threat", &passed, TRUE, &step->threat) &&
         read_points (group, "Also", &step->position, FALSE, &step->also) &&
         read_points (group, "Letters", &step->position, FALSE, &step->letters);
}

static gboolean
add_step (QlLesson *self, const Group *group)
{
  QlLessonStep *step;

  g_array_set_size (self->steps, self->steps->len + 1);
  step = &g_array_index (self->steps, QlLessonStep, self->steps->len - 1);
  step->is_example = g_str_has_prefix (group->name, "Example");
  step->success = get_text (group, "Success");
  if (!step->is_example && !g_str_has_prefix (group->name, "Task"))
    return fail (group, "name", "is neither an Example nor a Task", "");
  return check_keys (group) && read_text (group, "Text", &step->text) &&
         read_goals (group, &step->goals) && read_position (group, &step->position) &&
         read_lines (group, step);
}

static gboolean
read_head (QlLesson *self, const Group *head)
{
  self->causes = get_words (head, "Causes");
  for (int i = 0; self->causes[i] != NULL; i++)
    if (ql_cause_from_id (self->causes[i]) == QL_CAUSE_NONE)
      return fail (head, "Causes", "there is no cause ", self->causes[i]);
  return check_keys (head) && read_text (head, "Title", &self->title) &&
         read_text (head, "Summary", &self->summary);
}

static void
clear_step (gpointer data)
{
  QlLessonStep *step = data;

  g_free (step->text);
  g_free (step->success);
  g_clear_pointer (&step->position, ql_position_unref);
}

QlLesson *
ql_lesson_parse (const char *id, const char *text, GError **error)
{
  g_autoptr (QlLesson) self = g_new0 (QlLesson, 1);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const Group head = { file, HEAD, error };
  g_auto (GStrv) groups = NULL;

  self->id = g_strdup (id);
  self->steps = g_array_new (FALSE, TRUE, sizeof (QlLessonStep));
  g_array_set_clear_func (self->steps, clear_step);
  if (g_str_has_prefix (text, "\uFEFF"))
    text = g_utf8_next_char (text);
  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error) ||
      !read_head (self, &head))
    return NULL;

  groups = g_key_file_get_groups (file, NULL);
  for (int i = 0; groups[i] != NULL; i++)
    if (!g_str_equal (groups[i], HEAD) && !add_step (self, &(Group){ file, groups[i], error }))
      return NULL;
  if (self->steps->len == 0 && !fail (&head, "steps", "there is no Example and no Task", ""))
    return NULL;
  return g_steal_pointer (&self);
}

void
ql_lesson_free (QlLesson *self)
{
  g_free (self->id);
  g_free (self->unit);
  g_free (self->title);
  g_free (self->summary);
  g_strfreev (self->causes);
  g_array_unref (self->steps);
  g_free (self);
}

/* The data of a resource ends in a zero byte. */
static GBytes *
read_resource (const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);

  return g_resource_lookup_data (ql_lesson_get_resource (), path, 0, error);
}

static void
add_unit (GPtrArray *lessons, const Group *unit)
{
  g_auto (GStrv) ids = get_words (unit, "Lessons");

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat (ids[i], ".lesson", NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) text = read_resource (name, &error);
      QlLesson *lesson =
          text != NULL ? ql_lesson_parse (ids[i], g_bytes_get_data (text, NULL), &error) : NULL;

      if (lesson == NULL)
        {
          g_critical ("%s: %s", name, error->message);
          continue;
        }
      lesson->unit = get_text (unit, "Title");
      g_ptr_array_add (lessons, lesson);
    }
}

static gpointer
load_lessons (gpointer unused)
{
  g_autoptr (GBytes) text = read_resource ("course.units", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) units = NULL;
  GPtrArray *lessons = g_ptr_array_new ();

  if (!g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, &error))
    g_critical ("course.units: %s", error->message);
  units = g_key_file_get_groups (file, NULL);
  for (int i = 0; units[i] != NULL; i++)
    add_unit (lessons, &(Group){ file, units[i] });
  return lessons;
}

const GPtrArray *
ql_lessons_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_lessons, NULL);
}

const QlLesson *
ql_lessons_find (const char *topic)
{
  const GPtrArray *lessons = ql_lessons_get ();
  const QlLesson *teacher = NULL;

  for (guint i = 0; i < lessons->len; i++)
    {
      const QlLesson *lesson = lessons->pdata[i];

      if (g_str_equal (lesson->id, topic))
        return lesson;
      if (teacher == NULL && g_strv_contains ((const char *const *) lesson->causes, topic))
        teacher = lesson;
    }
  return teacher;
}
