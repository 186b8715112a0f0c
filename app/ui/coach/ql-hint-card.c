/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-hint-card.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/ql-compat.h"

struct _QlHintCard
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *insist_button;

  QlPlayAssistant *coach;
};

G_DEFINE_FINAL_TYPE (QlHintCard, ql_hint_card, GTK_TYPE_BOX)

static void
on_insist (QlHintCard *self)
{
  if (ql_play_assistant_get_warning (self->coach) != NULL)
    ql_play_assistant_play (self->coach, ql_play_assistant_get_warning (self->coach)->move);
}

static void
ql_hint_card_finalize (GObject *object)
{
  g_clear_object (&QL_HINT_CARD (object)->coach);

  G_OBJECT_CLASS (ql_hint_card_parent_class)->finalize (object);
}

static void
ql_hint_card_class_init (QlHintCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_hint_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/coach/ql-hint-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlHintCard, text);
  gtk_widget_class_bind_template_child (widget_class, QlHintCard, insist_button);
  gtk_widget_class_bind_template_callback (widget_class, on_insist);
}

static void
ql_hint_card_init (QlHintCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_compat_name_buttons (GTK_WIDGET (self));
}

static char *
describe_hint (const QlReason *reason)
{
  g_autofree char *point = ql_label_point (reason->move);
  g_autofree char *words = ql_hint_text_describe_reason (reason);

  /* Translators: a point and what a move there does, as in "H8: Blocks the open three". */
  return g_strdup_printf (C_ ("hint", "%1$s: %2$s"), point, words);
}

void
ql_hint_card_show (QlHintCard *self, QlPlayAssistant *coach)
{
  const QlBlunder *warning = ql_play_assistant_get_warning (coach);
  const QlReason *reason = ql_play_assistant_get_reason (coach);
  g_autofree char *text = warning != NULL  ? ql_hint_text_describe_peril (warning)
                          : reason != NULL ? describe_hint (reason)
                                           : g_strdup ("");

  g_set_object (&self->coach, coach);
  if (strcmp (text, gtk_label_get_text (self->text)) == 0)
    return;

  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (self->insist_button, warning != NULL);
  if (warning != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), "peril");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "peril");
  gtk_widget_set_visible (GTK_WIDGET (self), *text != '\0');
  if (*text != '\0')
    ql_compat_announce (GTK_WIDGET (self), text);
}
