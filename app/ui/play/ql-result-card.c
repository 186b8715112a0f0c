/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-result-card.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-rating-tracker.h"
#include "model/roster/ql-ladder.h"

struct _QlResultCard
{
  GtkBox parent_instance;

  GtkLabel *decision;
  GtkLabel *feat;
  GtkLabel *change;
  GtkWidget *next_opponent_button;
  GtkLabel *next;
};

G_DEFINE_FINAL_TYPE (QlResultCard, ql_result_card, GTK_TYPE_BOX)

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
ql_result_card_show (QlResultCard *self, QlSession *session, const QlGameSummary *summary)
{
  g_autoptr (QlPlayerSpec) next = ql_rating_tracker_pick_next (session);

  show_text (self->decision, summary->decision);
  show_text (self->feat, summary->feat);
  show_text (self->change, summary->change);
  gtk_widget_set_visible (self->next_opponent_button, next != NULL);
  if (next != NULL)
    {
      g_autofree char *name =
          ql_isolate_text (ql_ladder_get_name (ql_session_get_roster (session), next));
      g_autofree char *text = g_strdup_printf (_ ("Next Opponent: %s"), name);

      gtk_label_set_text (self->next, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_opponent_button),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    }
}

static void
ql_result_card_class_init (QlResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlResultCard, decision);
  gtk_widget_class_bind_template_child (widget_class, QlResultCard, feat);
  gtk_widget_class_bind_template_child (widget_class, QlResultCard, change);
  gtk_widget_class_bind_template_child (widget_class, QlResultCard, next_opponent_button);
  gtk_widget_class_bind_template_child (widget_class, QlResultCard, next);
}

static void
ql_result_card_init (QlResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
