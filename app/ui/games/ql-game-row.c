/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-game-row.h"

#include <glib/gi18n.h>

#include "ql-board-view.h"
#include "ql-labels.h"

struct _QlGameRow
{
  GtkBox parent_instance;

  GtkAccessible *open_button;
  QlBoardView *thumbnail;
  GtkLabel *title;
  GtkLabel *result;
  GtkLabel *board;
  GtkLabel *date;

  QlGame *game;
};

G_DEFINE_FINAL_TYPE (QlGameRow, ql_game_row, GTK_TYPE_BOX)

static void
on_open (QlGameRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "games.open", "s", ql_game_get_id (self->game));
}

static void
on_replay (QlGameRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "games.replay", "s", ql_game_get_id (self->game));
}

static void
on_delete (QlGameRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "games.delete", "s", ql_game_get_id (self->game));
}

static char *
format_date (GDateTime *utc)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (utc);

  /* Translators: when a game was last played, in the format of g_date_time_format(). */
  return g_date_time_format (local != NULL ? local : utc, _ ("%-d %b %Y, %H:%M"));
}

static char *
format_result (QlGame *game)
{
  const int n = ql_game_get_n_moves (game);

  /* Translators: a game's result and length, as in "Black wins · 23 moves". */
  return g_strdup_printf (ngettext ("%1$s · %2$d move", "%1$s · %2$d moves", n),
                          ql_label_outcome (ql_game_get_verdict (game).outcome), n);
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
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_replay);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
ql_game_row_init (QlGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_game_row_set_game (QlGameRow *self, QlGame *game)
{
  g_autofree char *title = ql_label_game (game);
  g_autofree char *result = format_result (game);
  g_autofree char *board = ql_label_board (ql_game_get_position (game));
  g_autofree char *date = format_date (ql_game_get_modified (game));

  g_set_object (&self->game, game);
  ql_board_view_set_position (self->thumbnail, ql_game_get_position (game), FALSE);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->result, result);
  gtk_label_set_text (self->board, board);
  gtk_label_set_text (self->date, date);
  gtk_accessible_update_property (self->open_button, GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result, -1);
}

QlGame *
ql_game_row_get_game (QlGameRow *self)
{
  g_return_val_if_fail (QL_IS_GAME_ROW (self), NULL);

  return self->game;
}
