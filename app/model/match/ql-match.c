/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-match.h"

#include "model/analysis/ql-opening-balance.h"
#include "model/match/ql-schedule.h"

/* For how many moves' time a finished game stays. */
#define REST_PACES 3

typedef struct
{
  QlStanding standing;
  QlPlayerSpec *player;
  GQueue idle_engines; /* kept from game to game, since a program is slow to start */
} Entrant;

/* A game in progress. */
typedef struct
{
  QlMatch *match;
  QlMatchGame *bout;
  QlFixture fixture;
} Table;

struct _QlMatch
{
  GObject parent_instance;

  QlRoster *roster;
  QlPosition *empty;
  QlMatchPlan plan;
  GPtrArray *entrants;

  GPtrArray *openings;
  QlEngine *judge; /* NULL where the openings were given */
  QlLimits *judge_limits;
  GCancellable *drawing; /* while an opening is being drawn */

  gboolean running;
  gboolean paused;
  int pace_ms;
  guint rest; /* the timer between two games */
  int n_begun;
  int n_played;
  GPtrArray *tables;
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

static QlEngine *
create_engine (QlMatch *self, const QlPlayerSpec *player, GError **error)
{
  return ql_roster_create_engine (self->roster, player, ql_position_get_rule (self->empty),
                                  ql_position_get_size (self->empty), error);
}

static void
score_game (QlMatch *self, const QlFixture *fixture, const QlMatchGame *bout)
{
  const QlOutcome outcome = bout->verdict.outcome;
  const int black = outcome == QL_OUTCOME_DRAW ? 1 : 2 * (outcome == QL_OUTCOME_BLACK);
  const int first = bout->procedure.swapped ? 2 - black : black;
  gpointer key = GINT_TO_POINTER (fixture->pair);
  gpointer earlier;
  const gboolean ends_pair = g_hash_table_steal_extended (self->half_pairs, key, NULL, &earlier);

  ql_tally_add_game (&self->first_seat, first);
  if (!ends_pair)
    g_hash_table_insert (self->half_pairs, key, GINT_TO_POINTER (first));
  for (int side = 0; side < 2; side++)
    {
      QlStanding *standing = &get_entrant (self, fixture->players[side])->standing;
      /* This game's first seat was the earlier one's second. */
      const int first_in_pair = first + 2 - GPOINTER_TO_INT (earlier);

      ql_tally_add_game (&standing->tally, side == 0 ? first : 2 - first);
      if (ends_pair)
        standing->tally.pairs[side == 0 ? first_in_pair : 4 - first_in_pair]++;
      ql_expense_add (&standing->expense, &bout->sides[side].expense);
    }
  self->n_played++;
}

static void
on_bout_changed (QlMatchGame *bout, gpointer user_data)
{
  g_signal_emit_by_name (((Table *) user_data)->match, "game-changed", bout);
}

static void
end_rest (gpointer user_data)
{
  g_autoptr (QlMatch) self = g_object_ref (user_data);

  self->rest = 0;
  advance (self);
}

static void
pass_on_warnings (QlMatch *self, const QlMatchGame *bout)
{
  for (int side = 0; side < 2; side++)
    if (bout->sides[side].warning != NULL)
      {
        g_autofree char *message =
            g_strdup_printf ("%s: %s", bout->sides[side].name, bout->sides[side].warning);

        g_signal_emit_by_name (self, "warning", message);
      }
}

static void
on_bout_done (QlMatchGame *bout, gpointer user_data)
{
  Table *table = user_data;
  const QlFixture *fixture = &table->fixture;
  g_autoptr (QlMatch) self = g_object_ref (table->match);
  const int mover = ql_match_game_get_actor (bout);

  if (bout->verdict.outcome == QL_OUTCOME_NONE)
    {
      g_propagate_prefixed_error (&self->error, g_error_copy (bout->error),
                                  "%s: ", bout->sides[mover].name);
      ql_match_stop (self);
      return;
    }

  if (bout->fault != QL_FAULT_NONE)
    g_array_append_val (self->faults,
                        ((QlMatchFault){ fixture->number, fixture->players[mover], bout->fault,
                                         g_strdup (bout->error->message) }));
  pass_on_warnings (self, bout);
  /* An engine that is at fault may be beyond repair. */
  for (int side = 0; side < 2; side++)
    if (bout->fault == QL_FAULT_NONE || side != mover)
      g_queue_push_head (&get_entrant (self, fixture->players[side])->idle_engines,
                         g_steal_pointer (&bout->sides[side].engine));
  score_game (self, fixture, bout);

  /* A handler may stop the match, so the bout leaves it first. */
  table->bout = NULL;
  g_ptr_array_remove_fast (self->tables, table);
  g_signal_emit_by_name (self, "game-finished", bout);
  ql_match_game_free (bout);
  if (self->running && self->pace_ms > 0 && self->rest == 0)
    self->rest = g_timeout_add_once (REST_PACES * self->pace_ms, end_rest, self);
  advance (self);
}

static void
begin_game (QlMatch *self, const QlFixture *next)
{
  g_autofree char *number = g_strdup_printf ("%d", next->number);
  QlPosition *opening = self->openings->pdata[next->round % self->openings->len];
  QlMatchGameRules rules = self->plan.rules;
  QlMatchGameSide sides[2] = { 0 };
  Table *table;

  for (int side = 0; side < 2 && self->error == NULL; side++)
    {
      Entrant *entrant = get_entrant (self, next->players[side]);

      sides[side] = (QlMatchGameSide){ entrant->standing.name, entrant->player,
                                       g_queue_pop_head (&entrant->idle_engines) };
      if (sides[side].engine == NULL)
        sides[side].engine = create_engine (self, entrant->player, &self->error);
    }
  if (self->error != NULL)
    {
      g_clear_object (&sides[0].engine);
      return;
    }

  if (ql_position_get_n_stones (opening) == 0)
    rules.salt = (guint64) next->number << 32;
  else
    rules.no_book = TRUE;
  table = g_new (Table, 1);
  *table = (Table){ .match = self, .fixture = *next };
  table->bout = ql_match_game_new (
      sides, opening, &rules, self->plan.is_watched ? on_bout_changed : NULL, on_bout_done, table);
  ql_record_set_property (table->bout->record, QL_NODE_ROOT, "RO", number);
  g_ptr_array_add (self->tables, table);
  self->n_begun++;
  ql_match_game_set_tempo (table->bout, FALSE, self->pace_ms);
}

static void
on_opening_drawn (GObject *judge, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QlMatch) self = user_data;
  QlPosition *opening;

  g_clear_object (&self->drawing);
  if (!self->running)
    return;
  opening = ql_balance_draw_finish (result, &self->error);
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
  /* The round goes into the upper half, so that neighbouring seeds share no openings. */
  const guint64 seed =
      ql_limits_get_seed (self->judge_limits) + ((guint64) self->openings->len << 32);

  self->drawing = g_cancellable_new ();
  ql_balance_draw_async (self->judge, self->judge_limits, self->empty, seed, self->drawing,
                         on_opening_drawn, g_object_ref (self));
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
         (int) self->tables->len < self->plan.parallel &&
         self->n_begun < ql_match_get_n_games (self))
    {
      const QlFixture next =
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
  for (guint i = 0; i < self->tables->len; i++)
    ql_match_game_set_tempo (((Table *) self->tables->pdata[i])->bout, paused, pace_ms);
  advance (self);
}

void
ql_match_stop (QlMatch *self)
{
  if (!self->running)
    return;
  self->running = FALSE;
  g_clear_handle_id (&self->rest, g_source_remove);
  g_cancellable_cancel (self->drawing);
  g_ptr_array_set_size (self->tables, 0);
  g_signal_emit_by_name (self, "finished");
}

gboolean
ql_match_add_player (QlMatch *self, const char *name, const QlPlayerSpec *player, GError **error)
{
  QlEngine *engine = create_engine (self, player, error);
  Entrant *entrant;

  if (engine == NULL)
    return FALSE;
  entrant = g_new0 (Entrant, 1);
  entrant->standing.name = g_utf8_make_valid (name, -1);
  entrant->player = ql_player_spec_copy (player);
  g_queue_push_head (&entrant->idle_engines, engine);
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
  self->judge = create_engine (self, judge, error);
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

  g_queue_clear_full (&entrant->idle_engines, g_object_unref);
  ql_player_spec_free (entrant->player);
  g_free (entrant->standing.name);
  g_free (entrant);
}

static void
free_table (gpointer data)
{
  Table *table = data;

  g_clear_pointer (&table->bout, ql_match_game_free);
  g_free (table);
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
  g_ptr_array_unref (self->tables);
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
  g_signal_new ("opening-drawn", QL_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, QL_TYPE_POSITION);
  g_signal_new ("game-changed", QL_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("game-finished", QL_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("warning", QL_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("finished", QL_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ql_match_init (QlMatch *self)
{
  self->entrants = g_ptr_array_new_with_free_func (free_entrant);
  self->openings = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_position_unref);
  self->tables = g_ptr_array_new_with_free_func (free_table);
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
