/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-window.h"

#include <glib/gi18n.h>

#include "ql-compat.h"
#include "ql-game-file.h"
#include "ql-games-page.h"
#include "ql-help-dialog.h"
#include "ql-new-game-dialog.h"
#include "ql-notices.h"
#include "ql-play-page.h"
#include "ql-preferences-dialog.h"
#include "ql-shortcuts-dialog.h"
#include "ql-shortcuts.h"

/* The least width at which a panel fits beside the board. */
#define MIN_WIDE_WIDTH 640
/* The least height at which that panel has room for the list of moves. */
#define MIN_WIDE_HEIGHT 500
/* A lower window has a smaller board, and so keeps the panel beside it down to this width. */
#define MIN_SHORT_WIDTH 560

struct _QlWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *titles;
  AdwWindowTitle *narrow_title;
  GtkMenuButton *menu_button;
  QlNotices *notices;
  AdwViewStack *pages;
  QlPlayPage *play_page;
  QlGamesPage *games_page;
  AdwViewSwitcherBar *switcher_bar;

  QlWorkspace *workspace;
  GCancellable *opening; /* of the file last asked for */
  QlShape shape;
  guint adapt_tick;
};

G_DEFINE_FINAL_TYPE (QlWindow, ql_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
shows_play_page (QlWindow *self)
{
  return adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (self->play_page);
}

static void
update_title (QlWindow *self)
{
  const gboolean playing = shows_play_page (self);

  adw_window_title_set_title (self->narrow_title,
                              playing ? ql_play_page_get_title (self->play_page) : _ ("Games"));
  adw_window_title_set_subtitle (self->narrow_title,
                                 playing ? ql_play_page_get_subtitle (self->play_page) : "");
}

static void
focus_page (QlWindow *self)
{
  if (adw_view_stack_get_visible_child (self->pages) != NULL)
    gtk_widget_grab_focus (adw_view_stack_get_visible_child (self->pages));
}

static void
show_play_page (QlWindow *self)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->play_page));
  gtk_widget_grab_focus (GTK_WIDGET (self->play_page));
}

static QlShape
choose_shape (int width, int height)
{
  if (height < MIN_WIDE_HEIGHT && width >= MIN_SHORT_WIDTH)
    return QL_SHAPE_SHORT;
  return width < MAX (MIN_WIDE_WIDTH, height) ? QL_SHAPE_NARROW : QL_SHAPE_WIDE;
}

static void
set_shape (QlWindow *self, QlShape shape)
{
  const gboolean narrow = shape == QL_SHAPE_NARROW;

  self->shape = shape;
  gtk_stack_set_visible_child_name (self->titles, narrow ? "narrow" : "wide");
  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow);
  ql_play_page_set_shape (self->play_page, shape);
}

static gboolean
adapt (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlWindow *self = QL_WINDOW (widget);

  self->adapt_tick = 0;
  set_shape (self, choose_shape (gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  return G_SOURCE_REMOVE;
}

static void
ql_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QlWindow *self = QL_WINDOW (widget);

  GTK_WIDGET_CLASS (ql_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Widgets may not come and go during an allocation, so that waits for the next frame. */
  if (choose_shape (width, height) != self->shape && self->adapt_tick == 0)
    self->adapt_tick = gtk_widget_add_tick_callback (widget, adapt, NULL, NULL);
}

static void
on_show_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_play_page (QL_WINDOW (widget));
}

static void
on_show_games (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlWindow *self = QL_WINDOW (widget);

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->games_page));
}

static void
on_new_game (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_compat_present_dialog (ql_new_game_dialog_new (QL_WINDOW (widget)->workspace),
                            GTK_WINDOW (widget));
}

/* An engine that could not play may have been switched on, or put right. */
static gboolean
on_preferences_closed (QlWindow *self)
{
  ql_session_retry (ql_workspace_get_session (self->workspace));
  return GDK_EVENT_PROPAGATE;
}

static void
on_preferences (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWindow *dialog = ql_preferences_dialog_new (QL_WINDOW (widget)->workspace);

  g_signal_connect_object (dialog, "close-request", G_CALLBACK (on_preferences_closed), widget,
                           G_CONNECT_SWAPPED);
  ql_compat_present_dialog (dialog, GTK_WINDOW (widget));
}

static void
on_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_compat_present_dialog (g_object_new (QL_TYPE_HELP_DIALOG, NULL), GTK_WINDOW (widget));
}

static void
on_shortcuts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_compat_present_dialog (g_object_new (QL_TYPE_SHORTCUTS_DIALOG, NULL), GTK_WINDOW (widget));
}

static void
on_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWindow *about = ql_compat_new_about_dialog ();

  g_object_set (about, "application-name", "Quinline", "application-icon", QL_APP_ID, "version",
                QL_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
                _ ("Play five in a row: gomoku, Renju and Caro, against a friend or an engine."),
                NULL);
  ql_compat_present_dialog (about, GTK_WINDOW (widget));
}

static void
ql_window_unmap (GtkWidget *widget)
{
  GSettings *settings = ql_workspace_get_settings (QL_WINDOW (widget)->workspace);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set_int (settings, "window-width", CLAMP (width, 1, G_MAXINT16));
  g_settings_set_int (settings, "window-height", CLAMP (height, 1, G_MAXINT16));
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (ql_window_parent_class)->unmap (widget);
}

static void
ql_window_dispose (GObject *object)
{
  g_cancellable_cancel (QL_WINDOW (object)->opening);

  G_OBJECT_CLASS (ql_window_parent_class)->dispose (object);
}

static void
ql_window_finalize (GObject *object)
{
  QlWindow *self = QL_WINDOW (object);

  g_clear_object (&self->opening);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (ql_window_parent_class)->finalize (object);
}

static void
ql_window_class_init (QlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_window_finalize;
  widget_class->size_allocate = ql_window_size_allocate;
  widget_class->unmap = ql_window_unmap;

  g_type_ensure (QL_TYPE_NOTICES);
  g_type_ensure (QL_TYPE_GAMES_PAGE);
  g_type_ensure (QL_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/quinline/Quinline/ql-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QlWindow, titles);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, narrow_title);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, games_page);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, switcher_bar);

  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_about);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action (widget_class, "win.new-game", NULL, on_new_game);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, on_preferences);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, on_shortcuts);
  gtk_widget_class_install_action (widget_class, "win.show-games", NULL, on_show_games);
  gtk_widget_class_install_action (widget_class, "win.show-play", NULL, on_show_play);
}

static void
ql_window_init (QlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_WINDOW);
  g_signal_connect (gtk_menu_button_get_popover (self->menu_button), "show",
                    G_CALLBACK (ql_compat_name_buttons), NULL);
}

static void
restore_size (QlWindow *self, GSettings *settings)
{
  const int width = g_settings_get_int (settings, "window-width");
  const int height = g_settings_get_int (settings, "window-height");

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  set_shape (self, choose_shape (width, height));
}

static void
follow (QlWindow *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

QlWindow *
ql_window_new (GtkApplication *application, QlWorkspace *workspace)
{
  QlWindow *self = g_object_new (QL_TYPE_WINDOW, "application", application, NULL);
  QlSession *session = ql_workspace_get_session (workspace);

  self->workspace = g_object_ref (workspace);
  ql_play_page_bind (self->play_page, workspace);
  ql_games_page_bind (self->games_page, workspace);
  ql_notices_bind (self->notices, workspace);
  restore_size (self, ql_workspace_get_settings (workspace));

  follow (self, self->pages, "notify::visible-child", G_CALLBACK (update_title));
  follow (self, self->pages, "notify::visible-child", G_CALLBACK (focus_page));
  follow (self, gtk_menu_button_get_popover (self->menu_button), "closed", G_CALLBACK (focus_page));
  follow (self, session, "changed", G_CALLBACK (update_title));
  follow (self, session, "started", G_CALLBACK (show_play_page));
  update_title (self);
  focus_page (self);
  return self;
}

static void
on_file_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  guint n_games = 0;
  g_autoptr (GError) error = NULL;
  g_autoptr (QlGame) game = ql_game_file_load_finish (G_FILE (file), result, &n_games, &error);
  g_autofree char *message = NULL;
  QlWindow *self = data;

  /* The window may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (game == NULL)
    {
      ql_notices_add (self->notices, error->message);
      return;
    }

  ql_session_open (ql_workspace_get_session (self->workspace), game);
  if (n_games == 1)
    return;
  message = g_strdup_printf (ngettext ("This is the first of the file’s %u game",
                                       "This is the first of the file’s %u games", n_games),
                             n_games);
  ql_notices_add (self->notices, message);
}

void
ql_window_open_files (QlWindow *self, GFile *const *files, int n_files)
{
  g_return_if_fail (QL_IS_WINDOW (self));
  g_return_if_fail (n_files > 0);

  if (n_files > 1)
    ql_notices_add (self->notices, _ ("Only the first file is opened: the board holds one game"));
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  self->opening = g_cancellable_new ();
  ql_game_file_load_async (files[0], self->opening, on_file_loaded, self);
}
