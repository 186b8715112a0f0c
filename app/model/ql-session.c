/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session as an object: its seats, and the game that is on the board. */

#include "config.h"

#include "ql-excerpt.h"
#include "ql-format.h"
#include "ql-line.h"
#include "ql-session-private.h"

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

QlSeat *
ql_session_get_seat (QlSession *self, QlColor color)
{
  return &self->seats[color == QL_COLOR_BLACK ? self->black_seat : 1 - self->black_seat];
}

const QlPlayer *
ql_session_get_player (QlSession *self, QlColor color)
{
  return ql_session_get_seat (self, color)->player;
}

gboolean
ql_session_is_human (QlSession *self, QlColor color)
{
  return ql_player_is_human (ql_session_get_player (self, color));
}

gboolean
ql_session_has_human (QlSession *self)
{
  return ql_session_is_human (self, QL_COLOR_BLACK) || ql_session_is_human (self, QL_COLOR_WHITE);
}

QlColor
ql_session_get_lone_human (QlSession *self)
{
  const gboolean black = ql_session_is_human (self, QL_COLOR_BLACK);

  if (black == ql_session_is_human (self, QL_COLOR_WHITE))
    return QL_COLOR_NONE;
  return black ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

static void
clear_seat (QlSeat *seat)
{
  g_clear_pointer (&seat->player, ql_player_free);
  g_clear_object (&seat->engine);
}

/* Takes @player. */
static void
fill_seat (QlSession *self, QlColor color, QlPlayer *player)
{
  QlSeat *seat = ql_session_get_seat (self, color);

  clear_seat (seat);
  seat->player = player;
}

static void
stamp_player (QlSession *self, QlColor color)
{
  const QlPlayer *player = ql_session_get_player (self, color);
  const char *id = ql_player_get_engine_id (player);
  QlEngineInfo *info =
      id != NULL ? ql_registry_lookup (ql_roster_get_registry (self->roster), id, NULL) : NULL;

  ql_game_stamp_player (self->record, color, player,
                        info != NULL ? ql_engine_info_get_name (info) : id);
}

gboolean
ql_session_follow_record (QlSession *self)
{
  QlPosition *last = ql_line_replay (self->record, QL_LINE_END, NULL);

  if (last == NULL)
    return FALSE;

  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->last, ql_position_unref);
  g_clear_pointer (&self->view, ql_position_unref);
  self->moves = ql_line_list_moves (self->record);
  self->last = last;
  self->ply = self->moves->len;
  self->view = ql_position_ref (last);
  return TRUE;
}

void
ql_session_note_edit (QlSession *self)
{
  ql_game_stamp_modified (self->record);
  if (ql_session_get_verdict (self).outcome != QL_OUTCOME_NONE)
    {
      g_clear_object (&self->last_finished);
      self->last_finished = ql_session_dup_game (self);
    }
  g_signal_emit_by_name (self, "edited");
}

/* Takes @record. The seats are filled already. */
static void
begin (QlSession *self, QlRecord *record, gboolean is_new)
{
  g_clear_pointer (&self->record, ql_record_free);
  self->record = record;
  if (is_new)
    {
      g_autoptr (GDateTime) now = g_date_time_new_now_local ();
      g_autofree char *date = g_date_time_format (now, "%F");

      ql_record_set_property (record, QL_NODE_ROOT, "DT", date);
      ql_game_stamp_new (record);
      stamp_player (self, QL_COLOR_BLACK);
      stamp_player (self, QL_COLOR_WHITE);
    }

  ql_session_follow_record (self);
  self->paused = !is_new && !ql_session_has_human (self);
  ql_session_interrupt (self);
  g_object_notify (G_OBJECT (self), "paused");
  ql_session_update (self);
  g_signal_emit_by_name (self, "started");
}

static void
seat_players (QlSession *self, const QlPlayer *black, const QlPlayer *white)
{
  /* Both are copied first, since they may be the session's own. */
  QlPlayer *copies[] = { ql_player_copy (black), ql_player_copy (white) };

  fill_seat (self, QL_COLOR_BLACK, copies[0]);
  fill_seat (self, QL_COLOR_WHITE, copies[1]);
}

gboolean
ql_session_start (QlSession *self, const QlSetup *setup, GError **error)
{
  QlRecord *record = ql_record_new (setup->rule, setup->size, error);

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
                       const QlPlayer *black,
                       const QlPlayer *white,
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
  if (swap_colors)
    self->black_seat = 1 - self->black_seat;
  for (int i = 0; i < QL_N_SEATS; i++)
    if (self->seats[i].engine != NULL)
      ql_engine_reset (self->seats[i].engine);
  begin (self,
         ql_record_new (ql_record_get_rule (self->record), ql_record_get_size (self->record), NULL),
         TRUE);
}

void
ql_session_open (QlSession *self, QlGame *game)
{
  g_autoptr (QlGame) current = ql_session_dup_game (self);

  /* The library's copy of the game on the board may lack its latest moves. */
  if (strcmp (ql_game_get_id (game), ql_game_get_id (current)) == 0 &&
      !ql_game_is_newer (game, current))
    {
      ql_session_look_at (self, self->moves->len);
      return;
    }

  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    fill_seat (self, color, ql_player_copy (ql_game_get_player (game, color)));
  begin (self, ql_game_dup_record (game), FALSE);
}

QlGame *
ql_session_dup_game (QlSession *self)
{
  return ql_game_new (self->record, NULL);
}

void
ql_session_set_player (QlSession *self, QlColor color, const QlPlayer *player)
{
  fill_seat (self, color, ql_player_copy (player));
  stamp_player (self, color);
  if (color == ql_position_get_turn (self->last))
    ql_session_interrupt (self);
  ql_session_note_edit (self);

  if (ql_session_has_human (self))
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
  if (ql_session_is_human (self, ql_position_get_turn (self->last)))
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
  g_clear_pointer (&self->progress, ql_result_unref);
  g_clear_error (&self->error);
  for (int i = 0; i < QL_N_SEATS; i++)
    clear_seat (&self->seats[i]);
  ql_position_unref (self->view);
  ql_position_unref (self->last);
  g_array_unref (self->moves);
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
  add_signal ("failed", G_TYPE_STRING);
}

static void
ql_session_init (QlSession *self)
{
}

QlSession *
ql_session_new (QlRoster *roster)
{
  QlSession *self = g_object_new (QL_TYPE_SESSION, NULL);
  g_auto (QlSetup) setup = {
    QL_RULE_FREESTYLE,
    QL_DEFAULT_SIZE,
    ql_player_new_human (),
    ql_player_new_human (),
  };

  self->roster = g_object_ref (roster);
  g_signal_connect_object (roster, "options-changed", G_CALLBACK (ql_session_renew_engine), self,
                           G_CONNECT_SWAPPED);
  ql_session_start (self, &setup, NULL);
  return self;
}
