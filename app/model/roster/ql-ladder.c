/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-ladder.h"

#include <math.h>

#define KEY_RATING "own-rating"
#define KEY_GAMES "rated-games"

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
ql_ladder_add_game (QlRoster *roster, const QlPlayerSpec *opponent, int half_points)
{
  GSettings *settings = ql_roster_get_settings (roster);
  const guint n_games = ql_ladder_count_games (roster);
  const int rating = ql_ladder_rate (roster, opponent);
  const int own = ql_ladder_get_own_rating (roster);
  /* Someone who begins with a weak opponent is taken to be no stronger. */
  const int before = n_games == 0 ? MIN (own, rating) : own;
  const double expected = 1 / (1 + pow (10, (rating - before) / 400.0));
  const double k = MAX (FIRST_K / (1 + n_games / HALVING_GAMES), MIN_K);
  const long next = before + lround (k * (half_points / 2.0 - expected));
  const int after = CLAMP (next, QL_MIN_RATING, QL_MAX_RATING);

  if (settings == NULL)
    return;
  g_settings_set_int (settings, KEY_RATING, after);
  g_settings_set_uint (settings, KEY_GAMES, n_games + 1);
  ql_rating_history_add (ql_roster_get_history (roster), opponent, half_points, before, after);
}

static const char *
get_level_text (QlEngineInfo *info, int level, const char *key)
{
  g_autofree char *group = g_strdup_printf ("Level %d", level);

  return ql_engine_info_get_group_text (info, group, key);
}

static const char *
get_level_name (QlEngineInfo *info, int level)
{
  const char *name = get_level_text (info, level, "Name");

  return *name != '\0' && ql_engine_info_get_rating (info, level) > 0 ? name : NULL;
}

const char *
ql_ladder_get_name (QlRoster *roster, const QlPlayerSpec *player)
{
  QlEngineInfo *info = ql_roster_get_info (roster, player);

  return info != NULL ? get_level_name (info, ql_player_spec_get_level (player)) : NULL;
}

static void
add_opponents (GArray *ladder, QlEngineInfo *info)
{
  for (int level = 1; level <= ql_engine_info_get_n_levels (info); level++)
    if (get_level_name (info, level) != NULL)
      {
        const QlOpponent opponent = {
          ql_player_spec_new_engine (ql_engine_info_get_id (info), level),
          get_level_name (info, level),
          get_level_text (info, level, "Description"),
          ql_engine_info_get_rating (info, level),
        };

        g_array_append_val (ladder, opponent);
      }
}

static void
clear_opponent (gpointer opponent)
{
  ql_player_spec_free (((QlOpponent *) opponent)->player);
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  return ((const QlOpponent *) a)->rating - ((const QlOpponent *) b)->rating;
}

GArray *
ql_ladder_list (QlRoster *roster)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));
  GArray *ladder = g_array_new (FALSE, FALSE, sizeof (QlOpponent));

  g_array_set_clear_func (ladder, clear_opponent);
  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (ql_roster_offers (roster, info))
        add_opponents (ladder, info);
    }
  g_array_sort (ladder, compare_ratings);
  return ladder;
}

QlPlayerSpec *
ql_ladder_pick_above (QlRoster *roster, int rating, QlRule rule, int size)
{
  g_autoptr (GArray) ladder = ql_ladder_list (roster);

  for (guint i = 0; i < ladder->len; i++)
    {
      const QlOpponent *opponent = &g_array_index (ladder, QlOpponent, i);

      if (opponent->rating > rating &&
          ql_roster_can_play (roster, ql_roster_get_info (roster, opponent->player), rule, size))
        return ql_player_spec_copy (opponent->player);
    }
  return NULL;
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

      /* Of two equals the later is picked: Alpha-Beta plays as Minimax does, and much sooner. */
      if (level > 0 && distance <= min_distance && ql_roster_can_play (roster, info, rule, size))
        {
          min_distance = distance;
          g_clear_pointer (&picked, ql_player_spec_free);
          picked = ql_player_spec_new_engine (ql_engine_info_get_id (info), level);
          ql_player_spec_set_matched (picked);
        }
    }
  return picked;
}
