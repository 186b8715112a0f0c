/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/ql-new-game-dialog.h"
#include "ui/dialogs/ql-preferences-dialog.h"
#include "ui/dialogs/ql-shortcuts-dialog.h"
#include "ui/engines/ql-engines-window.h"
#include "ui/explorer/ql-references-dialog.h"
#include "ui/games/ql-games-page.h"
#include "ui/help/ql-help-dialog.h"
#include "ui/learn/ql-learn-page.h"
#include "ui/play/ql-play-page.h"
#include "ui/ql-compat.h"
#include "ui/ql-lazy-menu.h"
#include "ui/ql-notices.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-style.h"
#include "ui/study/ql-analyse-actions.h"
#include "ui/study/ql-open-actions.h"
#include "ui/study/ql-save-actions.h"
#include "ui/study/ql-study-page.h"

struct _QlWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *titles;
  AdwWindowTitle *narrow_title;
  GtkWidget *wide_buttons;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *recent_menu;
  QlNotices *notices;
  QlBanner *file_banner;
  AdwViewStack *pages;
  AdwViewSwitcherBar *switcher_bar;

  QlWorkspace *workspace;
  int width, height; /* that the pages are fitted to */
  guint adapt_tick;
};

G_DEFINE_FINAL_TYPE (QlWindow, ql_window, ADW_TYPE_APPLICATION_WINDOW)

/* NULL until it is made, and while the window is being destroyed. */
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
  if (QL_IS_LEARN_PAGE (page))
    page = ql_learn_page_get_view (QL_LEARN_PAGE (page));
  if (QL_IS_BOARD_PAGE (page))
    {
      title = ql_board_page_get_title (QL_BOARD_PAGE (page));
      subtitle = ql_board_page_get_subtitle (QL_BOARD_PAGE (page));
    }
  g_object_set (self->narrow_title, "title", title, "subtitle", subtitle, NULL);
}

static void
focus_page (QlWindow *self)
{
  if (get_page (self) != NULL)
    gtk_widget_grab_focus (get_page (self));
}

static gboolean
restore_focus (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  if (gtk_window_get_focus (GTK_WINDOW (window)) == NULL &&
      !ql_dialog_take_focus (GTK_WINDOW (window)))
    focus_page (QL_WINDOW (window));
  return G_SOURCE_REMOVE;
}

/* The keys of a page or a dialog need the focus within it, and that is lost when its widget is
 * hidden or disabled. */
static void
check_focus (GtkWidget *window)
{
  gtk_widget_add_tick_callback (window, restore_focus, NULL, NULL);
}

/* An adaptive dialog gives the focus back to the page that had it, which it may have hidden. */
static void
on_dialog_changed (QlWindow *self)
{
  if (ql_dialog_find (GTK_WINDOW (self)) == NULL &&
      gtk_widget_get_focus_child (GTK_WIDGET (self->pages)) !=
          adw_view_stack_get_visible_child (self->pages))
    focus_page (self);
}

static void
fit_page (QlWindow *self, GtkWidget *page)
{
  if (QL_IS_BOARD_PAGE (page))
    ql_board_page_fit (QL_BOARD_PAGE (page), self->width, self->height);
  else if (QL_IS_LEARN_PAGE (page))
    ql_learn_page_fit (QL_LEARN_PAGE (page), self->width, self->height);
}

static GtkWidget *
create_page (QlWindow *self, const char *name)
{
  GtkWidget *page;

  if (g_str_equal (name, "games"))
    {
      page = g_object_new (QL_TYPE_GAMES_PAGE, NULL);
      ql_games_page_bind (QL_GAMES_PAGE (page), self->workspace);
      return page;
    }
  if (g_str_equal (name, "learn"))
    page = ql_learn_page_new (self->workspace);
  else
    page = ql_board_page_new (g_str_equal (name, "play") ? QL_TYPE_PLAY_PAGE : QL_TYPE_STUDY_PAGE,
                              self->workspace);
  fit_page (self, page);
  follow (self, page, "retitled", G_CALLBACK (update_title));
  return page;
}

static void
on_page_changed (QlWindow *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->pages);

  if (name == NULL)
    return;
  if (get_page (self) == NULL)
    adw_bin_set_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages)),
                       create_page (self, name));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.think",
                                 QL_IS_PLAY_PAGE (get_page (self)) ||
                                     QL_IS_STUDY_PAGE (get_page (self)));
  update_title (self);
  focus_page (self);
}

static void
show_page (QlWindow *self, const char *name)
{
  if (g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), name) == 0)
    focus_page (self);
  else
    adw_view_stack_set_visible_child_name (self->pages, name);
}

static void
show_play_page (QlWindow *self)
{
  show_page (self, "play");
}

static void
fit (QlWindow *self, int width, int height)
{
  const gboolean narrow = ql_board_layout_choose_shape (width, height) == QL_LAYOUT_NARROW;

  self->width = width;
  self->height = height;
  gtk_stack_set_visible_child_name (self->titles, narrow ? "narrow" : "wide");
  gtk_widget_set_visible (self->wide_buttons, !narrow);
  ql_style_set (gtk_widget_get_parent (GTK_WIDGET (self->pages)), "above-buttons", narrow);
  if (narrow)
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->pages);
  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow);
  for (GtkWidget *bin = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    fit_page (self, adw_bin_get_child (ADW_BIN (bin)));
}

static gboolean
adapt (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlWindow *self = QL_WINDOW (widget);

  self->adapt_tick = 0;
  fit (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  return G_SOURCE_REMOVE;
}

static void
ql_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QlWindow *self = QL_WINDOW (widget);

  GTK_WIDGET_CLASS (ql_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Widgets may not come and go during an allocation, so that waits for the next frame. */
  if ((width != self->width || height != self->height) && self->adapt_tick == 0)
    self->adapt_tick = gtk_widget_add_tick_callback (widget, adapt, NULL, NULL);
}

static void
on_show_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_page (QL_WINDOW (widget), name + strlen ("win.show-"));
}

static void
on_show_learn_view (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_page (QL_WINDOW (widget), "learn");
  ql_learn_page_show_view (QL_LEARN_PAGE (get_page (QL_WINDOW (widget))),
                           name + strlen ("win.show-"));
}

static void
on_open_lesson (GtkWidget *widget, const char *name, GVariant *topic)
{
  show_page (QL_WINDOW (widget), "learn");
  ql_learn_page_open_lesson (QL_LEARN_PAGE (get_page (QL_WINDOW (widget))),
                             g_variant_get_string (topic, NULL));
}

static void
on_tell (GtkWidget *widget, const char *name, GVariant *message)
{
  ql_notices_add (QL_WINDOW (widget)->notices, g_variant_get_string (message, NULL));
}

/* Nobody is to lose on time behind a dialog. */
static void
present (GtkWidget *window, GtkWidget *dialog)
{
  ql_game_runner_pause_clocks (
      ql_session_get_runner (ql_workspace_get_session (QL_WINDOW (window)->workspace)));
  ql_dialog_present (dialog, window);
}

static void
on_new_game (GtkWidget *widget, const char *name, GVariant *parameter)
{
  present (widget, ql_new_game_dialog_new (QL_WINDOW (widget)->workspace));
}

/* An engine that could not play may have been switched on, or put right. */
static void
on_preferences_closed (QlWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ql_session_retry (ql_workspace_get_session (self->workspace));
}

static void
on_preferences (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *dialog = ql_preferences_dialog_new (QL_WINDOW (widget)->workspace);

  follow (QL_WINDOW (widget), dialog, "unmap", G_CALLBACK (on_preferences_closed));
  present (widget, dialog);
}

static void
on_arena (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_engines_window_show_arena (GTK_WINDOW (widget), QL_WINDOW (widget)->workspace);
}

static void
on_think (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlWorkspace *workspace = QL_WINDOW (widget)->workspace;
  QlSession *session = ql_workspace_get_session (workspace);
  QlStudy *study = ql_study_document_get_study (ql_workspace_get_study_document (workspace));
  const gboolean plays = QL_IS_PLAY_PAGE (get_page (QL_WINDOW (widget)));

  if (plays)
    ql_session_note_help (session);
  ql_engines_window_show_thinking (GTK_WINDOW (widget), workspace,
                                   plays ? ql_session_get_position (session)
                                         : ql_study_get_position (study));
}

static void
on_help (GtkWidget *widget, const char *name, GVariant *parameter)
{
  present (widget, ql_help_dialog_new ());
}

static void
on_shortcuts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  present (widget, ql_shortcuts_dialog_new ());
}

static void
on_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *about = g_object_new (
      QL_TYPE_ABOUT_DIALOG, "application-name", "Quinline", "application-icon", QL_APP_ID,
      "version", QL_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
      _ ("Play five in a row: gomoku, Renju and Caro, against a friend or an engine."), NULL);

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
  g_type_ensure (QL_TYPE_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/quinline/Quinline/ql-window.ui");
  gtk_widget_class_bind_template_child (widget_class, QlWindow, titles);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, narrow_title);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, wide_buttons);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, file_banner);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, QlWindow, switcher_bar);

  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_about);
  gtk_widget_class_install_action (widget_class, "win.arena", NULL, on_arena);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action (widget_class, "win.new-game", NULL, on_new_game);
  gtk_widget_class_install_action (widget_class, "win.open-lesson", "s", on_open_lesson);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, on_preferences);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, on_shortcuts);
  gtk_widget_class_install_action (widget_class, "win.show-course", NULL, on_show_learn_view);
  gtk_widget_class_install_action (widget_class, "win.show-games", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.show-learn", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.show-play", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.show-progress", NULL, on_show_learn_view);
  gtk_widget_class_install_action (widget_class, "win.show-puzzles", NULL, on_show_learn_view);
  gtk_widget_class_install_action (widget_class, "win.show-study", NULL, on_show_page);
  gtk_widget_class_install_action (widget_class, "win.tell", "s", on_tell);
  gtk_widget_class_install_action (widget_class, "win.think", NULL, on_think);
}

static void
ql_window_init (QlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_WINDOW);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_FILES);
  ql_shortcuts_block_behind_dialogs (GTK_WINDOW (self));
  follow (self, self, "notify::focus-widget", G_CALLBACK (check_focus));
  follow (self, self, "notify::visible-dialog", G_CALLBACK (on_dialog_changed));
  ql_lazy_menu_attach (self->menu_button, self->main_menu, G_CALLBACK (focus_page), self);
}

static void
apply_board_style (QlWindow *self)
{
  g_autofree char *name =
      g_settings_get_string (ql_workspace_get_settings (self->workspace), "board-style");

  ql_board_view_set_default_style (name);
}

static void
restore_size (QlWindow *self, GSettings *settings)
{
  const int width = g_settings_get_int (settings, "window-width");
  const int height = g_settings_get_int (settings, "window-height");

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  fit (self, width, height);
}

QlWindow *
ql_window_new (GtkApplication *application, QlWorkspace *workspace)
{
  QlWindow *self = g_object_new (QL_TYPE_WINDOW, "application", application, NULL);
  QlSession *session = ql_workspace_get_session (workspace);

  self->workspace = g_object_ref (workspace);
  ql_analyse_actions_add (self->pages, workspace);
  ql_save_actions_add (self->pages, self->file_banner, workspace);
  ql_open_actions_add (self->file_banner, self->recent_menu, self->pages, workspace);
  ql_references_dialog_add_actions (GTK_WIDGET (self), workspace);
  ql_notices_bind (self->notices, workspace);
  restore_size (self, ql_workspace_get_settings (workspace));
  follow (self, ql_workspace_get_settings (workspace), "changed::board-style",
          G_CALLBACK (apply_board_style));
  apply_board_style (self);

  follow (self, self->pages, "notify::visible-child", G_CALLBACK (on_page_changed));
  follow (self, session, "started", G_CALLBACK (show_play_page));
  on_page_changed (self);
  return self;
}

void
ql_window_open_files (QlWindow *self, GFile *const *files, int n_files)
{
  g_return_if_fail (QL_IS_WINDOW (self));

  ql_open_actions_open_files (self->file_banner, files, n_files);
}
