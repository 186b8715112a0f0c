/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-saved-game-labels.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

const char *
ql_label_side (QlSavedGame *game, QlColor color)
{
  const QlPlayerSpec *player = ql_saved_game_get_player (game, color);

  if (ql_saved_game_get_player_name (game, color) != NULL)
    return ql_saved_game_get_player_name (game, color);
  if (!ql_player_spec_is_human (player))
    return ql_player_spec_get_engine_id (player);
  if (!ql_player_spec_is_human (ql_saved_game_get_player (game, ql_color_opponent (color))))
    return _ ("You");
  return ql_label_color (color);
}

static char *
join_players (const char *black, const char *white)
{
  /* Translators: the players of Black and White. */
  return g_strdup_printf (_ ("%s – %s"), black, white);
}

char *
ql_saved_game_dup_title (QlSavedGame *game)
{
  if (ql_saved_game_get_name (game) != NULL)
    return g_strdup (ql_saved_game_get_name (game));
  return join_players (ql_label_side (game, QL_COLOR_BLACK), ql_label_side (game, QL_COLOR_WHITE));
}

char *
ql_label_game (QlSavedGame *game)
{
  return ql_saved_game_get_name (game) != NULL ? ql_isolate_text (ql_saved_game_get_name (game))
                                               : ql_label_players (game);
}

char *
ql_label_date (QlSavedGame *game)
{
  GDateTime *utc = ql_saved_game_get_modified (game);
  g_autoptr (GDateTime) local = g_date_time_to_local (utc);

  if (ql_saved_game_get_date (game) != NULL)
    return ql_isolate_text (ql_saved_game_get_date (game));
  /* Translators: when a game was last played, in the format of g_date_time_format(). */
  return g_date_time_format (local != NULL ? local : utc, _ ("%-d %b %Y, %H:%M"));
}

char *
ql_label_players (QlSavedGame *game)
{
  g_autofree char *black = ql_isolate_text (ql_label_side (game, QL_COLOR_BLACK));
  g_autofree char *white = ql_isolate_text (ql_label_side (game, QL_COLOR_WHITE));

  return join_players (black, white);
}
