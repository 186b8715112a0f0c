/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-stone-icon.h"

#include <adwaita.h>

#include "model/base/ql-labels.h"
#include "ui/board/ql-textures.h"
#include "ui/ql-compat.h"

struct _QlStoneIcon
{
  GtkWidget parent_instance;

  QlColor color;
};

G_DEFINE_FINAL_TYPE (QlStoneIcon, ql_stone_icon, GTK_TYPE_WIDGET)

static void
ql_stone_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int diameter = (int) (gtk_widget_get_width (widget) * ql_compat_get_scale (widget));
  const gboolean outlined = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  gtk_snapshot_save (snapshot);
  ql_compat_use_device_pixels (widget, snapshot);
  gtk_snapshot_append_texture (
      snapshot, ql_textures_get_stone (QL_STONE_ICON (widget)->color, diameter, outlined),
      &GRAPHENE_RECT_INIT (0, 0, diameter, diameter));
  gtk_snapshot_restore (snapshot);
}

static void
ql_stone_icon_class_init (QlStoneIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ql_stone_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "stone");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ql_stone_icon_init (QlStoneIcon *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
ql_stone_icon_set_color (QlStoneIcon *self, QlColor color)
{
  g_return_if_fail (QL_IS_STONE_ICON (self));

  if (color == self->color)
    return;
  self->color = color;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  ql_label_color (color), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
