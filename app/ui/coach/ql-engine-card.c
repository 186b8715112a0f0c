/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-engine-card.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-analysis-text.h"
#include "model/coach/ql-tool-text.h"
#include "ui/coach/ql-line-row.h"
#include "ui/ql-compat.h"

#define ENGINE_KEY "analysis-engine"
#define LINES_KEY "analysis-lines"

struct _QlEngineCard
{
  GtkBox parent_instance;

  GtkProgressBar *balance;
  GtkSwitch *toggle;
  GtkLabel *headline;
  GtkLabel *status;
  GtkWidget *deeper_button;
  GtkMenuButton *engine_button;
  GtkLabel *engine_name;
  GtkWidget *tool_bar;
  GtkLabel *tool_name;
  GtkLabel *tool_text;
  GtkWidget *tool_spinner;
  GtkBox *lines;
  GtkLabel *note;
  QlLineRow *rows[QL_ANALYSIS_MAX_LINES];

  QlStudyAnalysis *study_analysis;
  QlRoster *roster;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (QlEngineCard, ql_engine_card, GTK_TYPE_BOX)

static char *
describe_effort (const QlResult *result)
{
  const int thousands =
      (int) MIN (ql_result_get_nodes (result) / MAX (ql_result_get_time_ms (result), 1), G_MAXINT);

  /* Translators: how deep an engine has searched, and how many thousand positions a second. */
  return g_strdup_printf (_ ("Depth %1$d · %2$d kN/s"), ql_result_get_depth (result), thousands);
}

static char *
describe_status (QlEngineCard *self, QlAnalysis *analysis)
{
  const QlPosition *position = ql_analysis_get_position (analysis);

  if (!gtk_switch_get_active (self->toggle))
    /* Translators: the analysis is switched off. */
    return g_strdup (C_ ("analysis", "Off"));
  if (position == NULL)
    return g_strdup (_ ("Paused"));
  if (ql_analysis_shows_kept (analysis) &&
      ql_result_get_depth (ql_analysis_get_result (analysis)) == 0)
    /* Translators: the analysis shows what was found on an earlier visit to the position. */
    return g_strdup (C_ ("analysis", "Kept"));
  if (ql_analysis_shows_kept (analysis))
    /* Translators: how deep an engine has searched, on an earlier visit to the position. */
    return g_strdup_printf (_ ("Depth %d · Kept"),
                            ql_result_get_depth (ql_analysis_get_result (analysis)));
  if (ql_analysis_get_result (analysis) != NULL)
    return describe_effort (ql_analysis_get_result (analysis));
  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    return g_strdup (ql_label_ending (ql_verdict_from_position (position), position));
  return g_strdup (ql_analysis_is_thinking (analysis) ? _ ("Thinking") : "");
}

static void
show_headline (QlEngineCard *self, QlAnalysis *analysis)
{
  const QlPosition *position = ql_analysis_get_position (analysis);
  const QlScoredLine *best = ql_analysis_get_line (analysis, 0);
  const QlOutcome outcome = position != NULL ? ql_position_get_outcome (position) : QL_OUTCOME_NONE;
  g_autofree char *status = describe_status (self, analysis);
  g_autofree char *score =
      best != NULL ? ql_analysis_text_describe_score (best, ql_position_get_turn (position)) : NULL;

  gtk_label_set_text (self->headline, score != NULL                ? score
                                      : outcome != QL_OUTCOME_NONE ? ql_label_outcome (outcome)
                                                                   : _ ("Analysis"));
  gtk_label_set_text (self->status, status);
  if (best != NULL)
    gtk_progress_bar_set_fraction (self->balance, ql_position_get_turn (position) == QL_COLOR_BLACK
                                                      ? best->chance
                                                      : 1 - best->chance);
  else if (outcome != QL_OUTCOME_NONE)
    gtk_progress_bar_set_fraction (self->balance,
                                   outcome == QL_OUTCOME_DRAW ? 0.5 : outcome == QL_OUTCOME_BLACK);
}

/* The error, a caution, or else the book's moves; NULL with none. */
static char *
dup_note (QlAnalysis *analysis)
{
  const QlResult *result = ql_analysis_get_result (analysis);
  QlScoredLine book = { 0 };
  g_autofree char *moves = NULL;

  if (ql_analysis_get_error (analysis) != NULL)
    return g_strdup (ql_analysis_get_error (analysis)->message);
  book.n_moves = ql_analysis_list_book_moves (analysis, book.moves);
  if (book.n_moves == 0 && result != NULL && ql_scored_line_from_result (result, 0).has_no_score)
    return g_strdup (_ ("The engine told only its move, so the chances are shown as even"));
  if (book.n_moves == 0)
    return NULL;
  moves = ql_analysis_text_list_moves (&book);
  /* Translators: the moves that the opening book has for a position. */
  return g_strdup_printf (_ ("Book: %s"), moves);
}

static void
show_engine (QlEngineCard *self, QlAnalysis *analysis)
{
  g_autofree char *id = g_settings_get_string (self->settings, ENGINE_KEY);
  QlEngineInfo *info = ql_analysis_get_engine_info (analysis);

  if (info == NULL)
    info = ql_registry_lookup (ql_roster_get_registry (self->roster), id, NULL);
  gtk_label_set_text (self->engine_name,
                      info != NULL ? ql_engine_info_get_name (info) : _ ("Engine"));
}

static void
show_tool (QlEngineCard *self, QlTools *tools)
{
  const QlTool tool = ql_tools_get_open (tools);
  g_autofree char *text = tool != QL_TOOL_NONE ? ql_tool_text_describe (tools) : g_strdup ("");

  if (tool == QL_TOOL_NONE && gtk_widget_get_focus_child (self->tool_bar) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
  gtk_widget_set_visible (self->tool_bar, tool != QL_TOOL_NONE);
  gtk_widget_set_visible (self->tool_spinner, ql_tools_is_working (tools));
  if (tool != QL_TOOL_NONE && !g_str_equal (text, gtk_label_get_text (self->tool_text)))
    ql_compat_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->tool_name, tool != QL_TOOL_NONE ? ql_tool_text_name (tool) : "");
  gtk_label_set_text (self->tool_text, text);
}

/* A row is made when it is first needed. */
static void
show_lines (QlEngineCard *self, QlAnalysis *analysis)
{
  for (int i = 0; i < QL_ANALYSIS_MAX_LINES; i++)
    {
      if (self->rows[i] == NULL && i < ql_analysis_get_max_lines (analysis))
        {
          self->rows[i] = ql_line_row_new (self->study_analysis, i);
          gtk_box_append (self->lines, GTK_WIDGET (self->rows[i]));
        }
      if (self->rows[i] != NULL)
        ql_line_row_update (self->rows[i]);
    }
}

static void
update (QlEngineCard *self)
{
  QlAnalysis *analysis = ql_study_analysis_get_analysis (self->study_analysis);
  const gboolean works = ql_analysis_get_position (analysis) != NULL;
  g_autofree char *note = dup_note (analysis);

  show_headline (self, analysis);
  show_engine (self, analysis);
  gtk_widget_set_opacity (GTK_WIDGET (self->balance), works);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), works);
  gtk_widget_set_visible (self->deeper_button, ql_analysis_get_result (analysis) != NULL &&
                                                   !ql_analysis_is_thinking (analysis) &&
                                                   !ql_analysis_has_proof (analysis));
  show_tool (self, ql_study_analysis_get_tools (self->study_analysis));
  show_lines (self, analysis);
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  ql_compat_set_paragraph (self->note, note != NULL ? note : "");
}

static void
on_deeper (QlEngineCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
  ql_analysis_go_deeper (ql_study_analysis_get_analysis (self->study_analysis));
}

static void
on_close_tool (QlEngineCard *self)
{
  ql_tools_open (ql_study_analysis_get_tools (self->study_analysis), QL_TOOL_NONE);
}

static void
add_lines_menu (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GMenu) counts = g_menu_new ();

  for (int n = 1; n <= QL_ANALYSIS_MAX_LINES; n++)
    {
      g_autofree char *label = g_strdup_printf (ngettext ("%d line", "%d lines", n), n);
      g_autofree char *action = g_strdup_printf ("engine." LINES_KEY "(%d)", n);

      g_menu_append (counts, label, action);
    }
  g_menu_append_submenu (section, _ ("Number of _Lines"), G_MENU_MODEL (counts));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
list_engines (GtkMenuButton *button, gpointer data)
{
  QlEngineCard *self = data;
  GListModel *infos = G_LIST_MODEL (ql_roster_get_registry (self->roster));
  const QlRecord *record = ql_study_get_record (ql_study_analysis_get_study (self->study_analysis));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = g_list_model_get_n_items (infos); i > 0; i--)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i - 1);
      g_autoptr (GString) name = g_string_new (ql_engine_info_get_name (info));
      g_autofree char *action =
          g_strconcat ("engine." ENGINE_KEY "::", ql_engine_info_get_id (info), NULL);

      g_string_replace (name, "_", "__", 0);
      if (ql_roster_offers (self->roster, info) &&
          ql_engine_info_supports (info, ql_record_get_rule (record), ql_record_get_size (record),
                                   NULL))
        g_menu_append (menu, name->str, action);
    }
  add_lines_menu (menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  ql_compat_name_buttons (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

static void
ql_engine_card_finalize (GObject *object)
{
  QlEngineCard *self = QL_ENGINE_CARD (object);

  g_clear_object (&self->study_analysis);
  g_clear_object (&self->roster);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ql_engine_card_parent_class)->finalize (object);
}

static void
ql_engine_card_class_init (QlEngineCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_engine_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/coach/ql-engine-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, balance);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, toggle);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, headline);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, status);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, deeper_button);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, engine_button);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, engine_name);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, tool_name);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, tool_text);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, tool_spinner);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, lines);
  gtk_widget_class_bind_template_child (widget_class, QlEngineCard, note);
  gtk_widget_class_bind_template_callback (widget_class, on_close_tool);
  gtk_widget_class_bind_template_callback (widget_class, on_deeper);
}

static void
ql_engine_card_init (QlEngineCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->engine_button, list_engines, self, NULL);
}

void
ql_engine_card_bind (QlEngineCard *self,
                     QlStudyAnalysis *study_analysis,
                     QlRoster *roster,
                     GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) choice = g_settings_create_action (settings, ENGINE_KEY);
  g_autoptr (GAction) lines = g_settings_create_action (settings, LINES_KEY);

  self->study_analysis = g_object_ref (study_analysis);
  self->roster = g_object_ref (roster);
  self->settings = g_object_ref (settings);
  g_action_map_add_action (G_ACTION_MAP (actions), choice);
  g_action_map_add_action (G_ACTION_MAP (actions), lines);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "engine", G_ACTION_GROUP (actions));
  g_object_bind_property (study_analysis, "analysing", self->toggle, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->toggle, "notify::active", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (study_analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
