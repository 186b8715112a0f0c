/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-window.h"

#include <glib/gi18n.h>

#include "ql-banner.h"
#include "ql-compat.h"
#include "ql-games-page.h"
#include "ql-new-game-dialog.h"
#include "ql-play-page.h"
#include "ql-preferences-dialog.h"
#include "ql-shortcuts-dialog.h"
#include "ql-shortcuts.h"

/* The least width at which a panel fits beside the board. */
#define MIN_WIDE_WIDTH 640

struct _QlWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *titles;
  AdwWindowTitle *narrow_title;
  GtkMenuButton *menu_button;
  QlBanner *notice_banner;
  QlBanner *restore_banner;
  AdwViewStack *pages;
  QlPlayPage *play_page;
  QlGamesPage *games_page;
  AdwViewSwitcherBar *switcher_bar;

  QlWorkspace *workspace;
  GQueue notices; /* not yet dismissed; the first is on show */
  gboolean narrow;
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

static gboolean
is_narrow (int width, int height)
{
  return width < MAX (MIN_WIDE_WIDTH, height);
}

static void
set_narrow (QlWindow *self, gboolean narrow)
{
  self->narrow = narrow;
  gtk_stack_set_visible_child_name (self->titles, narrow ? "narrow" : "wide");
  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow);
  ql_play_page_set_narrow (self->play_page, narrow);
}

static gboolean
adapt (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlWindow *self = QL_WINDOW (widget);

  self->adapt_tick = 0;
  set_narrow (self, is_narrow (gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  return G_SOURCE_REMOVE;
}

static void
ql_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QlWindow *self = QL_WINDOW (widget);

  GTK_WIDGET_CLASS (ql_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Widgets may not come and go during an allocation, so that waits for the next frame. */
  if (is_narrow (width, height) != self->narrow && self->adapt_tick == 0)
    self->adapt_tick = gtk_widget_add_tick_callback (widget, adapt, NULL, NULL);
}

static void
show_first_notice (QlWindow *self)
{
  if (g_queue_is_empty (&self->notices))
    ql_banner_hide (self->notice_banner);
  else
    ql_banner_show (self->notice_banner, g_queue_peek_head (&self->notices), _ ("_Dismiss"),
                    "win.dismiss-notice");
}

static void
on_notice (QlWindow *self, const char *message)
{
  g_queue_push_tail (&self->notices, g_strdup (message));
  show_first_notice (self);
}

static void
offer_restoring (QlWindow *self)
{
  const guint n = ql_library_get_n_restorable (ql_workspace_get_library (self->workspace));
  g_autofree char *message =
      g_strdup_printf (ngettext ("%u saved game is missing from the list, but has a backup",
                                 "%u saved games are missing from the list, but have backups", n),
                       n);

  if (n > 0)
    ql_banner_show (self->restore_banner, message, _ ("Rest_ore"), "win.restore-games");
  else
    ql_banner_hide (self->restore_banner);
}

static void
on_dismiss_notice (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_free (g_queue_pop_head (&QL_WINDOW (widget)->notices));
  show_first_notice (QL_WINDOW (widget));
}

static void
on_restore_games (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_library_restore (ql_workspace_get_library (QL_WINDOW (widget)->workspace));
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

static void
on_preferences (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_compat_present_dialog (ql_preferences_dialog_new (QL_WINDOW (widget)->workspace),
                            GTK_WINDOW (widget));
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
ql_window_finalize (GObject *object)
{
  QlWindow *self = QL_WINDOW (object);

  g_queue_clear_full (&self->notices, g_free);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (ql_window_parent_class)->finalize (object);
}

static void
ql_window_class_init (QlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_window_finalize;
  widget_class->size_allocate = ql_window_size_allocate;
  widget_class->unmap = ql_window_unmap;

  g_type_ensure (QL_TYPE_BANNER);
  g_type_ensure (QL_TYPE_GAMES_PAGE);
  g_type_ensure (QL_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/quinline/Quinline/ql-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QlWindow, titles);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, narrow_title);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, notice_banner);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, restore_banner);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, games_page);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, switcher_bar);

  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_about);
  gtk_widget_class_install_action (widget_class, "win.dismiss-notice", NULL, on_dismiss_notice);
  gtk_widget_class_install_action (widget_class, "win.new-game", NULL, on_new_game);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, on_preferences);
  gtk_widget_class_install_action (widget_class, "win.restore-games", NULL, on_restore_games);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, on_shortcuts);
  gtk_widget_class_install_action (widget_class, "win.show-games", NULL, on_show_games);
  gtk_widget_class_install_action (widget_class, "win.show-play", NULL, on_show_play);
}

static void
ql_window_init (QlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_WINDOW);
}

static void
restore_size (QlWindow *self, GSettings *settings)
{
  const int width = g_settings_get_int (settings, "window-width");
  const int height = g_settings_get_int (settings, "window-height");

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  set_narrow (self, is_narrow (width, height));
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
  restore_size (self, ql_workspace_get_settings (workspace));

  follow (self, self->pages, "notify::visible-child", G_CALLBACK (update_title));
  follow (self, self->pages, "notify::visible-child", G_CALLBACK (focus_page));
  follow (self, gtk_menu_button_get_popover (self->menu_button), "closed", G_CALLBACK (focus_page));
  follow (self, session, "changed", G_CALLBACK (update_title));
  follow (self, session, "started", G_CALLBACK (show_play_page));
  follow (self, workspace, "notice", G_CALLBACK (on_notice));
  follow (self, ql_workspace_get_library (workspace), "notify::n-restorable",
          G_CALLBACK (offer_restoring));
  offer_restoring (self);
  update_title (self);
  focus_page (self);
  return self;
}
