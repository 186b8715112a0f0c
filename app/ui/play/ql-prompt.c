/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-prompt.h"

#include <glib/gi18n.h>

#include "model/play/ql-guidance.h"
#include "ui/ql-compat.h"

#define N_CHOICES (3 + QL_MAX_DECLARED)

typedef struct
{
  GtkWidget *button;
  QlGameAction action;
} Choice;

struct _QlPrompt
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *colors;
  GtkWidget *take_black;
  GtkWidget *take_white;
  GtkWidget *more;
  GtkWidget *numbers;
  GtkWidget *answers;
  GtkWidget *accept;

  QlSession *session;
  Choice choices[N_CHOICES];
};

G_DEFINE_FINAL_TYPE (QlPrompt, ql_prompt, GTK_TYPE_BOX)

/* The button is about to go, and must not take the focus with it. */
static void
return_focus (QlPrompt *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.focus-board", NULL);
}

static void
on_clicked (QlPrompt *self, GtkWidget *button)
{
  return_focus (self);
  for (int i = 0; i < N_CHOICES; i++)
    if (self->choices[i].button == button)
      ql_session_act (self->session, self->choices[i].action, NULL);
}

static void
on_answer (QlPrompt *self, GtkWidget *button)
{
  return_focus (self);
  ql_seating_answer_draw (ql_session_get_seating (self->session), button == self->accept);
}

/* Enter then takes the hint, as it does on the board. */
static void
show_hint (QlPrompt *self, QlGameAction hint)
{
  for (int i = 0; i < N_CHOICES; i++)
    {
      const Choice *choice = &self->choices[i];

      if (choice->action.kind != hint.kind || choice->action.value != hint.value)
        gtk_widget_remove_css_class (choice->button, "suggested-action");
      else if (!gtk_widget_has_css_class (choice->button, "suggested-action"))
        {
          gtk_widget_add_css_class (choice->button, "suggested-action");
          gtk_widget_grab_focus (choice->button);
        }
    }
}

void
ql_prompt_show (QlPrompt *self, QlSession *session, QlGameAction hint)
{
  const QlOpeningStep *step = ql_session_get_opening_state (session)->step;
  const gboolean asks = ql_session_get_state (session) == QL_SESSION_HUMAN_TO_MOVE;
  const gboolean offers = step->more != NULL && step->more->kind == QL_STEP_OFFER;
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autofree char *text = ql_guidance_describe (session);

  g_set_object (&self->session, session);
  if (had_focus && g_strcmp0 (text, gtk_label_get_text (self->text)) != 0)
    return_focus (self);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text == NULL)
    return;

  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (self->colors, asks && step->kind == QL_STEP_CHOOSE);
  gtk_widget_set_visible (self->more, step->more != NULL);
  /* Translators: buttons: offer ten fifth moves, and add two stones. Both have little room. */
  gtk_button_set_label (GTK_BUTTON (self->more), offers ? _ ("_Offer Ten") : _ ("_Add Two"));
  gtk_widget_set_visible (self->numbers, asks && step->kind == QL_STEP_DECLARE);
  gtk_widget_set_visible (self->answers, ql_game_runner_get_draw_offer (
                                             ql_session_get_runner (session)) == QL_DRAW_OFFERED &&
                                             ql_session_get_lone_human (session) == QL_COLOR_NONE);
  ql_compat_name_buttons (GTK_WIDGET (self));
  show_hint (self, hint);
}

static void
shade (QlMarks *marks, const QlOpeningState *opening, const QlPosition *position)
{
  const int size = ql_position_get_size (position);

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);

      if (ql_opening_state_rules_out (opening, position, point))
        ql_marks_add (marks, &(QlMark){ QL_MARK_SHADE, point, .spoken = _ ("not allowed") });
    }
}

QlMarks *
ql_prompt_dup_marks (QlSession *session)
{
  const QlOpeningState *opening = ql_session_get_opening_state (session);
  QlMarks *marks;

  if (ql_opening_state_is_over (opening))
    return NULL;

  marks = ql_marks_new ();
  if (ql_session_can_play (session))
    shade (marks, opening, ql_session_get_position (session));
  for (int i = 0; i < opening->n_offers; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      /* Translators: for a screen reader, as in "G7, empty, offer 2". */
      g_autofree char *spoken = g_strdup_printf (_ ("offer %d"), i + 1);

      ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, opening->offers[i], .color = QL_COLOR_BLACK,
                                      .text = number, .spoken = spoken });
    }
  return marks;
}

static void
ql_prompt_finalize (GObject *object)
{
  g_clear_object (&QL_PROMPT (object)->session);

  G_OBJECT_CLASS (ql_prompt_parent_class)->finalize (object);
}

static void
ql_prompt_class_init (QlPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_prompt_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, text);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, colors);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, take_black);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, take_white);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, more);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, numbers);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, answers);
  gtk_widget_class_bind_template_child (widget_class, QlPrompt, accept);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ql_prompt_init (QlPrompt *self)
{
  Choice *choice = self->choices;

  gtk_widget_init_template (GTK_WIDGET (self));
  *choice++ = (Choice){ self->take_black, { QL_ACTION_TAKE, QL_COLOR_BLACK } };
  *choice++ = (Choice){ self->take_white, { QL_ACTION_TAKE, QL_COLOR_WHITE } };
  *choice++ = (Choice){ self->more, { QL_ACTION_MORE } };
  for (int count = 1; count <= QL_MAX_DECLARED; count++)
    {
      g_autofree char *label = g_strdup_printf ("%d", count);
      GtkWidget *button = gtk_button_new_with_label (label);

      gtk_widget_set_focus_on_click (button, FALSE);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (GTK_BOX (self->numbers), button);
      *choice++ = (Choice){ button, { QL_ACTION_DECLARE, count } };
    }
}
