/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-advice-card.h"

#include <glib/gi18n.h>

#include "ql-compat.h"
#include "ql-labels.h"

struct _QlAdviceCard
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *insist_button;

  QlCoach *coach;
};

G_DEFINE_FINAL_TYPE (QlAdviceCard, ql_advice_card, GTK_TYPE_BOX)

static void
on_insist (QlAdviceCard *self)
{
  if (ql_coach_get_warning (self->coach) != NULL)
    ql_coach_play (self->coach, ql_coach_get_warning (self->coach)->move);
}

static void
ql_advice_card_finalize (GObject *object)
{
  g_clear_object (&QL_ADVICE_CARD (object)->coach);

  G_OBJECT_CLASS (ql_advice_card_parent_class)->finalize (object);
}

static void
ql_advice_card_class_init (QlAdviceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_advice_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-advice-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlAdviceCard, text);
  gtk_widget_class_bind_template_child (widget_class, QlAdviceCard, insist_button);
  gtk_widget_class_bind_template_callback (widget_class, on_insist);
}

static void
ql_advice_card_init (QlAdviceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_compat_name_buttons (GTK_WIDGET (self));
}

static char *
describe_hint (const QlReason *reason)
{
  g_autofree char *point = ql_label_point (reason->move);
  g_autofree char *words = ql_advice_describe_reason (reason);

  /* Translators: a point and what a move there does, as in "H8: Blocks the open three". */
  return g_strdup_printf (C_ ("hint", "%1$s: %2$s"), point, words);
}

void
ql_advice_card_show (QlAdviceCard *self, QlCoach *coach)
{
  const QlPeril *warning = ql_coach_get_warning (coach);
  const QlReason *reason = ql_coach_get_reason (coach);
  g_autofree char *text = warning != NULL  ? ql_advice_describe_peril (warning)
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
