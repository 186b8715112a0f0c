/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/runner/ql-reply-check.h"

#include <glib/gi18n.h>

gboolean
ql_reply_check (const QlTurnReply *reply, const QlGameState *game, GError **error)
{
  g_autoptr (QlPosition) position = ql_position_ref (ql_game_state_get_position (game));
  QlOpeningState opening = *ql_game_state_get_opening (game);
  g_autoptr (GError) cause = NULL;

  for (int i = 0; i < reply->choice.n_actions; i++)
    {
      const gboolean has_turn =
          ql_opening_state_get_actor (&opening, position) == ql_game_state_get_actor (game);

      if (!has_turn ||
          !ql_opening_state_check (&opening, position, reply->choice.actions[i], &cause))
        {
          g_set_error_literal (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE,
                               has_turn ? cause->message : _ ("It played out of turn"));
          return FALSE;
        }
      ql_opening_state_advance (&opening, reply->choice.actions[i], &position);
    }
  return TRUE;
}
