/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-hint-card.h"

#include "ui/ql-compat.h"
#include "ui/ql-style.h"

struct _QlHintCard
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *insist_button;

  QlPlayAssistant *assistant;
};

G_DEFINE_FINAL_TYPE (QlHintCard, ql_hint_card, GTK_TYPE_BOX)

static void
on_insist (QlHintCard *self)
{
  if (ql_play_assistant_get_warning (self->assistant) != NULL)
    ql_play_assistant_play (self->assistant, ql_play_assistant_get_warning (self->assistant)->move);
}

static void
ql_hint_card_finalize (GObject *object)
{
  g_clear_object (&QL_HINT_CARD (object)->assistant);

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

void
ql_hint_card_show (QlHintCard *self, QlPlayAssistant *assistant)
{
  const QlBlunder *warning = ql_play_assistant_get_warning (assistant);
  const QlMoveExplanation *explanation = ql_play_assistant_get_explanation (assistant);
  g_autofree char *text = warning != NULL       ? ql_hint_text_describe_blunder (warning)
                          : explanation != NULL ? ql_hint_text_describe_hint (explanation)
                                                : g_strdup ("");

  g_set_object (&self->assistant, assistant);
  if (strcmp (text, gtk_label_get_text (self->text)) == 0)
    return;

  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (self->insist_button, warning != NULL);
  ql_style_set (GTK_WIDGET (self), "blunder", warning != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), *text != '\0');
  if (*text != '\0')
    ql_compat_announce (GTK_WIDGET (self), text);
}
