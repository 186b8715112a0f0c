/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"
#include "model/base/ql-labels.h"
#include "model/coach/ql-review-text.h"

#define N_PROGRESS_STEPS 10

static void
add_chance (JsonBuilder *json, const char *name, double chance)
{
  json_builder_add_double_value (json_builder_set_member_name (json, name),
                                 round (chance * 1e4) / 1e4);
}

/* 0 gives null. */
static void
add_count (JsonBuilder *json, const char *name, int count)
{
  if (count != 0)
    ql_json_add_int (json, name, count);
  else
    ql_json_add_text (json, name, NULL);
}

static void
add_move (JsonBuilder *json, QlReview *review, int index)
{
  const QlReviewedMove *move = ql_review_get_move (review, index);
  g_autofree char *comment = ql_review_text_explain_move (move);
  const QlScoredLine refutation = ql_reviewed_move_get_refutation (move);
  char point[QL_POINT_TEXT_SIZE];

  json_builder_begin_object (json);
  ql_json_add_text (json, "move", ql_point_format (move->move.point, point));
  ql_json_add_text (json, "grade", ql_grade_to_string (move->grade));
  ql_json_add_text (json, "best", ql_point_format (move->best.moves[0], point));
  add_chance (json, "black_chance", ql_review_get_black_chance (review, index + 1));
  ql_json_add_text (json, "color", ql_color_to_id (move->move.color));
  add_chance (json, "loss", move->best.chance - move->played.chance);
  add_count (json, "mate", move->played.mate);
  add_count (json, "best_mate", move->best.mate);
  ql_json_add_boolean (json, "allows_win", ql_reviewed_move_allows_win (move));
  ql_json_add_points (json, "best_line", move->best.moves, move->best.n_moves);
  ql_json_add_text (json, "cause", ql_cause_to_id (move->cause));
  ql_json_add_points (json, "refutation", refutation.moves, refutation.n_moves);
  ql_json_add_text (json, "comment", comment);
  json_builder_end_object (json);
}

static void
print_json (QlReview *review, gint64 time_ms)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  int lessons[QL_MAX_REVIEW_LESSONS];
  const int n_lessons = ql_review_find_lessons (review, QL_COLOR_NONE, lessons);

  json_builder_begin_array (json_builder_set_member_name (json, "moves"));
  for (int i = 0; i < ql_review_get_n_moves (review); i++)
    add_move (json, review, i);
  json_builder_end_array (json);
  add_count (json, "turning_point", ql_review_get_turning_point (review) + 1);
  json_builder_begin_array (json_builder_set_member_name (json, "lessons"));
  for (int i = 0; i < n_lessons; i++)
    json_builder_add_int_value (json, lessons[i] + 1);
  json_builder_end_array (json);
  ql_json_add_int (json, "time_ms", time_ms);
  ql_print_json (json_builder_end_object (json));
}

static void
print_move (QlReview *review, int index)
{
  const QlReviewedMove *move = ql_review_get_move (review, index);
  g_autofree char *chance = ql_analysis_text_describe_chance (
      QL_COLOR_BLACK, ql_review_get_black_chance (review, index + 1));
  g_autofree char *remark = g_strdup (ql_review_text_name_grade (move->grade));
  char point[QL_POINT_TEXT_SIZE];

  if (ql_grade_is_error (move->grade))
    {
      g_autofree char *cost = ql_review_text_explain_move (move);
      g_autofree char *best = ql_review_text_name_best (&move->best);

      ql_label_add_sentence (&remark, cost);
      ql_label_add_sentence (&remark, best);
    }
  ql_print ("%3d. %c %-4s %-11s %s", index + 1, move->move.color == QL_COLOR_BLACK ? 'X' : 'O',
            ql_point_format (move->move.point, point), chance, remark);
}

static void
print_for_person (QlReview *review)
{
  const int turning_point = ql_review_get_turning_point (review);
  int lessons[QL_MAX_REVIEW_LESSONS];
  const int n_lessons = ql_review_find_lessons (review, QL_COLOR_NONE, lessons);

  for (int i = 0; i < n_lessons; i++)
    {
      g_autofree char *lesson = ql_review_text_describe_lesson (review, lessons[i]);

      ql_print ("%s", lesson);
    }
  for (int i = 0; i < ql_review_get_n_moves (review); i++)
    print_move (review, i);
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      g_autofree char *errors = ql_review_text_sum_up (review, color);

      ql_print ("%s", errors);
    }
  if (turning_point >= 0)
    ql_print (_ ("The turning point is move %d"), turning_point + 1);
}

static gboolean
await (QlReview *review, GError **error)
{
  int n_told = isatty (STDERR_FILENO) ? 0 : N_PROGRESS_STEPS;

  while (!ql_review_is_finished (review) && ql_review_get_error (review) == NULL)
    {
      const int n_steps = (int) (ql_review_get_progress (review) * N_PROGRESS_STEPS);

      if (n_steps > n_told)
        ql_printerr (_ ("Reviewing: %d%%"), 100 * n_steps / N_PROGRESS_STEPS);
      n_told = MAX (n_told, n_steps);
      g_main_context_iteration (NULL, TRUE);
    }
  if (ql_review_get_error (review) != NULL)
    g_propagate_error (error, g_error_copy (ql_review_get_error (review)));
  return ql_review_is_finished (review);
}

gboolean
ql_command_review (GStrv args, GError **error)
{
  const gint64 start_us = g_get_monotonic_time ();
  g_auto (QlSearchCommand) command = { 0 };
  g_autoptr (QlReview) review = NULL;

  if (!ql_search_command_parse (
          &command,
          N_ ("Grade each move by the winning chance that it lost. The limits are for each move."),
          NULL, args, error) ||
      !ql_search_command_load (&command, error))
    return FALSE;

  review = ql_review_new (command.roster, command.player, command.record, error);
  if (review == NULL || !await (review, error))
    return FALSE;
  if (command.flags.json)
    print_json (review, (g_get_monotonic_time () - start_us) / 1000);
  else
    print_for_person (review);
  return TRUE;
}
