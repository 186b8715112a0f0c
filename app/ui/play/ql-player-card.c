/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-player-card.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-challenge.h"
#include "model/play/ql-series.h"
#include "model/play/ql-session-labels.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/play/ql-clock-face.h"
#include "ui/play/ql-player-button.h"

struct _QlPlayerCard
{
  GtkBox parent_instance;

  QlStoneIcon *stone;
  QlPlayerButton *player_button;
  GtkWidget *thinking;
  GtkLabel *depth;
  GtkLabel *nodes;
  GtkWidget *spinner;
  GtkLabel *badge;
  QlClockFace *clock;

  QlSession *session;
  QlColor color;
};

G_DEFINE_FINAL_TYPE (QlPlayerCard, ql_player_card, GTK_TYPE_BOX)

static void
on_chosen (QlPlayerCard *self, const QlPlayerSpec *player)
{
  GSettings *settings = ql_roster_get_settings (ql_session_get_roster (self->session));

  if (ql_session_get_lone_human (self->session) == ql_color_opponent (self->color) &&
      !ql_player_spec_is_human (player))
    ql_setup_save_opponent (settings, player);
  ql_session_set_player (self->session, self->color, player);
}

static void
on_named (QlPlayerCard *self, const char *name)
{
  ql_session_name_person (self->session, self->color, name);
}

static void
on_closed (GtkWidget *self)
{
  gtk_widget_activate_action (self, "play.focus-board", NULL);
}

/* No score and no move: a plain game gives no help away. */
static void
show_progress (QlPlayerCard *self, const QlResult *progress)
{
  g_autofree char *depth = NULL;
  g_autofree char *nodes = NULL;

  if (progress != NULL)
    {
      /* Translators: how many moves ahead an engine has looked. */
      depth = g_strdup_printf (_ ("Depth %d"), ql_result_get_depth (progress));
      nodes = ql_label_nodes (ql_result_get_nodes (progress));
    }
  gtk_label_set_text (self->depth, depth != NULL ? depth : "");
  gtk_label_set_text (self->nodes, nodes != NULL ? nodes : "");
}

static void
show_activity (QlPlayerCard *self)
{
  const QlSessionState state = ql_session_get_state (self->session);
  const QlOutcome victory = self->color == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
  const gboolean won =
      ql_game_state_get_verdict (ql_session_get_game (self->session)).outcome == victory;
  const gboolean has_turn = ql_session_get_actor (self->session) == self->color;
  /* An engine goes on thinking while an earlier position is in view. */
  QlGameRunner *runner = ql_session_get_runner (self->session);
  const QlGameState *game = ql_session_get_game (self->session);
  const QlSeatId seat = ql_game_state_get_seat (game, self->color);
  const gboolean thinks =
      ql_game_runner_is_waiting (runner) && ql_game_state_get_actor (game) == seat &&
      !(ql_seating_get_people (ql_session_get_seating (self->session)) & QL_SEAT_BIT (seat));
  /* A clock shows whose turn it is, and leaves no room for the spinner. */
  const gboolean is_timed =
      ql_clock_get_control (ql_game_runner_get_clock (ql_session_get_runner (self->session)))
          .kind != QL_CLOCK_NONE;

  ql_clock_face_show (self->clock, self->session, self->color);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), is_timed && !won);
  gtk_widget_set_visible (self->spinner, !is_timed);
  gtk_widget_set_visible (self->thinking, thinks);
  show_progress (self, thinks ? ql_game_runner_get_progress (runner) : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->badge),
                          won || (has_turn && !is_timed && state == QL_SESSION_HUMAN_TO_MOVE));
  gtk_label_set_text (self->badge, won ? _ ("Winner") : _ ("To move"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->badge),
                              (const char *[]){ "badge", won ? "winner" : NULL, NULL });
}

static void
ql_player_card_finalize (GObject *object)
{
  g_clear_object (&QL_PLAYER_CARD (object)->session);

  G_OBJECT_CLASS (ql_player_card_parent_class)->finalize (object);
}

static void
ql_player_card_class_init (QlPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_player_card_finalize;

  g_type_ensure (QL_TYPE_CLOCK_FACE);
  g_type_ensure (QL_TYPE_PLAYER_BUTTON);
  g_type_ensure (QL_TYPE_STONE_ICON);
  gtk_widget_class_set_css_name (widget_class, "playercard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, stone);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, player_button);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, thinking);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, depth);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, nodes);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, badge);
  gtk_widget_class_bind_template_child (widget_class, QlPlayerCard, clock);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
}

static void
ql_player_card_init (QlPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_player_card_show (QlPlayerCard *self, QlSession *session, QlColor color)
{
  const QlPosition *position = ql_session_get_position (session);
  g_autofree char *name = ql_label_player (session, color);

  g_set_object (&self->session, session);
  self->color = color;
  ql_stone_icon_set_color (self->stone, color);
  ql_player_button_set_game (self->player_button, ql_session_get_roster (session),
                             ql_position_get_rule (position), ql_position_get_size (position));
  ql_player_button_show (self->player_button, ql_session_get_player (session, color), name);
  if (color == QL_COLOR_BLACK && ql_challenge_find_on_board (session).engine_id != NULL)
    ql_player_button_show_caption (self->player_button, _ ("Last Challenge"));
  if (ql_session_has_two_people (session))
    {
      const char *given = ql_series_get_name (ql_session_get_game (session), color);
      g_autofree char *wins = ql_label_wins (session, color);

      ql_player_button_show_person (self->player_button, given != NULL ? given : "", wins);
    }
  show_activity (self);
}

void
ql_player_card_popup (QlPlayerCard *self)
{
  g_return_if_fail (QL_IS_PLAYER_CARD (self));

  ql_player_button_popup (self->player_button);
}
