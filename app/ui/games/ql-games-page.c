/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-games-page.h"

#include <glib/gi18n.h>

#include "ql-compat.h"
#include "ql-game-row.h"
#include "ql-labels.h"
#include "ql-shortcuts.h"

#define UNDO_SECONDS 10

struct _QlGamesPage
{
  AdwBin parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *views;
  GtkListView *list;

  QlLibrary *library;
  QlSession *session;
  AdwToast *undo_toast;
  GPtrArray *deleted; /* the QlGames that the toast can bring back */
};

G_DEFINE_FINAL_TYPE (QlGamesPage, ql_games_page, ADW_TYPE_BIN)

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (QL_TYPE_GAME_ROW, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *title = ql_label_game (gtk_list_item_get_item (item));

  ql_game_row_set_game (QL_GAME_ROW (row), gtk_list_item_get_item (item));
  /* The list's own widget round the row is what takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
update_view (QlGamesPage *self)
{
  const gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (self->library)) == 0;

  gtk_stack_set_visible_child_name (self->views, empty ? "empty" : "list");
}

/* Runs both "games.open" and "games.replay". */
static void
on_open (GtkWidget *widget, const char *name, GVariant *id)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);
  QlGame *game = ql_library_lookup (self->library, g_variant_get_string (id, NULL));

  if (game == NULL)
    return;
  ql_session_open (self->session, game);
  if (g_str_equal (name, "games.replay"))
    ql_session_look_at (self->session, 0);
  /* The window follows a game that starts, but this one may be on the board already. */
  gtk_widget_activate_action (widget, "win.show-play", NULL);
}

static void
on_activate (QlGamesPage *self, guint index)
{
  g_autoptr (QlGame) game = g_list_model_get_item (G_LIST_MODEL (self->library), index);

  gtk_widget_activate_action (GTK_WIDGET (self), "games.open", "s", ql_game_get_id (game));
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);

  ql_library_save_all (self->library, self->deleted);
}

static void
on_toast_dismissed (QlGamesPage *self)
{
  g_clear_object (&self->undo_toast);
}

/* Deletions in a run share one toast, so that all of them can be undone. */
static void
offer_undo (QlGamesPage *self, QlGame *game)
{
  g_autofree char *title = NULL;

  if (self->undo_toast == NULL)
    {
      g_clear_pointer (&self->deleted, g_ptr_array_unref);
      self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
      self->undo_toast = g_object_new (ADW_TYPE_TOAST, "button-label", _ ("_Undo"), "action-name",
                                       "games.undo-delete", "timeout", UNDO_SECONDS, NULL);
      g_signal_connect_object (self->undo_toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                               G_CONNECT_SWAPPED);
    }
  if (!g_ptr_array_find (self->deleted, game, NULL))
    g_ptr_array_add (self->deleted, g_object_ref (game));
  title = g_markup_printf_escaped (
      ngettext ("%u game deleted", "%u games deleted", self->deleted->len), self->deleted->len);
  adw_toast_set_title (self->undo_toast, title);
  /* Adding it again starts its time afresh. */
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->undo_toast));
  ql_compat_name_buttons (GTK_WIDGET (self->toasts));
}

static void
delete_game (QlGamesPage *self, QlGame *game)
{
  if (game == NULL)
    return;
  offer_undo (self, game);
  ql_library_delete (self->library, ql_game_get_id (game));
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *id)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);

  delete_game (self, ql_library_lookup (self->library, g_variant_get_string (id, NULL)));
}

static void
on_delete_focused (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (item != NULL)
    delete_game (self, ql_game_row_get_game (QL_GAME_ROW (gtk_widget_get_first_child (item))));
}

/* A list makes rows even while it is hidden, and those would slow the program's start. */
static void
ql_games_page_map (GtkWidget *widget)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);

  if (gtk_list_view_get_model (self->list) == NULL)
    {
      g_autoptr (GtkNoSelection) model =
          gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->library)));

      gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
    }

  GTK_WIDGET_CLASS (ql_games_page_parent_class)->map (widget);
}

static gboolean
ql_games_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_get_focus_child (widget) != NULL ||
         gtk_widget_child_focus (GTK_WIDGET (QL_GAMES_PAGE (widget)->views), GTK_DIR_TAB_FORWARD);
}

static void
ql_games_page_finalize (GObject *object)
{
  QlGamesPage *self = QL_GAMES_PAGE (object);

  g_clear_object (&self->library);
  g_clear_object (&self->session);
  g_clear_object (&self->undo_toast);
  g_clear_pointer (&self->deleted, g_ptr_array_unref);

  G_OBJECT_CLASS (ql_games_page_parent_class)->finalize (object);
}

static void
ql_games_page_class_init (QlGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_games_page_finalize;
  widget_class->map = ql_games_page_map;
  widget_class->grab_focus = ql_games_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/games/ql-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, views);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);

  gtk_widget_class_install_action (widget_class, "games.open", "s", on_open);
  gtk_widget_class_install_action (widget_class, "games.replay", "s", on_open);
  gtk_widget_class_install_action (widget_class, "games.delete", "s", on_delete);
  gtk_widget_class_install_action (widget_class, "games.delete-focused", NULL, on_delete_focused);
  gtk_widget_class_install_action (widget_class, "games.undo-delete", NULL, on_undo);
}

static void
ql_games_page_init (QlGamesPage *self)
{
  self->deleted = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_compat_name_buttons (GTK_WIDGET (self));
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_GAMES_PAGE);
}

void
ql_games_page_bind (QlGamesPage *self, QlWorkspace *workspace)
{
  g_return_if_fail (QL_IS_GAMES_PAGE (self) && self->library == NULL);

  self->library = g_object_ref (ql_workspace_get_library (workspace));
  self->session = g_object_ref (ql_workspace_get_session (workspace));
  g_signal_connect_object (self->library, "items-changed", G_CALLBACK (update_view), self,
                           G_CONNECT_SWAPPED);
  update_view (self);
}
