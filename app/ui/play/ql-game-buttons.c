/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-game-buttons.h"

#include "model/play/ql-rating-tracker.h"
#include "ui/ql-lazy-menu.h"
#include "ui/ql-style.h"

struct _QlGameButtons
{
  GtkBox parent_instance;

  GtkWidget *hint_button;
  GtkWidget *hint_spinner;
  GtkWidget *pause_button;
  GtkWidget *resume_button;
  GtkWidget *play_from_here_button;
  GtkWidget *rematch_button;
  GtkWidget *analyse_button;
  GtkWidget *review_button;
  GtkMenuButton *more_button;
  GMenuModel *game_menu;
};

G_DEFINE_FINAL_TYPE (QlGameButtons, ql_game_buttons, GTK_TYPE_BOX)

static const GtkWidget *
choose_main_button (QlGameButtons *self, QlSession *session)
{
  switch (ql_session_get_state (session))
    {
    case QL_SESSION_OVER:
      return self->rematch_button;
    case QL_SESSION_LOOKING_BACK:
      return self->play_from_here_button;
    case QL_SESSION_PAUSED:
      return self->resume_button;
    default:
      return ql_seating_get_people (ql_session_get_seating (session)) == 0 ? self->pause_button
                                                                           : self->hint_button;
    }
}

static void
focus_board (GtkWidget *self)
{
  gtk_widget_activate_action (self, "play.focus-board", NULL);
}

void
ql_game_buttons_show (QlGameButtons *self, QlSession *session, gboolean is_hint_pending)
{
  GtkWidget *const buttons[] = { self->hint_button, self->pause_button, self->resume_button,
                                 self->play_from_here_button, self->rematch_button };
  const GtkWidget *chosen = choose_main_button (self, session);
  const gboolean is_over = ql_session_get_state (session) == QL_SESSION_OVER;
  g_autoptr (QlPlayerSpec) next = ql_rating_tracker_pick_next (session);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      if (buttons[i] != chosen && gtk_widget_is_focus (buttons[i]))
        focus_board (GTK_WIDGET (self));
      gtk_widget_set_visible (buttons[i], buttons[i] == chosen);
    }
  ql_style_set (self->rematch_button, "suggested-action", next == NULL);
  gtk_widget_set_visible (self->hint_spinner, is_hint_pending);
  gtk_widget_set_visible (self->analyse_button, !is_over);
  gtk_widget_set_visible (self->review_button, is_over);
}

static void
ql_game_buttons_class_init (QlGameButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-game-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, hint_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, hint_spinner);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, pause_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, resume_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, play_from_here_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, analyse_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, review_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, more_button);
  gtk_widget_class_bind_template_child (widget_class, QlGameButtons, game_menu);
}

static void
ql_game_buttons_init (QlGameButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_lazy_menu_attach (self->more_button, self->game_menu, G_CALLBACK (focus_board), self);
}
