/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-study-panel.h"

#include "model/base/ql-labels.h"
#include "records/tree/ql-tree.h"
#include "ui/coach/ql-engine-card.h"
#include "ui/coach/ql-review-card.h"
#include "ui/coach/ql-tree-analysis-bar.h"
#include "ui/explorer/ql-explorer-card.h"
#include "ui/ql-compat.h"
#include "ui/ql-lazy-menu.h"
#include "ui/ql-style.h"
#include "ui/study/ql-comment-view.h"
#include "ui/study/ql-mark-bar.h"
#include "ui/study/ql-tree-view.h"

#define EXPLORER_KEY "study-explorer"
/* Three rows of moves, which the analysis and the explorer have to leave free. */
#define MIN_TREE_HEIGHT 96

struct _QlStudyPanel
{
  GtkBox parent_instance;

  GtkWidget *back_button;
  GtkWidget *tabs;
  GtkWidget *cards;
  QlEngineCard *engine_card;
  QlReviewCard *review_card;
  QlTreeAnalysisBar *tree_analysis_bar;
  AdwBin *explorer; /* its card is made when it is first shown */
  GtkWidget *moves_card;
  QlTreeView *tree;
  GtkToggleButton *comment_button;
  GtkWidget *comment;
  GtkMenuButton *more_button;
  GtkWidget *commands;
  GtkWidget *set_up_button;
  GtkWidget *review_button;
  GMenuModel *study_menu;
  GMenu *glyph_menu;
  GMenu *rule_menu;

  QlWorkspace *workspace;
  QlStudy *study;
  QlStudyAnalysis *analysis;
  GAction *tab_action;
  GSimpleAction *exploring_action; /* on while the tab is the explorer's */
  QlLayoutShape shape;
  char *announced; /* the last words for a screen reader */
};

G_DEFINE_FINAL_TYPE (QlStudyPanel, ql_study_panel, GTK_TYPE_BOX)

static gboolean
holds_focus (gpointer widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* Sets *@loses_focus if the focus goes with @widget. */
static void
show (gpointer widget, gboolean visible, gboolean *loses_focus)
{
  *loses_focus |= !visible && gtk_widget_get_visible (widget) && holds_focus (widget);
  gtk_widget_set_visible (widget, visible);
}

static gboolean
has_moves (QlStudyPanel *self)
{
  const QlRecord *record = ql_study_get_record (self->study);

  return ql_tree_get_next (record, ql_tree_find_ply (record, 0)) != QL_NODE_NONE;
}

static gboolean
is_exploring (QlStudyPanel *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->exploring_action));

  return g_variant_get_boolean (state);
}

static void
arrange (QlStudyPanel *self)
{
  g_autoptr (GVariant) state = g_action_get_state (self->tab_action);
  const gboolean wide = self->shape == QL_LAYOUT_WIDE;
  const gboolean typing = gtk_toggle_button_get_active (self->comment_button);
  const char *tab = typing ? "comment" : g_variant_get_string (state, NULL);
  const gboolean has_review =
      ql_study_review_get_review (ql_study_analysis_get_study_review (self->analysis)) != NULL;
  const gboolean analyses = wide || g_str_equal (tab, "analysis");
  const gboolean reviews = wide ? has_review : g_str_equal (tab, "review");
  const gboolean lists = wide || g_str_equal (tab, "moves");
  const gboolean exploring = g_str_equal (g_variant_get_string (state, NULL), "explorer");
  const gboolean explores = exploring && (wide || !typing);
  gboolean loses_focus = FALSE;

  if (exploring != is_exploring (self))
    g_settings_set_boolean (ql_workspace_get_settings (self->workspace), EXPLORER_KEY, exploring);
  g_simple_action_set_state (self->exploring_action, g_variant_new_boolean (exploring));
  show (self->back_button,
        ql_study_document_can_go_back (ql_workspace_get_study_document (self->workspace)),
        &loses_focus);
  if (explores && adw_bin_get_child (self->explorer) == NULL)
    adw_bin_set_child (self->explorer, ql_explorer_card_new (self->workspace));
  show (self->explorer, explores, &loses_focus);
  show (self->tabs, !wide && !typing, &loses_focus);
  show (self->engine_card, analyses, &loses_focus);
  show (self->review_card, reviews, &loses_focus);
  show (self->cards, analyses || reviews, &loses_focus);
  show (self->tree, lists, &loses_focus);
  show (self->set_up_button, !has_moves (self), &loses_focus);
  show (self->review_button, has_moves (self), &loses_focus);
  show (self->commands, wide && !has_review, &loses_focus);
  gtk_widget_set_size_request (GTK_WIDGET (self->tree), -1,
                               wide && explores && !has_review ? MIN_TREE_HEIGHT : -1);
  gtk_widget_set_vexpand (self->cards, !wide);
  gtk_widget_set_vexpand (self->moves_card, lists || typing);
  ql_style_set (self->moves_card, "card", lists || typing);
  if (loses_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
announce (QlStudyPanel *self)
{
  g_autofree char *remark = ql_review_card_dup_remark (self->review_card);
  g_autofree char *before = self->announced;

  if (remark != NULL && ql_study_analysis_is_aside (self->analysis))
    self->announced = g_steal_pointer (&remark);
  else
    {
      self->announced = ql_study_describe (self->study);
      ql_label_add_sentence (&self->announced, remark);
    }
  if (g_strcmp0 (before, self->announced) != 0 && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !gtk_widget_has_focus (self->comment))
    ql_compat_announce (GTK_WIDGET (self), self->announced);
}

static void
on_analysis_changed (QlStudyPanel *self)
{
  QlReview *review =
      ql_study_review_get_review (ql_study_analysis_get_study_review (self->analysis));

  /* A retry, a walkthrough or a review that has just been started, brings up its tab. */
  if (ql_study_analysis_is_aside (self->analysis) ||
      (review != NULL && ql_review_get_progress (review) == 0))
    g_simple_action_set_state (G_SIMPLE_ACTION (self->tab_action), g_variant_new_string ("review"));
  arrange (self);
  announce (self);
}

static void
on_comment_toggled (QlStudyPanel *self)
{
  arrange (self);
  gtk_widget_grab_focus (gtk_toggle_button_get_active (self->comment_button) ? self->comment
                                                                             : GTK_WIDGET (self));
}

static void
on_edit_comment (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  QlStudyPanel *self = data;

  if (!gtk_widget_get_visible (data))
    return;
  gtk_toggle_button_set_active (self->comment_button, TRUE);
  gtk_widget_grab_focus (self->comment);
}

static void
on_tab (GSimpleAction *action, GVariant *name, gpointer data)
{
  QlStudyPanel *self = data;

  /* A wide panel shows the moves and the analysis beside the explorer. */
  if (self->shape != QL_LAYOUT_WIDE || !is_exploring (self) ||
      g_str_equal (g_variant_get_string (name, NULL), "review"))
    g_simple_action_set_state (action, name);
  arrange (self);
}

static void
on_back (QlStudyPanel *self)
{
  ql_study_document_go_back (ql_workspace_get_study_document (self->workspace));
}

static void
on_exploring (GSimpleAction *action, GVariant *is_on, gpointer data)
{
  QlStudyPanel *self = data;

  g_simple_action_set_state (
      G_SIMPLE_ACTION (self->tab_action),
      g_variant_new_string (g_variant_get_boolean (is_on) ? "explorer" : "moves"));
  arrange (self);
}

static void
focus_page (GtkWidget *self)
{
  gtk_widget_activate_action (self, "page.focus", NULL);
}

static gboolean
ql_study_panel_grab_focus (GtkWidget *widget)
{
  QlStudyPanel *self = QL_STUDY_PANEL (widget);
  GtkWidget *tab = gtk_widget_get_first_child (self->tabs);

  if (gtk_widget_get_visible (GTK_WIDGET (self->tree)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->tree));
  if (gtk_toggle_button_get_active (self->comment_button))
    return gtk_widget_grab_focus (self->comment);
  /* Any stop within the page takes its keys. */
  while (gtk_widget_get_next_sibling (tab) != NULL &&
         !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tab)))
    tab = gtk_widget_get_next_sibling (tab);
  return gtk_widget_grab_focus (tab);
}

static void
ql_study_panel_dispose (GObject *object)
{
  QlStudyPanel *self = QL_STUDY_PANEL (object);

  if (self->analysis != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->analysis), self);
  g_clear_object (&self->tab_action);
  g_clear_object (&self->exploring_action);
  g_clear_pointer (&self->announced, g_free);

  G_OBJECT_CLASS (ql_study_panel_parent_class)->dispose (object);
}

static void
ql_study_panel_class_init (QlStudyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_study_panel_dispose;
  widget_class->grab_focus = ql_study_panel_grab_focus;

  g_type_ensure (QL_TYPE_COMMENT_VIEW);
  g_type_ensure (QL_TYPE_ENGINE_CARD);
  g_type_ensure (QL_TYPE_REVIEW_CARD);
  g_type_ensure (QL_TYPE_TREE_ANALYSIS_BAR);
  g_type_ensure (QL_TYPE_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-study-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, back_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, cards);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, engine_card);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, review_card);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, tree_analysis_bar);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, explorer);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, moves_card);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, tree);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, comment_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, comment);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, more_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, commands);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, set_up_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, review_button);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, study_menu);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, glyph_menu);
  gtk_widget_class_bind_template_child (widget_class, QlStudyPanel, rule_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_toggled);
}

static void
ql_study_panel_init (QlStudyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_lazy_menu_attach (self->more_button, self->study_menu, G_CALLBACK (focus_page), self);
  ql_mark_bar_list_glyphs (self->glyph_menu);
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autofree char *action = g_strconcat ("page.rule::", ql_rule_to_string (rule), NULL);

      g_menu_append (self->rule_menu, ql_label_rule (rule), action);
    }
}

void
ql_study_panel_bind (QlStudyPanel *self, QlWorkspace *workspace, GActionMap *page_actions)
{
  static const GActionEntry entries[] = {
    { "edit-comment", on_edit_comment },
    { "exploring", NULL, NULL, "false", on_exploring },
    { "tab", NULL, "s", "'moves'", on_tab },
  };

  self->workspace = workspace;
  self->analysis = ql_workspace_get_study_analysis (workspace);
  self->study = ql_study_analysis_get_study (self->analysis);
  g_action_map_add_action_entries (page_actions, entries, G_N_ELEMENTS (entries), self);
  self->tab_action = g_object_ref (g_action_map_lookup_action (page_actions, "tab"));
  self->exploring_action =
      g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (page_actions, "exploring")));
  ql_tree_view_bind (self->tree, self->analysis);
  ql_comment_view_bind (QL_COMMENT_VIEW (self->comment), self->study);
  ql_engine_card_bind (self->engine_card, self->analysis, ql_workspace_get_roster (workspace),
                       ql_workspace_get_settings (workspace));
  ql_tree_analysis_bar_bind (self->tree_analysis_bar, workspace, page_actions);
  ql_review_card_bind (self->review_card, ql_study_analysis_get_study_review (self->analysis));
  g_signal_connect_swapped (self->analysis, "changed", G_CALLBACK (on_analysis_changed), self);
  g_signal_connect_object (ql_workspace_get_study_document (workspace), "changed",
                           G_CALLBACK (arrange), self, G_CONNECT_SWAPPED);
  if (g_settings_get_boolean (ql_workspace_get_settings (workspace), EXPLORER_KEY))
    g_simple_action_set_state (G_SIMPLE_ACTION (self->tab_action),
                               g_variant_new_string ("explorer"));
}

void
ql_study_panel_set_shape (QlStudyPanel *self, QlLayoutShape shape)
{
  self->shape = shape;
  ql_review_card_set_compact (self->review_card, shape != QL_LAYOUT_WIDE);
  arrange (self);
}

gboolean
ql_study_panel_close_comment (QlStudyPanel *self)
{
  const gboolean was_open = gtk_toggle_button_get_active (self->comment_button);

  gtk_toggle_button_set_active (self->comment_button, FALSE);
  return was_open;
}
