/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/explorer/ql-explorer-card.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "model/study/ql-transform.h"
#include "records/tree/ql-line.h"
#include "ui/explorer/ql-explorer-list.h"
#include "ui/ql-lazy-menu.h"
#include "ui/ql-toasts.h"

#define GAMES_AT_A_TIME 30
#define KEY_OWN_GAMES "explore-own-games"

struct _QlExplorerCard
{
  GtkBox parent_instance;

  GtkToggleButton *moves_button;
  GtkToggleButton *games_button;
  GtkToggleButton *search_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkEditable *search;
  GtkProgressBar *progress;
  GtkScrolledWindow *scroller;
  QlExplorerList *list;
  GtkWidget *more_button;
  GtkLabel *note;
  GtkWidget *rule_button;
  GtkWidget *import_button;

  QlWorkspace *workspace;
  QlExplorer *explorer;
  QlStudyAnalysis *analysis;
  QlPosition *position; /* that was last asked about */
  guint max_games;
};

G_DEFINE_FINAL_TYPE (QlExplorerCard, ql_explorer_card, GTK_TYPE_BOX)

static void
ask (QlExplorerCard *self)
{
  QlExploration *question;

  if (self->position == NULL)
    return;
  question =
      ql_exploration_new (self->position, gtk_editable_get_text (self->search),
                          gtk_toggle_button_get_active (self->games_button) ? self->max_games : 0);
  question->omits_library =
      !g_settings_get_boolean (ql_workspace_get_settings (self->workspace), KEY_OWN_GAMES);
  ql_explorer_ask (self->explorer, question);
}

static void
ask_afresh (QlExplorerCard *self)
{
  self->max_games = GAMES_AT_A_TIME;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  ask (self);
}

static void
on_more (QlExplorerCard *self)
{
  self->max_games += GAMES_AT_A_TIME;
  ask (self);
}

static void
follow_board (QlExplorerCard *self)
{
  QlPosition *position = gtk_widget_get_mapped (GTK_WIDGET (self))
                             ? ql_study_analysis_get_position (self->analysis)
                             : NULL;

  if (ql_line_positions_equal (position, self->position))
    return;
  g_clear_pointer (&self->position, ql_position_unref);
  if (position == NULL)
    {
      ql_explorer_ask (self->explorer, NULL);
      return;
    }
  self->position = ql_position_ref (position);
  ask_afresh (self);
}

static void
show_if (QlExplorerCard *self, GtkWidget *widget, gboolean is_shown)
{
  if (!is_shown && gtk_widget_is_focus (widget))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (widget, is_shown);
}

static char *
make_note (QlExplorerCard *self, const QlExploration *answer)
{
  const int n_others = answer->n_under_other_rule;

  if (n_others > 0)
    /* Translators: the first and the last are rules, such as Freestyle and Renju. */
    return g_strdup_printf (
        ngettext ("This study is %1$s. Under %3$s, %2$'d game has this position.",
                  "This study is %1$s. Under %3$s, %2$'d games have this position.", n_others),
        ql_label_rule (ql_position_get_rule (answer->position)), n_others,
        ql_label_rule (answer->other_rule));
  if (answer->count.n_games > 0 || ql_explorer_is_indexing (self->explorer))
    return NULL;
  if (answer->n_indexed == 0)
    return g_strdup (
        _ ("See what was played here, in your games and in collections such as RenjuNet’s"));
  return g_strdup (*answer->search != '\0' ? _ ("No game with this position matches the search")
                                           : _ ("No game has this position"));
}

static void
show_answer (QlExplorerCard *self)
{
  const QlExploration *answer = ql_explorer_get_answer (self->explorer);
  g_autofree char *games = ql_label_n_games (answer->count.n_games);
  g_autofree char *note = make_note (self, answer);
  /* Translators: a button. %s is a rule, such as Renju. */
  g_autofree char *change =
      g_strdup_printf (_ ("Switch to %s"), ql_label_rule (answer->other_rule));

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->games_button))), games);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->games_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, games, -1);
  if (!ql_explorer_list_show (self->list, answer, ql_workspace_get_library (self->workspace)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  gtk_button_set_label (GTK_BUTTON (self->rule_button), change);
  show_if (self, self->rule_button, answer->n_under_other_rule > 0);
  show_if (self, self->import_button, !answer->has_references);
  show_if (self, self->more_button,
           answer->max_games > 0 && (guint) answer->count.n_games > answer->max_games);
}

static void
show_progress (QlExplorerCard *self)
{
  const QlReferenceImport *import = ql_explorer_get_import (self->explorer);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), import != NULL);
  if (import != NULL)
    gtk_progress_bar_set_fraction (self->progress,
                                   (double) g_atomic_int_get (&import->progress) / QL_IMPORT_DONE);
}

static void
on_switch_rule (QlExplorerCard *self)
{
  ql_study_set_rule (ql_study_analysis_get_study (self->analysis),
                     ql_explorer_get_answer (self->explorer)->other_rule);
}

/* The game opens at the position in view, and is turned to look the same. */
static void
open_game (QlExplorerCard *self, const QlExploredGame *game)
{
  QlLibrary *library = ql_workspace_get_library (self->workspace);
  QlSavedGame *saved = game->record == NULL ? ql_library_lookup (library, game->saved_id) : NULL;
  g_autofree char *name = saved != NULL ? ql_saved_game_dup_title (saved) : NULL;
  QlRecord *record;
  int symmetry;
  int ply;

  if (saved == NULL && game->record == NULL)
    return;
  record = saved != NULL ? ql_saved_game_dup_record (saved) : ql_record_copy (game->record);
  ply = ql_exploration_find_ply (record, self->position, &symmetry);
  ql_transform_record (record, symmetry);
  ql_study_document_open_briefly (ql_workspace_get_study_document (self->workspace), record, name,
                                  ply);
}

static void
on_activated (QlExplorerCard *self, guint index)
{
  const QlExploration *answer = ql_explorer_get_answer (self->explorer);
  g_autoptr (GError) error = NULL;

  /* The rows may still be those of the position before. */
  if (answer == NULL || !ql_line_positions_equal (answer->position, self->position))
    return;
  /* The arrow keys are to step through the moves now. */
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->search)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (index < answer->games->len)
    open_game (self, &g_array_index (answer->games, QlExploredGame, index));
  else if (index < answer->moves->len && ql_study_analysis_can_play (self->analysis) &&
           !ql_study_analysis_play (
               self->analysis, g_array_index (answer->moves, QlExploredMove, index).move, &error))
    ql_toasts_show (GTK_WIDGET (self), error->message, NULL, NULL);
}

static void
on_search_toggled (QlExplorerCard *self)
{
  if (gtk_toggle_button_get_active (self->search_button))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->search), TRUE);
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->search), FALSE);
  gtk_editable_set_text (self->search, "");
}

static void
on_stop_search (QlExplorerCard *self)
{
  gtk_toggle_button_set_active (self->search_button, FALSE);
}

static gboolean
ql_explorer_card_grab_focus (GtkWidget *widget)
{
  QlExplorerCard *self = QL_EXPLORER_CARD (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (
      gtk_toggle_button_get_active (self->games_button) ? self->games_button : self->moves_button));
}

static void
ql_explorer_card_finalize (GObject *object)
{
  g_clear_pointer (&QL_EXPLORER_CARD (object)->position, ql_position_unref);

  G_OBJECT_CLASS (ql_explorer_card_parent_class)->finalize (object);
}

static void
ql_explorer_card_class_init (QlExplorerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_explorer_card_finalize;
  widget_class->grab_focus = ql_explorer_card_grab_focus;

  g_type_ensure (QL_TYPE_EXPLORER_LIST);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/explorer/ql-explorer-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, moves_button);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, games_button);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, search_button);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, menu);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, search);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, progress);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, list);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, more_button);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, note);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, rule_button);
  gtk_widget_class_bind_template_child (widget_class, QlExplorerCard, import_button);
  gtk_widget_class_bind_template_callback (widget_class, ask_afresh);
  gtk_widget_class_bind_template_callback (widget_class, follow_board);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_search_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_switch_rule);
}

static void
ql_explorer_card_init (QlExplorerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_lazy_menu_attach (self->menu_button, self->menu, G_CALLBACK (gtk_widget_grab_focus), self);
}

GtkWidget *
ql_explorer_card_new (QlWorkspace *workspace)
{
  QlExplorerCard *self = g_object_new (QL_TYPE_EXPLORER_CARD, NULL);
  GSettings *settings = ql_workspace_get_settings (workspace);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) own_games = g_settings_create_action (settings, KEY_OWN_GAMES);

  self->workspace = workspace;
  self->explorer = ql_workspace_get_explorer (workspace);
  self->analysis = ql_workspace_get_study_analysis (workspace);
  g_action_map_add_action (G_ACTION_MAP (actions), own_games);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "explorer", G_ACTION_GROUP (actions));
  g_signal_connect_object (settings, "changed::" KEY_OWN_GAMES, G_CALLBACK (ask_afresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (follow_board), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->explorer, "answered", G_CALLBACK (show_answer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->explorer, "changed", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
