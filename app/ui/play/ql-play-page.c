/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-play-page.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-opening-names.h"
#include "model/play/ql-challenge.h"
#include "model/play/ql-first-start.h"
#include "model/play/ql-guidance.h"
#include "model/play/ql-session-labels.h"
#include "ui/coach/ql-hint-card.h"
#include "ui/play/ql-game-buttons.h"
#include "ui/play/ql-move-list-view.h"
#include "ui/play/ql-narrator.h"
#include "ui/play/ql-play-actions.h"
#include "ui/play/ql-player-card.h"
#include "ui/play/ql-prompt.h"
#include "ui/play/ql-result-card.h"
#include "ui/ql-banner.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-style.h"
#include "ui/ql-toasts.h"

struct _QlPlayPage
{
  QlBoardPage parent_instance;

  QlBanner *stall_banner;
  QlPrompt *prompt;
  AdwBin *moment; /* the card of the first start or of the end of a game, made when it is due */
  QlHintCard *hint_card;
  GtkLabel *caption;
  QlGameButtons *buttons;
  GtkWidget *moves_card;

  /* When wide */
  GtkWidget *players_card;
  QlPlayerCard *black_card;
  QlPlayerCard *white_card;
  QlMoveListView *move_list;

  /* When narrow */
  QlPlayerCard *far_card;
  QlPlayerCard *near_card;
  QlMoveListView *popover_move_list;

  QlSession *session;
  QlPlayAssistant *assistant;
  QlHintSearch *hints; /* the assistant's */
  QlNarrator *narrator;
  /* Settled when a game starts: the cards must not trade places under an open list of players. */
  gboolean opener_is_near;
  QlPoint hint; /* as last shown */
};

G_DEFINE_FINAL_TYPE (QlPlayPage, ql_play_page, QL_TYPE_BOARD_PAGE)

static void
show_toast (QlPlayPage *self, const char *message)
{
  ql_toasts_show (GTK_WIDGET (self), message, NULL, NULL);
}

/* The person's colour against an engine, or else the opener's. */
static QlColor
get_own_color (QlPlayPage *self)
{
  const QlColor human = ql_session_get_lone_human (self->session);

  return human != QL_COLOR_NONE
             ? human
             : ql_game_state_get_color (ql_session_get_game (self->session), QL_SEAT_FIRST);
}

/* The colour below the board. */
static QlColor
get_near_color (QlPlayPage *self)
{
  const QlColor opener =
      ql_game_state_get_color (ql_session_get_game (self->session), QL_SEAT_FIRST);

  return self->opener_is_near ? opener : ql_color_opponent (opener);
}

static void
update_cards (QlPlayPage *self)
{
  ql_player_card_show (self->black_card, self->session, QL_COLOR_BLACK);
  ql_player_card_show (self->white_card, self->session, QL_COLOR_WHITE);
  ql_player_card_show (self->near_card, self->session, get_near_color (self));
  ql_player_card_show (self->far_card, self->session, ql_color_opponent (get_near_color (self)));
}

static void
update_heading (QlPlayPage *self)
{
  const QlPosition *position = ql_session_get_position (self->session);
  const char *ending =
      ql_session_get_state (self->session) == QL_SESSION_OVER
          ? ql_label_ending (ql_game_state_get_verdict (ql_session_get_game (self->session)),
                             position)
          : "";
  g_autofree char *status = ql_label_status (self->session);
  g_autofree char *board =
      ql_label_conditions (position, ql_session_get_opening_state (self->session)->rule);

  ql_board_page_set_heading (self, status, *ending != '\0' ? ending : board);
}

/* Where room is scarce, a prompt or a card takes the place of what can wait. */
static void
make_room (QlPlayPage *self)
{
  const QlLayoutShape shape = ql_board_page_get_shape (self);
  const gboolean is_wide = shape == QL_LAYOUT_WIDE;
  const gboolean has_room = is_wide || !gtk_widget_get_visible (GTK_WIDGET (self->prompt));
  const gboolean has_hint_card = gtk_widget_get_visible (GTK_WIDGET (self->hint_card));
  const gboolean has_moment = gtk_widget_get_visible (GTK_WIDGET (self->moment));
  const gboolean has_caption =
      *gtk_label_get_text (self->caption) != '\0' && has_room && !has_hint_card && !has_moment;
  const gboolean welcomes = has_moment && ql_session_get_state (self->session) != QL_SESSION_OVER;
  const gboolean hides_moves = is_wide ? has_moment && ql_board_page_is_low (self) : welcomes;

  gtk_widget_set_visible (ql_board_page_get_heading (self), shape != QL_LAYOUT_NARROW && has_room);
  gtk_widget_set_visible (self->players_card, is_wide || (shape == QL_LAYOUT_SHORT && !has_moment));
  gtk_widget_set_visible (GTK_WIDGET (self->near_card), shape == QL_LAYOUT_NARROW && !has_moment);
  gtk_widget_set_visible (self->moves_card,
                          has_room && !hides_moves && (is_wide || !(has_hint_card || has_caption)));
  g_object_set (self->caption, "visible", has_caption, "vexpand", !is_wide, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->hint_card), !is_wide);
  gtk_widget_set_vexpand (GTK_WIDGET (self->prompt), !has_room);
  gtk_widget_set_vexpand (GTK_WIDGET (self->moment), hides_moves);
}

static void
update_stall_banner (QlPlayPage *self)
{
  const GError *error = ql_game_runner_get_error (ql_session_get_runner (self->session));

  if (error == NULL)
    ql_banner_hide (self->stall_banner);
  else if (g_error_matches (error, QL_ERROR, QL_ERROR_UNSUPPORTED))
    ql_banner_show (self->stall_banner, error->message, NULL, NULL);
  else
    ql_banner_show (self->stall_banner, error->message, _ ("_Restart Engine"), "game.retry");
}

static void
update_board (QlPlayPage *self)
{
  QlBoardWidget *board = ql_board_page_get_board (self);
  const QlPoint hint = ql_hint_search_get_point (self->hints);
  const int ply = ql_session_get_ply (self->session);
  g_autofree QlMove *moves = g_new (QlMove, ply);
  g_autoptr (QlMarks) marks = ql_prompt_dup_marks (self->session);
  const gboolean wants_point =
      ql_opening_state_pick (ql_session_get_opening_state (self->session), hint).kind !=
      QL_ACTION_NONE;

  for (int i = 0; i < ply; i++)
    moves[i] = ql_game_state_get_move (ql_session_get_game (self->session), i);
  ql_board_view_set_moves (ql_board_widget_get_view (board), moves, ply);
  ql_board_widget_show (board, ql_session_get_position (self->session), hint,
                        wants_point && ql_session_can_play (self->session));
  ql_board_widget_set_marks (board, "opening", marks);
  /* Enter then takes the hint, and a screen reader tells where it is. */
  if (hint != self->hint && hint != QL_POINT_NONE)
    ql_board_widget_set_cursor (board, hint);
  self->hint = hint;
}

static void
set_moment (QlPlayPage *self, GtkWidget *card)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->moment)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  adw_bin_set_child (self->moment, card);
}

static void
update_moment (QlPlayPage *self)
{
  g_auto (QlGameSummary) summary = ql_game_summary_describe (self->session);
  g_autoptr (QlMarks) marks = ql_marks_new ();
  GtkWidget *card = adw_bin_get_child (self->moment);

  if (summary.decision != NULL || summary.change != NULL)
    {
      if (!QL_IS_RESULT_CARD (card))
        set_moment (self, g_object_new (QL_TYPE_RESULT_CARD, NULL));
      ql_result_card_show (QL_RESULT_CARD (adw_bin_get_child (self->moment)), self->session,
                           &summary);
    }
  else if (!ql_first_start_is_due (self->session))
    set_moment (self, NULL);
  else if (card == NULL || QL_IS_RESULT_CARD (card))
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource ("/org/quinline/Quinline/play/ql-welcome-card.ui");

      set_moment (self, GTK_WIDGET (gtk_builder_get_object (builder, "welcome_card")));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->moment), adw_bin_get_child (self->moment) != NULL);

  if (summary.point != QL_POINT_NONE)
    ql_marks_add (marks, &(QlMark){ QL_MARK_RING, summary.point, .tone = QL_TONE_WARNING });
  ql_board_widget_set_marks (ql_board_page_get_board (self), "decision", marks);
}

static void
update (QlPlayPage *self)
{
  update_board (self);
  update_heading (self);
  update_cards (self);
  update_moment (self);
  ql_prompt_show (self->prompt, self->session, ql_hint_search_get_action (self->hints));
  make_room (self);
  ql_game_buttons_show (self->buttons, self->session, ql_hint_search_is_pending (self->hints));
  update_stall_banner (self);
}

static void
update_help (QlPlayPage *self)
{
  g_autoptr (QlMarks) marks = ql_play_assistant_dup_marks (self->assistant);
  gboolean shows_threats;

  g_object_get (self->assistant, "shows-threats", &shows_threats, NULL);
  g_object_set (self->caption, "label",
                shows_threats ? ql_guidance_get_caption (self->session) : NULL, NULL);
  ql_board_widget_set_marks (ql_board_page_get_board (self), "coach", marks);
  ql_hint_card_show (self->hint_card, self->assistant);
  make_room (self);
}

static void
on_moved (QlPlayPage *self, QlPoint point)
{
  if (point != QL_POINT_PASS)
    ql_board_page_play_sound (self);
}

static void
on_started (QlPlayPage *self)
{
  const int middle = ql_position_get_size (ql_session_get_position (self->session)) / 2;

  self->opener_is_near =
      get_own_color (self) ==
      ql_game_state_get_color (ql_session_get_game (self->session), QL_SEAT_FIRST);
  ql_board_layout_keep_board_high (ql_board_page_get_layout (self),
                                   ql_session_get_opening_state (self->session)->rule !=
                                       QL_OPENING_FREE);
  update (self);
  ql_toasts_dismiss (GTK_WIDGET (self));
  ql_board_widget_set_cursor (ql_board_page_get_board (self), ql_point (middle, middle));
}

static void
on_draw_declined (QlPlayPage *self)
{
  const QlPosition *last = ql_game_state_get_position (ql_session_get_game (self->session));
  g_autofree char *name =
      ql_label_player (self->session, ql_color_opponent (ql_position_get_turn (last)));
  /* Translators: %s is a player's name. */
  g_autofree char *message = g_strdup_printf (_ ("%s declines the draw"), name);

  show_toast (self, message);
}

static gboolean
ql_play_page_activate_point (QlBoardPage *page, QlPoint point, GError **error)
{
  QlPlayPage *self = QL_PLAY_PAGE (page);

  /* A click on a stone needs no explaining. */
  if (ql_session_can_play (self->session) &&
      ql_position_get_color (ql_session_get_position (self->session), point) == QL_COLOR_NONE)
    ql_play_assistant_play (self->assistant, point);
  return TRUE;
}

static void
on_change_opponent (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlPlayPage *self = QL_PLAY_PAGE (widget);
  const QlGameState *game = ql_session_get_game (self->session);
  const QlColor color = ql_game_runner_get_error (ql_session_get_runner (self->session)) != NULL
                            ? ql_game_state_get_acting_color (game)
                            : ql_color_opponent (get_own_color (self));

  if (gtk_widget_get_visible (GTK_WIDGET (self->far_card)))
    ql_player_card_popup (color == get_near_color (self) ? self->near_card : self->far_card);
  else if (gtk_widget_get_visible (self->players_card))
    ql_player_card_popup (color == QL_COLOR_BLACK ? self->black_card : self->white_card);
  else
    gtk_widget_activate_action (widget, "win.new-game", NULL);
}

static void
on_welcome (GtkWidget *widget, const char *name, GVariant *is_new)
{
  QlPlayPage *self = QL_PLAY_PAGE (widget);

  ql_first_start_answer (self->session, g_variant_get_boolean (is_new));
  update (self);
  if (g_variant_get_boolean (is_new))
    gtk_widget_activate_action (widget, "win.open-lesson", "s", "");
}

static void
on_challenge (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ql_challenge_start (QL_PLAY_PAGE (widget)->session);
}

static void
on_focus_board (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

/* Nobody loses on time while another page shows, and a closing window keeps the clocks exactly. */
static void
ql_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ql_play_page_parent_class)->unmap (widget);
  ql_game_runner_pause_clocks (ql_session_get_runner (QL_PLAY_PAGE (widget)->session));
}

static void
ql_play_page_bind (QlBoardPage *page, QlWorkspace *workspace)
{
  QlPlayPage *self = QL_PLAY_PAGE (page);
  QlSession *session = ql_workspace_get_session (workspace);
  GSettings *settings = ql_workspace_get_settings (workspace);
  g_autoptr (GSimpleActionGroup) actions = NULL;

  self->session = session;
  self->assistant = ql_play_assistant_new (session);
  self->hints = ql_play_assistant_get_hints (self->assistant);
  actions = ql_play_actions_new (session, self->hints);
  self->narrator = ql_narrator_new (session, GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (actions));
  ql_move_list_view_bind (self->move_list, session);
  ql_move_list_view_bind (self->popover_move_list, session);
  g_settings_bind (settings, "show-threats", self->assistant, "shows-threats", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "warn-of-losing-moves", self->assistant, "warns", G_SETTINGS_BIND_GET);

  ql_board_page_follow (self, self->assistant, "changed", G_CALLBACK (update_help));
  ql_board_page_follow (self, self->assistant, "refused", G_CALLBACK (show_toast));
  ql_board_page_follow (self, self->hints, "changed", G_CALLBACK (update));
  ql_board_page_follow (self, ql_session_get_runner (session), "progress",
                        G_CALLBACK (update_cards));
  ql_board_page_follow (self, ql_session_get_runner (session), "moved", G_CALLBACK (on_moved));
  ql_board_page_follow (self, session, "started", G_CALLBACK (on_started));
  ql_board_page_follow (self, session, "warning", G_CALLBACK (show_toast));
  ql_board_page_follow (self, self->hints, "failed", G_CALLBACK (show_toast));
  ql_board_page_follow (self, ql_session_get_runner (session), "draw-declined",
                        G_CALLBACK (on_draw_declined));
  on_started (self);
  update_help (self);
}

static void
ql_play_page_set_shape (QlBoardPage *page, QlLayoutShape shape)
{
  QlPlayPage *self = QL_PLAY_PAGE (page);
  const gboolean lists_moves = shape == QL_LAYOUT_WIDE;

  /* The template ties the rest to whether the list of moves shows. */
  gtk_widget_set_visible (GTK_WIDGET (self->far_card), shape == QL_LAYOUT_NARROW);
  ql_banner_stack_buttons (self->stall_banner, shape == QL_LAYOUT_NARROW);
  make_room (self);
  gtk_widget_set_visible (GTK_WIDGET (self->move_list), lists_moves);
  ql_style_set (self->moves_card, "card", lists_moves);
  gtk_widget_set_valign (self->moves_card, lists_moves ? GTK_ALIGN_FILL : GTK_ALIGN_END);
}

static void
ql_play_page_dispose (GObject *object)
{
  g_clear_object (&QL_PLAY_PAGE (object)->narrator);
  g_clear_object (&QL_PLAY_PAGE (object)->assistant);

  G_OBJECT_CLASS (ql_play_page_parent_class)->dispose (object);
}

static void
ql_play_page_class_init (QlPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  QlBoardPageClass *page_class = QL_BOARD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_play_page_dispose;
  widget_class->unmap = ql_play_page_unmap;
  page_class->bind = ql_play_page_bind;
  page_class->set_shape = ql_play_page_set_shape;
  page_class->activate_point = ql_play_page_activate_point;

  g_type_ensure (QL_TYPE_HINT_CARD);
  g_type_ensure (QL_TYPE_BANNER);
  g_type_ensure (QL_TYPE_GAME_BUTTONS);
  g_type_ensure (QL_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (QL_TYPE_PLAYER_CARD);
  g_type_ensure (QL_TYPE_PROMPT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, stall_banner);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, moment);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, hint_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, moves_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, players_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, black_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, white_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, far_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, near_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, popover_move_list);
  gtk_widget_class_install_action (widget_class, "play.change-opponent", NULL, on_change_opponent);
  gtk_widget_class_install_action (widget_class, "play.focus-board", NULL, on_focus_board);
  gtk_widget_class_install_action (widget_class, "play.challenge", NULL, on_challenge);
  gtk_widget_class_install_action (widget_class, "play.welcome", "b", on_welcome);
}

static void
ql_play_page_init (QlPlayPage *self)
{
  self->hint = QL_POINT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_banner_add_button (self->stall_banner, _ ("_Change Player"), "play.change-opponent");
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_GAME);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_MOVES);
}
