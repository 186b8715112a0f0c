/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/games/ql-game-line.h"

#include "api/ql-replay.h"

QlGameLine *
ql_game_line_new (QlPosition *opening)
{
  QlGameLine *self = g_new0 (QlGameLine, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (QlLineMove));
  self->end = ql_position_ref (opening);
  for (int i = 0; i < ql_position_get_n_stones (opening); i++)
    {
      const QlLineMove move = ql_line_move_unsearched (ql_position_get_stone (opening, i));

      g_array_append_val (self->moves, move);
    }
  return self;
}

QlGameLine *
ql_game_line_new_branch (const QlGameLine *main_line, guint n_shared)
{
  g_autoptr (QlPosition) fork = ql_game_line_get_position (main_line, n_shared);
  QlGameLine *self = ql_game_line_new (fork);

  self->n_shared = n_shared;
  return self;
}

void
ql_game_line_free (QlGameLine *self)
{
  g_array_unref (self->moves);
  ql_position_unref (self->end);
  g_free (self);
}

QlPosition *
ql_game_line_get_position (const QlGameLine *self, guint n_moves)
{
  g_autoptr (QlPosition) empty =
      ql_position_new (ql_position_get_rule (self->end), ql_position_get_size (self->end), NULL);
  QlPoint points[QL_MAX_SIZE * QL_MAX_SIZE];

  for (guint i = 0; i < n_moves; i++)
    points[i] = ql_game_line_get_move (self, i)->played;
  return ql_replay (empty, points, n_moves);
}

gboolean
ql_game_line_play (QlGameLine *self, QlLineMove move)
{
  QlPosition *after =
      move.played != QL_POINT_PASS ? ql_position_play (self->end, move.played, NULL) : NULL;

  if (after == NULL)
    return FALSE;
  ql_position_unref (self->end);
  self->end = after;
  self->outcome = ql_position_get_outcome (after);
  g_array_append_val (self->moves, move);
  return TRUE;
}

gboolean
ql_line_move_search (QlLineMove *move,
                     QlEngine *engine,
                     QlPosition *position,
                     const QlLimits *limits,
                     GError **error)
{
  g_autoptr (QlResult) result =
      ql_engine_search (engine, position, limits, NULL, NULL, NULL, error);
  const QlPoint *moves;
  int n_moves;
  int mate;

  if (result == NULL)
    return FALSE;
  if (ql_result_get_warning (result) != NULL)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID, "Stopped because the engine warns: %s",
                   ql_result_get_warning (result));
      return FALSE;
    }
  moves = ql_result_get_moves (result, 0, &n_moves);
  mate = ql_result_get_mate (result, 0);
  *move = (QlLineMove){ moves[0], moves[0], n_moves > 1 ? moves[1] : QL_POINT_NONE,
                        mate == 0  ? ql_result_get_score (result, 0)
                        : mate > 0 ? QL_LINE_PROVED
                                   : -QL_LINE_PROVED };
  return TRUE;
}

gboolean
ql_game_line_play_out (QlGameLine *self,
                       QlEngine *black,
                       QlEngine *white,
                       const QlLimits *limits,
                       guint max_moves,
                       GError **error)
{
  while (self->outcome == QL_OUTCOME_NONE && self->moves->len < max_moves)
    {
      QlEngine *mover = ql_position_get_turn (self->end) == QL_COLOR_BLACK ? black : white;
      QlLineMove move;

      if (!ql_line_move_search (&move, mover, self->end, limits, error))
        return FALSE;
      /* The engine passes only when every point that is left is a foul. */
      if (!ql_game_line_play (self, move))
        self->outcome = QL_OUTCOME_DRAW;
    }
  return TRUE;
}

int
ql_game_line_get_half_points (const QlGameLine *self, QlColor color)
{
  if (self->outcome == QL_OUTCOME_NONE || self->outcome == QL_OUTCOME_DRAW)
    return 1;
  return (self->outcome == QL_OUTCOME_BLACK) == (color == QL_COLOR_BLACK) ? 2 : 0;
}
