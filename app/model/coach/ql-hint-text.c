/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

static const char *const reason_texts[QL_N_REASON_KINDS] = {
  [QL_REASON_WINS] = N_ ("Completes a winning row"),
  [QL_REASON_FOUL] = N_ ("Is forbidden to Black"),
  [QL_REASON_LEAVES_FOUR] = N_ ("Does not stop the five"),
  [QL_REASON_OPEN_FOUR] = N_ ("Makes an open four, which cannot be stopped"),
  [QL_REASON_DOUBLE_FOUR] = N_ ("Makes two fours at once"),
  [QL_REASON_FORBIDDEN_BLOCK] = N_ ("Makes a four that Black is forbidden to block"),
  [QL_REASON_BLOCKS_FOUR] = N_ ("Blocks the four"),
  [QL_REASON_FOUR_THREE] = N_ ("Makes a four and a three at once"),
  [QL_REASON_BLOCKS_THREE] = N_ ("Blocks the open three"),
  [QL_REASON_BLOCKS_ONE_THREE] = N_ ("Blocks a three, but another is left"),
  [QL_REASON_FOUR] = N_ ("Makes a four, which must be blocked"),
  [QL_REASON_LEAVES_THREE] = N_ ("Does not stop the three"),
  [QL_REASON_STOPS_WIN] = N_ ("Stops a forced win"),
  [QL_REASON_DOUBLE_THREE] = N_ ("Makes two threes at once"),
  [QL_REASON_THREE] = N_ ("Makes an open three"),
  [QL_REASON_THREATENS_FOURS] = N_ ("Threatens to win with a series of fours"),
  [QL_REASON_DENIES] = N_ ("Takes a point where the opponent could make a three"),
  [QL_REASON_PREPARES] = N_ ("Prepares a three"),
  [QL_REASON_QUIET] = N_ ("A quiet move, which makes no three or four"),
};

char *
ql_hint_text_describe_reason (const QlReason *reason)
{
  const QlThreat *threat = &reason->threats[0];

  if (reason->kind == QL_REASON_FORCED_WIN)
    return g_strdup_printf (ngettext ("Starts a forced win in %d move",
                                      "Starts a forced win in %d moves", reason->n_moves),
                            reason->n_moves);
  if (reason->kind == QL_REASON_BLOCKS_THREE && threat->kind == QL_THREAT_BROKEN_THREE)
    return g_strdup (_ ("Blocks the broken three"));
  if (reason->kind == QL_REASON_THREE && threat->kind == QL_THREAT_BROKEN_THREE)
    return g_strdup (_ ("Makes a broken three"));
  if (reason->kind == QL_REASON_DENIES && ql_threat_is_four (threat))
    return g_strdup (_ ("Takes a point where the opponent could make a four"));
  return g_strdup (_ (reason_texts[reason->kind]));
}

char *
ql_hint_text_describe_peril (const QlBlunder *peril)
{
  g_autofree char *move = ql_label_point (peril->move);

  if (peril->color == QL_COLOR_BLACK)
    /* Translators: %s is a point, such as H8. */
    return g_strdup_printf (
        ngettext ("%s lets White win in %d move", "%s lets White win in %d moves", peril->n_moves),
        move, peril->n_moves);
  /* Translators: %s is a point, such as H8. */
  return g_strdup_printf (
      ngettext ("%s lets Black win in %d move", "%s lets Black win in %d moves", peril->n_moves),
      move, peril->n_moves);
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
ql_hint_text_mark_reason (QlMarks *marks, const QlPosition *position, const QlReason *reason)
{
  for (int i = 0; i < reason->n_threats; i++)
    light_stones (marks, position, &reason->threats[i],
                  reason->threats[i].color == reason->color ? QL_TONE_ACCENT : QL_TONE_DANGER);
}

void
ql_hint_text_mark_peril (QlMarks *marks, const QlPosition *position, const QlBlunder *peril)
{
  light_stones (marks, position, &peril->threat, QL_TONE_DANGER);
  ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, peril->move, .color = peril->color, .text = "?",
                                  .spoken = C_ ("on a point", "losing move") });
  ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, peril->reply, .tone = QL_TONE_DANGER,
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
