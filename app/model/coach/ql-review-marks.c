/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/coach/ql-hint-text.h"
#include "model/coach/ql-review-text.h"

/* Further on, a line that is no proof is mostly guesswork, and would only crowd the board. */
#define MAX_PREVIEWED 10

static void
add_ghosts (QlMarks *marks, const QlScoredLine *line, QlColor color)
{
  ql_marks_add_moves (marks, line->moves,
                      line->mate != 0 ? line->n_moves : MIN (line->n_moves, MAX_PREVIEWED), color);
}

QlTone
ql_review_text_get_line_tone (const QlScoredLine *line, int rank)
{
  if (line->mate != 0)
    return line->mate > 0 ? QL_TONE_GOOD : QL_TONE_DANGER;
  return rank == 0 ? QL_TONE_ACCENT : QL_TONE_NEUTRAL;
}

static void
add_candidate (QlMarks *marks, const QlScoredLine *line, int rank, QlColor color)
{
  g_autofree char *chance = ql_review_text_format_prospect (line);
  g_autofree char *worth = ql_review_text_describe_prospect (line, color);
  /* Translators: for a screen reader, of a point, as in "choice 1, Black 62%". */
  g_autofree char *spoken = g_strdup_printf (_ ("choice %1$d, %2$s"), rank + 1, worth);

  ql_marks_add (marks, &(QlMark){ QL_MARK_CANDIDATE, line->moves[0],
                                  .tone = ql_review_text_get_line_tone (line, rank), .text = chance,
                                  .spoken = spoken });
}

void
ql_review_text_mark_analysis (QlMarks *marks, QlAnalysis *analysis, int previewed)
{
  const QlPosition *position = ql_analysis_get_position (analysis);
  QlPoint book[QL_ANALYSIS_BOOK_MOVES];
  const int n_book_moves = ql_analysis_list_book_moves (analysis, book);

  if (ql_analysis_get_line (analysis, previewed) != NULL)
    {
      add_ghosts (marks, ql_analysis_get_line (analysis, previewed),
                  ql_position_get_turn (position));
      return;
    }
  /* Where one move is forced, the engine still has to name others, and they lose. */
  for (int i = 0; i < ql_analysis_get_n_lines (analysis); i++)
    if (i == 0 || ql_analysis_get_line (analysis, i)->mate >= 0)
      add_candidate (marks, ql_analysis_get_line (analysis, i), i, ql_position_get_turn (position));
  for (int i = 0; i < n_book_moves; i++)
    ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, book[i], .tone = QL_TONE_GOOD,
                                    /* Translators: for a screen reader, of a point. */
                                    .spoken = _ ("book move") });
}

static void
add_badge (QlMarks *marks, const QlReviewedMove *move)
{
  ql_marks_add (marks, &(QlMark){ QL_MARK_BADGE, move->move.point,
                                  .tone = ql_review_text_get_tone (move->grade),
                                  .text = ql_review_text_get_glyph (move->grade),
                                  .spoken = ql_review_text_name_grade (move->grade) });
}

static void
add_reason (QlMarks *marks, const QlReviewedMove *move, QlPoint point)
{
  const QlReason reason = ql_reason_find (move->before, point, NULL);

  /* Shapes that are only planned would light up half the board. */
  if (reason.kind < QL_REASON_THREATENS_FOURS && reason.kind != QL_REASON_WINS)
    ql_hint_text_mark_reason (marks, move->before, &reason);
}

void
ql_review_text_mark_move (QlMarks *marks, const QlReviewedMove *move)
{
  add_reason (marks, move, move->move.point);
  if (move->best.mate >= 0)
    add_badge (marks, move);
}

static void
add_rejected (QlMarks *marks, const QlReviewedMove *move, const char *spoken)
{
  ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, move->move.point, .color = move->move.color,
                                  .spoken = spoken });
  add_badge (marks, move);
}

void
ql_review_text_mark_retry (QlMarks *marks, QlRetry *retry)
{
  const QlReviewedMove *original = ql_retry_get_original (retry);
  const QlReviewedMove *attempt = ql_retry_get_attempt (retry);
  /* Translators: for a screen reader, of a point. */
  const char *tried = _ ("your try");

  switch (ql_retry_get_state (retry))
    {
    case QL_RETRY_ASKING:
      /* Translators: for a screen reader, of a point. */
      add_rejected (marks, original, _ ("played in the game"));
      break;
    case QL_RETRY_CHECKING:
      ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, attempt->move.point,
                                      .color = attempt->move.color, .text = "…", .spoken = tried });
      break;
    case QL_RETRY_FAILED:
      add_rejected (marks, attempt, tried);
      break;
    case QL_RETRY_SOLVED:
      ql_review_text_mark_move (marks, attempt);
      break;
    default:
      add_ghosts (marks, &original->best, original->move.color);
      add_badge (marks, &(QlReviewedMove){ .move.point = original->best.moves[0],
                                           .grade = QL_GRADE_BEST });
    }
}
