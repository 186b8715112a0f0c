/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a list of moves, for the app and the engines alike. Not installed. */

#pragma once

#include "ql-position.h"

/* The position after @moves, or NULL if one of them cannot be played. */
static inline QlPosition *
ql_replay (QlPosition *start, const QlPoint *moves, int n_moves)
{
  QlPosition *position = ql_position_ref (start);

  for (int i = 0; i < n_moves && position != NULL; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, moves[i], NULL);
    }
  return position;
}
