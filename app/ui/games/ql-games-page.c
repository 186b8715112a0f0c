/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-games-page-private.h"

#include "model/storage/ql-saved-game-labels.h"
#include "ui/games/ql-game-row.h"
#include "ui/games/ql-list-focus.h"
#include "ui/games/ql-results-dialog.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"

/* GtkListView keeps rows for about 200 games, and making or dropping them all takes several frames.
 * So the list starts with one screenful and grows in each frame, and shrinks likewise before a new
 * search is applied. */
#define FIRST_ROWS 12
#define ROWS_ADDED_PER_FRAME 8
#define ROWS_DROPPED_PER_FRAME 50
#define MOST_ROWS 208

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
  ql_list_focus_bind (item);
  /* The list's own widget round the row is what takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
on_activate (QlGamesPage *self, guint index)
{
  g_autoptr (QlSavedGame) game = g_list_model_get_item (G_LIST_MODEL (self->shown), index);

  if (game != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "games.open", "s", ql_saved_game_get_id (game));
}

static void
apply_query (QlGamesPage *self)
{
  const QlQueryFlags flags =
      (gtk_toggle_button_get_active (self->starred_button) ? QL_QUERY_STARRED : 0) |
      (gtk_toggle_button_get_active (self->archived_button) ? QL_QUERY_ARCHIVED : 0);

  self->is_query_stale = FALSE;
  g_clear_pointer (&self->query, ql_query_free);
  self->query = ql_query_new (gtk_editable_get_text (self->search_entry), flags);
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->shown), GTK_FILTER_CHANGE_DIFFERENT);
}

/* Returns whether more is to be done. */
static gboolean
step_list (QlGamesPage *self)
{
  const int n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->listed));
  int size = n_listed < MOST_ROWS ? n_listed + ROWS_ADDED_PER_FRAME : G_MAXINT;

  if (self->is_query_stale)
    size = MIN (n_listed, MOST_ROWS) - ROWS_DROPPED_PER_FRAME;
  gtk_slice_list_model_set_size (self->listed, MAX (size, FIRST_ROWS));
  if (self->is_query_stale && n_listed <= FIRST_ROWS)
    apply_query (self);
  return self->is_query_stale || size < (int) g_list_model_get_n_items (G_LIST_MODEL (self->shown));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (step_list (QL_GAMES_PAGE (widget)))
    return G_SOURCE_CONTINUE;
  QL_GAMES_PAGE (widget)->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
update_view (QlGamesPage *self)
{
  const gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (self->library)) == 0;
  const gboolean none = g_list_model_get_n_items (G_LIST_MODEL (self->shown)) == 0;

  gtk_stack_set_visible_child_name (self->views, empty ? "empty" : "games");
  gtk_stack_set_visible_child_name (self->matches, none ? "none" : "list");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "games.export-shown", !none);
  if (self->tick == 0 && gtk_list_view_get_model (self->list) != NULL)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_library_changed (QlGamesPage *self)
{
  gboolean has_archive = FALSE;

  /* From the end, where the oldest games are. */
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->library)); i > 0 && !has_archive;
       i--)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (G_LIST_MODEL (self->library), i - 1);

      has_archive = ql_saved_game_is_archived (game);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->archived_button),
                          has_archive || gtk_toggle_button_get_active (self->archived_button));
  update_view (self);
}

/* GtkListView keeps its top row in place, which would hide games that are added above it. */
static void
stay_at_top (QlGamesPage *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  if (gtk_list_view_get_model (self->list) != NULL && gtk_adjustment_get_value (scroll) == 0 &&
      g_list_model_get_n_items (G_LIST_MODEL (self->listed)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

static gboolean
matches_query (gpointer game, gpointer self)
{
  return ql_query_matches (QL_GAMES_PAGE (self)->query, game);
}

static void
on_query_changed (QlGamesPage *self)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), 0);
  self->is_query_stale = TRUE;
  step_list (self);
  update_view (self);
}

static void
focus_matches (QlGamesPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->matches), GTK_DIR_TAB_FORWARD);
}

static void
on_stop_search (QlGamesPage *self)
{
  gtk_editable_set_text (self->search_entry, "");
  focus_matches (self);
}

static void
on_search (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (QL_GAMES_PAGE (widget)->search_entry));
}

static void
on_show_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_toggle_button_set_active (QL_GAMES_PAGE (widget)->starred_button, FALSE);
  gtk_toggle_button_set_active (QL_GAMES_PAGE (widget)->archived_button, FALSE);
  on_stop_search (QL_GAMES_PAGE (widget));
}

static void
on_results (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_dialog_present (ql_results_dialog_new (QL_GAMES_PAGE (widget)->workspace), widget);
}

/* A list makes and lays out rows even while it is hidden, and those would slow the program's start.
 */
static void
ql_games_page_map (GtkWidget *widget)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);

  if (gtk_list_view_get_model (self->list) == NULL)
    {
      g_autoptr (GtkNoSelection) model =
          gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->listed)));

      gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
      update_view (self);
    }

  GTK_WIDGET_CLASS (ql_games_page_parent_class)->map (widget);
}

static gboolean
ql_games_page_grab_focus (GtkWidget *widget)
{
  QlGamesPage *self = QL_GAMES_PAGE (widget);
  const gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (self->library)) == 0;

  /* A stack may have put the focus on the first control, which is the search entry. */
  return (gtk_widget_get_focus_child (widget) != NULL &&
          gtk_widget_get_focus_child (GTK_WIDGET (self->search_entry)) == NULL) ||
         gtk_widget_child_focus (GTK_WIDGET (empty ? self->views : self->matches),
                                 GTK_DIR_TAB_FORWARD);
}

static void
ql_games_page_finalize (GObject *object)
{
  QlGamesPage *self = QL_GAMES_PAGE (object);

  g_clear_object (&self->listed);
  g_clear_object (&self->shown);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->deleted, g_ptr_array_unref);
  g_clear_pointer (&self->query, ql_query_free);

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
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, views);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, matches);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, starred_button);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, archived_button);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, QlGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, focus_matches);

  gtk_widget_class_install_action (widget_class, "games.results", NULL, on_results);
  gtk_widget_class_install_action (widget_class, "games.search", NULL, on_search);
  gtk_widget_class_install_action (widget_class, "games.show-all", NULL, on_show_all);
  ql_games_page_install_actions (widget_class);
}

static void
ql_games_page_init (QlGamesPage *self)
{
  self->deleted = g_ptr_array_new ();
  self->query = ql_query_new ("", QL_QUERY_ALL);
  self->shown = gtk_filter_list_model_new (
      NULL, GTK_FILTER (gtk_custom_filter_new (matches_query, self, NULL)));
  self->listed =
      gtk_slice_list_model_new (g_object_ref (G_LIST_MODEL (self->shown)), 0, FIRST_ROWS);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->listed, "items-changed", G_CALLBACK (stay_at_top), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ql_list_focus_keep (self->list, G_LIST_MODEL (self->listed));
  ql_compat_name_buttons (GTK_WIDGET (self));
  g_signal_connect (gtk_menu_button_get_popover (self->more_button), "show",
                    G_CALLBACK (ql_compat_name_buttons), NULL);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_GAMES_PAGE);
}

void
ql_games_page_bind (QlGamesPage *self, QlWorkspace *workspace)
{
  g_return_if_fail (QL_IS_GAMES_PAGE (self) && self->workspace == NULL);

  self->workspace = g_object_ref (workspace);
  self->library = ql_workspace_get_library (workspace);
  gtk_filter_list_model_set_model (self->shown, G_LIST_MODEL (self->library));
  g_signal_connect_object (self->library, "items-changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shown, "items-changed", G_CALLBACK (update_view), self,
                           G_CONNECT_SWAPPED);
  on_library_changed (self);
}
