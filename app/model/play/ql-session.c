/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-session.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/game/ql-excerpt.h"
#include "model/play/ql-series.h"
#include "model/players/ql-player-factory.h"
#include "records/tree/ql-format.h"

struct _QlSession
{
  GObject parent_instance;

  QlRoster *roster;
  QlGameRunner *runner;
  QlSeating *seating;
  QlGameState *game;        /* the runner's */
  int ply;                  /* of the position in view, or negative to follow the game */
  gboolean is_from_library; /* it was over when it was opened, and is unchanged since */
};

G_DEFINE_FINAL_TYPE (QlSession, ql_session, G_TYPE_OBJECT)

static gboolean
is_timed (QlSession *self)
{
  return ql_clock_get_control (ql_game_runner_get_clock (self->runner)).kind != QL_CLOCK_NONE;
}

static gboolean
has_people (QlSession *self)
{
  return ql_seating_get_people (self->seating) != 0;
}

void
ql_session_note_edit (QlSession *self)
{
  ql_clock_save (ql_game_runner_get_clock (self->runner));
  ql_saved_game_stamp_modified (ql_game_state_get_record (self->game));
  if (ql_game_state_is_over (self->game))
    {
      g_autoptr (QlSavedGame) finished = ql_session_dup_game (self);

      self->ply = -1;
      ql_seating_remember_game (self->seating, finished);
    }
  g_signal_emit_by_name (self, "edited");
}

void
ql_session_note_help (QlSession *self)
{
  g_signal_emit_by_name (self, "helped");
}

QlSavedGame *
ql_session_dup_game (QlSession *self)
{
  return ql_saved_game_new (ql_game_state_get_record (self->game), NULL);
}

gboolean
ql_session_has_two_people (QlSession *self)
{
  return ql_seating_get_people (self->seating) == QL_BOTH_SEATS && ql_series_applies (self->game);
}

/* Takes @record. @series is that of a rematch between two people, and else NULL. */
static void
start_new_game (
    QlSession *self, QlRecord *record, QlPlayer *first, QlPlayer *second, const QlSeries *series)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  ql_seating_begin_game (self->seating, record, first, second);
  self->game = ql_game_runner_get_game (self->runner);
  self->ply = -1;
  self->is_from_library = FALSE;
  ql_record_set_property (record, QL_NODE_ROOT, "DT", date);
  ql_saved_game_stamp_new (record);
  ql_seating_record_players (self->seating);
  g_signal_emit_by_name (self, "created");
  if (series != NULL)
    ql_series_continue (series, self->game);
  else if (ql_session_has_two_people (self))
    ql_series_begin (self->game, ql_roster_get_settings (self->roster));
  ql_game_runner_update (self->runner);
  g_signal_emit_by_name (self, "started");
}

/* Takes @record, and fails if it is NULL. */
static gboolean
start_with_specs (QlSession *self,
                  QlRecord *record,
                  const QlPlayerSpec *black,
                  const QlPlayerSpec *white)
{
  g_autoptr (QlPlayer) first = ql_player_factory_create (self->roster, black);
  g_autoptr (QlPlayer) second = ql_player_factory_create (self->roster, white);

  if (record != NULL)
    start_new_game (self, record, first, second, NULL);
  return record != NULL;
}

gboolean
ql_session_start (QlSession *self, const QlSetup *setup, GError **error)
{
  return start_with_specs (self, ql_setup_create_record (setup, error), setup->black, setup->white);
}

gboolean
ql_session_start_from (
    QlSession *self, const QlRecord *record, QlNode node, const QlSetup *setup, GError **error)
{
  QlRecord *line = ql_excerpt_new (record, node, setup->opening, error);

  if (line != NULL)
    ql_time_control_write (setup->clock, line);
  return start_with_specs (self, line, setup->black, setup->white);
}

/* An empty record with the rules, size and clocks of the game on the board. */
static QlRecord *
create_similar_record (QlSession *self)
{
  const QlPosition *board = ql_game_state_get_position (self->game);
  const QlSetup setup = {
    .rule = ql_position_get_rule (board),
    .size = ql_position_get_size (board),
    .opening = ql_game_state_get_opening (self->game)->rule,
    .clock = ql_clock_get_control (ql_game_runner_get_clock (self->runner)),
  };

  return ql_setup_create_record (&setup, NULL);
}

void
ql_session_challenge (QlSession *self, const QlPlayerSpec *opponent)
{
  const gboolean opens = ql_seating_get_people (self->seating) != QL_SEAT_BIT (QL_SEAT_SECOND);
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();

  if (ql_roster_get_settings (self->roster) != NULL)
    ql_setup_save_opponent (ql_roster_get_settings (self->roster), opponent);
  start_with_specs (self, create_similar_record (self), opens ? human : opponent,
                    opens ? opponent : human);
}

void
ql_session_rematch (QlSession *self, gboolean swap_colors)
{
  QlPlayer *first = ql_game_runner_get_player (self->runner, QL_SEAT_FIRST);
  QlPlayer *second = ql_game_runner_get_player (self->runner, QL_SEAT_SECOND);
  g_auto (QlSeries) series = ql_series_read (self->game, swap_colors);

  start_new_game (self, create_similar_record (self), swap_colors ? second : first,
                  swap_colors ? first : second, ql_session_has_two_people (self) ? &series : NULL);
}

static void
resume_game (QlSession *self, QlSavedGame *saved)
{
  const QlHistoryEntry *own_action;

  ql_seating_resume_game (self->seating, saved);
  self->game = ql_game_runner_get_game (self->runner);
  self->ply = -1;
  self->is_from_library = ql_game_state_is_over (self->game);
  own_action = ql_game_state_find_last_entry (self->game, ql_seating_get_people (self->seating));
  if (has_people (self) && (!is_timed (self) || own_action == NULL))
    ql_game_runner_set_paused (self->runner, FALSE);
  ql_game_runner_update (self->runner);
  g_signal_emit_by_name (self, "started");
}

void
ql_session_open (QlSession *self, QlSavedGame *game)
{
  g_autoptr (QlSavedGame) current = ql_session_dup_game (self);

  /* The library's copy of the game on the board may lack its latest moves. */
  if (g_str_equal (ql_saved_game_get_id (game), ql_saved_game_get_id (current)) &&
      !ql_saved_game_is_newer (game, current))
    ql_session_look_at (self, G_MAXINT);
  else
    resume_game (self, game);
}

const QlPlayerSpec *
ql_session_get_player (QlSession *self, QlColor color)
{
  return ql_player_get_spec (ql_seating_get_holder (self->seating, color));
}

QlColor
ql_session_get_lone_human (QlSession *self)
{
  return ql_seating_get_lone_human (self->seating);
}

void
ql_session_seat_player (QlSession *self, QlColor color, QlPlayer *player)
{
  const QlSeatId seat = ql_game_state_get_seat (self->game, color);
  const gboolean is_other =
      !ql_player_spec_equal (ql_session_get_player (self, color), ql_player_get_spec (player));

  ql_seating_set_player (self->seating, seat, player);
  /* A finished game stays as it was played. The new player is for the next, or for playing on. */
  if (!ql_game_state_is_over (self->game))
    {
      ql_seating_record_players (self->seating);
      if (is_other && ql_session_has_two_people (self))
        ql_series_begin (self->game, ql_roster_get_settings (self->roster));
      if (is_other)
        g_signal_emit_by_name (self, "player-changed", seat);
      ql_session_note_edit (self);
      if (has_people (self) && !is_timed (self))
        ql_game_runner_set_paused (self->runner, FALSE);
    }
  ql_game_runner_update (self->runner);
}

void
ql_session_set_player (QlSession *self, QlColor color, const QlPlayerSpec *player)
{
  g_autoptr (QlPlayer) created = ql_player_factory_create (self->roster, player);

  ql_session_seat_player (self, color, created);
}

void
ql_session_name_person (QlSession *self, QlColor color, const char *name)
{
  if (!ql_session_has_two_people (self))
    return;
  ql_series_set_name (self->game, ql_roster_get_settings (self->roster), color, name);
  ql_session_note_edit (self);
  g_signal_emit_by_name (self, "changed");
}

void
ql_session_retry (QlSession *self)
{
  if (ql_game_runner_get_error (self->runner) == NULL)
    return;
  ql_seating_reseat_actor (self->seating);
  ql_game_runner_update (self->runner);
}

/* The move that follows the position in view, or NULL at the end of the game. */
static const QlHistoryEntry *
get_next_move (QlSession *self)
{
  return self->ply >= 0 ? ql_game_state_get_move_entry (self->game, self->ply) : NULL;
}

void
ql_session_look_at (QlSession *self, int ply)
{
  const int before = self->ply;

  ply = MAX (ply, 0);
  self->ply = ply < ql_game_state_get_n_moves (self->game) ? ply : -1;
  if (self->ply != before)
    g_signal_emit_by_name (self, "changed");
}

int
ql_session_get_ply (QlSession *self)
{
  return self->ply >= 0 ? self->ply : ql_game_state_get_n_moves (self->game);
}

QlPosition *
ql_session_get_position (QlSession *self)
{
  return self->ply >= 0 ? get_next_move (self)->position : ql_game_state_get_position (self->game);
}

const QlOpeningState *
ql_session_get_opening_state (QlSession *self)
{
  return self->ply >= 0 ? &get_next_move (self)->opening : ql_game_state_get_opening (self->game);
}

static QlSeatId
get_seat_to_act (QlSession *self)
{
  return ql_opening_state_get_actor (ql_session_get_opening_state (self),
                                     ql_session_get_position (self));
}

QlColor
ql_session_get_actor (QlSession *self)
{
  return ql_game_state_get_color (self->game, get_seat_to_act (self));
}

static gboolean
is_person_to_act (QlSession *self)
{
  return (ql_seating_get_people (self->seating) & QL_SEAT_BIT (get_seat_to_act (self))) != 0;
}

QlSessionState
ql_session_get_state (QlSession *self)
{
  const gboolean paused = ql_game_runner_get_paused (self->runner);

  if (self->ply >= 0)
    return QL_SESSION_LOOKING_BACK;
  if (ql_game_state_is_over (self->game))
    return QL_SESSION_OVER;
  if (ql_game_runner_get_error (self->runner) != NULL && !(paused && is_timed (self)))
    return QL_SESSION_STALLED;
  if (paused)
    return QL_SESSION_PAUSED;
  return is_person_to_act (self) ? QL_SESSION_HUMAN_TO_MOVE : QL_SESSION_THINKING;
}

/* Follows a change to the game's line. A finished game from the library goes on as a copy, so that
 * the library keeps it, and players who came after the end enter the record. */
static void
play_on (QlSession *self, gboolean paused)
{
  self->ply = -1;
  if (self->is_from_library)
    ql_saved_game_stamp_new (ql_game_state_get_record (self->game));
  self->is_from_library = FALSE;
  ql_seating_record_players (self->seating);
  ql_game_runner_restart_turn (self->runner, paused);
}

gboolean
ql_session_can_undo (QlSession *self)
{
  return ql_game_runner_allows (self->runner, QL_ALLOW_UNDO) &&
         ql_game_state_can_undo (self->game, ql_seating_get_own_seats (self->seating));
}

void
ql_session_undo (QlSession *self)
{
  if (!ql_session_can_undo (self))
    return;
  ql_session_note_help (self);
  ql_game_state_undo (self->game, ql_seating_get_own_seats (self->seating));
  play_on (self, !has_people (self));
}

gboolean
ql_session_can_redo (QlSession *self)
{
  return ql_game_runner_allows (self->runner, QL_ALLOW_UNDO) && ql_game_state_can_redo (self->game);
}

void
ql_session_redo (QlSession *self)
{
  if (!ql_session_can_redo (self))
    return;
  ql_game_state_redo (self->game, ql_seating_get_own_seats (self->seating));
  play_on (self, !has_people (self));
}

void
ql_session_play_from_here (QlSession *self)
{
  if (!ql_game_runner_allows (self->runner, QL_ALLOW_UNDO))
    return;
  /* A fair start is kept whole. */
  while (self->ply >= 0 && get_seat_to_act (self) == QL_SEAT_HOST)
    ql_session_look_at (self, self->ply + 1);

  if (self->ply < 0)
    ql_game_runner_set_paused (self->runner, FALSE);
  else
    {
      const QlHistoryEntry *next = get_next_move (self);

      ql_session_note_help (self);
      ql_game_state_rewind (self->game, next);
      play_on (self, FALSE);
    }
}

static gboolean
check_turn (QlSession *self, GError **error)
{
  if (ql_session_get_state (self) == QL_SESSION_OVER ||
      ql_position_get_outcome (ql_session_get_position (self)) != QL_OUTCOME_NONE)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_GAME_OVER, _ ("The game is over"));
  else if (!is_person_to_act (self) ||
           (self->ply >= 0 && !ql_game_runner_allows (self->runner, QL_ALLOW_UNDO)))
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("It is not your turn"));
  else if (ql_game_runner_get_paused (self->runner) && (is_timed (self) || self->ply < 0))
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("The game is paused"));
  else
    return TRUE;
  return FALSE;
}

gboolean
ql_session_can_play (QlSession *self)
{
  return check_turn (self, NULL);
}

gboolean
ql_session_act (QlSession *self, QlGameAction action, GError **error)
{
  const QlPosition *position = ql_session_get_position (self);
  const QlTurnReply reply = { .choice = { .n_actions = 1, .actions = { action } } };

  if (!check_turn (self, error) ||
      (action.kind == QL_ACTION_MOVE && !ql_label_refuse_foul (position, action.value, error)) ||
      !ql_opening_state_check (ql_session_get_opening_state (self), position, action, error))
    return FALSE;

  ql_session_play_from_here (self);
  ql_player_reply (ql_game_runner_get_player (self->runner, get_seat_to_act (self)), &reply);
  return TRUE;
}

gboolean
ql_session_play (QlSession *self, QlPoint point, GError **error)
{
  return ql_session_act (self, ql_opening_state_pick (ql_session_get_opening_state (self), point),
                         error);
}

gboolean
ql_session_can_resign (QlSession *self)
{
  return has_people (self) && !ql_game_state_is_over (self->game);
}

void
ql_session_resign (QlSession *self)
{
  QlColor loser = ql_session_get_lone_human (self);

  if (loser == QL_COLOR_NONE)
    loser = ql_game_state_get_acting_color (self->game);
  if (ql_session_can_resign (self))
    ql_game_runner_conclude (self->runner, ql_verdict_defeat (loser, QL_ENDING_RESIGNATION));
}

QlRoster *
ql_session_get_roster (QlSession *self)
{
  return self->roster;
}

QlGameRunner *
ql_session_get_runner (QlSession *self)
{
  return self->runner;
}

QlSeating *
ql_session_get_seating (QlSession *self)
{
  return self->seating;
}

const QlGameState *
ql_session_get_game (QlSession *self)
{
  return self->game;
}

static void
ql_session_finalize (GObject *object)
{
  QlSession *self = QL_SESSION (object);

  g_object_unref (self->seating);
  g_object_unref (self->runner);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_session_parent_class)->finalize (object);
}

static void
ql_session_class_init (QlSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_session_finalize;

  ql_signal_new ("created", QL_TYPE_SESSION, G_TYPE_NONE);
  ql_signal_new ("changed", QL_TYPE_SESSION, G_TYPE_NONE);
  ql_signal_new ("started", QL_TYPE_SESSION, G_TYPE_NONE);
  ql_signal_new ("edited", QL_TYPE_SESSION, G_TYPE_NONE);
  ql_signal_new ("player-changed", QL_TYPE_SESSION, G_TYPE_INT);
  ql_signal_new ("helped", QL_TYPE_SESSION, G_TYPE_NONE);
  ql_signal_new ("warning", QL_TYPE_SESSION, G_TYPE_STRING);
}

static void
announce_change (QlSession *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
announce_warning (QlSession *self, const QlTurnReply *reply)
{
  if (reply->result != NULL && ql_result_get_warning (reply->result) != NULL)
    g_signal_emit_by_name (self, "warning", ql_result_get_warning (reply->result));
}

static void
ql_session_init (QlSession *self)
{
  self->runner = ql_game_runner_new ();
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "edited", G_CALLBACK (ql_session_note_edit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "applied", G_CALLBACK (announce_warning), self,
                           G_CONNECT_SWAPPED);
}

QlSession *
ql_session_new (QlRoster *roster)
{
  QlSession *self = g_object_new (QL_TYPE_SESSION, NULL);
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();

  self->roster = g_object_ref (roster);
  self->seating = ql_seating_new (roster, self->runner);
  start_with_specs (self, ql_record_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL), human, human);
  return self;
}
