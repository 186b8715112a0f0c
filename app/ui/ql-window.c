/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-window.h"

#include <glib/gi18n.h>

#include "ui/arena/ql-arena-window.h"
#include "ui/dialogs/ql-new-game-dialog.h"
#include "ui/dialogs/ql-preferences-dialog.h"
#include "ui/dialogs/ql-shortcuts-dialog.h"
#include "ui/games/ql-games-page.h"
#include "ui/help/ql-help-dialog.h"
#include "ui/play/ql-play-page.h"
#include "ui/puzzles/ql-puzzles-page.h"
#include "ui/ql-compat.h"
#include "ui/ql-lazy-menu.h"
#include "ui/ql-notices.h"
#include "ui/ql-shortcuts.h"
#include "ui/study/ql-opener.h"
#include "ui/study/ql-study-commands.h"
#include "ui/study/ql-study-page.h"

/* The least width at which a panel fits beside the board. */
#define MIN_WIDE_WIDTH 640
/* The least height at which that panel has room for the list of moves. */
#define MIN_WIDE_HEIGHT 500
/* A lower window has a smaller board, and so keeps the panel beside it down to this width. */
#define MIN_SHORT_WIDTH 560
/* The Study page has more in its panel, and needs this height to show it all at once. */
#define MIN_WIDE_STUDY_HEIGHT 600

struct _QlWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *titles;
  AdwWindowTitle *narrow_title;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  QlNotices *notices;
  QlOpener *opener;
  AdwViewStack *pages;
  QlPlayPage *play_page;
  AdwViewSwitcherBar *switcher_bar;

  QlPuzzlesPage *puzzles_page; /* NULL until it is first shown */
  QlStudyPage *study_page;     /* likewise */
  QlWorkspace *workspace;
  QlShape shape;
  QlShape study_shape;
  guint adapt_tick;
};

G_DEFINE_FINAL_TYPE (QlWindow, ql_window, ADW_TYPE_APPLICATION_WINDOW)

/* NULL while the window is being destroyed. */
static GtkWidget *
get_page (QlWindow *self)
{
  GtkWidget *bin = adw_view_stack_get_visible_child (self->pages);

  return bin != NULL ? adw_bin_get_child (ADW_BIN (bin)) : NULL;
}

static void
follow (QlWindow *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
update_title (QlWindow *self)
{
  GtkWidget *page = get_page (self);
  const char *subtitle = "";
  const char *title;

  if (page == NULL)
    return;
  title = adw_view_stack_page_get_title (
      adw_view_stack_get_page (self->pages, gtk_widget_get_parent (page)));
  if (QL_IS_PLAY_PAGE (page))
    {
      title = ql_play_page_get_title (self->play_page);
      subtitle = ql_play_page_get_subtitle (self->play_page);
    }
  else if (QL_IS_STUDY_PAGE (page))
    {
      title = ql_study_page_get_title (self->study_page);
      subtitle = ql_study_page_get_subtitle (self->study_page);
    }
  else if (QL_IS_PUZZLES_PAGE (page))
    {
      title = ql_puzzles_page_get_title (self->puzzles_page);
      subtitle = ql_puzzles_page_get_subtitle (self->puzzles_page);
    }
  adw_window_title_set_title (self->narrow_title, title);
  adw_window_title_set_subtitle (self->narrow_title, subtitle);
}

static void
focus_page (QlWindow *self)
{
  if (get_page (self) != NULL)
    gtk_widget_grab_focus (get_page (self));
}

static GtkWidget *
create_puzzles_page (QlWindow *self)
{
  self->puzzles_page = g_object_new (QL_TYPE_PUZZLES_PAGE, NULL);
  ql_puzzles_page_bind (self->puzzles_page, self->workspace);
  ql_puzzles_page_set_shape (self->puzzles_page, self->shape);
  follow (self, self->puzzles_page, "retitled", G_CALLBACK (update_title));
  return GTK_WIDGET (self->puzzles_page);
}

static GtkWidget *
create_games_page (QlWindow *self)
{
  QlGamesPage *page = g_object_new (QL_TYPE_GAMES_PAGE, NULL);

  ql_games_page_bind (page, self->workspace);
  return GTK_WIDGET (page);
}

static GtkWidget *
create_study_page (QlWindow *self)
{
  self->study_page = g_object_new (QL_TYPE_STUDY_PAGE, NULL);
  ql_study_page_bind (self->study_page, self->workspace);
  ql_study_page_set_shape (self->study_page, self->study_shape);
  follow (self, self->study_page, "retitled", G_CALLBACK (update_title));
  follow (self, self->study_page, "retitled", G_CALLBACK (ql_study_commands_update));
  return GTK_WIDGET (self->study_page);
}

static void
on_page_changed (QlWindow *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->pages);

  if (name == NULL)
    return;
  if (get_page (self) == NULL)
    adw_bin_set_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages)),
                       g_str_equal (name, "puzzles") ? create_puzzles_page (self)
                       : g_str_equal (name, "games") ? create_games_page (self)
                                                     : create_study_page (self));
  ql_study_commands_update (GTK_APPLICATION_WINDOW (self));
  update_title (self);
  focus_page (self);
}

static void
show_page (QlWindow *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
  focus_page (self);
}

static void
show_play_page (QlWindow *self)
{
  show_page (self, "play");
}

static QlShape
choose_shape (int width, int height)
{
  if (height < MIN_WIDE_HEIGHT && width >= MIN_SHORT_WIDTH)
    return QL_SHAPE_SHORT;
  return width < MAX (MIN_WIDE_WIDTH, height) ? QL_SHAPE_NARROW : QL_SHAPE_WIDE;
}

static QlShape
choose_study_shape (int width, int height)
{
  const QlShape shape = choose_shape (width, height);

  return shape == QL_SHAPE_WIDE && height < MIN_WIDE_STUDY_HEIGHT ? QL_SHAPE_SHORT : shape;
}

static void
set_shape (QlWindow *self, int width, int height)
{
  const QlShape shape = choose_shape (width, height);
  const gboolean narrow = shape == QL_SHAPE_NARROW;

  self->shape = shape;
  self->study_shape = choose_study_shape (width, height);
  gtk_stack_set_visible_child_name (self->titles, narrow ? "narrow" : "wide");
  if (narrow)
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->pages);
  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow);
  ql_play_page_set_shape (self->play_page, shape);
  if (self->study_page != NULL)
    ql_study_page_set_shape (self->study_page, self->study_shape);
  if (self->puzzles_page != NULL)
    ql_puzzles_page_set_shape (self->puzzles_page, shape);
}

static gboolean
adapt (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlWindow *self = QL_WINDOW (widget);

  self->adapt_tick = 0;
  set_shape (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  return G_SOURCE_REMOVE;
}

static void
ql_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QlWindow *self = QL_WINDOW (widget);

  GTK_WIDGET_CLASS (ql_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Widgets may not come and go during an allocation, so that waits for the next frame. */
  if ((choose_shape (width, height) != self->shape ||
       choose_study_shape (width, height) != self->study_shape) &&
      self->adapt_tick == 0)
    self->adapt_tick = gtk_widget_add_tick_callback (widget, adapt, NULL, NULL);
}

static void
on_show_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_page (QL_WINDOW (widget), name + strlen ("win.show-"));
}

static void
on_tell (GtkWidget *widget, const char *name, GVariant *message)
{
  ql_notices_add (QL_WINDOW (widget)->notices, g_variant_get_string (message, NULL));
}

/* Nobody is to lose on time behind a dialog. */
static void
present (GtkWidget *window, GtkWindow *dialog)
{
  ql_session_pause_clocks (ql_workspace_get_session (QL_WINDOW (window)->workspace));
  ql_compat_present_dialog (dialog, GTK_WINDOW (window));
}

static void
on_new_game (GtkWidget *widget, const char *name, GVariant *parameter)
{
  present (widget, ql_new_game_dialog_new (QL_WINDOW (widget)->workspace));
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
  present (widget, dialog);
}

static void
on_arena (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_arena_window_present (GTK_WINDOW (widget), QL_WINDOW (widget)->workspace);
}

static void
on_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  present (widget, g_object_new (QL_TYPE_HELP_DIALOG, NULL));
}

static void
on_shortcuts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  present (widget, g_object_new (QL_TYPE_SHORTCUTS_DIALOG, NULL));
}

static void
on_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWindow *about = ql_compat_new_about_dialog ();

  g_object_set (about, "application-name", "Quinline", "application-icon", QL_APP_ID, "version",
                QL_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
                _ ("Play five in a row: gomoku, Renju and Caro, against a friend or an engine."),
                NULL);
  present (widget, about);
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

  ql_compat_watch_widgets ();
  g_type_ensure (QL_TYPE_NOTICES);
  g_type_ensure (QL_TYPE_OPENER);
  g_type_ensure (QL_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/quinline/Quinline/ql-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QlWindow, titles);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, narrow_title);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, opener);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, switcher_bar);

  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_about);
  gtk_widget_class_install_action (widget_class, "win.arena", NULL, on_arena);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action (widget_class, "win.new-game", NULL, on_new_game);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, on_preferences);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, on_shortcuts);
  gtk_widget_class_install_action (widget_class, "win.show-games", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.show-play", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.show-puzzles", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.show-study", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.tell", "s", on_tell);
}

static void
ql_window_init (QlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_WINDOW);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_FILES);
  ql_lazy_menu_attach (self->menu_button, self->main_menu, G_CALLBACK (focus_page), self);
}

static void
restore_size (QlWindow *self, GSettings *settings)
{
  const int width = g_settings_get_int (settings, "window-width");
  const int height = g_settings_get_int (settings, "window-height");

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  set_shape (self, width, height);
}

QlWindow *
ql_window_new (GtkApplication *application, QlWorkspace *workspace)
{
  QlWindow *self = g_object_new (QL_TYPE_WINDOW, "application", application, NULL);
  QlSession *session = ql_workspace_get_session (workspace);

  self->workspace = g_object_ref (workspace);
  ql_play_page_bind (self->play_page, workspace);
  ql_study_commands_add (GTK_APPLICATION_WINDOW (self), self->pages, workspace);
  ql_opener_bind (self->opener, ql_workspace_get_study_keeper (workspace));
  ql_notices_bind (self->notices, workspace);
  restore_size (self, ql_workspace_get_settings (workspace));

  follow (self, self->pages, "notify::visible-child", G_CALLBACK (on_page_changed));
  follow (self, session, "changed", G_CALLBACK (update_title));
  follow (self, session, "started", G_CALLBACK (show_play_page));
  update_title (self);
  focus_page (self);
  return self;
}

void
ql_window_open_files (QlWindow *self, GFile *const *files, int n_files)
{
  g_return_if_fail (QL_IS_WINDOW (self));

  ql_opener_open_files (self->opener, files, n_files);
}
