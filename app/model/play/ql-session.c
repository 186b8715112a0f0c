/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session as an object: how a game comes onto the board, and the state that it is in. */

#include "config.h"

#include "model/game/ql-excerpt.h"
#include "model/play/ql-session-private.h"
#include "records/tree/ql-format.h"
#include "records/tree/ql-line.h"

typedef enum
{
  PROP_PROGRESS = 1,
  PROP_PAUSED,
  PROP_PACE_MS,
  PROP_THREADS,
  PROP_HINT_ENGINE,
  N_PROPS,
} QlSessionProperty;

G_DEFINE_FINAL_TYPE (QlSession, ql_session, G_TYPE_OBJECT)

static void
clear_seat (QlSeat *seat)
{
  g_clear_pointer (&seat->player, ql_player_spec_free);
  g_clear_object (&seat->engine);
}

/* Takes @player. */
static void
fill_seat (QlSeat *seat, QlPlayerSpec *player)
{
  clear_seat (seat);
  *seat = (QlSeat){ player };
}

static void
exchange_seats (QlSession *self)
{
  const QlSeat first = self->seats[QL_SEAT_FIRST];

  self->seats[QL_SEAT_FIRST] = self->seats[QL_SEAT_SECOND];
  self->seats[QL_SEAT_SECOND] = first;
}

static void
stamp_player (QlSession *self, QlColor color)
{
  const QlPlayerSpec *player = ql_session_get_player (self, color);
  const char *id = ql_player_spec_get_engine_id (player);
  QlEngineInfo *info = ql_roster_get_info (self->roster, player);

  ql_session_get_seat (self, color)->is_unstamped = FALSE;
  ql_saved_game_stamp_player (self->record, color, player,
                              info != NULL ? ql_engine_info_get_name (info) : id);
}

void
ql_session_reopen (QlSession *self)
{
  if (self->is_history)
    ql_saved_game_stamp_new (self->record);
  self->is_history = FALSE;
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    if (ql_session_get_seat (self, color)->is_unstamped)
      {
        stamp_player (self, color);
        ql_session_note_new_player (self);
      }
}

void
ql_session_note_edit (QlSession *self)
{
  ql_session_save_clock (self);
  ql_saved_game_stamp_modified (self->record);
  if (ql_session_get_verdict (self).outcome != QL_OUTCOME_NONE)
    {
      ql_session_rate_game (self);
      g_clear_object (&self->last_finished);
      self->last_finished = ql_session_dup_game (self);
    }
  g_signal_emit_by_name (self, "edited");
}

/* Takes @record. The first seat has the player who holds Black at its end. */
static void
begin (QlSession *self, QlRecord *record, gboolean is_new)
{
  g_clear_pointer (&self->record, ql_record_free);
  self->record = record;
  ql_session_follow_record (self);
  if (self->procedure.swapped)
    exchange_seats (self);
  self->is_history = !is_new && ql_session_get_verdict (self).outcome != QL_OUTCOME_NONE;
  ql_session_begin_rating (self, is_new);
  if (is_new)
    {
      g_autoptr (GDateTime) now = g_date_time_new_now_local ();
      g_autofree char *date = g_date_time_format (now, "%F");

      ql_record_set_property (record, QL_NODE_ROOT, "DT", date);
      ql_saved_game_stamp_new (record);
      stamp_player (self, QL_COLOR_BLACK);
      stamp_player (self, QL_COLOR_WHITE);
    }

  ql_session_load_clock (self);
  self->paused =
      !is_new && (!ql_session_has_human (self) ||
                  (self->control.kind != QL_CLOCK_NONE && ql_session_find_own_deed (self) != NULL));
  ql_session_interrupt (self);
  g_object_notify (G_OBJECT (self), "paused");
  ql_session_update (self);
  g_signal_emit_by_name (self, "started");
}

static void
seat_players (QlSession *self, const QlPlayerSpec *black, const QlPlayerSpec *white)
{
  /* Both are copied first, since they may be the session's own. */
  QlPlayerSpec *copies[] = { ql_player_spec_copy (black), ql_player_spec_copy (white) };

  fill_seat (&self->seats[QL_SEAT_FIRST], copies[0]);
  fill_seat (&self->seats[QL_SEAT_SECOND], copies[1]);
}

/* It ignores the players of @setup. */
static QlRecord *
create_record (const QlSetup *setup, GError **error)
{
  g_autoptr (QlRecord) record = ql_record_new (setup->rule, setup->size, error);

  if (record == NULL || !ql_opening_rule_check (setup->opening, setup->rule, setup->size, error))
    return NULL;
  ql_opening_state_stamp (record, setup->opening);
  ql_time_control_write (setup->clock, record);
  return g_steal_pointer (&record);
}

gboolean
ql_session_start (QlSession *self, const QlSetup *setup, GError **error)
{
  QlRecord *record = create_record (setup, error);

  if (record == NULL)
    return FALSE;
  seat_players (self, setup->black, setup->white);
  begin (self, record, TRUE);
  return TRUE;
}

gboolean
ql_session_start_from (QlSession *self,
                       const QlRecord *record,
                       QlNode node,
                       const QlPlayerSpec *black,
                       const QlPlayerSpec *white,
                       GError **error)
{
  g_autoptr (QlRecord) line = ql_excerpt_new (record, node);
  g_autoptr (QlPosition) last = ql_line_replay (line, QL_LINE_END, error);

  if (last == NULL)
    return FALSE;
  ql_verdict_write (ql_verdict_from_position (last), line);
  seat_players (self, black, white);
  begin (self, g_steal_pointer (&line), TRUE);
  return TRUE;
}

void
ql_session_rematch (QlSession *self, gboolean swap_colors)
{
  const QlSetup setup = {
    .rule = ql_record_get_rule (self->record),
    .size = ql_record_get_size (self->record),
    .opening = self->procedure.rule,
    .clock = self->control,
  };

  if (swap_colors)
    exchange_seats (self);
  for (int i = 0; i < QL_N_SEATS; i++)
    if (self->seats[i].engine != NULL)
      ql_engine_reset (self->seats[i].engine);
  begin (self, create_record (&setup, NULL), TRUE);
}

void
ql_session_open (QlSession *self, QlSavedGame *game)
{
  g_autoptr (QlSavedGame) current = ql_session_dup_game (self);

  /* The library's copy of the game on the board may lack its latest moves. */
  if (strcmp (ql_saved_game_get_id (game), ql_saved_game_get_id (current)) == 0 &&
      !ql_saved_game_is_newer (game, current))
    {
      ql_session_look_at (self, self->moves->len);
      return;
    }

  seat_players (self, ql_saved_game_get_player (game, QL_COLOR_BLACK),
                ql_saved_game_get_player (game, QL_COLOR_WHITE));
  begin (self, ql_saved_game_dup_record (game), FALSE);
}

QlSavedGame *
ql_session_dup_game (QlSession *self)
{
  return ql_saved_game_new (self->record, NULL);
}

void
ql_session_set_player (QlSession *self, QlColor color, const QlPlayerSpec *player)
{
  fill_seat (ql_session_get_seat (self, color), ql_player_spec_copy (player));
  /* A finished game stays as it was played. The new player is for the next, or for playing on. */
  if (ql_session_get_verdict (self).outcome != QL_OUTCOME_NONE)
    {
      ql_session_get_seat (self, color)->is_unstamped = TRUE;
      ql_session_update (self);
      return;
    }

  stamp_player (self, color);
  ql_session_note_new_player (self);
  if (ql_opening_state_get_holder (&self->procedure, color) == ql_session_get_acting_seat (self) ||
      self->draw_offer != QL_DRAW_NOT_OFFERED)
    ql_session_interrupt (self);
  ql_session_note_edit (self);

  if (ql_session_has_human (self) && self->control.kind == QL_CLOCK_NONE)
    ql_session_set_paused (self, FALSE);
  ql_session_update (self);
}

QlRoster *
ql_session_get_roster (QlSession *self)
{
  return self->roster;
}

QlVerdict
ql_session_get_verdict (QlSession *self)
{
  return ql_verdict_from_game (self->record, self->last);
}

QlSessionState
ql_session_get_state (QlSession *self)
{
  if (self->ply < ql_session_get_n_moves (self))
    return QL_SESSION_LOOKING_BACK;
  if (ql_session_get_verdict (self).outcome != QL_OUTCOME_NONE)
    return QL_SESSION_OVER;
  if (self->paused && self->control.kind != QL_CLOCK_NONE)
    return QL_SESSION_PAUSED;
  if (ql_session_seats_human (self, ql_session_get_acting_seat (self)))
    return QL_SESSION_HUMAN_TO_MOVE;
  if (self->error != NULL)
    return QL_SESSION_STALLED;
  return self->paused ? QL_SESSION_PAUSED : QL_SESSION_THINKING;
}

void
ql_session_set_paused (QlSession *self, gboolean paused)
{
  if (self->paused == !!paused)
    return;
  self->paused = !!paused;
  if (paused && ql_stopwatch_is_running (self->stopwatch))
    {
      ql_stopwatch_stop (self->stopwatch);
      ql_session_note_edit (self);
    }
  g_object_notify (G_OBJECT (self), "paused");
  ql_session_update (self);
}

gboolean
ql_session_get_paused (QlSession *self)
{
  return self->paused;
}

static void
ql_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QlSession *self = QL_SESSION (object);

  switch ((QlSessionProperty) id)
    {
    case PROP_PROGRESS:
      g_value_set_boxed (value, self->progress);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_PACE_MS:
      g_value_set_int (value, self->pace_ms);
      break;
    case PROP_THREADS:
      g_value_set_int (value, self->threads);
      break;
    case PROP_HINT_ENGINE:
      g_value_set_string (value, self->hint_engine);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ql_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlSession *self = QL_SESSION (object);

  switch ((QlSessionProperty) id)
    {
    case PROP_PAUSED:
      ql_session_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_PACE_MS:
      self->pace_ms = g_value_get_int (value);
      break;
    case PROP_THREADS:
      self->threads = g_value_get_int (value);
      break;
    case PROP_HINT_ENGINE:
      g_free (self->hint_engine);
      self->hint_engine = g_value_dup_string (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ql_session_finalize (GObject *object)
{
  QlSession *self = QL_SESSION (object);

  g_clear_pointer (&self->search, ql_search_drop);
  g_clear_pointer (&self->hint_search, ql_search_drop);
  g_clear_pointer (&self->draw_search, ql_search_drop);
  ql_stopwatch_free (self->stopwatch);
  g_clear_pointer (&self->progress, ql_result_unref);
  g_clear_error (&self->error);
  for (int i = 0; i < QL_N_SEATS; i++)
    clear_seat (&self->seats[i]);
  ql_position_unref (self->view);
  ql_position_unref (self->last);
  g_array_unref (self->moves);
  g_array_unref (self->deeds);
  ql_record_free (self->record);
  g_clear_object (&self->history);
  g_clear_object (&self->last_finished);
  g_free (self->hint_engine);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_session_parent_class)->finalize (object);
}

static void
add_signal (const char *name, GType argument)
{
  g_signal_new (name, QL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                argument != G_TYPE_NONE, argument);
}

static void
ql_session_class_init (QlSessionClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *props[N_PROPS] = {
    [PROP_PROGRESS] = g_param_spec_boxed ("progress", NULL, NULL, QL_TYPE_RESULT,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS),
    [PROP_PAUSED] =
        g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY),
    [PROP_PACE_MS] = g_param_spec_int ("pace-ms", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_THREADS] = g_param_spec_int ("threads", NULL, NULL, 1, QL_MAX_THREADS, 1, flags),
    [PROP_HINT_ENGINE] = g_param_spec_string ("hint-engine", NULL, NULL, "", flags),
  };

  object_class->get_property = ql_session_get_property;
  object_class->set_property = ql_session_set_property;
  object_class->finalize = ql_session_finalize;
  g_object_class_install_properties (object_class, N_PROPS, props);

  add_signal ("changed", G_TYPE_NONE);
  add_signal ("moved", G_TYPE_INT);
  add_signal ("finished", G_TYPE_NONE);
  add_signal ("started", G_TYPE_NONE);
  add_signal ("edited", G_TYPE_NONE);
  add_signal ("draw-declined", G_TYPE_NONE);
  add_signal ("failed", G_TYPE_STRING);
}

static void
on_time_up (gpointer user_data)
{
  g_autoptr (QlSession) self = g_object_ref (user_data);

  ql_session_check_flag (self);
}

static void
ql_session_init (QlSession *self)
{
  self->deeds = g_array_new (FALSE, FALSE, sizeof (QlDeed));
  self->stopwatch = ql_stopwatch_new (on_time_up, self);
}

QlSession *
ql_session_new (QlRoster *roster)
{
  QlSession *self = g_object_new (QL_TYPE_SESSION, NULL);
  g_auto (QlSetup) setup = {
    QL_RULE_FREESTYLE,
    QL_DEFAULT_SIZE,
    ql_player_spec_new_human (),
    ql_player_spec_new_human (),
  };

  self->roster = g_object_ref (roster);
  g_signal_connect_object (roster, "options-changed", G_CALLBACK (ql_session_renew_engine), self,
                           G_CONNECT_SWAPPED);
  ql_session_start (self, &setup, NULL);
  return self;
}
