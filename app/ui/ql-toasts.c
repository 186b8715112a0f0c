/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-toasts.h"

#include "ui/ql-compat.h"

#define KEY "ql-toast"

static GObject *
get_overlay (GtkWidget *widget)
{
  return G_OBJECT (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY));
}

static void
on_dismissed (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, KEY) == toast)
    g_object_set_data (overlay, KEY, NULL);
}

void
ql_toasts_dismiss (GtkWidget *widget)
{
  GObject *overlay = get_overlay (widget);
  g_autoptr (AdwToast) toast = overlay != NULL ? g_object_steal_data (overlay, KEY) : NULL;

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

void
ql_toasts_show (GtkWidget *widget, const char *message, const char *button, const char *action)
{
  GObject *overlay = get_overlay (widget);
  AdwToast *toast;

  /* The window may have been closed meanwhile. */
  if (overlay == NULL)
    return;
  ql_toasts_dismiss (widget);
  toast = ql_compat_new_toast (message);
  adw_toast_set_button_label (toast, button);
  adw_toast_set_action_name (toast, action);
  g_object_set_data_full (overlay, KEY, g_object_ref (toast), g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  ql_compat_name_buttons (GTK_WIDGET (overlay));
  ql_compat_announce (widget, message);
}
