/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/arena/ql-arena-view.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "ui/arena/ql-arena-row.h"
#include "ui/board/ql-board-layout.h"
#include "ui/board/ql-board-widget.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/ql-command-table.h"

struct _QlArenaView
{
  AdwBin parent_instance;

  QlBoardLayout *layout;
  QlBoardWidget *board;
  QlStoneIcon *black_stone;
  QlStoneIcon *white_stone;
  QlArenaRow *black_side;
  QlArenaRow *white_side;
  GtkLabel *black_result;
  GtkLabel *white_result;
  GtkSpinner *black_spinner;
  GtkSpinner *white_spinner;
  GtkListBox *scores;
  GtkListView *games;
  GtkWidget *pause_button;
  GtkWidget *resume_button;
  GtkWidget *stop_button;
  GtkToggleButton *speed_button;
  GtkWidget *save_button;
  GtkWidget *new_button;

  QlArena *arena;
};

G_DEFINE_FINAL_TYPE (QlArenaView, ql_arena_view, ADW_TYPE_BIN)

static gboolean
is_running (gpointer arena)
{
  return ql_arena_get_state (arena) == QL_ARENA_RUNNING;
}

static gboolean
is_paused (gpointer arena)
{
  return ql_arena_get_state (arena) == QL_ARENA_PAUSED;
}

static gboolean
is_unfinished (gpointer arena)
{
  return is_running (arena) || is_paused (arena);
}

static void
toggle_pause (gpointer arena)
{
  ql_arena_set_paused (arena, is_running (arena));
}

static const QlTableCommand commands[] = {
  { "pause", is_running, toggle_pause },
  { "resume", is_paused, toggle_pause },
  { "stop", is_unfinished, (QlTableRun) ql_arena_stop },
  { 0 },
};

static void
on_speed_toggled (QlArenaView *self)
{
  ql_arena_set_full_speed (self->arena, gtk_toggle_button_get_active (self->speed_button));
}

static void
on_game_activated (QlArenaView *self, guint position)
{
  g_autoptr (QlSavedGame) game = g_list_model_get_item (ql_arena_get_games (self->arena), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "arenapage.open", "s",
                              ql_saved_game_get_id (game));
}

static void
set_up_game_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *save =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-save-symbolic", "has-frame", FALSE,
                    "tooltip-text", _ ("Save As"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (save), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Save As"), -1);
  gtk_box_append (box, g_object_new (QL_TYPE_ARENA_ROW, NULL));
  gtk_box_append (box, save);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_game_row (GtkListItemFactory *factory, GtkListItem *item)
{
  QlSavedGame *game = gtk_list_item_get_item (item);
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkActionable *save = GTK_ACTIONABLE (gtk_widget_get_last_child (box));
  g_autofree char *title = ql_label_game (game);

  ql_arena_row_show_game (QL_ARENA_ROW (gtk_widget_get_first_child (box)), game);
  gtk_actionable_set_action_target (save, "s", ql_saved_game_get_id (game));
  gtk_actionable_set_action_name (save, "arenapage.save");
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
update_scores (QlArenaView *self)
{
  int order[QL_ARENA_MAX_PLAYERS];
  const int n_players = ql_arena_rank (self->arena, order);

  for (int i = 0; i < QL_ARENA_MAX_PLAYERS; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->scores, i);
      const QlStanding *standing =
          i < n_players ? ql_match_get_standing (ql_arena_get_match (self->arena), order[i]) : NULL;

      gtk_widget_set_visible (GTK_WIDGET (row), standing != NULL);
      if (standing == NULL)
        continue;
      ql_arena_row_show_standing (QL_ARENA_ROW (gtk_list_box_row_get_child (row)), standing);
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      standing->name, -1);
    }
}

static void
update_buttons (QlArenaView *self)
{
  const gboolean is_over = !is_unfinished (self->arena);
  GtkWidget *first = is_over                    ? self->new_button
                     : is_running (self->arena) ? self->pause_button
                                                : self->resume_button;
  const gboolean changes = !gtk_widget_get_visible (first);
  const gboolean had_focus = gtk_widget_get_focus_child (gtk_widget_get_parent (first)) != NULL;

  gtk_widget_set_visible (self->pause_button, first == self->pause_button);
  gtk_widget_set_visible (self->resume_button, first == self->resume_button);
  gtk_widget_set_visible (self->stop_button, !is_over);
  gtk_widget_set_visible (GTK_WIDGET (self->speed_button), !is_over);
  gtk_widget_set_visible (self->save_button, is_over);
  gtk_widget_set_visible (self->new_button, is_over);
  if (changes && (had_focus || gtk_root_get_focus (gtk_widget_get_root (first)) == NULL))
    gtk_widget_grab_focus (first);
}

/* @win is the outcome by which @label's side wins. */
static void
show_result (GtkLabel *label, QlOutcome outcome, QlOutcome win)
{
  gtk_widget_set_visible (GTK_WIDGET (label), outcome == win || outcome == QL_OUTCOME_DRAW);
  gtk_label_set_text (label, outcome == win ? _ ("Winner") : ql_label_outcome (outcome));
  gtk_widget_set_css_classes (GTK_WIDGET (label), outcome == win
                                                      ? (const char *[]){ "badge", "winner", NULL }
                                                      : (const char *[]){ "heading", NULL });
}

void
ql_arena_view_update (QlArenaView *self)
{
  const QlArenaScene *scene = ql_arena_get_scene (self->arena);
  const int n_stones = ql_position_get_n_stones (scene->position);
  g_autofree QlMove *moves = g_new (QlMove, n_stones);

  for (int i = 0; i < n_stones; i++)
    {
      moves[i].point = ql_position_get_stone (scene->position, i);
      moves[i].color = ql_position_get_color (scene->position, moves[i].point);
    }
  ql_board_view_set_moves (ql_board_widget_get_view (self->board), moves, n_stones);
  ql_board_widget_show (self->board, scene->position, QL_POINT_NONE, FALSE);

  ql_arena_row_show_side (self->black_side, scene, QL_COLOR_BLACK);
  ql_arena_row_show_side (self->white_side, scene, QL_COLOR_WHITE);
  show_result (self->black_result, scene->verdict.outcome, QL_OUTCOME_BLACK);
  show_result (self->white_result, scene->verdict.outcome, QL_OUTCOME_WHITE);
  gtk_spinner_set_spinning (self->black_spinner, scene->sides[QL_COLOR_BLACK].is_thinking);
  gtk_spinner_set_spinning (self->white_spinner, scene->sides[QL_COLOR_WHITE].is_thinking);
  update_scores (self);
  update_buttons (self);
}

void
ql_arena_view_bind (QlArenaView *self, QlArena *arena, GSettings *settings)
{
  QlBoardView *view = ql_board_widget_get_view (self->board);
  g_autoptr (GSimpleActionGroup) actions = ql_command_table_new_actions (commands, arena);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) games =
      gtk_no_selection_new (g_object_ref (ql_arena_get_games (arena)));

  self->arena = g_object_ref (arena);
  /* GTK 4.8 would not show the buttons a group that their template's widget gets this late. */
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "arena",
                                  G_ACTION_GROUP (actions));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_game_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_game_row), NULL);
  gtk_list_view_set_factory (self->games, factory);
  gtk_list_view_set_model (self->games, GTK_SELECTION_MODEL (games));
  g_settings_bind (settings, "show-coordinates", view, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-move-numbers", view, "show-numbers", G_SETTINGS_BIND_GET);
}

static void
ql_arena_view_finalize (GObject *object)
{
  g_clear_object (&QL_ARENA_VIEW (object)->arena);

  G_OBJECT_CLASS (ql_arena_view_parent_class)->finalize (object);
}

static void
ql_arena_view_class_init (QlArenaViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_arena_view_finalize;

  g_type_ensure (QL_TYPE_ARENA_ROW);
  g_type_ensure (QL_TYPE_BOARD_WIDGET);
  g_type_ensure (QL_TYPE_BOARD_LAYOUT);
  g_type_ensure (QL_TYPE_STONE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/arena/ql-arena-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, layout);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, board);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, black_stone);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, white_stone);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, black_side);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, white_side);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, black_result);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, white_result);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, black_spinner);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, white_spinner);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, scores);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, games);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, pause_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, resume_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, stop_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, speed_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, save_button);
  gtk_widget_class_bind_template_child (widget_class, QlArenaView, new_button);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_toggled);
}

static void
ql_arena_view_init (QlArenaView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_board_layout_adapt (self->layout);
  ql_stone_icon_set_color (self->black_stone, QL_COLOR_BLACK);
  ql_stone_icon_set_color (self->white_stone, QL_COLOR_WHITE);
  for (int i = 0; i < QL_ARENA_MAX_PLAYERS; i++)
    gtk_list_box_append (self->scores,
                         g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child",
                                       g_object_new (QL_TYPE_ARENA_ROW, NULL), NULL));
}
