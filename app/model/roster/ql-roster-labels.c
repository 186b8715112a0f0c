/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-roster-labels.h"

#include <glib/gi18n.h>
#include <math.h>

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
ql_label_place (QlRoster *roster, const QlPlayerSpec *player)
{
  g_autoptr (GArray) ladder = NULL;

  if (ql_ladder_get_name (roster, player) == NULL)
    return ql_label_level (roster, player);
  if (ql_player_spec_is_matched (player))
    /* Translators: below the name of the opponent that Match My Level has picked. */
    return g_strdup (_ ("Matches your level"));
  ladder = ql_ladder_list (roster);
  for (guint i = 0; i < ladder->len; i++)
    if (ql_player_spec_equal (g_array_index (ladder, QlOpponent, i).player, player))
      return g_strdup_printf (_ ("Opponent %u of %u"), i + 1, ladder->len);
  return ql_label_level (roster, player);
}

const char *
ql_label_rank (int rating)
{
  static const struct
  {
    int below;
    const char *name;
  } ranks[] = {
    { 1000, NC_ ("rank", "Newcomer") },     { 2200, NC_ ("rank", "Novice") },
    { 2800, NC_ ("rank", "Intermediate") }, { 3400, NC_ ("rank", "Advanced") },
    { G_MAXINT, NC_ ("rank", "Expert") },
  };
  gsize rank = 0;

  while (rank + 1 < G_N_ELEMENTS (ranks) && rating >= ranks[rank].below)
    rank++;
  return g_dpgettext2 (NULL, "rank", ranks[rank].name);
}

char *
ql_label_strength_figure (int rating)
{
  /* Rounded down, so that the figure reaches a rank's threshold when the rating does. */
  return g_strdup_printf ("%.1f", floor (rating / 10.0) / 10);
}

char *
ql_label_strength (int rating)
{
  g_autofree char *figure = ql_label_strength_figure (rating);

  return g_strdup_printf ("%s · %s", ql_label_rank (rating), figure);
}

char *
ql_label_rating (QlRoster *roster, const QlPlayerSpec *player)
{
  const int rating = ql_ladder_rate (roster, player);

  if (rating == 0)
    return g_strdup (ql_player_spec_is_human (player) ? "" : _ ("Unrated"));
  return ql_label_strength (rating);
}

char *
ql_label_own_rating (QlRoster *roster)
{
  g_autofree char *strength = ql_label_strength (ql_ladder_get_own_rating (roster));

  if (ql_ladder_count_games (roster) == 0)
    return g_strdup (_ ("Follows your wins and losses"));
  /* Translators: %s is a rank and a figure, as in "Novice · 11.4". */
  return g_strdup_printf (_ ("Your strength: %s"), strength);
}
