/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-labels.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *summary;
} rules[QL_N_RULES] = {
  [QL_RULE_FREESTYLE] = { N_ ("Freestyle"), N_ ("Five or more in a row win") },
  /* Translators: the name of a rule. */
  [QL_RULE_STANDARD] = { N_ ("Standard"), N_ ("Exactly five in a row win") },
  [QL_RULE_RENJU] = { N_ ("Renju"),
                      N_ ("Black may not make a double three, a double four or an overline") },
  [QL_RULE_CARO] = { N_ ("Caro"), N_ ("Five win unless blocked at both ends; six or more win") },
  [QL_RULE_CARO_EXACT] = { N_ ("Caro, Exactly Five"),
                           N_ ("Exactly five win, unless blocked at both ends") },
};

const char *
ql_label_color (QlColor color)
{
  return color == QL_COLOR_BLACK ? _ ("Black") : _ ("White");
}

const char *
ql_color_to_id (QlColor color)
{
  return color == QL_COLOR_BLACK ? "black" : "white";
}

const char *
ql_label_rule (QlRule rule)
{
  return _ (rules[rule].name);
}

const char *
ql_label_rule_summary (QlRule rule)
{
  return _ (rules[rule].summary);
}

char *
ql_label_board (const QlPosition *position)
{
  const int size = ql_position_get_size (position);

  /* Translators: a rule and the board's size. */
  return g_strdup_printf (_ ("%s · %d × %d"), ql_label_rule (ql_position_get_rule (position)), size,
                          size);
}

char *
ql_label_point (QlPoint point)
{
  if (point == QL_POINT_PASS)
    return g_strdup (C_ ("move", "Pass"));
  return g_ascii_strup (ql_point_format (point, (char[QL_POINT_TEXT_SIZE]){ 0 }), -1);
}

char *
ql_label_points (const QlPoint *points, int n_points, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_points; i++)
    {
      g_autofree char *name = ql_label_point (points[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? separator : "", name);
    }
  return g_string_free (text, FALSE);
}

char *
ql_label_move (int number, QlMove move)
{
  g_autofree char *point = ql_label_point (move.point);

  /* Translators: for a screen reader, as in "Move 3, Black, H8". */
  return g_strdup_printf (_ ("Move %1$d, %2$s, %3$s"), number, ql_label_color (move.color), point);
}

const char *
ql_label_position (const QlPosition *position)
{
  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    return ql_label_outcome (ql_position_get_outcome (position));
  return ql_position_get_turn (position) == QL_COLOR_BLACK ? _ ("Black to move")
                                                           : _ ("White to move");
}

char *
ql_label_foul_at (QlFoul foul, QlPoint point)
{
  char text[QL_POINT_TEXT_SIZE];

  ql_point_format (point, text);
  text[0] = g_ascii_toupper (text[0]);
  if (foul == QL_FOUL_OVERLINE)
    return g_strdup_printf (_ ("%s is forbidden: it would make an overline, six or more in a row"),
                            text);
  if (foul == QL_FOUL_DOUBLE_FOUR)
    return g_strdup_printf (_ ("%s is forbidden: it would make a double four"), text);
  return g_strdup_printf (_ ("%s is forbidden: it would make a double three"), text);
}

gboolean
ql_label_refuse_foul (const QlPosition *position, QlPoint point, GError **error)
{
  const QlFoul foul = ql_position_get_foul_at (position, point);
  g_autofree char *reason = foul != QL_FOUL_NONE ? ql_label_foul_at (foul, point) : NULL;

  if (reason != NULL)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, reason);
  return reason == NULL;
}

const char *
ql_label_outcome (QlOutcome outcome)
{
  static const char *const labels[] = {
    [QL_OUTCOME_NONE] = N_ ("Unfinished"),
    [QL_OUTCOME_BLACK] = N_ ("Black wins"),
    [QL_OUTCOME_WHITE] = N_ ("White wins"),
    /* Translators: neither player has won. */
    [QL_OUTCOME_DRAW] = N_ ("Draw"),
  };

  return _ (labels[outcome]);
}

const char *
ql_label_ending (QlVerdict verdict, const QlPosition *last)
{
  const gboolean black_won = verdict.outcome == QL_OUTCOME_BLACK;

  switch (verdict.ending)
    {
    case QL_ENDING_ROW:
      return _ ("Five in a row");
    case QL_ENDING_FOUL:
      if (ql_position_get_losing_foul (last) == QL_FOUL_OVERLINE)
        return _ ("Black made a forbidden overline");
      if (ql_position_get_losing_foul (last) == QL_FOUL_DOUBLE_FOUR)
        return _ ("Black made a forbidden double four");
      return _ ("Black made a forbidden double three");
    case QL_ENDING_FULL_BOARD:
      return _ ("The board is full");
    case QL_ENDING_PASSES:
      return _ ("Both players passed");
    case QL_ENDING_RESIGNATION:
      return black_won ? _ ("White resigned") : _ ("Black resigned");
    case QL_ENDING_TIME:
      return black_won ? _ ("White ran out of time") : _ ("Black ran out of time");
    case QL_ENDING_AGREEMENT:
      return _ ("By agreement");
    case QL_ENDING_FORFEIT:
      return black_won ? _ ("White forfeited the game") : _ ("Black forfeited the game");
    default:
      return "";
    }
}

void
ql_label_add_sentence (char **text, const char *sentence)
{
  g_autofree char *before = NULL;

  if (sentence == NULL || *sentence == '\0')
    return;
  before = *text;
  if (before == NULL)
    *text = g_strdup (sentence);
  else
    /* Translators: joins two sentences, as in "You win. Five in a row". */
    *text = g_strdup_printf (C_ ("two sentences", "%1$s. %2$s"), before, sentence);
}

void
ql_label_take_sentence (char **text, char *sentence)
{
  ql_label_add_sentence (text, sentence);
  g_free (sentence);
}

char *
ql_label_summarize (const char *message)
{
  const char *gap = strstr (message, "\n\n");

  return gap != NULL ? g_strndup (message, gap - message) : g_strdup (message);
}

const char *
ql_label_get_details (const char *message)
{
  const char *gap = strstr (message, "\n\n");

  return gap != NULL ? gap + 2 : NULL;
}

char *
ql_label_signed (gint64 number)
{
  const char *sign = number > 0 ? "+" : number < 0 ? "−" : "";

  return g_strdup_printf ("%s%" G_GINT64_FORMAT, sign, ABS (number));
}

char *
ql_label_mate (int plies)
{
  return g_strdup_printf ("#%s%d", plies < 0 ? "−" : "", MAX ((ABS (plies) + (plies > 0)) / 2, 1));
}

char *
ql_label_nodes (gint64 nodes)
{
  if (nodes >= 1000000)
    /* Translators: millions of positions that an engine has looked at. */
    return g_strdup_printf (_ ("%.1f M nodes"), nodes / 1e6);
  if (nodes >= 10000)
    /* Translators: thousands of positions that an engine has looked at. */
    return g_strdup_printf (_ ("%d k nodes"), (int) (nodes / 1000));
  /* Translators: positions that an engine has looked at. */
  return g_strdup_printf (ngettext ("%d node", "%d nodes", nodes), (int) nodes);
}
