/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-tool-actions.h"

#include "ui/coach/ql-legend-dialog.h"
#include "ui/ql-dialog.h"

static const char *const names[QL_N_TOOLS] = {
  [QL_TOOL_NONE] = "",           [QL_TOOL_FOURS] = "fours",
  [QL_TOOL_THREATS] = "threats", [QL_TOOL_DEFENCES] = "defences",
  [QL_TOOL_EVEN] = "even",       [QL_TOOL_LEAVE_OUT] = "leave-out",
  [QL_TOOL_ONLY] = "only",
};

/* Choosing the tool that is open closes it. */
static void
on_tool (GSimpleAction *action, GVariant *name, gpointer page)
{
  QlStudyAnalysis *analysis = g_object_get_data (G_OBJECT (action), "analysis");
  QlTools *tools = ql_study_analysis_get_tools (analysis);
  QlTool chosen = QL_TOOL_NONE;

  for (QlTool tool = 0; tool < QL_N_TOOLS; tool++)
    if (g_str_equal (names[tool], g_variant_get_string (name, NULL)) &&
        tool != ql_tools_get_open (tools))
      chosen = tool;
  g_object_set (analysis, "analysing", TRUE, NULL);
  ql_tools_open (tools, chosen);
  if (ql_tools_get_open (tools) != QL_TOOL_NONE)
    gtk_widget_activate_action (page, "page.tab", "s", "analysis");
}

static void
on_legend (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_dialog_present (ql_legend_dialog_new (), page);
}

static void
update (GSimpleAction *action, QlStudyAnalysis *analysis)
{
  const QlTool open = ql_tools_get_open (ql_study_analysis_get_tools (analysis));
  QlReview *review = ql_study_review_get_review (ql_study_analysis_get_study_review (analysis));

  g_simple_action_set_state (action, g_variant_new_string (names[open]));
  g_simple_action_set_enabled (action, ql_study_can_play (ql_study_analysis_get_study (analysis)) &&
                                           !ql_study_analysis_is_aside (analysis) &&
                                           (review == NULL || ql_review_is_finished (review)));
}

void
ql_tool_actions_add (GActionMap *actions, QlStudyAnalysis *analysis, GtkWidget *page)
{
  static const GActionEntry entries[] = {
    { "legend", on_legend },
    { "tool", on_tool, "s", "''" },
  };
  GAction *tool;

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  tool = g_action_map_lookup_action (actions, "tool");
  g_object_set_data (G_OBJECT (tool), "analysis", analysis);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (update), tool, G_CONNECT_SWAPPED);
  update (G_SIMPLE_ACTION (tool), analysis);
}
