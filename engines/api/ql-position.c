/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-position.h"

#include <glib/gi18n-lib.h>

#include "ql-referee.h"

struct _QlPosition
{
  QlGrid grid;
  QlColor turn;
  QlOutcome outcome;
  QlFoul losing_foul;
  QlPoint last_move;
  QlPoint row_from; /* QL_POINT_NONE unless a row has won */
  QlPoint row_to;
  int n_stones;
  gint16 stones[QL_MAX_SIZE * QL_MAX_SIZE]; /* QlPoint, oldest first */
};

G_DEFINE_BOXED_TYPE (QlPosition, ql_position, ql_position_ref, ql_position_unref)

static QlPosition *
copy_position (const QlPosition *self)
{
  return g_atomic_rc_box_dup (sizeof *self, (QlPosition *) self);
}

static void
add_stone (QlPosition *self, QlPoint point, QlColor color)
{
  self->grid.colors[ql_point_row (point)][ql_point_column (point)] = color;
  self->stones[self->n_stones++] = point;
}

static void
remove_stone (QlPosition *self, QlPoint point)
{
  int kept = 0;

  self->grid.colors[ql_point_row (point)][ql_point_column (point)] = QL_COLOR_NONE;
  for (int i = 0; i < self->n_stones; i++)
    if (self->stones[i] != point)
      self->stones[kept++] = self->stones[i];
  self->n_stones = kept;
}

/* Decides the outcome from the stones since number @first; the newest winning row counts. */
static void
judge_stones (QlPosition *self, int first)
{
  for (int i = self->n_stones - 1; i >= first; i--)
    if (ql_referee_find_win (&self->grid, self->stones[i], &self->row_from, &self->row_to))
      {
        const gboolean black = ql_position_get_color (self, self->stones[i]) == QL_COLOR_BLACK;

        self->outcome = black ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
        return;
      }

  if (self->n_stones == self->grid.size * self->grid.size)
    self->outcome = QL_OUTCOME_DRAW;
}

/* A set-up position has no past: no last move, no pass and no foul. */
static QlPosition *
finish_set_up (QlPosition *self)
{
  self->outcome = QL_OUTCOME_NONE;
  self->losing_foul = QL_FOUL_NONE;
  self->last_move = self->row_from = self->row_to = QL_POINT_NONE;
  judge_stones (self, 0);
  return self;
}

/**
 * ql_position_new:
 * @rule: the rule
 * @size: points along a side, from %QL_MIN_SIZE to %QL_MAX_SIZE
 * @error: set to %QL_ERROR_INVALID for any other size
 *
 * Returns: (transfer full) (nullable): the empty board, with Black to move
 */
QlPosition *
ql_position_new (QlRule rule, int size, GError **error)
{
  QlPosition *self;

  g_return_val_if_fail ((guint) rule < QL_N_RULES, NULL);

  if (size < QL_MIN_SIZE || size > QL_MAX_SIZE)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("The board size must be from %d to %d, not %d"), QL_MIN_SIZE, QL_MAX_SIZE,
                   size);
      return NULL;
    }

  self = g_atomic_rc_box_new0 (QlPosition);
  self->grid.rule = rule;
  self->grid.size = size;
  self->turn = QL_COLOR_BLACK;
  return finish_set_up (self);
}

/**
 * ql_position_ref:
 * @self: a position
 *
 * Returns: (transfer full): @self
 */
QlPosition *
ql_position_ref (QlPosition *self)
{
  return g_atomic_rc_box_acquire (self);
}

/**
 * ql_position_unref:
 * @self: (transfer full): a position
 *
 * Drops a reference.
 */
void
ql_position_unref (QlPosition *self)
{
  g_atomic_rc_box_release (self);
}

static gboolean
check_move (const QlPosition *self, QlPoint move, GError **error)
{
  char text[QL_POINT_TEXT_SIZE];

  if (self->outcome != QL_OUTCOME_NONE)
    g_set_error (error, QL_ERROR, QL_ERROR_GAME_OVER, _ ("%s comes after the end of the game"),
                 ql_point_format (move, text));
  else if (move != QL_POINT_PASS && !ql_position_contains (self, move))
    g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, _ ("%s is off the %d × %d board"),
                 ql_point_format (move, text), self->grid.size, self->grid.size);
  else if (ql_position_get_color (self, move) != QL_COLOR_NONE)
    g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, _ ("%s is already occupied"),
                 ql_point_format (move, text));
  else
    return TRUE;
  return FALSE;
}

/**
 * ql_position_play:
 * @self: a position
 * @move: an empty point, or %QL_POINT_PASS
 * @error: set to %QL_ERROR_ILLEGAL_MOVE or %QL_ERROR_GAME_OVER
 *
 * Plays a move for the side to move. A Renju foul is accepted, and loses. Two passes in succession
 * draw the game.
 *
 * Returns: (transfer full) (nullable): the position after the move
 */
QlPosition *
ql_position_play (const QlPosition *self, QlPoint move, GError **error)
{
  QlPosition *next;

  g_return_val_if_fail (self != NULL, NULL);

  if (!check_move (self, move, error))
    return NULL;

  next = copy_position (self);
  next->turn = ql_color_opponent (self->turn);
  next->last_move = move;

  if (move == QL_POINT_PASS)
    {
      if (self->last_move == QL_POINT_PASS)
        next->outcome = QL_OUTCOME_DRAW;
      return next;
    }

  add_stone (next, move, self->turn);
  if (self->turn == QL_COLOR_BLACK)
    next->losing_foul = ql_referee_find_foul (&self->grid, move);
  if (next->losing_foul != QL_FOUL_NONE)
    next->outcome = QL_OUTCOME_WHITE;
  else
    judge_stones (next, self->n_stones);
  return next;
}

/**
 * ql_position_with_stone:
 * @self: a position
 * @point: a point of the board
 * @color: what is to stand there; %QL_COLOR_NONE clears the point
 *
 * Sets up a stone. The side to move stays, and the outcome is judged anew from the stones alone.
 *
 * Returns: (transfer full): the changed position
 */
QlPosition *
ql_position_with_stone (const QlPosition *self, QlPoint point, QlColor color)
{
  QlPosition *next;

  g_return_val_if_fail (ql_position_contains (self, point), NULL);
  g_return_val_if_fail ((guint) color <= QL_COLOR_WHITE, NULL);

  next = copy_position (self);
  remove_stone (next, point);
  if (color != QL_COLOR_NONE)
    add_stone (next, point, color);
  return finish_set_up (next);
}

/**
 * ql_position_with_turn:
 * @self: a position
 * @color: Black or White
 *
 * Sets the side to move. The outcome is judged anew from the stones alone, so this also lets a game
 * go on past a foul that was not claimed.
 *
 * Returns: (transfer full): the changed position
 */
QlPosition *
ql_position_with_turn (const QlPosition *self, QlColor color)
{
  QlPosition *next;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (color == QL_COLOR_BLACK || color == QL_COLOR_WHITE, NULL);

  next = copy_position (self);
  next->turn = color;
  return finish_set_up (next);
}

/**
 * ql_position_get_rule:
 * @self: a position
 *
 * Returns: the rule
 */
QlRule
ql_position_get_rule (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, QL_RULE_FREESTYLE);

  return self->grid.rule;
}

/**
 * ql_position_get_size:
 * @self: a position
 *
 * Returns: the number of points along a side
 */
int
ql_position_get_size (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->grid.size;
}

/**
 * ql_position_get_turn:
 * @self: a position
 *
 * Returns: the side to move, which after a pass or a set-up does not follow from the stones
 */
QlColor
ql_position_get_turn (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, QL_COLOR_NONE);

  return self->turn;
}

/**
 * ql_position_contains:
 * @self: a position
 * @point: any value
 *
 * Returns: whether @point is on the board
 */
gboolean
ql_position_contains (const QlPosition *self, QlPoint point)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return point >= 0 && ql_point_column (point) < self->grid.size &&
         ql_point_row (point) < self->grid.size;
}

/**
 * ql_position_get_color:
 * @self: a position
 * @point: any value
 *
 * Returns: the stone on @point; %QL_COLOR_NONE if it is empty or off the board
 */
QlColor
ql_position_get_color (const QlPosition *self, QlPoint point)
{
  if (!ql_position_contains (self, point))
    return QL_COLOR_NONE;
  return self->grid.colors[ql_point_row (point)][ql_point_column (point)];
}

/**
 * ql_position_get_n_stones:
 * @self: a position
 *
 * Returns: the number of stones on the board
 */
int
ql_position_get_n_stones (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_stones;
}

/**
 * ql_position_get_stone:
 * @self: a position
 * @index: from 0, in the order in which the stones were played or set up
 *
 * Returns: where that stone stands
 */
QlPoint
ql_position_get_stone (const QlPosition *self, int index)
{
  g_return_val_if_fail (self != NULL && index >= 0 && index < self->n_stones, QL_POINT_NONE);

  return self->stones[index];
}

/**
 * ql_position_get_last_move:
 * @self: a position
 *
 * Returns: the move that led here, possibly %QL_POINT_PASS; %QL_POINT_NONE for an empty or a set-up
 *   board
 */
QlPoint
ql_position_get_last_move (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, QL_POINT_NONE);

  return self->last_move;
}

/**
 * ql_position_get_foul_at:
 * @self: a position
 * @point: any value
 *
 * Returns: the foul that the side to move would commit on @point. That is %QL_FOUL_NONE unless the
 *   rule is Renju, the game goes on, Black is to move and @point is empty.
 */
QlFoul
ql_position_get_foul_at (const QlPosition *self, QlPoint point)
{
  if (!ql_position_contains (self, point) || self->turn != QL_COLOR_BLACK ||
      !check_move (self, point, NULL))
    return QL_FOUL_NONE;
  return ql_referee_find_foul (&self->grid, point);
}

/**
 * ql_position_get_outcome:
 * @self: a position
 *
 * Returns: the result as the stones decide it; %QL_OUTCOME_NONE while the game goes on
 */
QlOutcome
ql_position_get_outcome (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, QL_OUTCOME_NONE);

  return self->outcome;
}

/**
 * ql_position_get_losing_foul:
 * @self: a position
 *
 * Returns: the foul that the last move committed, if any
 */
QlFoul
ql_position_get_losing_foul (const QlPosition *self)
{
  g_return_val_if_fail (self != NULL, QL_FOUL_NONE);

  return self->losing_foul;
}

/**
 * ql_position_get_winning_row:
 * @self: a position
 * @from: (out): the stone at one end of the row
 * @to: (out): the stone at the other
 *
 * Returns: whether a row of stones has won the game
 */
gboolean
ql_position_get_winning_row (const QlPosition *self, QlPoint *from, QlPoint *to)
{
  g_return_val_if_fail (self != NULL && from != NULL && to != NULL, FALSE);

  *from = self->row_from;
  *to = self->row_to;
  return self->row_from != QL_POINT_NONE;
}
