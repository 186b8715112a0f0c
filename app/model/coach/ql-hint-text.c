/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

static const char *const explanation_texts[QL_N_EXPLANATION_KINDS] = {
  [QL_EXPLANATION_WINS] = N_ ("Completes a winning row"),
  [QL_EXPLANATION_FOUL] = N_ ("Is forbidden to Black"),
  [QL_EXPLANATION_LEAVES_FOUR] = N_ ("Does not stop the five"),
  [QL_EXPLANATION_OPEN_FOUR] = N_ ("Makes an open four, which cannot be stopped"),
  [QL_EXPLANATION_DOUBLE_FOUR] = N_ ("Makes two fours at once"),
  [QL_EXPLANATION_FORBIDDEN_BLOCK] = N_ ("Makes a four that Black is forbidden to block"),
  [QL_EXPLANATION_BLOCKS_FOUR] = N_ ("Blocks the four"),
  [QL_EXPLANATION_FOUR_THREE] = N_ ("Makes a four and a three at once"),
  [QL_EXPLANATION_BLOCKS_THREE] = N_ ("Blocks the open three"),
  [QL_EXPLANATION_BLOCKS_ONE_THREE] = N_ ("Blocks a three, but another is left"),
  [QL_EXPLANATION_FOUR] = N_ ("Makes a four, which must be blocked"),
  [QL_EXPLANATION_LEAVES_THREE] = N_ ("Does not stop the three"),
  [QL_EXPLANATION_DOUBLE_THREE] = N_ ("Makes two threes at once"),
  [QL_EXPLANATION_THREE] = N_ ("Makes an open three"),
  [QL_EXPLANATION_THREATENS_FOURS] = N_ ("Threatens to win with a series of fours"),
  [QL_EXPLANATION_STOPS_WIN] = N_ ("Defends against a forced win"),
  [QL_EXPLANATION_DENIES] = N_ ("Takes a point where the opponent could make a three"),
  [QL_EXPLANATION_PREPARES] = N_ ("Prepares a three"),
  [QL_EXPLANATION_QUIET] = N_ ("A quiet move, which makes no three or four"),
};

char *
ql_hint_text_describe_move (const QlMoveExplanation *explanation)
{
  const QlThreat *threat = &explanation->threats[0];

  if (explanation->kind == QL_EXPLANATION_FORCED_WIN)
    return g_strdup_printf (ngettext ("Starts a forced win in %d move",
                                      "Starts a forced win in %d moves", explanation->n_moves),
                            explanation->n_moves);
  if (explanation->kind == QL_EXPLANATION_BLOCKS_THREE && threat->kind == QL_THREAT_BROKEN_THREE)
    return g_strdup (_ ("Blocks the broken three"));
  if (explanation->kind == QL_EXPLANATION_THREE && threat->kind == QL_THREAT_BROKEN_THREE)
    return g_strdup (_ ("Makes a broken three"));
  if (explanation->kind == QL_EXPLANATION_DENIES && ql_threat_is_four (threat))
    return g_strdup (_ ("Takes a point where the opponent could make a four"));
  return g_strdup (_ (explanation_texts[explanation->kind]));
}

char *
ql_hint_text_describe_hint (const QlMoveExplanation *explanation)
{
  g_autofree char *point = ql_label_point (explanation->move);
  g_autofree char *words = ql_hint_text_describe_move (explanation);

  /* Translators: a point and what a move there does, as in "H8: Blocks the open three". */
  return g_strdup_printf (C_ ("hint", "%1$s: %2$s"), point, words);
}

char *
ql_hint_text_describe_blunder (const QlBlunder *blunder)
{
  g_autofree char *move = ql_label_point (blunder->move);

  if (blunder->color == QL_COLOR_BLACK)
    /* Translators: %s is a point, such as H8. */
    return g_strdup_printf (ngettext ("%s lets White win in %d move",
                                      "%s lets White win in %d moves", blunder->n_moves),
                            move, blunder->n_moves);
  /* Translators: %s is a point, such as H8. */
  return g_strdup_printf (
      ngettext ("%s lets Black win in %d move", "%s lets Black win in %d moves", blunder->n_moves),
      move, blunder->n_moves);
}

static const char *
name_threat (const QlThreat *threat)
{
  static const char *const names[] = {
    [QL_THREAT_BROKEN_THREE] = NC_ ("on a point", "broken three"),
    [QL_THREAT_OPEN_THREE] = NC_ ("on a point", "open three"),
    [QL_THREAT_FOUR] = NC_ ("on a point", "four"),
    [QL_THREAT_OPEN_FOUR] = NC_ ("on a point", "open four"),
  };

  return g_dpgettext2 (NULL, "on a point", names[threat->kind]);
}

static void
light_stones (QlMarks *marks, const QlPosition *position, const QlThreat *threat, QlTone tone)
{
  for (int i = 0; i < threat->n_stones; i++)
    if (ql_position_get_color (position, threat->stones[i]) == threat->color &&
        ql_marks_find (marks, QL_MARK_RING, threat->stones[i]) == NULL)
      ql_marks_add (marks, &(QlMark){ QL_MARK_RING, threat->stones[i], .tone = tone,
                                      .spoken = C_ ("on a point", "lit") });
}

void
ql_hint_text_light_threats (
    QlMarks *marks, const QlPosition *position, const QlThreat *threats, int n_threats, QlColor own)
{
  for (int i = 0; i < n_threats; i++)
    light_stones (marks, position, &threats[i],
                  threats[i].color == own ? QL_TONE_ACCENT : QL_TONE_DANGER);
}

void
ql_hint_text_mark_move (QlMarks *marks,
                        const QlPosition *position,
                        const QlMoveExplanation *explanation)
{
  ql_hint_text_light_threats (marks, position, explanation->threats, explanation->n_threats,
                              explanation->color);
}

void
ql_hint_text_mark_shapes (QlMarks *marks, QlPosition *position, QlPoint move)
{
  const QlMoveExplanation explanation = ql_move_explain (position, move, NULL);

  /* Shapes that are only planned would light up half the board. */
  if (explanation.kind < QL_EXPLANATION_THREATENS_FOURS && explanation.kind != QL_EXPLANATION_WINS)
    ql_hint_text_mark_move (marks, position, &explanation);
}

void
ql_hint_text_mark_blunder (QlMarks *marks, const QlPosition *position, const QlBlunder *blunder)
{
  light_stones (marks, position, &blunder->threat, QL_TONE_DANGER);
  ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, blunder->move, .color = blunder->color,
                                  .text = "?", .spoken = C_ ("on a point", "losing move") });
  ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, blunder->reply, .tone = QL_TONE_DANGER,
                                  .spoken = C_ ("on a point", "winning reply") });
}

void
ql_hint_text_mark_threats (QlMarks *marks, const QlPosition *position, QlColor own)
{
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      g_autoptr (GArray) threats = ql_threats_find (position, color);
      const QlTone tone = color == own ? QL_TONE_GOOD : QL_TONE_DANGER;

      for (guint i = 0; i < threats->len; i++)
        {
          const QlThreat *threat = &g_array_index (threats, QlThreat, i);

          ql_marks_add (marks, &(QlMark){ QL_MARK_LINE, threat->stones[0],
                                          threat->stones[threat->n_stones - 1], .tone = tone,
                                          .spoken = name_threat (threat) });
          for (int k = 0; k < threat->n_points && ql_threat_is_four (threat); k++)
            ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, threat->points[k], .tone = tone,
                                            .spoken = color == QL_COLOR_BLACK
                                                          ? C_ ("on a point", "wins for Black")
                                                          : C_ ("on a point", "wins for White") });
        }
    }
}
