/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-repeats.h"

static gboolean
was_lost_by (QlSavedGame *game, QlColor color, const QlPlayerSpec *player)
{
  const QlPlayerSpec *loser = ql_saved_game_get_player (game, color);

  return ql_saved_game_get_verdict (game).outcome ==
             (color == QL_COLOR_BLACK ? QL_OUTCOME_WHITE : QL_OUTCOME_BLACK) &&
         ql_player_spec_equal (loser, player);
}

static gboolean
leads_to (const QlPosition *start, const QlPosition *end)
{
  if (ql_position_get_rule (start) != ql_position_get_rule (end) ||
      ql_position_get_size (start) != ql_position_get_size (end) ||
      ql_position_get_n_stones (start) >= ql_position_get_n_stones (end))
    return FALSE;

  for (int i = 0; i < ql_position_get_n_stones (start); i++)
    if (ql_position_get_stone (start, i) != ql_position_get_stone (end, i))
      return FALSE;
  return TRUE;
}

static void
exclude_repeat (QlSavedGame *earlier,
                const QlPosition *position,
                const QlPlayerSpec *player,
                QlLimits *limits)
{
  const QlColor turn = ql_position_get_turn (position);
  const int n_stones = ql_position_get_n_stones (position);
  const QlPosition *end = ql_saved_game_get_position (earlier);

  if (n_stones == (turn == QL_COLOR_BLACK ? 2 : 3) && was_lost_by (earlier, turn, player) &&
      leads_to (position, end))
    ql_limits_exclude_move (limits, ql_position_get_stone (end, n_stones));
}

void
ql_repeats_exclude (GListModel *history,
                    QlSavedGame *latest,
                    const QlPosition *position,
                    const QlPlayerSpec *player,
                    QlLimits *limits)
{
  for (guint i = 0; history != NULL && i < g_list_model_get_n_items (history); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (history, i);

      exclude_repeat (game, position, player, limits);
    }
  if (latest != NULL)
    exclude_repeat (latest, position, player, limits);
}
