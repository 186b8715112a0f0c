/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-game-row.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "ui/board/ql-board-view.h"
#include "ui/ql-compat.h"

struct _QlGameRow
{
  GtkBox parent_instance;

  GtkAccessible *open_button;
  QlBoardView *thumbnail;
  GtkLabel *title;
  GtkLabel *result;
  GtkLabel *board;
  GtkLabel *date;
  GtkButton *star_button;
  GtkMenuButton *menu_button;

  QlSavedGame *game;
};

G_DEFINE_FINAL_TYPE (QlGameRow, ql_game_row, GTK_TYPE_BOX)

static void
on_open (QlGameRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "games.open", "s",
                              ql_saved_game_get_id (self->game));
}

static void
on_star (QlGameRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "games.star", "s",
                              ql_saved_game_get_id (self->game));
}

static void
on_secondary_click (QlGameRow *self)
{
  gtk_menu_button_popup (self->menu_button);
}

/* A list keeps hundreds of rows, so each makes its menu only when asked. */
static void
create_menu (GtkMenuButton *button, gpointer row)
{
  static const char *const sections[][3][2] = {
    /* Translators: a verb, in the menu of a saved game. */
    { { N_ ("_Study"), "win.study-game" },
      { N_ ("Revie_w Game"), "win.review-game" },
      { N_ ("Re_play From the Start"), "games.replay" } },
    { { N_ ("_Rename…"), "games.rename" }, { N_ ("_Export…"), "games.export" } },
    { { N_ ("_Delete"), "games.delete" } },
  };
  QlSavedGame *game = QL_GAME_ROW (row)->game;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      for (gsize j = 0; j < G_N_ELEMENTS (sections[i]) && sections[i][j][0] != NULL; j++)
        {
          g_autofree char *action =
              g_strconcat (sections[i][j][1], "::", ql_saved_game_get_id (game), NULL);

          /* A study opens on the Study page, and never on the board. */
          if (!ql_saved_game_is_study (game) || !g_str_equal (sections[i][j][1], "games.replay"))
            g_menu_append (section, _ (sections[i][j][0]), action);
        }
      g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  ql_compat_name_buttons (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

static void
show_star (QlGameRow *self, gboolean starred)
{
  const char *label = starred ? _ ("Remove Star") : _ ("Add Star");

  gtk_button_set_icon_name (self->star_button,
                            starred ? "starred-symbolic" : "non-starred-symbolic");
  ql_compat_set_tooltip (GTK_WIDGET (self->star_button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->star_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

/* The rule, the size, and the level if only one side has one. */
static char *
format_board (QlSavedGame *game)
{
  const int black = ql_player_spec_get_level (ql_saved_game_get_player (game, QL_COLOR_BLACK));
  const int white = ql_player_spec_get_level (ql_saved_game_get_player (game, QL_COLOR_WHITE));
  g_autofree char *board = ql_label_board (ql_saved_game_get_position (game));
  g_autofree char *level = g_strdup_printf (_ ("Level %d"), black + white);

  return g_strjoin (" · ", board, (black > 0) != (white > 0) ? level : NULL, NULL);
}

/* Whether it is archived, the date, the players unless they are the title, and the event. */
static char *
format_details (QlSavedGame *game)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const gboolean has_players = !ql_saved_game_is_study (game) ||
                               ql_saved_game_get_player_name (game, QL_COLOR_BLACK) != NULL ||
                               ql_saved_game_get_player_name (game, QL_COLOR_WHITE) != NULL;
  g_autofree char *players =
      has_players && ql_saved_game_get_name (game) != NULL ? ql_label_players (game) : NULL;
  g_autofree char *date = ql_label_date (game);
  g_autofree char *event = ql_saved_game_get_event (game) != NULL
                               ? ql_isolate_text (ql_saved_game_get_event (game))
                               : NULL;
  /* Translators: said of a saved game that is in the archive. */
  const char *const parts[] = { ql_saved_game_is_archived (game) ? _ ("Archived") : NULL, date,
                                players, event };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", parts[i]);
  return g_strdelimit (g_strdup (text->str), "\r\n", ' ');
}

static char *
format_result (QlSavedGame *game)
{
  const int n = ql_saved_game_get_n_moves (game);

  /* Translators: a game's result and length, as in "Black wins · 23 moves". */
  return g_strdup_printf (ngettext ("%1$s · %2$d move", "%1$s · %2$d moves", n),
                          ql_saved_game_is_study (game)
                              ? C_ ("noun", "Study")
                              : ql_label_outcome (ql_saved_game_get_verdict (game).outcome),
                          n);
}

static void
ql_game_row_finalize (GObject *object)
{
  g_clear_object (&QL_GAME_ROW (object)->game);

  G_OBJECT_CLASS (ql_game_row_parent_class)->finalize (object);
}

static void
ql_game_row_class_init (QlGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_game_row_finalize;

  g_type_ensure (QL_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/games/ql-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, open_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, board);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, date);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, star_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_star);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
}

static void
ql_game_row_init (QlGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

static void
show_game (QlGameRow *self, QlSavedGame *game)
{
  g_autofree char *title = g_strdelimit (ql_label_game (game), "\r\n", ' ');
  g_autofree char *result = format_result (game);
  g_autofree char *board = format_board (game);
  g_autofree char *date = format_details (game);

  ql_board_view_set_position (self->thumbnail, ql_saved_game_get_position (game), FALSE);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->result, result);
  gtk_label_set_text (self->board, board);
  gtk_label_set_text (self->date, date);
  show_star (self, ql_saved_game_get_starred (game));
  gtk_accessible_update_property (self->open_button, GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result, -1);
}

/* A list may bind all its rows again when one game changes. */
void
ql_game_row_set_game (QlGameRow *self, QlSavedGame *game)
{
  if (g_set_object (&self->game, game))
    show_game (self, game);
}

QlSavedGame *
ql_game_row_get_game (QlGameRow *self)
{
  g_return_val_if_fail (QL_IS_GAME_ROW (self), NULL);

  return self->game;
}
