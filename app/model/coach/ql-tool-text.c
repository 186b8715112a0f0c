/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-tool-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-analysis-text.h"

/* More moves than this are counted, and not named. */
#define MAX_NAMED 6

const char *
ql_tool_text_name (QlTool tool)
{
  static const char *const names[QL_N_TOOLS] = {
    [QL_TOOL_FOURS] = N_ ("Win by Fours"),        [QL_TOOL_THREATS] = N_ ("Win by Threats"),
    [QL_TOOL_DEFENCES] = N_ ("Map of Defences"),  [QL_TOOL_EVEN] = N_ ("Most Even Move"),
    [QL_TOOL_LEAVE_OUT] = N_ ("Leave Out Moves"), [QL_TOOL_ONLY] = N_ ("Search Only Some Moves"),
  };

  return _ (names[tool]);
}

static QlColor
get_turn (QlTools *tools)
{
  return ql_position_get_turn (ql_analysis_get_position (ql_tools_get_analysis (tools)));
}

static char *
describe_win (QlTools *tools)
{
  const gboolean is_black = get_turn (tools) == QL_COLOR_BLACK;

  switch (ql_tools_get_finding (tools))
    {
    case QL_FINDING_WIN:
      return ql_analysis_text_describe_score (ql_tools_get_line (tools, 0), get_turn (tools));
    case QL_FINDING_NONE:
      return g_strdup (is_black ? _ ("Black has no such win") : _ ("White has no such win"));
    default:
      return g_strdup (_ ("None was found in a minute, but there may be one"));
    }
}

/* The rank of the analysis's line that starts with @move or its mirror image, or -1. */
static int
find_rank (QlTools *tools, QlPoint move)
{
  const QlPosition *position = ql_analysis_get_position (ql_tools_get_analysis (tools));

  for (int i = 0; ql_tools_get_line (tools, i) != NULL; i++)
    if (ql_moves_are_symmetric (position, move, ql_tools_get_line (tools, i)->moves[0]))
      return i;
  return -1;
}

/* Where the solver has proved nothing, the search may have a score or even a proof. */
static QlDefence
get_defence (QlTools *tools, guint index)
{
  QlDefence defence = g_array_index (ql_tools_get_defences (tools), QlDefence, index);
  const QlScoredLine *line = ql_tools_get_line (tools, find_rank (tools, defence.move));

  if (defence.kind != QL_DEFENCE_HOLDS || line == NULL)
    return defence;
  defence.proof = (QlScoredLine){ line->chance, line->mate, 1, { defence.move } };
  if (line->mate != 0)
    defence.kind = line->mate > 0 ? QL_DEFENCE_WINS : QL_DEFENCE_LOSES;
  return defence;
}

static char *
describe_defences (QlTools *tools)
{
  QlScoredLine named[QL_N_DEFENCE_KINDS] = { 0 };
  int counts[QL_N_DEFENCE_KINDS] = { 0 };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ql_tools_get_defences (tools)->len; i++)
    {
      const QlDefence defence = get_defence (tools, i);

      counts[defence.kind]++;
      ql_scored_line_extend (&named[defence.kind], &defence.move, 1);
    }
  for (QlDefenceKind kind = 0; kind < QL_N_DEFENCE_KINDS; kind++)
    {
      const int n = counts[kind];
      g_autofree char *moves = n > MAX_NAMED
                                   ? g_strdup_printf (ngettext ("%d move", "%d moves", n), n)
                                   : ql_analysis_text_list_moves (&named[kind]);
      g_autofree char *line = ql_tool_text_label_defences (kind, moves);

      if (n > 0)
        g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", line);
    }
  return g_string_free (text, FALSE);
}

char *
ql_tool_text_label_defences (QlDefenceKind kind, const char *moves)
{
  if (kind == QL_DEFENCE_WINS)
    return g_strdup_printf (_ ("Proved to win: %s"), moves);
  if (kind == QL_DEFENCE_LOSES)
    return g_strdup_printf (_ ("Proved to lose: %s"), moves);
  return g_strdup_printf (_ ("Not proved to win or lose: %s"), moves);
}

static char *
describe_even_move (QlTools *tools)
{
  const QlScoredLine *line = ql_tools_get_line (tools, 0);
  g_autofree char *move = ql_label_point (line->moves[0]);
  g_autofree char *score = ql_analysis_text_describe_score (line, get_turn (tools));

  /* Translators: a move and what it leads to, as in "After H8: Black 51%". */
  return g_strdup_printf (_ ("After %1$s: %2$s"), move, score);
}

static const char *
describe_picking (QlTools *tools)
{
  QlAnalysis *analysis = ql_tools_get_analysis (tools);

  if (ql_analysis_get_result (analysis) != NULL && ql_analysis_get_n_lines (analysis) == 0)
    return _ ("The engine answers only with moves that are left out");
  return ql_tools_get_open (tools) == QL_TOOL_ONLY
             ? _ ("Click the points to compare. Click one again to drop it")
             : _ ("Click the points to leave out. Click one again to bring it back");
}

char *
ql_tool_text_describe (QlTools *tools)
{
  if (ql_tools_get_error (tools) != NULL)
    return ql_label_summarize (ql_tools_get_error (tools)->message);
  if (ql_tools_takes_points (tools))
    return g_strdup (describe_picking (tools));
  if (ql_tools_get_defences (tools) != NULL)
    return describe_defences (tools);
  if (ql_tools_is_working (tools))
    return g_strdup (_ ("Thinking"));
  return ql_tools_get_open (tools) == QL_TOOL_EVEN ? describe_even_move (tools)
                                                   : describe_win (tools);
}

static void
mark_defence (QlMarks *marks, QlTools *tools, guint index)
{
  const QlDefence defence = get_defence (tools, index);

  if (defence.kind == QL_DEFENCE_HOLDS)
    /* Translators: for a screen reader, of a point. */
    ql_marks_add (marks, &(QlMark){ QL_MARK_ZONE, defence.move, .spoken = _ ("may hold") });
  if (defence.kind == QL_DEFENCE_LOSES)
    ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, defence.move, .tone = QL_TONE_DANGER,
                                    /* Translators: for a screen reader, of a point. */
                                    .spoken = _ ("loses") });
  else if (defence.proof.n_moves > 0)
    ql_analysis_text_mark_candidate (marks, &defence.proof,
                                     MAX (find_rank (tools, defence.move), 0), get_turn (tools));
}

static void
mark_filter (QlMarks *marks, const QlMoveFilter *filter, const QlPosition *position)
{
  const int size = ql_position_get_size (position);

  for (int i = 0; i < size * size && filter->n_points > 0; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);

      if (ql_move_filter_allows (filter, position, point) == filter->keeps)
        ql_marks_add (marks,
                      &(QlMark){ filter->keeps ? QL_MARK_ZONE : QL_MARK_SHADE, point,
                                 /* Translators: for a screen reader, of a point. */
                                 .spoken = filter->keeps ? _ ("searched") : _ ("left out") });
    }
}

void
ql_tool_text_mark (QlMarks *marks, QlTools *tools, int previewed)
{
  QlAnalysis *analysis = ql_tools_get_analysis (tools);
  const GArray *defences = ql_tools_get_defences (tools);
  const QlScoredLine *line;

  if (ql_tools_get_finding (tools) == QL_FINDING_WIN)
    previewed = 0;
  if ((line = ql_tools_get_line (tools, previewed)) != NULL)
    ql_analysis_text_mark_line (marks, line, get_turn (tools));
  else if (defences != NULL)
    for (guint i = 0; i < defences->len; i++)
      mark_defence (marks, tools, i);
  else if (ql_tools_has_lines (tools))
    for (int i = 0; (line = ql_tools_get_line (tools, i)) != NULL; i++)
      ql_analysis_text_mark_candidate (marks, line, i, get_turn (tools));
  else
    ql_analysis_text_mark (marks, analysis);
  if (ql_tools_takes_points (tools))
    mark_filter (marks, ql_tools_get_filter (tools), ql_analysis_get_position (analysis));
}
