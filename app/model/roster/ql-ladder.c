/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-ladder.h"

#include <math.h>

#define KEY_RATING "own-rating"
#define KEY_GAMES "rated-games"
#define MIN_RATING 1
#define MAX_RATING 9999

/* Elo's K. It starts high, to find a newcomer's level or an expert's in a few games, and has halved
 * after HALVING_GAMES. It stays high enough to follow someone who improves. */
#define FIRST_K 400.0
#define MIN_K 48.0
#define HALVING_GAMES 6.0

int
ql_ladder_rate (QlRoster *roster, const QlPlayerSpec *player)
{
  QlEngineInfo *info = ql_roster_get_info (roster, player);

  return info != NULL ? ql_engine_info_get_rating (info, ql_player_spec_get_level (player)) : 0;
}

int
ql_ladder_get_own_rating (QlRoster *roster)
{
  GSettings *settings = ql_roster_get_settings (roster);

  return settings != NULL ? g_settings_get_int (settings, KEY_RATING) : 0;
}

guint
ql_ladder_count_games (QlRoster *roster)
{
  GSettings *settings = ql_roster_get_settings (roster);

  return settings != NULL ? g_settings_get_uint (settings, KEY_GAMES) : 0;
}

void
ql_ladder_add_game (QlRoster *roster, int rating, double score)
{
  GSettings *settings = ql_roster_get_settings (roster);
  const guint n_games = ql_ladder_count_games (roster);
  const int own = ql_ladder_get_own_rating (roster);
  const double expected = 1 / (1 + pow (10, (rating - own) / 400.0));
  const double k = MAX (FIRST_K / (1 + n_games / HALVING_GAMES), MIN_K);
  const long next = own + lround (k * (score - expected));

  if (settings == NULL)
    return;
  g_settings_set_int (settings, KEY_RATING, CLAMP (next, MIN_RATING, MAX_RATING));
  g_settings_set_uint (settings, KEY_GAMES, n_games + 1);
}

/* 0 if none is rated. */
static int
find_nearest_level (QlEngineInfo *info, int rating, int *distance)
{
  int nearest = 0;

  *distance = G_MAXINT;
  for (int level = 1; level <= ql_engine_info_get_n_levels (info); level++)
    {
      const int stated = ql_engine_info_get_rating (info, level);

      if (stated > 0 && ABS (stated - rating) < *distance)
        {
          *distance = ABS (stated - rating);
          nearest = level;
        }
    }
  return nearest;
}

QlPlayerSpec *
ql_ladder_pick (QlRoster *roster, QlRule rule, int size)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));
  const int own = ql_ladder_get_own_rating (roster);
  QlPlayerSpec *picked = NULL;
  int min_distance = G_MAXINT;

  for (guint i = 0; own > 0 && i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);
      int distance;
      const int level = find_nearest_level (info, own, &distance);

      if (distance < min_distance && ql_roster_offers (roster, info) &&
          ql_engine_info_supports (info, rule, size, NULL) && ql_roster_load (roster, info, NULL))
        {
          min_distance = distance;
          g_clear_pointer (&picked, ql_player_spec_free);
          picked = ql_player_spec_new_engine (ql_engine_info_get_id (info), level);
          ql_player_spec_set_matched (picked);
        }
    }
  return picked;
}
