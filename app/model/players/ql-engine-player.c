/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/ql-engine-player.h"

#include "model/analysis/ql-analyzer.h"
#include "model/base/ql-signals.h"
#include "model/roster/ql-ladder.h"

#define DRAW_SEARCH_NODES 100000
#define DRAW_SEARCH_MS 1000
/* Before this many stones an engine declines a draw, unless it is proved lost. */
#define EARLY_STONES 12
#define WORSE_CHANCE 0.35
/* After this many, or half the board, it no longer hopes to win a game that is even. */
#define LATE_STONES 60
#define EVEN_CHANCE 0.55
#define PONDER_MS 60000

struct _QlEnginePlayer
{
  GObject parent_instance;

  QlRoster *roster;
  QlPlayerSpec *spec;
  QlAnalyzer *analyzer;    /* NULL until it is needed */
  GCancellable *searching; /* NULL unless a turn or an offer is open */
  double draw_chance;      /* the winning chance under which it takes the draw on offer */

  gboolean is_in_doubt;    /* it has moved in this game, and the last time with nothing proved */
  QlPosition *pondered;    /* NULL unless it ponders, or has finished that */
  GCancellable *pondering; /* NULL unless that search goes on */
};

static void player_init (QlPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlEnginePlayer,
                               ql_engine_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_PLAYER, player_init))

gboolean
ql_engine_player_load (QlEnginePlayer *self, const QlPosition *board, GError **error)
{
  if (self->analyzer == NULL)
    self->analyzer = ql_analyzer_new (self->roster, self->spec, ql_position_get_rule (board),
                                      ql_position_get_size (board), error);
  return self->analyzer != NULL;
}

static void
stop_pondering (QlEnginePlayer *self)
{
  ql_cancel_and_clear (&self->pondering);
  g_clear_pointer (&self->pondered, ql_position_unref);
}

static gboolean
level_ponders (QlEnginePlayer *self, const QlLimits *limits)
{
  QlEngineInfo *info = ql_roster_get_info (self->roster, self->spec);
  const int level = ql_limits_get_level (limits);
  g_autofree char *group = NULL;

  if (info == NULL || ql_limits_get_depth (limits) > 0 || ql_limits_get_nodes (limits) > 0)
    return FALSE;
  group = g_strdup_printf ("Level %d", level > 0 ? level : ql_engine_info_get_n_levels (info));
  return g_str_equal (ql_engine_info_get_group_text (info, group, "Ponders"), "true");
}

static void
on_pondered (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (QlResult) result =
      ql_analyzer_search_finish (QL_ANALYZER (analyzer), answer, &error);

  if (!ql_error_is_cancelled (error))
    g_clear_object (&QL_ENGINE_PLAYER (user_data)->pondering);
}

void
ql_engine_player_ponder (QlEnginePlayer *self, QlPosition *position, int threads)
{
  g_autoptr (QlLimits) limits = NULL;

  if (position == self->pondered)
    return;
  stop_pondering (self);
  /* Another search would make the engine forget a win that it has announced. */
  if (position == NULL || self->analyzer == NULL || self->searching != NULL || !self->is_in_doubt)
    return;
  limits = ql_player_spec_dup_limits (self->spec);
  if (!level_ponders (self, limits))
    return;
  ql_limits_set_move_time_ms (limits, PONDER_MS);
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_threads (limits, MAX (ql_limits_get_threads (limits), threads));
  self->pondered = ql_position_ref (position);
  self->pondering = g_cancellable_new ();
  ql_analyzer_search_async (self->analyzer, position, limits, NULL, self->pondering, on_pondered,
                            self);
}

gboolean
ql_engine_player_is_pondering (QlEnginePlayer *self)
{
  return self->pondering != NULL;
}

void
ql_engine_player_renew (QlEnginePlayer *self, const char *id)
{
  if (!g_str_equal (ql_player_spec_get_engine_id (self->spec), id))
    return;
  stop_pondering (self);
  g_clear_object (&self->analyzer);
}

static void
end_turn (QlEnginePlayer *self, const QlTurnReply *reply, const GError *error)
{
  g_clear_object (&self->searching);
  if (error == NULL)
    {
      ql_player_reply (QL_PLAYER (self), reply);
      return;
    }
  /* The instance may be beyond repair. */
  g_clear_object (&self->analyzer);
  ql_player_fail (QL_PLAYER (self), error);
}

static void
on_move_found (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QlResult) result = ql_analyzer_search_finish (QL_ANALYZER (analyzer), answer, &error);
  QlTurnReply reply = { .result = result };

  if (result != NULL)
    reply.choice = (QlChoice){
      .n_actions = 1,
      .actions = { { QL_ACTION_MOVE, ql_result_get_move (result) } },
      .depth = ql_result_get_depth (result),
      .nodes = ql_result_get_nodes (result),
      .time_ms = ql_result_get_time_ms (result),
    };
  if (ql_error_is_cancelled (error))
    return;
  QL_ENGINE_PLAYER (user_data)->is_in_doubt = result != NULL && ql_result_get_mate (result, 0) == 0;
  end_turn (user_data, &reply, error);
}

static void
on_opening_chosen (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree QlChoice *choice = ql_analyzer_choose_finish (QL_ANALYZER (analyzer), answer, &error);

  if (!ql_error_is_cancelled (error))
    end_turn (user_data, choice != NULL ? &(QlTurnReply){ *choice } : NULL, error);
}

static void
on_progress (QlResult *result, gpointer user_data)
{
  ql_player_report_progress (user_data, result);
}

static gboolean
start_turn (QlPlayer *player, const QlTurn *turn, GError **error)
{
  QlEnginePlayer *self = QL_ENGINE_PLAYER (player);
  const QlOpeningState *opening = ql_game_state_get_opening (turn->game);
  QlPosition *position = ql_game_state_get_position (turn->game);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (self->spec);

  stop_pondering (self);
  if (!ql_engine_player_load (self, position, error))
    return FALSE;
  if (turn->clock_ms > 0)
    {
      ql_limits_set_clock_ms (limits, turn->clock_ms);
      ql_limits_set_increment_ms (limits, turn->increment_ms);
    }
  g_signal_emit_by_name (self, "adjust-limits", limits);

  self->searching = g_cancellable_new ();
  if (ql_opening_state_is_over (opening))
    ql_analyzer_search_async (self->analyzer, position, limits, on_progress, self->searching,
                              on_move_found, self);
  else
    ql_analyzer_choose_async (self->analyzer, opening, position, limits, on_progress,
                              self->searching, on_opening_chosen, self);
  return TRUE;
}

static double
get_draw_chance (const QlPosition *position)
{
  const int n_stones = ql_position_get_n_stones (position);
  const int size = ql_position_get_size (position);

  if (n_stones >= MIN (LATE_STONES, size * size / 2))
    return EVEN_CHANCE;
  return n_stones >= EARLY_STONES ? WORSE_CHANCE : 0;
}

/* The result is for the side to move, who has made the offer. */
static void
on_draw_judged (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QlResult) result = ql_analyzer_search_finish (QL_ANALYZER (analyzer), answer, &error);
  QlEnginePlayer *self = user_data;
  gboolean accepts = FALSE;

  if (ql_error_is_cancelled (error))
    return;
  if (result != NULL && ql_result_get_mate (result, 0) != 0)
    accepts = ql_result_get_mate (result, 0) > 0;
  else if (result != NULL)
    accepts = 1 - ql_result_get_chance (result, 0) < self->draw_chance;
  g_clear_object (&self->searching);
  ql_player_answer_draw (QL_PLAYER (self), accepts);
}

/* It judges at its strongest level, since a weak one would answer at random. */
static gboolean
consider_draw (QlPlayer *player, const QlGameState *game)
{
  QlEnginePlayer *self = QL_ENGINE_PLAYER (player);
  QlPosition *position = ql_game_state_get_position (game);
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (self->spec);

  stop_pondering (self);
  if (!ql_engine_player_load (self, position, NULL))
    return FALSE;
  ql_limits_set_level (limits, 0);
  ql_limits_set_nodes (limits, DRAW_SEARCH_NODES);
  ql_limits_set_move_time_ms (limits, DRAW_SEARCH_MS);
  self->draw_chance = get_draw_chance (position);
  self->searching = g_cancellable_new ();
  ql_analyzer_search_async (self->analyzer, position, limits, NULL, self->searching, on_draw_judged,
                            self);
  return TRUE;
}

static void
cancel (QlPlayer *player)
{
  ql_cancel_and_clear (&QL_ENGINE_PLAYER (player)->searching);
}

static const QlPlayerSpec *
get_spec (QlPlayer *player)
{
  return QL_ENGINE_PLAYER (player)->spec;
}

static const char *
get_name (QlPlayer *player)
{
  QlEnginePlayer *self = QL_ENGINE_PLAYER (player);
  QlEngineInfo *info = ql_roster_get_info (self->roster, self->spec);
  const char *on_ladder = ql_ladder_get_name (self->roster, self->spec);

  if (on_ladder != NULL)
    return on_ladder;
  return info != NULL ? ql_engine_info_get_name (info) : ql_player_spec_get_engine_id (self->spec);
}

static void
begin_game (QlPlayer *player, const QlGameState *game)
{
  QlEnginePlayer *self = QL_ENGINE_PLAYER (player);

  stop_pondering (self);
  self->is_in_doubt = FALSE;
  if (self->analyzer != NULL)
    ql_analyzer_reset (self->analyzer);
}

/* An engine that has lost on time may be stuck in its search, and would hold up the next game. */
static void
end_game (QlPlayer *player, const QlGameState *game)
{
  QlEnginePlayer *self = QL_ENGINE_PLAYER (player);

  if (self->searching != NULL)
    g_clear_object (&self->analyzer);
}

static void
player_init (QlPlayerInterface *iface)
{
  iface->get_spec = get_spec;
  iface->start_turn = start_turn;
  iface->consider_draw = consider_draw;
  iface->cancel = cancel;
  iface->get_name = get_name;
  iface->begin_game = begin_game;
  iface->end_game = end_game;
}

static void
ql_engine_player_finalize (GObject *object)
{
  QlEnginePlayer *self = QL_ENGINE_PLAYER (object);

  stop_pondering (self);
  ql_cancel_and_clear (&self->searching);
  g_clear_object (&self->analyzer);
  ql_player_spec_free (self->spec);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_engine_player_parent_class)->finalize (object);
}

static void
ql_engine_player_class_init (QlEnginePlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_engine_player_finalize;
  ql_signal_new ("adjust-limits", QL_TYPE_ENGINE_PLAYER, G_TYPE_POINTER);
}

static void
ql_engine_player_init (QlEnginePlayer *self)
{
}

QlPlayer *
ql_engine_player_new (QlRoster *roster, const QlPlayerSpec *spec)
{
  QlEnginePlayer *self = g_object_new (QL_TYPE_ENGINE_PLAYER, NULL);

  self->roster = g_object_ref (roster);
  self->spec = ql_player_spec_copy (spec);
  return QL_PLAYER (self);
}
