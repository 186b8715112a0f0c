/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-play-page.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-opening-names.h"
#include "model/play/ql-session-labels.h"
#include "ui/board/ql-board-widget.h"
#include "ui/coach/ql-hint-card.h"
#include "ui/play/ql-game-buttons.h"
#include "ui/play/ql-move-list-view.h"
#include "ui/play/ql-narrator.h"
#include "ui/play/ql-play-actions.h"
#include "ui/play/ql-player-card.h"
#include "ui/play/ql-prompt.h"
#include "ui/play/ql-sound.h"
#include "ui/ql-banner.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-toasts.h"

struct _QlPlayPage
{
  AdwBin parent_instance;

  AdwToastOverlay *toasts;
  QlBanner *stall_banner;
  QlPlayLayout *layout;
  QlBoardWidget *board;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *subtitle;
  QlPrompt *prompt;
  QlHintCard *advice;
  QlGameButtons *buttons;
  GtkWidget *moves_card;

  /* When wide */
  QlPlayerCard *black_card;
  QlPlayerCard *white_card;
  QlMoveListView *move_list;

  /* When narrow */
  QlPlayerCard *far_card;
  QlPlayerCard *near_card;
  QlMoveListView *popover_move_list;

  QlSession *session;
  QlPlayAssistant *coach;
  QlSound *sound;
  QlNarrator *narrator;
  /* Settled when a game starts: the cards must not trade places under an open list of players. */
  gboolean opener_is_near;
  QlShape shape;
  QlPoint hint; /* as last shown */
};

G_DEFINE_FINAL_TYPE (QlPlayPage, ql_play_page, ADW_TYPE_BIN)

static void
show_toast (QlPlayPage *self, const char *message)
{
  ql_toasts_show (GTK_WIDGET (self->toasts), message, NULL, NULL);
}

/* The person's colour against an engine, or else the opener's. */
static QlColor
get_own_color (QlPlayPage *self)
{
  const QlColor human = ql_session_get_lone_human (self->session);

  return human != QL_COLOR_NONE ? human : ql_session_get_opener (self->session);
}

/* The colour below the board. */
static QlColor
get_near_color (QlPlayPage *self)
{
  const QlColor opener = ql_session_get_opener (self->session);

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
  const char *ending = ql_session_get_state (self->session) == QL_SESSION_OVER
                           ? ql_label_ending (ql_session_get_verdict (self->session), position)
                           : "";
  g_autofree char *status = ql_label_status (self->session);
  g_autofree char *board =
      ql_label_conditions (position, ql_session_get_opening_state (self->session)->rule);

  gtk_label_set_text (self->title, status);
  gtk_label_set_text (self->subtitle, *ending != '\0' ? ending : board);
}

/* Where room is scarce, the prompt takes the place of what can wait. */
static void
make_room (QlPlayPage *self)
{
  const gboolean is_wide = self->shape == QL_SHAPE_WIDE;
  const gboolean has_room = is_wide || !gtk_widget_get_visible (GTK_WIDGET (self->prompt));
  const gboolean has_advice = gtk_widget_get_visible (GTK_WIDGET (self->advice));

  gtk_widget_set_visible (self->heading, self->shape != QL_SHAPE_NARROW && has_room);
  gtk_widget_set_visible (self->moves_card, has_room && (is_wide || !has_advice));
  gtk_widget_set_vexpand (GTK_WIDGET (self->advice), !is_wide);
  gtk_widget_set_vexpand (GTK_WIDGET (self->prompt), !has_room);
}

static void
update_stall_banner (QlPlayPage *self)
{
  const GError *error = ql_session_get_error (self->session);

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
  const QlPoint hint = ql_session_get_hint (self->session);
  const int ply = ql_session_get_ply (self->session);
  g_autofree QlMove *moves = g_new (QlMove, ply);
  g_autoptr (QlMarks) marks = ql_prompt_dup_marks (self->session);
  const gboolean wants_point =
      ql_opening_state_pick (ql_session_get_opening_state (self->session), hint).kind !=
      QL_ACTION_NONE;

  for (int i = 0; i < ply; i++)
    moves[i] = ql_session_get_move (self->session, i);
  ql_board_view_set_moves (ql_board_widget_get_view (self->board), moves, ply);
  ql_board_widget_show (self->board, ql_session_get_position (self->session), hint,
                        wants_point && ql_session_can_play (self->session));
  ql_board_widget_set_marks (self->board, "opening", marks);
  /* Enter then takes the hint, and a screen reader tells where it is. */
  if (hint != self->hint && hint != QL_POINT_NONE)
    ql_board_widget_set_cursor (self->board, hint);
  self->hint = hint;
}

static void
update (QlPlayPage *self)
{
  update_board (self);
  update_heading (self);
  update_cards (self);
  ql_prompt_show (self->prompt, self->session);
  make_room (self);
  ql_game_buttons_show (self->buttons, self->session);
  update_stall_banner (self);
}

static void
update_advice (QlPlayPage *self)
{
  g_autoptr (QlMarks) marks = ql_play_assistant_dup_marks (self->coach);

  ql_board_widget_set_marks (self->board, "coach", marks);
  ql_hint_card_show (self->advice, self->coach);
  make_room (self);
}

static void
on_moved (QlPlayPage *self, QlPoint point)
{
  if (point != QL_POINT_PASS && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ql_sound_play (self->sound);
}

static void
on_started (QlPlayPage *self)
{
  const int middle = ql_position_get_size (ql_session_get_position (self->session)) / 2;

  self->opener_is_near = get_own_color (self) == ql_session_get_opener (self->session);
  ql_play_layout_keep_board_high (
      self->layout, ql_session_get_opening_state (self->session)->rule != QL_OPENING_FREE);
  update (self);
  ql_toasts_dismiss (GTK_WIDGET (self->toasts));
  ql_board_widget_set_cursor (self->board, ql_point (middle, middle));
}

static void
on_failed (QlPlayPage *self, const char *message)
{
  /* The banner tells of a failed move. This is for a failed hint. */
  if (ql_session_get_error (self->session) == NULL)
    show_toast (self, message);
}

static void
on_draw_declined (QlPlayPage *self)
{
  g_autofree char *name =
      ql_label_player (self->session, ql_color_opponent (ql_session_get_actor (self->session)));
  /* Translators: %s is a player's name. */
  g_autofree char *message = g_strdup_printf (_ ("%s declines the draw"), name);

  show_toast (self, message);
}

static void
on_point_activated (QlPlayPage *self, QlPoint point)
{
  /* A click on a stone needs no explaining. */
  if (!ql_session_can_play (self->session) ||
      ql_position_get_color (ql_session_get_position (self->session), point) != QL_COLOR_NONE)
    return;
  ql_toasts_dismiss (GTK_WIDGET (self->toasts));
  ql_play_assistant_play (self->coach, point);
}

static void
on_change_opponent (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlPlayPage *self = QL_PLAY_PAGE (widget);
  const QlColor color = ql_session_get_error (self->session) != NULL
                            ? ql_session_get_actor (self->session)
                            : ql_color_opponent (get_own_color (self));

  if (gtk_widget_get_visible (GTK_WIDGET (self->far_card)))
    ql_player_card_popup (color == get_near_color (self) ? self->near_card : self->far_card);
  else
    ql_player_card_popup (color == QL_COLOR_BLACK ? self->black_card : self->white_card);
}

static void
on_focus_board (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static gboolean
ql_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (QL_PLAY_PAGE (widget)->board));
}

/* Nobody loses on time while another page shows, and a closing window keeps the clocks exactly. */
static void
ql_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ql_play_page_parent_class)->unmap (widget);
  ql_session_pause_clocks (QL_PLAY_PAGE (widget)->session);
}

static void
ql_play_page_dispose (GObject *object)
{
  g_clear_object (&QL_PLAY_PAGE (object)->narrator);

  G_OBJECT_CLASS (ql_play_page_parent_class)->dispose (object);
}

static void
ql_play_page_finalize (GObject *object)
{
  QlPlayPage *self = QL_PLAY_PAGE (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->session);
  g_clear_object (&self->sound);

  G_OBJECT_CLASS (ql_play_page_parent_class)->finalize (object);
}

static void
ql_play_page_class_init (QlPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_play_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_play_page_finalize;
  widget_class->grab_focus = ql_play_page_grab_focus;
  widget_class->unmap = ql_play_page_unmap;

  g_type_ensure (QL_TYPE_HINT_CARD);
  g_type_ensure (QL_TYPE_BANNER);
  g_type_ensure (QL_TYPE_BOARD_WIDGET);
  g_type_ensure (QL_TYPE_GAME_BUTTONS);
  g_type_ensure (QL_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (QL_TYPE_PLAYER_CARD);
  g_type_ensure (QL_TYPE_PLAY_LAYOUT);
  g_type_ensure (QL_TYPE_PROMPT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/play/ql-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, stall_banner);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, advice);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, moves_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, black_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, white_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, far_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, near_card);
  gtk_widget_class_bind_template_child (widget_class, QlPlayPage, popover_move_list);
  gtk_widget_class_bind_template_callback (widget_class, on_point_activated);
  gtk_widget_class_install_action (widget_class, "play.change-opponent", NULL, on_change_opponent);
  gtk_widget_class_install_action (widget_class, "play.focus-board", NULL, on_focus_board);
}

static void
ql_play_page_init (QlPlayPage *self)
{
  self->hint = QL_POINT_NONE;
  self->sound = g_object_new (QL_TYPE_SOUND, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_banner_add_button (self->stall_banner, _ ("_Change Player"), "play.change-opponent");
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_GAME);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_MOVES);
}

void
ql_play_page_bind (QlPlayPage *self, QlWorkspace *workspace)
{
  QlSession *session = ql_workspace_get_session (workspace);
  GSettings *settings = ql_workspace_get_settings (workspace);
  QlBoardView *view = ql_board_widget_get_view (self->board);
  g_autoptr (GSimpleActionGroup) actions = ql_play_actions_new (session);

  self->session = g_object_ref (session);
  self->coach = ql_play_assistant_new (session);
  self->narrator = ql_narrator_new (session, GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (actions));
  ql_move_list_view_bind (self->move_list, session);
  ql_move_list_view_bind (self->popover_move_list, session);
  g_settings_bind (settings, "show-coordinates", view, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-move-numbers", view, "show-numbers", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "play-sounds", self->sound, "enabled", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-threats", self->coach, "shows-threats", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "warn-of-losing-moves", self->coach, "warns", G_SETTINGS_BIND_GET);

  g_signal_connect_object (self->coach, "changed", G_CALLBACK (update_advice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "refused", G_CALLBACK (show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::progress", G_CALLBACK (update_cards), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "draw-declined", G_CALLBACK (on_draw_declined), self,
                           G_CONNECT_SWAPPED);
  on_started (self);
  update_advice (self);
}

void
ql_play_page_set_shape (QlPlayPage *self, QlShape shape)
{
  const gboolean lists_moves = shape == QL_SHAPE_WIDE;

  g_return_if_fail (QL_IS_PLAY_PAGE (self));

  /* The template ties the rest to whether the far card and the list of moves show. */
  self->shape = shape;
  ql_play_layout_set_shape (self->layout, shape);
  ql_banner_stack_buttons (self->stall_banner, shape == QL_SHAPE_NARROW);
  make_room (self);
  gtk_widget_set_visible (GTK_WIDGET (self->move_list), lists_moves);
  if (lists_moves)
    gtk_widget_add_css_class (self->moves_card, "card");
  else
    gtk_widget_remove_css_class (self->moves_card, "card");
  gtk_widget_set_valign (self->moves_card, lists_moves ? GTK_ALIGN_FILL : GTK_ALIGN_END);
}

const char *
ql_play_page_get_title (QlPlayPage *self)
{
  g_return_val_if_fail (QL_IS_PLAY_PAGE (self), NULL);

  return gtk_label_get_text (self->title);
}

const char *
ql_play_page_get_subtitle (QlPlayPage *self)
{
  g_return_val_if_fail (QL_IS_PLAY_PAGE (self), NULL);

  return gtk_label_get_text (self->subtitle);
}
