/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-banner.h"

#include "ui/ql-compat.h"

struct _QlBanner
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkOrientable *buttons;
  GtkButton *button;
  GtkButton *other_button;
  GtkWidget *dismiss_button;
};

G_DEFINE_FINAL_TYPE (QlBanner, ql_banner, ADW_TYPE_BIN)

static void
ql_banner_class_init (QlBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/quinline/Quinline/ql-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, QlBanner, revealer);
  gtk_widget_class_bind_template_child (widget_class, QlBanner, label);
  gtk_widget_class_bind_template_child (widget_class, QlBanner, buttons);
  gtk_widget_class_bind_template_child (widget_class, QlBanner, button);
  gtk_widget_class_bind_template_child (widget_class, QlBanner, other_button);
  gtk_widget_class_bind_template_child (widget_class, QlBanner, dismiss_button);
}

static void
ql_banner_init (QlBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_banner_set_dismiss_action (QlBanner *self, const char *action)
{
  g_return_if_fail (QL_IS_BANNER (self));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->dismiss_button), action);
  gtk_widget_set_visible (self->dismiss_button, TRUE);
}

void
ql_banner_add_button (QlBanner *self, const char *button, const char *action)
{
  g_object_set (self->other_button, "label", button, "action-name", action, "visible", TRUE, NULL);
  ql_compat_name_buttons (GTK_WIDGET (self->other_button));
}

void
ql_banner_stack_buttons (QlBanner *self, gboolean stacked)
{
  gtk_orientable_set_orientation (self->buttons,
                                  stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

void
ql_banner_show (QlBanner *self, const char *message, const char *button, const char *action)
{
  ql_compat_set_paragraph (self->label, message);
  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);
  if (button != NULL)
    gtk_button_set_label (self->button, button);
  ql_compat_name_buttons (GTK_WIDGET (self->button));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
}

void
ql_banner_hide (QlBanner *self)
{
  g_return_if_fail (QL_IS_BANNER (self));

  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}
