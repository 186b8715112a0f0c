/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-review-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-hint-text.h"

static const struct
{
  const char *name;
  const char *glyph;
  QlTone tone;
} grades[QL_N_GRADES] = {
  /* Translators: this and the next five are grades of a move. */
  [QL_GRADE_BEST] = { NC_ ("grade", "Best"), "★", QL_TONE_GOOD },
  [QL_GRADE_GOOD] = { NC_ ("grade", "Good"), "✓", QL_TONE_GOOD },
  [QL_GRADE_INACCURACY] = { NC_ ("grade", "Inaccuracy"), "?!", QL_TONE_DOUBTFUL },
  [QL_GRADE_MISTAKE] = { NC_ ("grade", "Mistake"), "?", QL_TONE_WARNING },
  [QL_GRADE_BLUNDER] = { NC_ ("grade", "Blunder"), "??", QL_TONE_DANGER },
  [QL_GRADE_MISSED_WIN] = { NC_ ("grade", "Missed win"), "×", QL_TONE_DANGER },
};

const char *
ql_review_text_name_grade (QlGrade grade)
{
  return g_dpgettext2 (NULL, "grade", grades[grade].name);
}

const char *
ql_review_text_get_glyph (QlGrade grade)
{
  return grades[grade].glyph;
}

QlTone
ql_review_text_get_tone (QlGrade grade)
{
  return grades[grade].tone;
}

char *
ql_review_text_judge_move (const QlReviewedMove *move)
{
  g_autofree char *point = ql_label_point (move->move.point);

  /* Translators: in this and the next six, %s is a move such as H8. */
  if (move->best.mate < 0)
    return g_strdup_printf (_ ("%s comes too late"), point);
  switch (move->grade)
    {
    case QL_GRADE_BEST:
      return g_strdup_printf (_ ("%s is the best move"), point);
    case QL_GRADE_GOOD:
      return g_strdup_printf (_ ("%s is a good move"), point);
    case QL_GRADE_INACCURACY:
      return g_strdup_printf (_ ("%s is an inaccuracy"), point);
    case QL_GRADE_MISTAKE:
      return g_strdup_printf (_ ("%s is a mistake"), point);
    case QL_GRADE_BLUNDER:
      return g_strdup_printf (_ ("%s is a blunder"), point);
    default:
      return g_strdup_printf (_ ("%s misses a win"), point);
    }
}

/* What the first move of @line does, and the win that follows, if any does. */
static char *
explain_line (const QlReviewedMove *move, const QlScoredLine *line)
{
  const QlMoveExplanation explanation = ql_move_explain (move->before, line->moves[0], NULL);
  g_autofree char *end =
      ABS (line->mate) > 1 ? ql_analysis_text_describe_score (line, move->move.color) : NULL;
  char *text = ql_hint_text_describe_move (&explanation);

  ql_label_add_sentence (&text, end);
  return text;
}

static char *
describe_cost (const QlReviewedMove *move)
{
  const int n_missed = ql_scored_line_count_winning_moves (&move->best);
  const int n_allowed = ql_scored_line_count_winning_moves (&move->played);
  g_autofree char *before = ql_analysis_text_format_chance (move->best.chance);
  g_autofree char *after = ql_analysis_text_format_chance (move->played.chance);

  if (move->grade == QL_GRADE_MISSED_WIN)
    return g_strdup_printf (ngettext ("There was a forced win in %d move",
                                      "There was a forced win in %d moves", n_missed),
                            n_missed);
  if (ql_reviewed_move_allows_win (move) && n_allowed > 0)
    return g_strdup_printf (
        ngettext ("Allows a forced win in %d move", "Allows a forced win in %d moves", n_allowed),
        n_allowed);
  /* Translators: the player's winning chance, as in "from 62% to 38%". */
  return g_strdup_printf (_ ("The chance falls from %1$s to %2$s"), before, after);
}

/* Whether @explanation says what is wrong with a move, and not what it has in its favour. */
static gboolean
names_a_fault (const QlMoveExplanation *explanation)
{
  return explanation->kind == QL_EXPLANATION_FOUL ||
         explanation->kind == QL_EXPLANATION_LEAVES_FOUR ||
         explanation->kind == QL_EXPLANATION_LEAVES_THREE ||
         explanation->kind == QL_EXPLANATION_BLOCKS_ONE_THREE;
}

char *
ql_review_text_explain_move (const QlReviewedMove *move)
{
  const QlMoveExplanation explanation = ql_move_explain (move->before, move->move.point, NULL);
  g_autofree char *cost = NULL;
  char *text;

  if (!ql_grade_is_error (move->grade))
    return explain_line (move, &move->played);
  cost = describe_cost (move);
  if (!names_a_fault (&explanation))
    return g_steal_pointer (&cost);
  text = ql_hint_text_describe_move (&explanation);
  ql_label_add_sentence (&text, cost);
  return text;
}

char *
ql_review_text_name_best (const QlReviewedMove *move)
{
  g_autofree char *point = ql_label_point (move->best.moves[0]);

  /* Translators: %s is a move such as H8. */
  return g_strdup_printf (_ ("%s was best"), point);
}

char *
ql_review_text_explain_best (const QlReviewedMove *move)
{
  return explain_line (move, &move->best);
}

static char *
count_errors (QlGrade grade, int n)
{
  switch (grade)
    {
    case QL_GRADE_INACCURACY:
      return g_strdup_printf (ngettext ("%d inaccuracy", "%d inaccuracies", n), n);
    case QL_GRADE_MISTAKE:
      return g_strdup_printf (ngettext ("%d mistake", "%d mistakes", n), n);
    case QL_GRADE_BLUNDER:
      return g_strdup_printf (ngettext ("%d blunder", "%d blunders", n), n);
    default:
      return g_strdup_printf (ngettext ("%d missed win", "%d missed wins", n), n);
    }
}

char *
ql_review_text_sum_up (QlReview *review, QlColor color)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (QlGrade grade = QL_GRADE_MISSED_WIN; ql_grade_is_error (grade); grade--)
    {
      const int n = ql_review_count (review, color, grade);
      g_autofree char *count = count_errors (grade, n);

      if (n > 0)
        /* Translators: goes between the items of a list. */
        g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "", count);
    }
  /* Translators: a colour and its errors, as in "Black: 1 mistake, 2 blunders". */
  return g_strdup_printf (C_ ("errors", "%1$s: %2$s"), ql_label_color (color),
                          list->len > 0 ? list->str : _ ("no errors"));
}

void
ql_review_text_mark_grade (QlMarks *marks, QlPoint point, QlGrade grade)
{
  ql_marks_add (marks, &(QlMark){ QL_MARK_BADGE, point, .tone = grades[grade].tone,
                                  .text = grades[grade].glyph,
                                  .spoken = ql_review_text_name_grade (grade) });
}

void
ql_review_text_mark_move (QlMarks *marks, const QlReviewedMove *move)
{
  const QlMoveExplanation explanation = ql_move_explain (move->before, move->move.point, NULL);

  /* Shapes that are only planned would light up half the board. */
  if (explanation.kind < QL_EXPLANATION_THREATENS_FOURS && explanation.kind != QL_EXPLANATION_WINS)
    ql_hint_text_mark_move (marks, move->before, &explanation);
  if (move->best.mate >= 0)
    ql_review_text_mark_grade (marks, move->move.point, move->grade);
}
