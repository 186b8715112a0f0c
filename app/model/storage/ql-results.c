/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-results.h"

#include <glib/gi18n.h>

static void
clear_results (gpointer data)
{
  QlOpponentResults *results = data;

  ql_player_spec_free (results->opponent);
  g_free (results->name);
}

/* Level 0 stands for the strongest. */
static int
get_strength (const QlPlayerSpec *player)
{
  return ql_player_spec_get_level (player) > 0 ? ql_player_spec_get_level (player) : G_MAXINT;
}

static int
compare_opponents (const QlPlayerSpec *a, const QlPlayerSpec *b)
{
  const int order = strcmp (ql_player_spec_get_engine_id (a), ql_player_spec_get_engine_id (b));

  return order != 0 ? order : get_strength (a) - get_strength (b);
}

static QlTally *
find_tally (GArray *table, const QlPlayerSpec *opponent, const char *name)
{
  QlOpponentResults added;
  guint i = 0;

  for (; i < table->len; i++)
    {
      QlOpponentResults *results = &g_array_index (table, QlOpponentResults, i);
      const int order = compare_opponents (results->opponent, opponent);

      if (order == 0)
        return &results->tally;
      if (order > 0)
        break;
    }
  added = (QlOpponentResults){ ql_player_spec_copy (opponent),
                               g_strdup (name != NULL ? name
                                                      : ql_player_spec_get_engine_id (opponent)) };
  g_array_insert_val (table, i, added);
  return &g_array_index (table, QlOpponentResults, i).tally;
}

static void
count_game (GArray *table, QlSavedGame *game)
{
  const QlColor human = ql_saved_game_get_lone_human (game);
  const QlColor color = ql_color_opponent (human);
  const QlPlayerSpec *opponent = ql_saved_game_get_player (game, color);
  const QlOutcome outcome = ql_saved_game_get_verdict (game).outcome;
  const gboolean won = outcome == (human == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);

  if (outcome != QL_OUTCOME_NONE && human != QL_COLOR_NONE)
    ql_tally_add_game (find_tally (table, opponent, ql_saved_game_get_player_name (game, color)),
                       outcome == QL_OUTCOME_DRAW ? 1 : 2 * won);
}

GArray *
ql_results_count (GListModel *games)
{
  GArray *table = g_array_new (FALSE, FALSE, sizeof (QlOpponentResults));

  g_array_set_clear_func (table, clear_results);
  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (games, i);

      count_game (table, game);
    }
  return table;
}

char *
ql_results_describe (const QlTally *tally)
{
  /* Translators: numbers of games. */
  return g_strdup_printf (_ ("%d won · %d drawn · %d lost"), tally->wins, tally->draws,
                          tally->losses);
}
