/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-verdict.h"

/* RE has no way to say why a game was drawn. */
#define PROPERTY_DRAW "QD"
#define AGREED "agreed"

/* What follows "B+" or "W+" in SGF's RE. */
static const struct
{
  const char *letter;
  QlEnding ending;
} reasons[] = {
  { "R", QL_ENDING_RESIGNATION },
  { "T", QL_ENDING_TIME },
  { "F", QL_ENDING_FORFEIT },
};

QlVerdict
ql_verdict_defeat (QlColor loser, QlEnding ending)
{
  return (QlVerdict){ loser == QL_COLOR_BLACK ? QL_OUTCOME_WHITE : QL_OUTCOME_BLACK, ending };
}

QlVerdict
ql_verdict_from_position (const QlPosition *position)
{
  const QlOutcome outcome = ql_position_get_outcome (position);

  if (outcome == QL_OUTCOME_NONE)
    return (QlVerdict){ 0 };
  if (ql_position_get_losing_foul (position) != QL_FOUL_NONE)
    return (QlVerdict){ outcome, QL_ENDING_FOUL };
  if (outcome != QL_OUTCOME_DRAW)
    return (QlVerdict){ outcome, QL_ENDING_ROW };
  if (ql_position_get_last_move (position) == QL_POINT_PASS)
    return (QlVerdict){ outcome, QL_ENDING_PASSES };
  return (QlVerdict){ outcome, QL_ENDING_FULL_BOARD };
}

QlVerdict
ql_verdict_from_record (const QlRecord *record)
{
  const char *stated = ql_record_get_property (record, QL_NODE_ROOT, "RE");
  g_autofree char *text = g_strstrip (g_ascii_strup (stated != NULL ? stated : "", -1));
  QlVerdict verdict = { QL_OUTCOME_DRAW, QL_ENDING_STATED };

  if (strcmp (text, "0") == 0 || g_str_has_suffix (text, "DRAW"))
    {
      if (g_strcmp0 (ql_record_get_property (record, QL_NODE_ROOT, PROPERTY_DRAW), AGREED) == 0)
        verdict.ending = QL_ENDING_AGREEMENT;
      return verdict;
    }
  if (!g_str_has_prefix (text, "B+") && !g_str_has_prefix (text, "W+"))
    return (QlVerdict){ 0 };

  verdict.outcome = text[0] == 'B' ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_str_has_prefix (text + 2, reasons[i].letter))
      verdict.ending = reasons[i].ending;
  return verdict;
}

QlVerdict
ql_verdict_from_game (const QlRecord *record, const QlPosition *last)
{
  if (ql_position_get_outcome (last) != QL_OUTCOME_NONE)
    return ql_verdict_from_position (last);
  return ql_verdict_from_record (record);
}

void
ql_verdict_write (QlVerdict verdict, QlRecord *record)
{
  static const char *const outcomes[] = {
    [QL_OUTCOME_BLACK] = "B+",
    [QL_OUTCOME_WHITE] = "W+",
    [QL_OUTCOME_DRAW] = "0",
  };
  g_autofree char *text = NULL;
  const char *letter = "";

  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (reasons[i].ending == verdict.ending)
      letter = reasons[i].letter;
  if (verdict.outcome != QL_OUTCOME_NONE)
    text = g_strconcat (outcomes[verdict.outcome], letter, NULL);
  ql_record_set_property (record, QL_NODE_ROOT, "RE", text);
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_DRAW,
                          verdict.ending == QL_ENDING_AGREEMENT ? AGREED : NULL);
}
