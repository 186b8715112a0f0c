/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-match.h"

#include "model/analysis/ql-analyzer.h"
#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/match/ql-schedule.h"
#include "model/players/ql-engine-player.h"

/* For how many moves' time a finished game stays. */
#define REST_PACES 3

typedef struct
{
  QlStanding standing;
  QlPlayerSpec *spec;
  GQueue idle_players; /* kept from game to game, since a program is slow to start */
} Entrant;

/* A game in progress. */
typedef struct
{
  QlMatch *match;
  QlMatchGame *game;
  QlPairing pairing;
} RunningGame;

struct _QlMatch
{
  GObject parent_instance;

  QlRoster *roster;
  QlPosition *empty;
  QlMatchPlan plan;
  GPtrArray *entrants;

  GPtrArray *openings;
  QlAnalyzer *judge; /* NULL where the openings were given */
  QlLimits *judge_limits;
  GCancellable *drawing; /* while an opening is being drawn */

  gboolean running;
  gboolean paused;
  int pace_ms;
  guint rest; /* the timer between two games */
  int n_begun;
  int n_played;
  GPtrArray *running_games;
  GHashTable *half_pairs; /* a pair to the first seat's half points in its game that ended first */
  QlTally first_seat;
  GArray *faults;
  GError *error;
};

G_DEFINE_FINAL_TYPE (QlMatch, ql_match, G_TYPE_OBJECT)

static void advance (QlMatch *self);

static Entrant *
get_entrant (QlMatch *self, int player)
{
  return self->entrants->pdata[player];
}

static QlPlayer *
create_player (QlMatch *self, const QlPlayerSpec *spec, GError **error)
{
  g_autoptr (QlPlayer) player = ql_engine_player_new (self->roster, spec);

  return ql_engine_player_load (QL_ENGINE_PLAYER (player), self->empty, error)
             ? g_steal_pointer (&player)
             : NULL;
}

static void
score_game (QlMatch *self, const QlPairing *pairing, const QlMatchGame *game)
{
  const QlGameState *state = ql_match_game_get_state (game);
  const QlOutcome outcome = ql_game_state_get_verdict (state).outcome;
  const int black = outcome == QL_OUTCOME_DRAW ? 1 : 2 * (outcome == QL_OUTCOME_BLACK);
  const int first = ql_game_state_get_opening (state)->swapped ? 2 - black : black;
  gpointer key = GINT_TO_POINTER (pairing->pair);
  gpointer earlier;
  const gboolean ends_pair = g_hash_table_steal_extended (self->half_pairs, key, NULL, &earlier);

  ql_tally_add_game (&self->first_seat, first);
  if (!ends_pair)
    g_hash_table_insert (self->half_pairs, key, GINT_TO_POINTER (first));
  for (int side = 0; side < 2; side++)
    {
      QlStanding *standing = &get_entrant (self, pairing->players[side])->standing;
      /* This game's first seat was the earlier one's second. */
      const int first_in_pair = first + 2 - GPOINTER_TO_INT (earlier);

      ql_tally_add_game (&standing->tally, side == 0 ? first : 2 - first);
      if (ends_pair)
        standing->tally.pairs[side == 0 ? first_in_pair : 4 - first_in_pair]++;
      ql_move_stats_add (&standing->stats, &ql_match_game_get_side (game, side)->stats);
    }
  self->n_played++;
}

static void
on_game_changed (RunningGame *running)
{
  g_signal_emit_by_name (running->match, "game-changed", running->game);
}

static void
end_rest (gpointer user_data)
{
  g_autoptr (QlMatch) self = g_object_ref (user_data);

  self->rest = 0;
  advance (self);
}

static void
pass_on_warning (QlMatch *self, const QlMatchSide *side)
{
  g_autofree char *name = ql_isolate_text (side->name);
  g_autofree char *message = g_strjoin (": ", name, side->warning, NULL);

  if (side->warning != NULL)
    g_signal_emit_by_name (self, "warning", message);
}

static void
free_running_game (gpointer data)
{
  RunningGame *running = data;

  g_signal_handlers_disconnect_by_data (ql_match_game_get_runner (running->game), running);
  ql_match_game_free (running->game);
  g_free (running);
}

static void
on_game_done (gpointer user_data)
{
  RunningGame *running = user_data;
  const QlPairing *pairing = &running->pairing;
  g_autoptr (QlMatch) self = g_object_ref (running->match);
  const QlSeatId actor = ql_game_state_get_actor (ql_match_game_get_state (running->game));
  const QlFault fault = ql_match_game_get_fault (running->game);
  const GError *error = ql_match_game_get_error (running->game);
  guint index;

  if (error != NULL && fault == QL_FAULT_NONE)
    {
      g_propagate_prefixed_error (&self->error, g_error_copy (error),
                                  "%s: ", ql_match_game_get_side (running->game, actor)->name);
      ql_match_stop (self);
      return;
    }

  if (error != NULL)
    g_array_append_val (self->faults, ((QlMatchFault){ pairing->number, pairing->players[actor],
                                                       fault, g_strdup (error->message) }));
  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    {
      const QlMatchSide *side = ql_match_game_get_side (running->game, seat);

      pass_on_warning (self, side);
      /* An engine that is at fault may be beyond repair. */
      if (fault == QL_FAULT_NONE || seat != actor)
        g_queue_push_head (&get_entrant (self, pairing->players[seat])->idle_players,
                           g_object_ref (side->player));
    }
  score_game (self, pairing, running->game);

  /* A handler may stop the match, so the game leaves it first. */
  g_ptr_array_find (self->running_games, running, &index);
  g_ptr_array_steal_index_fast (self->running_games, index);
  g_signal_emit_by_name (self, "game-finished", running->game);
  free_running_game (running);
  if (self->running && self->pace_ms > 0 && self->rest == 0)
    self->rest = g_timeout_add_once (REST_PACES * self->pace_ms, end_rest, self);
  advance (self);
}

/* NULL, with the match's error set, if it needs another instance and none can be made. */
static QlPlayer *
take_player (QlMatch *self, int player)
{
  Entrant *entrant = get_entrant (self, player);
  QlPlayer *idle = g_queue_pop_head (&entrant->idle_players);

  return idle != NULL ? idle : create_player (self, entrant->spec, &self->error);
}

static void
begin_game (QlMatch *self, const QlPairing *next)
{
  g_autofree char *number = g_strdup_printf ("%d", next->number);
  g_autoptr (QlPlayer) first = take_player (self, next->players[0]);
  g_autoptr (QlPlayer) second = first != NULL ? take_player (self, next->players[1]) : NULL;
  const QlMatchSide sides[2] = { { get_entrant (self, next->players[0])->standing.name, first },
                                 { get_entrant (self, next->players[1])->standing.name, second } };
  QlPosition *opening = self->openings->pdata[next->round % self->openings->len];
  QlMatchGameRules rules = self->plan.rules;
  RunningGame *running;

  if (second == NULL)
    return;
  if (ql_position_get_n_stones (opening) == 0)
    rules.salt = (guint64) next->number << 32;
  else
    rules.no_book = TRUE;

  running = g_new (RunningGame, 1);
  *running = (RunningGame){ self, ql_match_game_new (sides, opening, &rules, on_game_done, running),
                            *next };
  ql_record_set_property (ql_game_state_get_record (ql_match_game_get_state (running->game)),
                          QL_NODE_ROOT, "RO", number);
  g_signal_connect_swapped (ql_match_game_get_runner (running->game), "changed",
                            G_CALLBACK (on_game_changed), running);
  g_signal_connect_swapped (ql_match_game_get_runner (running->game), "progress",
                            G_CALLBACK (on_game_changed), running);
  g_ptr_array_add (self->running_games, running);
  self->n_begun++;
  ql_match_game_set_tempo (running->game, FALSE, self->pace_ms);
}

static void
on_opening_drawn (GObject *judge, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  QlPosition *opening = ql_analyzer_balance_finish (QL_ANALYZER (judge), result, &error);
  g_autoptr (QlMatch) self = NULL;

  if (ql_error_is_cancelled (error))
    return;
  self = g_object_ref (user_data);
  g_clear_object (&self->drawing);
  self->error = g_steal_pointer (&error);
  if (opening != NULL)
    {
      g_ptr_array_add (self->openings, opening);
      g_signal_emit_by_name (self, "opening-drawn", opening);
    }
  advance (self);
}

static void
draw_opening (QlMatch *self)
{
  g_autoptr (QlLimits) limits = ql_limits_copy (self->judge_limits);

  /* The round goes into the upper half, so that neighbouring seeds share no openings. */
  ql_limits_set_seed (limits, ql_limits_get_seed (limits) + ((guint64) self->openings->len << 32));
  self->drawing = g_cancellable_new ();
  ql_analyzer_balance_async (self->judge, self->empty, limits, self->drawing, on_opening_drawn,
                             self);
}

static gboolean
is_over (QlMatch *self)
{
  return !self->running || self->error != NULL || self->n_played == ql_match_get_n_games (self) ||
         (self->plan.has_sprt &&
          ql_sprt_decide (&self->plan.sprt, &ql_match_get_standing (self, 0)->tally) !=
              QL_SPRT_UNDECIDED);
}

/* Drawing takes the place of a game, so that no more searches run at once than were planned. */
static void
advance (QlMatch *self)
{
  while (!is_over (self) && !self->paused && self->rest == 0 && self->drawing == NULL &&
         (int) self->running_games->len < self->plan.parallel &&
         self->n_begun < ql_match_get_n_games (self))
    {
      const QlPairing next =
          ql_schedule_look_up (self->entrants->len, self->plan.games, self->n_begun);

      if (self->judge != NULL && next.round >= (int) self->openings->len)
        draw_opening (self);
      else
        begin_game (self, &next);
    }
  if (is_over (self))
    ql_match_stop (self);
}

void
ql_match_start (QlMatch *self)
{
  g_return_if_fail (self->entrants->len >= 2);

  if (self->judge == NULL && self->openings->len == 0)
    g_ptr_array_add (self->openings, ql_position_ref (self->empty));
  self->running = TRUE;
  advance (self);
}

void
ql_match_set_tempo (QlMatch *self, gboolean paused, int pace_ms)
{
  self->paused = paused;
  self->pace_ms = pace_ms;
  for (guint i = 0; i < self->running_games->len; i++)
    ql_match_game_set_tempo (((RunningGame *) self->running_games->pdata[i])->game, paused,
                             pace_ms);
  advance (self);
}

void
ql_match_stop (QlMatch *self)
{
  if (!self->running)
    return;
  self->running = FALSE;
  g_clear_handle_id (&self->rest, g_source_remove);
  ql_cancel_and_clear (&self->drawing);
  g_ptr_array_set_size (self->running_games, 0);
  g_signal_emit_by_name (self, "finished");
}

gboolean
ql_match_add_player (QlMatch *self, const char *name, const QlPlayerSpec *player, GError **error)
{
  QlPlayer *created = create_player (self, player, error);
  Entrant *entrant;

  if (created == NULL)
    return FALSE;
  entrant = g_new0 (Entrant, 1);
  entrant->standing.name = g_utf8_make_valid (name, -1);
  entrant->spec = ql_player_spec_copy (player);
  g_queue_push_head (&entrant->idle_players, created);
  g_ptr_array_add (self->entrants, entrant);
  return TRUE;
}

void
ql_match_set_openings (QlMatch *self, GPtrArray *openings)
{
  g_ptr_array_unref (self->openings);
  self->openings = g_ptr_array_ref (openings);
}

gboolean
ql_match_set_judge (QlMatch *self, const QlPlayerSpec *judge, GError **error)
{
  self->judge = ql_analyzer_new (self->roster, judge, ql_position_get_rule (self->empty),
                                 ql_position_get_size (self->empty), error);
  self->judge_limits = ql_player_spec_dup_limits (judge);
  return self->judge != NULL;
}

gboolean
ql_match_is_running (QlMatch *self)
{
  return self->running;
}

const GError *
ql_match_get_error (QlMatch *self)
{
  return self->error;
}

const QlMatchPlan *
ql_match_get_plan (QlMatch *self)
{
  return &self->plan;
}

int
ql_match_get_n_players (QlMatch *self)
{
  return self->entrants->len;
}

const QlStanding *
ql_match_get_standing (QlMatch *self, int player)
{
  return &get_entrant (self, player)->standing;
}

const QlTally *
ql_match_get_first_seat (QlMatch *self)
{
  return &self->first_seat;
}

int
ql_match_get_n_played (QlMatch *self)
{
  return self->n_played;
}

int
ql_match_get_n_games (QlMatch *self)
{
  return ql_schedule_count (self->entrants->len, self->plan.games);
}

GArray *
ql_match_get_faults (QlMatch *self)
{
  return self->faults;
}

static void
free_entrant (gpointer data)
{
  Entrant *entrant = data;

  g_queue_clear_full (&entrant->idle_players, g_object_unref);
  ql_player_spec_free (entrant->spec);
  g_free (entrant->standing.name);
  g_free (entrant);
}

static void
clear_fault (gpointer data)
{
  g_free (((QlMatchFault *) data)->message);
}

static void
ql_match_finalize (GObject *object)
{
  QlMatch *self = QL_MATCH (object);

  g_clear_handle_id (&self->rest, g_source_remove);
  ql_cancel_and_clear (&self->drawing);
  g_ptr_array_unref (self->running_games);
  g_ptr_array_unref (self->entrants);
  g_ptr_array_unref (self->openings);
  g_hash_table_unref (self->half_pairs);
  g_array_unref (self->faults);
  g_clear_object (&self->judge);
  g_clear_pointer (&self->judge_limits, ql_limits_free);
  g_clear_error (&self->error);
  ql_position_unref (self->empty);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_match_parent_class)->finalize (object);
}

static void
ql_match_class_init (QlMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_match_finalize;
  ql_signal_new ("opening-drawn", QL_TYPE_MATCH, QL_TYPE_POSITION);
  ql_signal_new ("game-changed", QL_TYPE_MATCH, G_TYPE_POINTER);
  ql_signal_new ("game-finished", QL_TYPE_MATCH, G_TYPE_POINTER);
  ql_signal_new ("warning", QL_TYPE_MATCH, G_TYPE_STRING);
  ql_signal_new ("finished", QL_TYPE_MATCH, G_TYPE_NONE);
}

static void
ql_match_init (QlMatch *self)
{
  self->entrants = g_ptr_array_new_with_free_func (free_entrant);
  self->openings = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_position_unref);
  self->running_games = g_ptr_array_new_with_free_func (free_running_game);
  self->half_pairs = g_hash_table_new (NULL, NULL);
  self->faults = g_array_new (FALSE, FALSE, sizeof (QlMatchFault));
  g_array_set_clear_func (self->faults, clear_fault);
}

QlMatch *
ql_match_new (QlRoster *roster, QlPosition *empty, const QlMatchPlan *plan)
{
  QlMatch *self = g_object_new (QL_TYPE_MATCH, NULL);

  self->roster = g_object_ref (roster);
  self->empty = ql_position_ref (empty);
  self->plan = *plan;
  return self;
}
