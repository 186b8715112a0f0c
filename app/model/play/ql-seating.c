/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-seating.h"

#include "model/analysis/ql-analyzer.h"
#include "model/play/ql-repeats.h"
#include "model/players/ql-engine-player.h"
#include "model/players/ql-person.h"
#include "model/players/ql-player-factory.h"
#include "model/roster/ql-ladder.h"

/* On the root of a game whose engine Match My Level has picked. */
#define PROPERTY_MATCHED "QM"

typedef enum
{
  PROP_PACE_MS = 1,
  PROP_THREADS,
  PROP_PONDER,
  PROP_HINT_ENGINE,
  N_PROPS,
} QlSeatingProperty;

struct _QlSeating
{
  GObject parent_instance;

  QlRoster *roster;
  QlGameRunner *runner;
  QlSeatSet unrecorded;
  GListModel *history; /* this and the next may be NULL */
  QlSavedGame *last_finished;

  int pace_ms;
  int threads;
  gboolean ponder;
  char *hint_engine;
};

G_DEFINE_FINAL_TYPE (QlSeating, ql_seating, G_TYPE_OBJECT)

static const QlGameState *
get_game (QlSeating *self)
{
  return ql_game_runner_get_game (self->runner);
}

static QlPlayer *
get_player (QlSeating *self, QlSeatId seat)
{
  return ql_game_runner_get_player (self->runner, seat);
}

QlPlayer *
ql_seating_get_holder (QlSeating *self, QlColor color)
{
  return get_player (self, ql_game_state_get_seat (get_game (self), color));
}

QlSeatSet
ql_seating_get_people (QlSeating *self)
{
  QlSeatSet people = 0;

  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    if (QL_IS_PERSON (get_player (self, seat)))
      people |= QL_SEAT_BIT (seat);
  return people;
}

QlSeatSet
ql_seating_get_own_seats (QlSeating *self)
{
  const QlSeatSet people = ql_seating_get_people (self);

  return people != 0 ? people : QL_BOTH_SEATS;
}

QlColor
ql_seating_get_lone_human (QlSeating *self)
{
  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    if (ql_seating_get_people (self) == QL_SEAT_BIT (seat))
      return ql_game_state_get_color (get_game (self), seat);
  return QL_COLOR_NONE;
}

void
ql_seating_answer_draw (QlSeating *self, gboolean accepts)
{
  const QlColor turn = ql_position_get_turn (ql_game_state_get_position (get_game (self)));
  QlPlayer *asked = ql_seating_get_holder (self, ql_color_opponent (turn));

  if (QL_IS_PERSON (asked))
    ql_player_answer_draw (asked, accepts);
}

static void
apply_policy (QlSeating *self)
{
  const QlGamePolicy policy = {
    .allowed = ql_player_get_permissions (get_player (self, QL_SEAT_FIRST)) &
               ql_player_get_permissions (get_player (self, QL_SEAT_SECOND)),
    .clock_starters = ql_seating_get_own_seats (self),
    .pace_ms = ql_seating_get_people (self) == 0 ? self->pace_ms : 0,
  };

  ql_game_runner_set_policy (self->runner, policy);
}

static void
adjust_limits (QlSeating *self, QlLimits *limits, QlPlayer *engine)
{
  const QlGameState *game = get_game (self);

  ql_limits_set_threads (limits, MAX (ql_limits_get_threads (limits), self->threads));
  /* A proved win needs the one move that the proof has. */
  if (ql_opening_state_is_over (ql_game_state_get_opening (game)) &&
      ql_record_get_property (ql_game_state_get_record (game), QL_NODE_ROOT,
                              QL_PROPERTY_CHALLENGE) == NULL)
    ql_repeats_exclude (self->history, self->last_finished, ql_game_state_get_position (game),
                        ql_player_get_spec (engine), limits);
}

/* Against another engine, it would take the processor from that one. */
static void
update_pondering (QlSeating *self)
{
  const QlGameState *game = get_game (self);
  const gboolean ponders = self->ponder && ql_game_runner_is_waiting (self->runner) &&
                           QL_IS_PERSON (get_player (self, ql_game_state_get_actor (game))) &&
                           ql_opening_state_is_over (ql_game_state_get_opening (game));

  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    if (QL_IS_ENGINE_PLAYER (get_player (self, seat)))
      ql_engine_player_ponder (QL_ENGINE_PLAYER (get_player (self, seat)),
                               ponders ? ql_game_state_get_position (game) : NULL, self->threads);
}

static void
follow_player (QlSeating *self, QlPlayer *player)
{
  g_signal_handlers_disconnect_by_func (player, adjust_limits, self);
  if (QL_IS_ENGINE_PLAYER (player))
    g_signal_connect_object (player, "adjust-limits", G_CALLBACK (adjust_limits), self,
                             G_CONNECT_SWAPPED);
}

/* The engine that gives hints also deals a fair start. */
static void
seat_dealer (QlSeating *self)
{
  g_autoptr (QlPlayerSpec) spec = ql_analyzer_choose_player (
      self->roster, self->hint_engine, ql_game_state_get_position (get_game (self)), NULL);
  g_autoptr (QlPlayer) dealer = spec != NULL ? ql_engine_player_new (self->roster, spec) : NULL;

  ql_game_runner_set_player (self->runner, QL_SEAT_HOST, dealer);
}

static void
set_game (QlSeating *self, QlGameState *game, QlPlayer *first, QlPlayer *second, gboolean paused)
{
  ql_game_runner_set_game (self->runner, game, first, second, paused);
  apply_policy (self);
  follow_player (self, first);
  follow_player (self, second);
  if (ql_game_state_get_actor (game) == QL_SEAT_HOST)
    seat_dealer (self);
}

static QlPlayer *
match_again (QlSeating *self, const QlRecord *record, QlPlayer *player)
{
  g_autoptr (QlPlayerSpec) picked =
      ql_player_spec_is_matched (ql_player_get_spec (player))
          ? ql_ladder_pick (self->roster, ql_record_get_rule (record), ql_record_get_size (record))
          : NULL;

  return picked != NULL ? ql_player_factory_create (self->roster, picked) : g_object_ref (player);
}

void
ql_seating_begin_game (QlSeating *self, QlRecord *record, QlPlayer *first, QlPlayer *second)
{
  g_autoptr (QlPlayer) new_first = match_again (self, record, first);
  g_autoptr (QlPlayer) new_second = match_again (self, record, second);

  set_game (self, ql_game_state_new (record), new_first, new_second, FALSE);
  self->unrecorded = QL_BOTH_SEATS;
}

static QlPlayer *
restore_player (QlSeating *self, QlSavedGame *saved, const QlGameState *game, QlSeatId seat)
{
  g_autoptr (QlPlayerSpec) spec =
      ql_player_spec_copy (ql_saved_game_get_player (saved, ql_game_state_get_color (game, seat)));

  if (ql_record_get_property (ql_game_state_get_record (game), QL_NODE_ROOT, PROPERTY_MATCHED) !=
      NULL)
    ql_player_spec_set_matched (spec);
  return ql_player_factory_create (self->roster, spec);
}

void
ql_seating_resume_game (QlSeating *self, QlSavedGame *saved)
{
  QlGameState *game = ql_game_state_new (ql_saved_game_dup_record (saved));
  g_autoptr (QlPlayer) first = restore_player (self, saved, game, QL_SEAT_FIRST);
  g_autoptr (QlPlayer) second = restore_player (self, saved, game, QL_SEAT_SECOND);

  set_game (self, game, first, second, TRUE);
  self->unrecorded = 0;
}

void
ql_seating_set_player (QlSeating *self, QlSeatId seat, QlPlayer *player)
{
  ql_game_runner_set_player (self->runner, seat, player);
  apply_policy (self);
  follow_player (self, player);
  self->unrecorded |= QL_SEAT_BIT (seat);
}

void
ql_seating_reseat_actor (QlSeating *self)
{
  const QlSeatId seat = ql_game_state_get_actor (get_game (self));

  if (seat == QL_SEAT_HOST)
    seat_dealer (self);
  else
    ql_game_runner_set_player (self->runner, seat, get_player (self, seat));
}

void
ql_seating_record_players (QlSeating *self)
{
  QlRecord *record = ql_game_state_get_record (get_game (self));
  gboolean is_matched = FALSE;

  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    {
      QlPlayer *player = get_player (self, seat);

      is_matched |= ql_player_spec_is_matched (ql_player_get_spec (player));
      if (self->unrecorded & QL_SEAT_BIT (seat))
        ql_saved_game_stamp_player (record, ql_game_state_get_color (get_game (self), seat),
                                    ql_player_get_spec (player), ql_player_get_name (player));
    }
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_MATCHED, is_matched ? "1" : NULL);
  self->unrecorded = 0;
}

void
ql_seating_set_history (QlSeating *self, GListModel *games)
{
  g_set_object (&self->history, games);
}

void
ql_seating_remember_game (QlSeating *self, QlSavedGame *finished)
{
  g_set_object (&self->last_finished, finished);
}

static void
ql_seating_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QlSeating *self = QL_SEATING (object);

  if (id == PROP_HINT_ENGINE)
    g_value_set_string (value, self->hint_engine);
  else if (id == PROP_PONDER)
    g_value_set_boolean (value, self->ponder);
  else
    g_value_set_int (value, id == PROP_PACE_MS ? self->pace_ms : self->threads);
}

static void
ql_seating_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlSeating *self = QL_SEATING (object);

  if (id == PROP_HINT_ENGINE)
    {
      g_free (self->hint_engine);
      self->hint_engine = g_value_dup_string (value);
    }
  else if (id == PROP_PONDER)
    self->ponder = g_value_get_boolean (value);
  else
    *(id == PROP_PACE_MS ? &self->pace_ms : &self->threads) = g_value_get_int (value);
  if (self->runner == NULL || get_game (self) == NULL)
    return;
  apply_policy (self);
  update_pondering (self);
}

static void
ql_seating_finalize (GObject *object)
{
  QlSeating *self = QL_SEATING (object);

  g_object_unref (self->runner);
  g_object_unref (self->roster);
  g_clear_object (&self->history);
  g_clear_object (&self->last_finished);
  g_free (self->hint_engine);

  G_OBJECT_CLASS (ql_seating_parent_class)->finalize (object);
}

static void
ql_seating_class_init (QlSeatingClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *props[N_PROPS] = {
    [PROP_PACE_MS] = g_param_spec_int ("pace-ms", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_THREADS] = g_param_spec_int ("threads", NULL, NULL, 1, QL_MAX_THREADS, 1, flags),
    [PROP_PONDER] = g_param_spec_boolean ("ponder", NULL, NULL, FALSE, flags),
    [PROP_HINT_ENGINE] = g_param_spec_string ("hint-engine", NULL, NULL, "", flags),
  };

  object_class->get_property = ql_seating_get_property;
  object_class->set_property = ql_seating_set_property;
  object_class->finalize = ql_seating_finalize;
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ql_seating_init (QlSeating *self)
{
}

QlSeating *
ql_seating_new (QlRoster *roster, QlGameRunner *runner)
{
  QlSeating *self = g_object_new (QL_TYPE_SEATING, NULL);

  self->roster = g_object_ref (roster);
  self->runner = g_object_ref (runner);
  g_signal_connect_object (runner, "changed", G_CALLBACK (update_pondering), self,
                           G_CONNECT_SWAPPED);
  return self;
}
