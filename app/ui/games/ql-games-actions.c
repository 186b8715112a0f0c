/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/storage/ql-saved-game-labels.h"
#include "model/storage/ql-transfer.h"
#include "ui/games/ql-game-row.h"
#include "ui/games/ql-games-page-private.h"
#include "ui/games/ql-games-transfer.h"
#include "ui/games/ql-rename-dialog.h"
#include "ui/ql-toasts.h"

/* An empty @id stands for the row that has the focus. */
static QlSavedGame *
find_game (QlGamesPage *self, GVariant *id)
{
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (*g_variant_get_string (id, NULL) != '\0')
    return ql_library_lookup (self->library, g_variant_get_string (id, NULL));
  return item != NULL ? ql_game_row_get_game (QL_GAME_ROW (gtk_widget_get_first_child (item)))
                      : NULL;
}

static void
open_game (QlGamesPage *self, QlSavedGame *game)
{
  if (ql_saved_game_is_study (game))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.study-game", "s",
                                  ql_saved_game_get_id (game));
      return;
    }
  ql_session_open (ql_workspace_get_session (self->workspace), game);
  /* The window follows a game that starts, but this one may be on the board already. */
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-play", NULL);
}

static void
replay_game (QlGamesPage *self, QlSavedGame *game)
{
  open_game (self, game);
  ql_session_look_at (ql_workspace_get_session (self->workspace), 0);
}

static void
toggle_star (QlGamesPage *self, QlSavedGame *game)
{
  ql_library_set_starred (self->library, ql_saved_game_get_id (game),
                          !ql_saved_game_get_starred (game));
}

static void
rename_game (QlGamesPage *self, QlSavedGame *game)
{
  ql_dialog_present (ql_rename_dialog_new (self->library, game), self);
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);

  ql_library_save_all (self->library, self->deleted);
}

/* Deletions in a run share one toast, so that all of them can be undone. */
static void
offer_undo (QlGamesPage *self, QlSavedGame *game)
{
  g_autofree char *title = NULL;

  if (!ql_toasts_is_offering (GTK_WIDGET (self->views), "games.undo-delete"))
    {
      g_clear_pointer (&self->deleted, g_ptr_array_unref);
      self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
    }
  if (!g_ptr_array_find (self->deleted, game, NULL))
    g_ptr_array_add (self->deleted, g_object_ref (game));
  title = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", self->deleted->len),
                           self->deleted->len);
  ql_toasts_show (GTK_WIDGET (self->views), title, _ ("_Undo"), "games.undo-delete");
}

static void
delete_game (QlGamesPage *self, QlSavedGame *game)
{
  offer_undo (self, game);
  ql_library_delete (self->library, ql_saved_game_get_id (game));
}

static void
export_game (QlGamesPage *self, QlSavedGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *title = ql_saved_game_dup_title (game);

  g_ptr_array_add (games, g_object_ref (game));
  ql_games_transfer_choose_export (GTK_WIDGET (self->views), games, title);
}

static void
on_export_shown (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);
  g_autoptr (GPtrArray) games = ql_transfer_list (G_LIST_MODEL (self->shown));

  ql_games_transfer_choose_export (GTK_WIDGET (self->views), games, _ ("Games"));
}

static void
on_import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);

  ql_games_transfer_choose_import (GTK_WIDGET (self->views), self->library);
}

static const struct
{
  const char *name;
  void (*run) (QlGamesPage *self, QlSavedGame *game);
} actions[] = {
  { "games.delete", delete_game }, { "games.open", open_game },   { "games.rename", rename_game },
  { "games.replay", replay_game }, { "games.star", toggle_star }, { "games.export", export_game },
};

static void
on_action (GtkWidget *widget, const char *name, GVariant *id)
{
  QlSavedGame *game = find_game (QL_GAMES_PAGE (widget), id);

  for (gsize i = 0; game != NULL && i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (QL_GAMES_PAGE (widget), game);
}

void
ql_games_page_install_actions (GtkWidgetClass *klass)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (klass, actions[i].name, "s", on_action);
  gtk_widget_class_install_action (klass, "games.undo-delete", NULL, on_undo);
  gtk_widget_class_install_action (klass, "games.export-shown", NULL, on_export_shown);
  gtk_widget_class_install_action (klass, "games.import", NULL, on_import);
}
