/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-hint-card.h"

#include <glib/gi18n.h>

#include "ui/ql-compat.h"
#include "ui/ql-style.h"

struct _QlHintCard
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *insist_button;
  GtkWidget *back_button;
  GtkButton *more_button;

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
  gtk_widget_class_bind_template_child (widget_class, QlHintCard, back_button);
  gtk_widget_class_bind_template_child (widget_class, QlHintCard, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_insist);
}

static void
ql_hint_card_init (QlHintCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A button that goes hands the focus to the board. */
static void
show_button (GtkWidget *button, gboolean visible)
{
  if (!visible && gtk_widget_has_focus (button))
    gtk_widget_activate_action (button, "play.focus-board", NULL);
  gtk_widget_set_visible (button, visible);
}

void
ql_hint_card_show (QlHintCard *self, QlPlayAssistant *assistant)
{
  const QlBlunder *warning = ql_play_assistant_get_warning (assistant);
  QlHintSearch *hints = ql_play_assistant_get_hints (assistant);
  const QlHint *hint = warning == NULL ? ql_hint_search_get_hint (hints) : NULL;
  const QlHintStep step = ql_hint_search_get_step (hints);
  const gboolean is_lost = hint != NULL && hint->state == QL_HINT_LOST;
  const gboolean goes_back = is_lost && ql_hint_search_can_go_back (hints);
  g_autofree char *text = warning != NULL ? ql_hint_text_describe_blunder (warning)
                          : hint != NULL  ? ql_hint_steps_describe (hint, step)
                                          : g_strdup ("");

  g_set_object (&self->assistant, assistant);
  if (strcmp (text, gtk_label_get_text (self->text)) == 0)
    return;

  gtk_label_set_text (self->text, text);
  show_button (self->insist_button, warning != NULL);
  show_button (self->back_button, goes_back);
  show_button (GTK_WIDGET (self->more_button),
               hint != NULL && step != QL_HINT_STEP_MOVE && !goes_back);
  if (hint != NULL)
    gtk_button_set_label (
        self->more_button,
        ql_hint_steps_get_next (hint, step) == QL_HINT_STEP_AREA ? _ ("Where?") : _ ("Show Move"));
  ql_compat_name_buttons (GTK_WIDGET (self));
  ql_style_set (GTK_WIDGET (self), "blunder", warning != NULL || is_lost);
  gtk_widget_set_visible (GTK_WIDGET (self), *text != '\0');
  if (*text != '\0')
    ql_compat_announce (GTK_WIDGET (self), text);
}
