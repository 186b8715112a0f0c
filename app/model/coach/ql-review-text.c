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

static gboolean
is_too_late (const QlReviewedMove *move)
{
  return move->best.mate < 0 && !ql_grade_is_error (move->grade);
}

char *
ql_review_text_judge_move (const QlReviewedMove *move)
{
  g_autofree char *point = ql_label_point (move->move.point);

  /* Translators: in this and the next six, %s is a move such as H8. */
  if (is_too_late (move))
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

char *
ql_review_text_explain_line (const QlMoveExplanation *explanation, const QlScoredLine *line)
{
  g_autofree char *end = ABS (line->mate) > 1 && explanation->kind != QL_EXPLANATION_FORCED_WIN
                             ? ql_analysis_text_describe_score (line, explanation->color)
                             : NULL;
  char *text = ql_hint_text_describe_move (explanation);

  ql_label_add_sentence (&text, end);
  return text;
}

char *
ql_review_text_explain_move (const QlReviewedMove *move)
{
  QlMoveExplanation explanation;
  QlDiagnosis diagnosis;

  if (ql_grade_is_error (move->grade))
    {
      diagnosis = ql_diagnose (move->before, &move->played, &move->best);
      return ql_diagnosis_describe (&diagnosis);
    }
  explanation = ql_move_explain (move->before, move->move.point, NULL);
  return ql_review_text_explain_line (&explanation, &move->played);
}

char *
ql_review_text_name_best (const QlScoredLine *best)
{
  g_autofree char *point = ql_label_point (best->moves[0]);

  /* Translators: %s is a move such as H8. */
  return g_strdup_printf (_ ("%s was best"), point);
}

char *
ql_review_text_describe_lesson (QlReview *review, int index)
{
  const int number = index + 1;

  switch (ql_review_get_move (review, index)->cause)
    {
    case QL_CAUSE_IGNORED_FOUR:
      /* Translators: this and the next ten are the lessons of a game. %d is a move's number. */
      return g_strdup_printf (_ ("Move %d ignored a four: block it, unless you can make five"),
                              number);
    case QL_CAUSE_IGNORED_THREE:
      return g_strdup_printf (_ ("Move %d ignored an open three: block it before it grows"),
                              number);
    case QL_CAUSE_MISSED_WIN:
      return g_strdup_printf (_ ("Move %d missed a win: look at your own threats first"), number);
    case QL_CAUSE_WASTED_FOUR:
      return g_strdup_printf (_ ("Move %d wasted a four: save it until it gains something"),
                              number);
    case QL_CAUSE_WASTED_THREE:
      return g_strdup_printf (_ ("Move %d wasted a three: threaten only with a follow-up"), number);
    case QL_CAUSE_WRONG_BLOCK:
      return g_strdup_printf (_ ("Move %d was the wrong block: see what each one leaves"), number);
    case QL_CAUSE_ALLOWED_FORK:
      return g_strdup_printf (_ ("Move %d allowed a fork: watch where two lines cross"), number);
    case QL_CAUSE_ALLOWED_WIN:
      return g_strdup_printf (_ ("Move %d allowed a forced win: ask what is threatened"), number);
    case QL_CAUSE_FOUL:
      return g_strdup_printf (_ ("Move %d was a foul: check Black’s forbidden points"), number);
    case QL_CAUSE_TOO_FAR:
      return g_strdup_printf (_ ("Move %d was too far away: play where the stones are"), number);
    default:
      return g_strdup_printf (_ ("Move %d was slow: make each stone attack or defend"), number);
    }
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
  g_autoptr (QlPosition) after = ql_position_play (move->before, move->move.point, NULL);

  if (ql_grade_is_error (move->grade))
    {
      const QlDiagnosis diagnosis = ql_diagnose (move->before, &move->played, &move->best);

      ql_diagnosis_mark (marks, after, &diagnosis);
    }
  else
    ql_hint_text_mark_shapes (marks, move->before, move->move.point);
  if (!is_too_late (move))
    ql_review_text_mark_grade (marks, move->move.point, move->grade);
}

void
ql_review_text_mark_lesson (QlMarks *marks, QlReview *review, int index)
{
  const QlReviewedMove *move = ql_review_get_move (review, index);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);

  ql_marks_add (marks, &(QlMark){ QL_MARK_LABEL, move->move.point, .text = number });
  ql_review_text_mark_grade (marks, move->move.point, move->grade);
}
