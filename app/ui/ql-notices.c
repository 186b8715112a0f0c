/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-notices.h"

#include <glib/gi18n.h>

#include "ui/ql-banner.h"
#include "ui/ql-compat.h"

#define DECLINED_KEY "declined-restore-count"

struct _QlNotices
{
  GtkBox parent_instance;

  QlBanner *message_banner;
  QlBanner *restore_banner;

  QlWorkspace *workspace;
  GSimpleAction *restore;
  GQueue messages; /* not yet dismissed; the first is on show */
};

G_DEFINE_FINAL_TYPE (QlNotices, ql_notices, GTK_TYPE_BOX)

static void
show_first_message (QlNotices *self)
{
  if (g_queue_is_empty (&self->messages))
    ql_banner_hide (self->message_banner);
  else
    ql_banner_show (self->message_banner, g_queue_peek_head (&self->messages), NULL, NULL);
}

static guint
count_missing (QlNotices *self)
{
  return ql_library_get_n_restorable (ql_workspace_get_library (self->workspace));
}

/* A declined offer returns only when the number of missing games changes. */
static void
offer_restoring (QlNotices *self)
{
  const guint n = count_missing (self);
  g_autofree char *message =
      g_strdup_printf (ngettext ("%u saved game is missing from the list, but has a backup",
                                 "%u saved games are missing from the list, but have backups", n),
                       n);

  g_simple_action_set_enabled (self->restore,
                               ql_library_can_restore (ql_workspace_get_library (self->workspace)));
  if (n > 0 && n != g_settings_get_uint (ql_workspace_get_settings (self->workspace), DECLINED_KEY))
    ql_banner_show (self->restore_banner, message, _ ("Rest_ore"), "notices.restore");
  else
    ql_banner_hide (self->restore_banner);
}

static void
on_dismiss (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_free (g_queue_pop_head (&QL_NOTICES (widget)->messages));
  show_first_message (QL_NOTICES (widget));
}

static void
on_decline (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlNotices *self = QL_NOTICES (widget);

  g_settings_set_uint (ql_workspace_get_settings (self->workspace), DECLINED_KEY,
                       count_missing (self));
  ql_banner_hide (self->restore_banner);
}

static void
on_restore (QlNotices *self)
{
  g_settings_reset (ql_workspace_get_settings (self->workspace), DECLINED_KEY);
  ql_library_restore (ql_workspace_get_library (self->workspace));
}

static void
ql_notices_finalize (GObject *object)
{
  QlNotices *self = QL_NOTICES (object);

  g_queue_clear_full (&self->messages, g_free);
  g_clear_object (&self->restore);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (ql_notices_parent_class)->finalize (object);
}

static void
ql_notices_class_init (QlNoticesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_notices_finalize;
  gtk_widget_class_install_action (widget_class, "banner.dismiss", NULL, on_dismiss);
  gtk_widget_class_install_action (widget_class, "banner.decline", NULL, on_decline);
}

static QlBanner *
add_banner (QlNotices *self, const char *dismiss_action)
{
  QlBanner *banner = g_object_new (QL_TYPE_BANNER, NULL);

  ql_banner_set_dismiss_action (banner, dismiss_action);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (banner));
  return banner;
}

static void
ql_notices_init (QlNotices *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->message_banner = add_banner (self, "banner.dismiss");
  self->restore_banner = add_banner (self, "banner.decline");
  self->restore = g_simple_action_new ("restore", NULL);
  g_signal_connect_object (self->restore, "activate", G_CALLBACK (on_restore), self,
                           G_CONNECT_SWAPPED);
}

void
ql_notices_bind (QlNotices *self, QlWorkspace *workspace)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->workspace = g_object_ref (workspace);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->restore));
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "notices",
                                  G_ACTION_GROUP (actions));
  g_signal_connect_object (workspace, "notice", G_CALLBACK (ql_notices_add), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ql_workspace_get_library (workspace), "notify::n-restorable",
                           G_CALLBACK (offer_restoring), self, G_CONNECT_SWAPPED);
  offer_restoring (self);
}

void
ql_notices_add (QlNotices *self, const char *message)
{
  g_return_if_fail (QL_IS_NOTICES (self));

  if (g_queue_find_custom (&self->messages, message, (GCompareFunc) strcmp) != NULL)
    return;
  g_queue_push_tail (&self->messages, g_strdup (message));
  show_first_message (self);
  ql_compat_announce (GTK_WIDGET (self), message);
}
