/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-toasts.h"

#include "model/base/ql-labels.h"
#include "ui/ql-compat.h"

#define KEY "ql-toast"
/* How long a toast with a button stays. */
#define OFFER_SECONDS 10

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

/* (nullable): the toast on show, if its action is @action, which may be NULL. */
static AdwToast *
find_toast (GObject *overlay, const char *action)
{
  AdwToast *toast = overlay != NULL ? g_object_get_data (overlay, KEY) : NULL;

  return toast != NULL && g_strcmp0 (adw_toast_get_action_name (toast), action) == 0 ? toast : NULL;
}

gboolean
ql_toasts_is_offering (GtkWidget *widget, const char *action)
{
  return find_toast (get_overlay (widget), action) != NULL;
}

static AdwToast *
replace_toast (GObject *overlay, const char *action)
{
  /* A title of our own is not markup, and wraps. */
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "heading", NULL }, NULL);
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "custom-title", title, "action-name", action, NULL);

  if (action != NULL)
    adw_toast_set_timeout (toast, OFFER_SECONDS);
  ql_toasts_dismiss (GTK_WIDGET (overlay));
  g_object_set_data_full (overlay, KEY, toast, g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  return toast;
}

void
ql_toasts_show (GtkWidget *widget, const char *message, const char *button, const char *action)
{
  GObject *overlay = get_overlay (widget);
  /* Under a held key the toast stays where it is, and adding it again starts its time afresh. */
  AdwToast *toast = find_toast (overlay, action);
  g_autofree char *summary = ql_label_summarize (message);

  /* The window may have been closed meanwhile. */
  if (overlay == NULL)
    return;
  if (toast == NULL)
    toast = replace_toast (overlay, action);
  ql_compat_set_paragraph (GTK_LABEL (adw_toast_get_custom_title (toast)), summary);
  adw_toast_set_button_label (toast, button);
  ql_compat_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (toast));
  ql_compat_announce (widget, summary);
}
