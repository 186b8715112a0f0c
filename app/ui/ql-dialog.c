/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-dialog.h"

#include <glib/gi18n.h>

#include "ui/ql-compat.h"

static void ql_dialog_buildable_init (GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE (QlDialog,
                         ql_dialog,
                         QL_TYPE_DIALOG_BASE,
                         G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, ql_dialog_buildable_init))

#if ADW_CHECK_VERSION(1, 5, 0)

static void
install_size_properties (GObjectClass *object_class)
{
}

static void
ql_dialog_init (QlDialog *self)
{
  adw_dialog_set_child (ADW_DIALOG (self), adw_toolbar_view_new ());
}

static void
add (gpointer dialog, GtkWidget *child, gboolean is_bar)
{
  AdwToolbarView *view = ADW_TOOLBAR_VIEW (adw_dialog_get_child (dialog));

  (is_bar ? adw_toolbar_view_add_top_bar : adw_toolbar_view_set_content) (view, child);
}

/* If the window is resized while a dialog fades away, libadwaita 1.10 lets go of that dialog in the
 * middle of laying it out. */
static void
keep_until_idle (GtkWidget *dialog, gpointer data)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
present (GtkWidget *dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (keep_until_idle), NULL);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
ql_dialog_close (gpointer dialog)
{
  /* A second click may come while it is sliding away. */
  GtkRoot *root = gtk_widget_get_root (dialog);

  if (root != NULL && ql_dialog_find (GTK_WINDOW (root)) == dialog)
    adw_dialog_close (dialog);
}

GtkWidget *
ql_dialog_find (GtkWindow *window)
{
  g_autoptr (GtkWidget) dialog = NULL;

  g_object_get (window, "visible-dialog", &dialog, NULL);
  return dialog;
}

void
ql_dialog_add_response (gpointer alert,
                        const char *id,
                        const char *label,
                        AdwResponseAppearance look)
{
  adw_alert_dialog_add_response (alert, id, label);
  adw_alert_dialog_set_response_appearance (alert, id, look);
}

gboolean
ql_dialog_take_focus (GtkWindow *window)
{
  GtkWidget *dialog = ql_dialog_find (window);

  /* One that is still opening will take it by itself. */
  if (dialog != NULL && gtk_widget_get_mapped (adw_dialog_get_child (ADW_DIALOG (dialog))))
    gtk_widget_grab_focus (dialog);
  return dialog != NULL;
}

#else

static void
set_size_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (object, id == 1 ? "default-width" : "default-height", value);
}

static void
install_size_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = set_size_property;
  g_object_class_install_property (
      object_class, 1, g_param_spec_int ("content-width", NULL, NULL, -1, G_MAXINT, -1, flags));
  g_object_class_install_property (
      object_class, 2, g_param_spec_int ("content-height", NULL, NULL, -1, G_MAXINT, -1, flags));
}

static void
ql_dialog_init (QlDialog *self)
{
  adw_window_set_content (ADW_WINDOW (self), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
}

static void
add (gpointer dialog, GtkWidget *child, gboolean is_bar)
{
  gtk_widget_set_vexpand (child, !is_bar);
  gtk_box_append (GTK_BOX (adw_window_get_content (dialog)), child);
}

static void
present (GtkWidget *dialog, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  g_object_set (dialog, "default-width", MIN (width, gtk_widget_get_width (window)),
                "default-height", MIN (height, gtk_widget_get_height (window)), "transient-for",
                window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  ql_compat_name_buttons (dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ql_dialog_close (gpointer dialog)
{
  gtk_window_close (dialog);
}

GtkWidget *
ql_dialog_find (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *top = window;

  /* The newest come first. */
  for (const GList *item = g_list_last (windows); item != NULL; item = item->prev)
    if (gtk_widget_get_visible (item->data) && gtk_window_get_transient_for (item->data) == top)
      top = item->data;
  return top != window ? GTK_WIDGET (top) : NULL;
}

void
ql_dialog_add_response (gpointer alert,
                        const char *id,
                        const char *label,
                        AdwResponseAppearance look)
{
  adw_message_dialog_add_response (alert, id, label);
  adw_message_dialog_set_response_appearance (alert, id, look);
}

gboolean
ql_dialog_take_focus (GtkWindow *window)
{
  return FALSE;
}

#endif

static void
add_child (GtkBuildable *dialog, GtkBuilder *builder, GObject *child, const char *type)
{
  add (dialog, GTK_WIDGET (child), g_strcmp0 (type, "top") == 0);
}

static void
ql_dialog_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
on_close (GtkWidget *dialog, const char *name, GVariant *parameter)
{
  ql_dialog_close (dialog);
}

static void
ql_dialog_class_init (QlDialogClass *klass)
{
  install_size_properties (G_OBJECT_CLASS (klass));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "dialog.close", NULL, on_close);
}

GtkWidget *
ql_dialog_new (const char *title, int width, int height, GtkWidget *content)
{
  GtkWidget *self = g_object_new (QL_TYPE_DIALOG, "title", title, "content-width", width,
                                  "content-height", height, NULL);

  add (self, adw_header_bar_new (), TRUE);
  add (self, content, FALSE);
  return self;
}

GtkWidget *
ql_dialog_new_alert (const char *heading, const char *body)
{
  GtkWidget *self = g_object_new (QL_TYPE_ALERT_BASE, "heading", heading, "body", body,
                                  "close-response", "cancel", NULL);

  ql_dialog_add_response (self, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  g_object_set (self, "default-response", "cancel", NULL);
  return self;
}

static gboolean
on_close_key (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  ql_dialog_close (dialog);
  return TRUE;
}

void
ql_dialog_present (GtkWidget *dialog, gpointer parent)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                        gtk_callback_action_new (on_close_key, NULL, NULL)));
  gtk_widget_add_controller (dialog, keys);
  present (dialog, parent);
}
