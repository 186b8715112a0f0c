/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-banner.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/ql-compat.h"

#define DETAILS_HEIGHT 160

struct _QlBanner
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkBox *notice;
  GtkLabel *label;
  GtkOrientable *buttons;
  GtkButton *button;
  GtkButton *other_button;
  GtkWidget *dismiss_button;
  GtkWidget *expander; /* these two are made for the first message with details */
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (QlBanner, ql_banner, ADW_TYPE_BIN)

static void
ql_banner_class_init (QlBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/quinline/Quinline/ql-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, QlBanner, revealer);
  gtk_widget_class_bind_template_child (widget_class, QlBanner, notice);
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

static void
add_expander (QlBanner *self)
{
  self->details = g_object_new (GTK_TYPE_LABEL, "selectable", TRUE, "xalign", 0.0, "yalign", 0.0,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                (const char *[]){ "monospace", NULL }, NULL);
  self->expander = gtk_expander_new (_ ("Details"));
  gtk_expander_set_child (GTK_EXPANDER (self->expander),
                          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->details,
                                        "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
                                        DETAILS_HEIGHT, NULL));
  gtk_box_append (self->notice, self->expander);
}

static void
show_details (QlBanner *self, const char *details)
{
  if (details != NULL && self->expander == NULL)
    add_expander (self);
  if (details != NULL && !g_str_equal (details, gtk_label_get_text (self->details)))
    gtk_label_set_text (self->details, details);
  if (self->expander != NULL)
    gtk_widget_set_visible (self->expander, details != NULL);
}

void
ql_banner_show (QlBanner *self, const char *message, const char *button, const char *action)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_autofree char *summary = ql_label_summarize (valid);

  ql_compat_set_paragraph (self->label, summary);
  show_details (self, ql_label_get_details (valid));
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

gboolean
ql_banner_is_offering (QlBanner *self, const char *action)
{
  return g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self->button)), action) == 0;
}
