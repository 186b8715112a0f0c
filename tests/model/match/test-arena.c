/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-arena.h"
#include "ql-test-model.h"

#define SLOW "mock,delay-ms=600000"

static QlArena *
create_arena (int pace_ms)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, store);

  g_settings_set_int (ql_store_get_settings (store), "pace-ms", pace_ms);
  g_settings_set_string (ql_store_get_settings (store), "analysis-engine", "mock");
  return ql_arena_new (roster);
}

/* @players are separated by spaces. */
static gboolean
start (QlArena *arena, QlArenaPlan plan, const char *players)
{
  g_autoptr (GPtrArray) list =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ql_player_spec_free);
  g_auto (GStrv) texts = g_strsplit (players, " ", -1);

  for (int i = 0; texts[i] != NULL; i++)
    g_ptr_array_add (list, ql_player_spec_parse (texts[i], NULL, NULL));
  plan.players = list;
  plan.size = 15;
  plan.games = 2;
  return ql_arena_start (arena, &plan, NULL);
}

static guint
count_games (QlArena *arena)
{
  return g_list_model_get_n_items (ql_arena_get_games (arena));
}

#define run_until(condition)                                                                       \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
test_round_robin_is_ranked (void)
{
  g_autoptr (QlArena) arena = create_arena (0);
  g_autoptr (QlSavedGame) last = NULL;
  int order[QL_ARENA_MAX_PLAYERS];
  const QlStanding *best;

  g_assert_true (start (arena, (QlArenaPlan){ .opening = QL_OPENING_FAIR, .depth = 2 },
                        "mock,level=1 alphabeta,level=4 mock,level=1"));
  run_until (ql_arena_get_state (arena) == QL_ARENA_OVER);
  g_assert_cmpuint (count_games (arena), ==, 6);
  g_assert_cmpint (ql_arena_rank (arena, order), ==, 3);
  best = ql_match_get_standing (ql_arena_get_match (arena), order[0]);
  g_assert_cmpstr (best->name, ==, "Alpha-Beta 4");
  g_assert_cmpint (best->tally.wins, ==, 4);
  g_assert_cmpint (best->stats.depth, <=, 2 * best->stats.moves);

  last = g_list_model_get_item (ql_arena_get_games (arena), 5);
  g_assert_cmpstr (ql_saved_game_get_player_name (last, QL_COLOR_BLACK), ==, "Mock 1 (2)");
  g_assert_cmpint (ql_arena_get_scene (arena)->verdict.outcome, ==, QL_OUTCOME_WHITE);
}

static void
test_pause_resume_and_stop (void)
{
  g_autoptr (QlArena) arena = create_arena (0);
  const QlArenaScene *scene = ql_arena_get_scene (arena);

  start (arena, (QlArenaPlan){ 0 }, "mock " SLOW ",level=3");
  /* The mock gives its level as its depth. */
  run_until (scene->sides[QL_COLOR_WHITE].depth == 3);
  g_assert_true (scene->sides[QL_COLOR_WHITE].is_thinking);

  /* Its answer to the pause is no move, and no fault. */
  ql_arena_set_paused (arena, TRUE);
  g_assert_false (scene->sides[QL_COLOR_WHITE].is_thinking);
  ql_arena_set_paused (arena, FALSE);
  g_assert_true (scene->sides[QL_COLOR_WHITE].is_thinking);
  ql_arena_stop (arena);
  g_assert_cmpint (ql_arena_get_state (arena), ==, QL_ARENA_OVER);
  g_assert_cmpint (ql_position_get_n_stones (scene->position), ==, 1);
  g_assert_cmpuint (count_games (arena), ==, 0);
}

static void
pause_after_a_game (QlArena *arena)
{
  if (count_games (arena) == 1 && ql_arena_get_state (arena) == QL_ARENA_RUNNING)
    {
      g_signal_handlers_disconnect_by_func (arena, pause_after_a_game, NULL);
      ql_arena_set_paused (arena, TRUE);
    }
}

static void
test_a_pause_between_games_holds_the_next (void)
{
  g_autoptr (QlArena) arena = create_arena (10000);

  g_signal_connect (arena, "changed", G_CALLBACK (pause_after_a_game), NULL);
  ql_arena_set_full_speed (arena, TRUE);
  start (arena, (QlArenaPlan){ .opening = QL_OPENING_SWAP2 }, "mock beginner,level=5");
  run_until (ql_arena_get_state (arena) == QL_ARENA_PAUSED);
  g_assert_cmpint (ql_arena_get_scene (arena)->verdict.outcome, !=, QL_OUTCOME_NONE);
  ql_arena_set_paused (arena, FALSE);
  g_assert_cmpint (ql_position_get_n_stones (ql_arena_get_scene (arena)->position), ==, 0);
  run_until (ql_arena_get_state (arena) == QL_ARENA_OVER);
  g_assert_cmpuint (count_games (arena), ==, 2);
}

static void
test_faults_lose_and_a_bad_plan_keeps_the_last_match (void)
{
  g_autoptr (QlArena) arena = create_arena (1);

  start (arena, (QlArenaPlan){ 0 }, "mock,level=1 mock,level=2,failure=broken");
  run_until (ql_arena_get_state (arena) == QL_ARENA_OVER);
  g_assert_cmpint (ql_match_get_standing (ql_arena_get_match (arena), 0)->tally.wins, ==, 2);

  g_assert_false (start (arena, (QlArenaPlan){ 0 }, "mock gone"));
  g_assert_false (start (arena, (QlArenaPlan){ .opening = QL_OPENING_RIF }, "mock mock"));
  g_assert_cmpuint (count_games (arena), ==, 2);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/arena/round-robin-is-ranked", test_round_robin_is_ranked);
  g_test_add_func ("/arena/pause-resume-and-stop", test_pause_resume_and_stop);
  g_test_add_func ("/arena/a-pause-between-games-holds-the-next",
                   test_a_pause_between_games_holds_the_next);
  g_test_add_func ("/arena/faults-lose-and-a-bad-plan-keeps-the-last-match",
                   test_faults_lose_and_a_bad_plan_keeps_the_last_match);
  return g_test_run ();
}
