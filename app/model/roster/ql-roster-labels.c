/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-roster-labels.h"

#include <glib/gi18n.h>

#include "model/roster/ql-ladder.h"

char *
ql_label_level (QlRoster *roster, const QlPlayerSpec *player)
{
  const int level = ql_player_spec_get_level (player);
  QlEngineInfo *info;
  int n_levels;

  if (ql_player_spec_is_human (player))
    return g_strdup ("");
  info = ql_roster_get_info (roster, player);
  if (info == NULL)
    return g_strdup (_ ("Not installed"));
  n_levels = ql_engine_info_get_n_levels (info);
  if (ql_player_spec_is_matched (player))
    /* Translators: the level that Match My Level has picked. */
    return g_strdup_printf (_ ("Level %d, matched"), level > 0 ? level : n_levels);
  if (n_levels == 1)
    return g_strdup ("");
  return g_strdup_printf (_ ("Level %d of %d"), level > 0 ? level : n_levels, n_levels);
}

char *
ql_label_rating (QlRoster *roster, const QlPlayerSpec *player)
{
  const int rating = ql_ladder_rate (roster, player);

  if (rating == 0)
    return g_strdup (ql_player_spec_is_human (player) ? "" : _ ("Unrated"));
  /* Translators: an engine's strength, as a number such as 1200. */
  return g_strdup_printf (_ ("Rating %d"), rating);
}

char *
ql_label_own_rating (QlRoster *roster)
{
  const guint n_games = ql_ladder_count_games (roster);

  if (n_games == 0)
    return g_strdup (_ ("Follows your wins and losses"));
  return g_strdup_printf (
      ngettext ("Your rating is %d, after %u game", "Your rating is %d, after %u games", n_games),
      ql_ladder_get_own_rating (roster), n_games);
}
