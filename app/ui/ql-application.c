/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "ui/ql-compat.h"
#include "ui/ql-window.h"

static const int quit_signals[] = { SIGINT, SIGTERM, SIGHUP };

struct _QlApplication
{
  AdwApplication parent_instance;

  QlWorkspace *workspace;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
  gboolean failed;
};

G_DEFINE_FINAL_TYPE (QlApplication, ql_application, ADW_TYPE_APPLICATION)

/* Unlike g_application_quit(), this lets a file that is being written be finished. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (window != NULL)
    gtk_window_destroy (window);
}

static gboolean
on_quit_signal (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static gboolean
read_color_scheme (GValue *value, GVariant *setting, gpointer data)
{
  const char *name = g_variant_get_string (setting, NULL);

  g_value_set_enum (value, g_str_equal (name, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                           : g_str_equal (name, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                        : ADW_COLOR_SCHEME_DEFAULT);
  return TRUE;
}

static gboolean
open_workspace (QlApplication *self, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);

  ql_registry_load_in_background (registry);
  self->workspace = ql_workspace_new (registry, error);
  if (self->workspace == NULL)
    return FALSE;
  g_settings_bind_with_mapping (ql_workspace_get_settings (self->workspace), "color-scheme",
                                adw_style_manager_get_default (), "color-scheme",
                                G_SETTINGS_BIND_GET, read_color_scheme, NULL, NULL, NULL);
  return TRUE;
}

static void
set_icon (gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  gtk_window_set_default_icon_name (QL_APP_ID);
  gtk_window_set_icon_name (window, QL_APP_ID);
}

/* Under X11 the icon is drawn at several sizes, which can wait until the board has been. */
static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  g_idle_add_once (set_icon, g_object_ref (window));
  return G_SOURCE_REMOVE;
}

static void
ql_application_activate (GApplication *application)
{
  QlApplication *self = QL_APPLICATION (application);
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));
  g_autoptr (GError) error = NULL;

  if (self->workspace == NULL && !open_workspace (self, &error))
    {
      g_printerr ("%s: %s\n", g_get_prgname (), error->message);
      self->failed = TRUE;
      return;
    }
  if (window == NULL)
    {
      window = GTK_WINDOW (ql_window_new (GTK_APPLICATION (self), self->workspace));
      gtk_widget_add_tick_callback (GTK_WIDGET (window), on_first_frame, NULL, NULL);
    }
  gtk_window_present (window);
}

static void
ql_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GtkWindow *window;

  g_application_activate (application);
  window = gtk_application_get_active_window (GTK_APPLICATION (application));
  if (window != NULL)
    ql_window_open_files (QL_WINDOW (window), files, n_files);
}

static void
look_up_an_icon (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task,
                         gtk_icon_theme_lookup_icon (icons, QL_APP_ID "-symbolic", NULL, 16, 1,
                                                     GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD),
                         g_object_unref);
}

/* Adding the application's own icons has made GTK forget the icon theme, and the first look-up
 * reads it again. The first SVG icon then loads a library. That is a tenth of the start, and can go
 * on while the window is being made. */
static void
load_icon_theme (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, look_up_an_icon);
}

static void
ql_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit } };
  QlApplication *self = QL_APPLICATION (application);

  ql_compat_init_early ();
  G_APPLICATION_CLASS (ql_application_parent_class)->startup (application);
  load_icon_theme ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);
}

static void
ql_application_shutdown (GApplication *application)
{
  QlApplication *self = QL_APPLICATION (application);
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (window != NULL)
    gtk_window_destroy (window);
  if (self->workspace != NULL)
    {
      g_settings_unbind (adw_style_manager_get_default (), "color-scheme");
      ql_workspace_flush (self->workspace);
      g_clear_object (&self->workspace);
    }
  /* Not before now, so that a second signal cannot cut the saving short. */
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (ql_application_parent_class)->shutdown (application);
}

static int
ql_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("quinline %s\n", QL_VERSION);
  return EXIT_SUCCESS;
}

static void
ql_application_class_init (QlApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = ql_application_activate;
  application_class->open = ql_application_open;
  application_class->startup = ql_application_startup;
  application_class->shutdown = ql_application_shutdown;
  application_class->handle_local_options = ql_application_handle_local_options;
}

static void
ql_application_init (QlApplication *self)
{
  g_set_application_name ("Quinline");
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE]"));
  g_application_set_option_context_summary (G_APPLICATION (self), _ ("Play five in a row"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

QlApplication *
ql_application_new (void)
{
  return g_object_new (QL_TYPE_APPLICATION, "application-id", QL_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

int
ql_application_run (QlApplication *self, int argc, char **argv)
{
  const int status = g_application_run (G_APPLICATION (self), argc, argv);

  return self->failed ? EXIT_FAILURE : status;
}
