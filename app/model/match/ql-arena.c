/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-arena.h"

#include <math.h>

#include "model/analysis/ql-opening-balance.h"
#include "model/base/ql-signals.h"

#define SLACK_MS 1000

struct _QlArena
{
  GObject parent_instance;

  QlRoster *roster;
  QlMatch *match;
  GListStore *games;
  QlArenaScene scene;
  gboolean paused;
  gboolean full_speed;
};

G_DEFINE_FINAL_TYPE (QlArena, ql_arena, G_TYPE_OBJECT)

static void
announce (QlArena *self)
{
  if (ql_arena_get_state (self) != QL_ARENA_RUNNING)
    for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
      self->scene.sides[color].is_thinking = FALSE;
  g_signal_emit_by_name (self, "changed");
}

static void
show_game (QlArena *self, const QlMatchGame *game)
{
  const QlGameState *state = ql_match_game_get_state (game);

  ql_position_unref (self->scene.position);
  self->scene.position = ql_position_ref (ql_game_state_get_position (state));
  self->scene.verdict = ql_game_state_get_verdict (state);
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      const QlSeatId seat = ql_game_state_get_seat (state, color);
      const QlMatchSide *side = ql_match_game_get_side (game, seat);

      self->scene.sides[color].name = side->name;
      self->scene.sides[color].depth = side->depth;
      self->scene.sides[color].nodes = side->nodes;
      self->scene.sides[color].is_thinking =
          ql_game_runner_is_waiting (ql_match_game_get_runner (game)) &&
          seat == ql_game_state_get_actor (state);
    }
  announce (self);
}

static void
keep_game (QlArena *self, const QlMatchGame *game)
{
  g_autoptr (QlRecord) record =
      ql_record_copy (ql_game_state_get_record (ql_match_game_get_state (game)));
  g_autoptr (QlSavedGame) saved = NULL;

  ql_saved_game_stamp_new (record);
  saved = ql_saved_game_new (record, NULL);
  g_list_store_append (self->games, saved);
  show_game (self, game);
}

static void
apply_tempo (QlArena *self)
{
  const int pace_ms = g_settings_get_int (ql_roster_get_settings (self->roster), "pace-ms");

  if (self->match != NULL)
    ql_match_set_tempo (self->match, self->paused, self->full_speed ? 0 : pace_ms);
}

static void
set_limit (QlPlayerSpec *player, const char *key, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  if (value > 0)
    ql_player_spec_set_limit (player, key, text, NULL);
}

static gboolean
has_name (QlMatch *match, const char *name)
{
  for (int i = 0; i < ql_match_get_n_players (match); i++)
    if (g_str_equal (ql_match_get_standing (match, i)->name, name))
      return TRUE;
  return FALSE;
}

/* "Master 7", and for another of the same "Master 7 (2)". */
static char *
name_player (QlArena *self, QlMatch *match, const QlPlayerSpec *player)
{
  const char *id = ql_player_spec_get_engine_id (player);
  QlEngineInfo *info = ql_registry_lookup (ql_roster_get_registry (self->roster), id, NULL);
  g_autoptr (GString) name = g_string_new (info != NULL ? ql_engine_info_get_name (info) : id);
  gsize length;

  if (info != NULL && ql_engine_info_get_n_levels (info) > 1 &&
      ql_player_spec_get_level (player) > 0)
    g_string_append_printf (name, " %d", ql_player_spec_get_level (player));
  length = name->len;
  for (int copy = 2; has_name (match, name->str); copy++)
    g_string_append_printf (g_string_truncate (name, length), " (%d)", copy);
  return g_strdup (name->str);
}

static gboolean
add_players (QlArena *self, QlMatch *match, const QlArenaPlan *plan, GError **error)
{
  for (guint i = 0; i < plan->players->len; i++)
    {
      g_autoptr (QlPlayerSpec) player = ql_player_spec_copy (plan->players->pdata[i]);
      g_autofree char *name = name_player (self, match, player);

      set_limit (player, "depth", plan->depth);
      set_limit (player, "time-ms", plan->time_ms);
      if (!ql_match_add_player (match, name, player, error))
        return FALSE;
    }
  return TRUE;
}

/* The engine that gives hints, as in the window's own fair start. */
static gboolean
appoint_judge (QlArena *self, QlMatch *match, const QlArenaPlan *plan, GError **error)
{
  g_autofree char *id =
      g_settings_get_string (ql_roster_get_settings (self->roster), "analysis-engine");
  QlEngineInfo *info = ql_roster_choose (self->roster, id, plan->rule, plan->size);
  g_autoptr (QlPlayerSpec) judge =
      ql_player_spec_new_engine (info != NULL ? ql_engine_info_get_id (info) : id, 0);

  set_limit (judge, "nodes", QL_BALANCE_NODES);
  return ql_match_set_judge (match, judge, error);
}

static void
drop_match (QlArena *self)
{
  if (self->match == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->match, self);
  ql_match_stop (self->match);
  g_clear_object (&self->match);
  ql_position_unref (self->scene.position);
}

gboolean
ql_arena_start (QlArena *self, const QlArenaPlan *plan, GError **error)
{
  const gboolean is_dealt = plan->opening == QL_OPENING_FAIR;
  const QlMatchPlan schedule = {
    .games = plan->games,
    .parallel = 1,
    .rules = { .slack_ms = SLACK_MS, .opening = is_dealt ? QL_OPENING_FREE : plan->opening },

  };
  g_autoptr (QlPosition) empty = NULL;
  g_autoptr (QlMatch) match = NULL;

  g_return_val_if_fail (plan->players->len >= 2 && plan->players->len <= QL_ARENA_MAX_PLAYERS,
                        FALSE);

  empty = ql_position_new (plan->rule, plan->size, error);
  if (empty == NULL || !ql_opening_rule_check (plan->opening, plan->rule, plan->size, error))
    return FALSE;
  match = ql_match_new (self->roster, empty, &schedule);
  if (!add_players (self, match, plan, error) ||
      (is_dealt && !appoint_judge (self, match, plan, error)))
    return FALSE;

  drop_match (self);
  self->match = g_steal_pointer (&match);
  self->scene = (QlArenaScene){ g_steal_pointer (&empty) };
  self->paused = FALSE;
  g_list_store_remove_all (self->games);
  g_signal_connect_swapped (self->match, "game-changed", G_CALLBACK (show_game), self);
  g_signal_connect_swapped (self->match, "game-finished", G_CALLBACK (keep_game), self);
  g_signal_connect_swapped (self->match, "finished", G_CALLBACK (announce), self);
  apply_tempo (self);
  ql_match_start (self->match);
  announce (self);
  return TRUE;
}

void
ql_arena_set_paused (QlArena *self, gboolean paused)
{
  self->paused = paused;
  apply_tempo (self);
  announce (self);
}

void
ql_arena_stop (QlArena *self)
{
  if (self->match != NULL)
    ql_match_stop (self->match);
}

void
ql_arena_set_full_speed (QlArena *self, gboolean full_speed)
{
  self->full_speed = full_speed;
  apply_tempo (self);
}

QlArenaState
ql_arena_get_state (QlArena *self)
{
  if (self->match == NULL)
    return QL_ARENA_EMPTY;
  if (!ql_match_is_running (self->match))
    return QL_ARENA_OVER;
  return self->paused ? QL_ARENA_PAUSED : QL_ARENA_RUNNING;
}

QlMatch *
ql_arena_get_match (QlArena *self)
{
  return self->match;
}

const QlArenaScene *
ql_arena_get_scene (QlArena *self)
{
  return &self->scene;
}

GListModel *
ql_arena_get_games (QlArena *self)
{
  return G_LIST_MODEL (self->games);
}

/* One who has not played yet counts as even. */
static double
get_score (QlArena *self, int player)
{
  const double score = ql_tally_rate (&ql_match_get_standing (self->match, player)->tally).score;

  return isnan (score) ? 0.5 : score;
}

int
ql_arena_rank (QlArena *self, int order[QL_ARENA_MAX_PLAYERS])
{
  const int n_players = self->match != NULL ? ql_match_get_n_players (self->match) : 0;

  for (int player = 0; player < n_players; player++)
    {
      int place = player;

      for (; place > 0 && get_score (self, order[place - 1]) < get_score (self, player); place--)
        order[place] = order[place - 1];
      order[place] = player;
    }
  return n_players;
}

static void
ql_arena_finalize (GObject *object)
{
  QlArena *self = QL_ARENA (object);

  drop_match (self);
  g_object_unref (self->games);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_arena_parent_class)->finalize (object);
}

static void
ql_arena_class_init (QlArenaClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_arena_finalize;
  ql_signal_new ("changed", QL_TYPE_ARENA, G_TYPE_NONE);
}

static void
ql_arena_init (QlArena *self)
{
  self->games = g_list_store_new (QL_TYPE_SAVED_GAME);
}

QlArena *
ql_arena_new (QlRoster *roster)
{
  QlArena *self = g_object_new (QL_TYPE_ARENA, NULL);

  self->roster = g_object_ref (roster);
  return self;
}
