/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-new-game-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/tree/ql-format.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/dialogs/ql-club-play-group.h"
#include "ui/play/ql-player-button.h"
#include "ui/ql-compat.h"

struct _QlNewGameDialog
{
  QlDialog parent_instance;

  AdwPreferencesRow *black_row;
  AdwPreferencesRow *white_row;
  QlStoneIcon *black_stone;
  QlStoneIcon *white_stone;
  QlPlayerButton *black_button;
  QlPlayerButton *white_button;
  AdwComboRow *rule_row;
  GtkLabel *rule_summary;
  GtkSpinButton *size;
  QlClubPlayGroup *club_play;
  GtkLabel *problem;
  GtkWidget *start_button;

  QlWorkspace *workspace;
  QlSetup setup;
};

G_DEFINE_FINAL_TYPE (QlNewGameDialog, ql_new_game_dialog, QL_TYPE_DIALOG)

/* Sets *@error, unless it is set, if @player cannot play the chosen game. */
static void
show_player (QlNewGameDialog *self,
             QlPlayerButton *button,
             const QlPlayerSpec *player,
             GError **error)
{
  QlRoster *roster = ql_workspace_get_roster (self->workspace);
  QlEngineInfo *info = ql_roster_get_info (roster, player);

  ql_player_button_set_game (button, roster, self->setup.rule, self->setup.size);
  ql_player_button_show (button, player, NULL);
  if (info != NULL && *error == NULL)
    ql_engine_info_supports (info, self->setup.rule, self->setup.size, error);
}

static void
show_problem (QlNewGameDialog *self, const GError *error)
{
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
update (QlNewGameDialog *self)
{
  const gboolean any_size = ql_setup_allows_any_size (self->setup.rule);
  const gboolean may_swap = ql_opening_rule_has_swap (self->setup.opening);
  g_autoptr (GError) error = NULL;

  if (!any_size)
    self->setup.size = QL_DEFAULT_SIZE;
  gtk_spin_button_set_value (self->size, self->setup.size);
  gtk_widget_set_sensitive (GTK_WIDGET (self->size), any_size);
  ql_opening_rule_check (self->setup.opening, self->setup.rule, self->setup.size, &error);

  /* Colours that the players have yet to choose are not promised. */
  adw_preferences_row_set_title (self->black_row, may_swap ? _ ("First Player") : _ ("Black"));
  adw_preferences_row_set_title (self->white_row, may_swap ? _ ("Second Player") : _ ("White"));
  gtk_widget_set_visible (GTK_WIDGET (self->black_stone), !may_swap);
  gtk_widget_set_visible (GTK_WIDGET (self->white_stone), !may_swap);
  show_player (self, self->black_button, self->setup.black, &error);
  show_player (self, self->white_button, self->setup.white, &error);
  show_problem (self, error);
}

static void
on_size_changed (QlNewGameDialog *self)
{
  self->setup.size = gtk_spin_button_get_value_as_int (self->size);
  update (self);
}

static void
on_opening_changed (QlNewGameDialog *self)
{
  self->setup.opening = ql_club_play_group_get_opening (self->club_play);
  update (self);
}

static void
on_rule_changed (QlNewGameDialog *self)
{
  self->setup.rule = adw_combo_row_get_selected (self->rule_row);
  gtk_label_set_text (self->rule_summary, ql_label_rule_summary (self->setup.rule));
  ql_club_play_group_set_opening (self->club_play, self->setup.rule, self->setup.opening);
  on_opening_changed (self);
}

static void
on_chosen (QlNewGameDialog *self, const QlPlayerSpec *player, QlPlayerButton *button)
{
  QlPlayerSpec **seat = button == self->black_button ? &self->setup.black : &self->setup.white;

  ql_player_spec_free (*seat);
  *seat = ql_player_spec_copy (player);
  update (self);
}

static void
on_swap (QlNewGameDialog *self)
{
  QlPlayerSpec *black = self->setup.black;

  self->setup.black = self->setup.white;
  self->setup.white = black;
  update (self);
}

static void
on_start (QlNewGameDialog *self)
{
  g_autoptr (GError) error = NULL;

  /* Takes in a size that is still being typed. */
  gtk_spin_button_update (self->size);
  self->setup.clock = ql_club_play_group_get_clock (self->club_play);
  if (!ql_session_start (ql_workspace_get_session (self->workspace), &self->setup, &error))
    {
      show_problem (self, error);
      return;
    }
  ql_setup_save (&self->setup, ql_workspace_get_settings (self->workspace));
  ql_dialog_close (self);
}

static void
list_rules (QlNewGameDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    gtk_string_list_append (names, ql_label_rule (rule));
  adw_combo_row_set_model (self->rule_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->rule_row, self->setup.rule);
}

static void
ql_new_game_dialog_finalize (GObject *object)
{
  QlNewGameDialog *self = QL_NEW_GAME_DIALOG (object);

  g_clear_object (&self->workspace);
  ql_setup_clear (&self->setup);

  G_OBJECT_CLASS (ql_new_game_dialog_parent_class)->finalize (object);
}

static void
ql_new_game_dialog_class_init (QlNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_new_game_dialog_finalize;

  g_type_ensure (QL_TYPE_PLAYER_BUTTON);
  g_type_ensure (QL_TYPE_STONE_ICON);
  g_type_ensure (QL_TYPE_CLUB_PLAY_GROUP);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, black_row);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, white_row);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, club_play);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, black_stone);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, white_stone);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, black_button);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, white_button);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, rule_row);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, rule_summary);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, size);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, QlNewGameDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_opening_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
}

static void
ql_new_game_dialog_init (QlNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_stone_icon_set_color (self->black_stone, QL_COLOR_BLACK);
  ql_stone_icon_set_color (self->white_stone, QL_COLOR_WHITE);
  ql_compat_ignore_wheel (self->size);
}

GtkWidget *
ql_new_game_dialog_new (QlWorkspace *workspace)
{
  QlNewGameDialog *self = g_object_new (QL_TYPE_NEW_GAME_DIALOG, NULL);

  self->workspace = g_object_ref (workspace);
  ql_setup_load (&self->setup, ql_workspace_get_settings (workspace),
                 ql_workspace_get_roster (workspace));
  list_rules (self);
  ql_club_play_group_set_clock (self->club_play, self->setup.clock);
  on_rule_changed (self);
  g_signal_connect_object (self->rule_row, "notify::selected", G_CALLBACK (on_rule_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->size, "value-changed", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
