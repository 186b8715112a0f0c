/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-analysis-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/base/ql-labels.h"

char *
ql_analysis_text_format_chance (double chance)
{
  const int percent = (int) round (chance * 100);

  /* Only a proof is certain. */
  /* Translators: a winning chance. */
  return g_strdup_printf (_ ("%d%%"), chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent);
}

/* An imported proof may have no length but that which the empty points allow. */
static gboolean
has_length (const QlScoredLine *line)
{
  return ABS (line->mate) <= QL_MAX_LINE_MOVES;
}

char *
ql_analysis_text_format_score (const QlScoredLine *line)
{
  if (line->mate == 0)
    return ql_analysis_text_format_chance (line->chance);
  if (!has_length (line))
    return g_strdup (line->mate < 0 ? "#−" : "#");
  return ql_label_mate (line->mate);
}

char *
ql_analysis_text_describe_chance (QlColor color, double chance)
{
  g_autofree char *percent = ql_analysis_text_format_chance (chance);

  /* Translators: a colour and its winning chance, as in "Black 62%". */
  return g_strdup_printf (C_ ("winning chance", "%1$s %2$s"), ql_label_color (color), percent);
}

char *
ql_analysis_text_describe_score (const QlScoredLine *line, QlColor color)
{
  const int n = MAX (ql_scored_line_count_winning_moves (line), 1);
  const gboolean black_wins = (color == QL_COLOR_BLACK) == (line->mate > 0);

  if (line->mate == 0)
    return ql_analysis_text_describe_chance (color, line->chance);
  if (!has_length (line))
    return g_strdup (ql_label_outcome (black_wins ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE));
  if (black_wins)
    /* Translators: in so many moves of its own. Keep it short. */
    return g_strdup_printf (ngettext ("Black wins in %d", "Black wins in %d", n), n);
  /* Translators: in so many moves of its own. Keep it short. */
  return g_strdup_printf (ngettext ("White wins in %d", "White wins in %d", n), n);
}

void
ql_analysis_text_mark_kept (QlMarks *marks,
                            const QlScoredLine *line,
                            QlColor color,
                            gboolean as_dot)
{
  const QlMarkKind kind = as_dot            ? QL_MARK_DOT
                          : line->mate != 0 ? QL_MARK_CANDIDATE
                                            : QL_MARK_LABEL;
  g_autofree char *text = ql_analysis_text_format_score (line);
  g_autofree char *spoken = ql_analysis_text_describe_score (line, color);

  if (ql_marks_find (marks, QL_MARK_CANDIDATE, line->moves[0]) == NULL &&
      ql_marks_find (marks, QL_MARK_LABEL, line->moves[0]) == NULL)
    ql_marks_add (marks,
                  &(QlMark){ kind, line->moves[0], .tone = ql_analysis_text_get_tone (line, 1),
                             .text = text, .spoken = spoken });
}

char *
ql_analysis_text_list_moves (const QlScoredLine *line)
{
  return ql_label_points (line->moves, line->n_moves, " ");
}

void
ql_analysis_text_mark_line (QlMarks *marks, const QlScoredLine *line, QlColor color)
{
  ql_marks_add_moves (marks, line->moves, ql_scored_line_count_shown (line), color);
}

QlTone
ql_analysis_text_get_tone (const QlScoredLine *line, int rank)
{
  if (line->mate != 0)
    return line->mate > 0 ? QL_TONE_GOOD : QL_TONE_DANGER;
  return rank == 0 ? QL_TONE_ACCENT : QL_TONE_NEUTRAL;
}

void
ql_analysis_text_mark_candidate (QlMarks *marks, const QlScoredLine *line, int rank, QlColor color)
{
  g_autofree char *chance = ql_analysis_text_format_score (line);
  g_autofree char *score = ql_analysis_text_describe_score (line, color);
  /* Translators: for a screen reader, of a point, as in "choice 1, Black 62%". */
  g_autofree char *spoken = g_strdup_printf (_ ("choice %1$d, %2$s"), rank + 1, score);

  ql_marks_add (marks, &(QlMark){ QL_MARK_CANDIDATE, line->moves[0],
                                  .tone = ql_analysis_text_get_tone (line, rank), .text = chance,
                                  .spoken = spoken });
}

void
ql_analysis_text_mark (QlMarks *marks, QlAnalysis *analysis)
{
  const QlPosition *position = ql_analysis_get_position (analysis);
  QlPoint book[QL_ANALYSIS_BOOK_MOVES];
  const int n_book_moves = ql_analysis_list_book_moves (analysis, book);

  /* Where one move is forced, the engine still has to name others, and they lose. */
  for (int i = 0; i < ql_analysis_get_n_lines (analysis); i++)
    if (i == 0 || ql_analysis_is_restricted (analysis) ||
        ql_analysis_get_line (analysis, i)->mate >= 0)
      ql_analysis_text_mark_candidate (marks, ql_analysis_get_line (analysis, i), i,
                                       ql_position_get_turn (position));
  for (int i = 0; i < n_book_moves; i++)
    ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, book[i], .tone = QL_TONE_GOOD,
                                    /* Translators: for a screen reader, of a point. */
                                    .spoken = _ ("book move") });
}
