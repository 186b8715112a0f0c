/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The public face of the board and the budget in core/. It adds a record of the moves, and checks
 * the arguments that the bundled engines are trusted with. */

#include "config.h"

#include "ql-search-board.h"

#include "api/core/ql-board.h"
#include "api/core/ql-budget.h"

/* Two passes in a row end the game, so at most every second move is one. */
#define MAX_PLIES (2 * QL_MAX_MOVES + 2)

struct _QlSearchBoard
{
  QlBoard board;
  QlOutcome outcome;
  int ply;
  QlPoint last_moves[MAX_PLIES + 1]; /* by ply */
  QlPoint *lists[MAX_PLIES + 1];     /* by ply, each made when it is first needed */

  QlLimits *limits;
  QlBudget budget; /* owns its cancellable */
  gint64 nodes;
  gboolean is_stopped;
};

G_STATIC_ASSERT (QL_SHAPE_FIVE + 1 == QL_N_SHAPES);

G_DEFINE_BOXED_TYPE (QlSearchBoard, ql_search_board, ql_search_board_copy, ql_search_board_free)

static gboolean
contains (const QlSearchBoard *self, QlPoint point)
{
  return point >= 0 && ql_point_column (point) < self->board.size &&
         ql_point_row (point) < self->board.size;
}

static gboolean
is_empty_point (const QlSearchBoard *self, QlPoint point)
{
  return contains (self, point) &&
         !ql_cell_set_has (&self->board.stones, ql_cell_from_point (point));
}

static gboolean
is_stone_color (QlColor color)
{
  return color == QL_COLOR_BLACK || color == QL_COLOR_WHITE;
}

static void
pass (QlBoard *board)
{
  board->key ^= QL_TURN_KEY;
  board->turn = ql_other (board->turn);
}

/**
 * ql_search_board_new:
 * @position: where the search starts, its root
 *
 * Makes a board that has no limits until ql_search_board_set_limits() is called.
 *
 * Returns: (transfer full): the board
 */
QlSearchBoard *
ql_search_board_new (const QlPosition *position)
{
  QlSearchBoard *self;

  g_return_val_if_fail (position != NULL, NULL);

  self = g_new0 (QlSearchBoard, 1);
  ql_board_init (&self->board, position);
  self->outcome = ql_position_get_outcome (position);
  self->last_moves[0] = ql_position_get_last_move (position);
  self->limits = ql_limits_new ();
  ql_budget_init (&self->budget, self->limits, &(QlEffort){ 0 }, MAX_PLIES, NULL);
  return self;
}

/**
 * ql_search_board_copy:
 * @self: a board
 *
 * Copies the board with its moves and limits, for example for another thread. The copy has the same
 * deadline, and goes on counting nodes by itself.
 *
 * Returns: (transfer full): the copy
 */
QlSearchBoard *
ql_search_board_copy (const QlSearchBoard *self)
{
  QlSearchBoard *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = g_memdup2 (self, sizeof *self);
  memset (copy->lists, 0, sizeof copy->lists);
  copy->limits = ql_limits_copy (self->limits);
  if (copy->budget.cancellable != NULL)
    g_object_ref (copy->budget.cancellable);
  return copy;
}

/**
 * ql_search_board_free:
 * @self: (transfer full): a board
 *
 * Frees the board and its lists of moves.
 */
void
ql_search_board_free (QlSearchBoard *self)
{
  g_return_if_fail (self != NULL);

  for (int ply = 0; ply <= MAX_PLIES; ply++)
    g_free (self->lists[ply]);
  ql_limits_free (self->limits);
  g_clear_object (&self->budget.cancellable);
  g_free (self);
}

/**
 * ql_search_board_list_moves:
 * @self: a board
 * @range: how far from the stones to look
 * @n_moves: (out): the number of moves, which is 0 only if the game is over
 *
 * Lists the candidate moves, row by row from the bottom left. They are the empty points within
 * @range, or the centre of an empty board, without fouls and, at ply 0, without the moves that the
 * limits exclude. If that leaves none it looks at the whole board, and then takes excluded moves
 * too. If every empty point is a foul, the one move is %QL_POINT_PASS.
 *
 * Returns: (array length=n_moves): the moves. The board owns the list, which lasts until moves are
 *   next listed at the same ply, so a search may go deeper while it walks the list.
 */
const QlPoint *
ql_search_board_list_moves (QlSearchBoard *self, QlRange range, int *n_moves)
{
  QlCell cells[QL_MAX_MOVES];
  QlPoint *moves;
  int n;

  g_return_val_if_fail (n_moves != NULL, NULL);
  *n_moves = 0;
  g_return_val_if_fail (self != NULL && (guint) range <= QL_RANGE_ANYWHERE, NULL);

  if (self->lists[self->ply] == NULL)
    self->lists[self->ply] = g_new (QlPoint, QL_MAX_MOVES);
  moves = self->lists[self->ply];
  if (self->outcome != QL_OUTCOME_NONE)
    return moves;

  n = ql_board_list_moves (&self->board, range, cells);
  if (n > 0 && self->ply == 0)
    n = ql_board_list_root_moves (&self->board, self->limits, range, cells);
  for (int i = 0; i < n; i++)
    moves[i] = ql_cell_to_point (cells[i]);
  if (n == 0)
    moves[n++] = QL_POINT_PASS;
  *n_moves = n;
  return moves;
}

/**
 * ql_search_board_play:
 * @self: a board on which the game is not over
 * @move: an empty point, or %QL_POINT_PASS
 *
 * Plays a move for the side to move, and counts a node. A foul loses, and two passes in a row draw.
 * A search may pass under any rule to see what the opponent threatens, though only Renju lets an
 * engine answer with a pass.
 */
void
ql_search_board_play (QlSearchBoard *self, QlPoint move)
{
  g_return_if_fail (self != NULL && self->outcome == QL_OUTCOME_NONE);
  g_return_if_fail (is_empty_point (self, move) || move == QL_POINT_PASS);

  if (move == QL_POINT_PASS)
    {
      if (self->last_moves[self->ply] == QL_POINT_PASS)
        self->outcome = QL_OUTCOME_DRAW;
      pass (&self->board);
    }
  else
    {
      QlBoard *board = &self->board;
      const QlCell cell = ql_cell_from_point (move);

      if (ql_board_makes_five (board, cell, board->turn))
        self->outcome = board->turn == QL_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
      else if (ql_rule_has_fouls (board->rule, board->turn) && ql_board_is_foul (board, cell))
        self->outcome = QL_OUTCOME_WHITE;
      else if (board->n_empty == 1)
        self->outcome = QL_OUTCOME_DRAW;
      ql_board_play (board, cell);
    }
  self->last_moves[++self->ply] = move;
  self->nodes++;
}

/**
 * ql_search_board_undo:
 * @self: a board whose ply is above 0
 *
 * Takes back the last move that ql_search_board_play() made.
 */
void
ql_search_board_undo (QlSearchBoard *self)
{
  QlPoint move;

  g_return_if_fail (self != NULL && self->ply > 0);

  move = self->last_moves[self->ply--];
  if (move == QL_POINT_PASS)
    pass (&self->board);
  else
    ql_board_undo (&self->board, ql_cell_from_point (move));
  self->outcome = QL_OUTCOME_NONE;
}

/**
 * ql_search_board_get_turn:
 * @self: a board
 *
 * Returns: the side to move
 */
QlColor
ql_search_board_get_turn (const QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, QL_COLOR_NONE);

  return self->board.turn == QL_BLACK ? QL_COLOR_BLACK : QL_COLOR_WHITE;
}

/**
 * ql_search_board_get_color:
 * @self: a board
 * @point: any point
 *
 * Returns: the colour of its stone, or %QL_COLOR_NONE if it is empty or off the board
 */
QlColor
ql_search_board_get_color (const QlSearchBoard *self, QlPoint point)
{
  g_return_val_if_fail (self != NULL, QL_COLOR_NONE);

  if (!contains (self, point) || is_empty_point (self, point))
    return QL_COLOR_NONE;
  return ql_board_content (&self->board, ql_cell_from_point (point)) == QL_CONTENT_BLACK
             ? QL_COLOR_BLACK
             : QL_COLOR_WHITE;
}

/**
 * ql_search_board_get_last_move:
 * @self: a board
 *
 * Returns: the last move, which at ply 0 is that of the root position
 */
QlPoint
ql_search_board_get_last_move (const QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, QL_POINT_NONE);

  return self->last_moves[self->ply];
}

/**
 * ql_search_board_get_ply:
 * @self: a board
 *
 * Returns: how many moves the board is from its root
 */
int
ql_search_board_get_ply (const QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->ply;
}

/**
 * ql_search_board_get_outcome:
 * @self: a board
 *
 * Returns: how the game has ended, or %QL_OUTCOME_NONE
 */
QlOutcome
ql_search_board_get_outcome (const QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, QL_OUTCOME_NONE);

  return self->outcome;
}

/**
 * ql_search_board_get_key:
 * @self: a board
 *
 * Returns: a hash of the rule, the size, the stones and the side to move, whatever the order of the
 *   moves. Another release may give another key, so it is not for storing.
 */
guint64
ql_search_board_get_key (const QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->board.key;
}

/**
 * ql_search_board_is_foul:
 * @self: a board
 * @point: any point
 *
 * Returns: whether @point is an empty point that Renju forbids to the side to move
 */
gboolean
ql_search_board_is_foul (QlSearchBoard *self, QlPoint point)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return is_empty_point (self, point) &&
         ql_board_is_foul (&self->board, ql_cell_from_point (point));
}

/**
 * ql_search_board_get_shape:
 * @self: a board
 * @point: a point of the board. What stands on it makes no difference.
 * @color: %QL_COLOR_BLACK or %QL_COLOR_WHITE
 * @direction: one of the lines through @point
 *
 * Returns: what a stone of @color on @point makes, or would make, along that line
 */
QlLineShape
ql_search_board_get_shape (const QlSearchBoard *self,
                           QlPoint point,
                           QlColor color,
                           QlDirection direction)
{
  g_return_val_if_fail (self != NULL && contains (self, point), QL_SHAPE_DEAD);
  g_return_val_if_fail (is_stone_color (color), QL_SHAPE_DEAD);
  g_return_val_if_fail ((guint) direction < QL_N_DIRECTIONS, QL_SHAPE_DEAD);

  return ql_board_shape (&self->board, ql_cell_from_point (point), direction,
                         ql_color_side (color));
}

/**
 * ql_search_board_weigh_shapes:
 * @self: a board
 * @point: a point of the board. What stands on it makes no difference.
 * @color: %QL_COLOR_BLACK or %QL_COLOR_WHITE
 * @weights: (array fixed-size=14): what each #QlLineShape is worth
 *
 * Looks at all four lines in one call, which is quicker than ql_search_board_get_shape() for each.
 *
 * Returns: the sum of the weights of the four shapes that a stone of @color makes on @point
 */
int
ql_search_board_weigh_shapes (const QlSearchBoard *self,
                              QlPoint point,
                              QlColor color,
                              const int weights[QL_N_SHAPES])
{
  int sum = 0;

  g_return_val_if_fail (self != NULL && contains (self, point), 0);
  g_return_val_if_fail (is_stone_color (color) && weights != NULL, 0);

#pragma GCC unroll 4
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    sum += weights[ql_board_shape (&self->board, ql_cell_from_point (point), direction,
                                   ql_color_side (color))];
  return sum;
}

/**
 * ql_search_board_to_string:
 * @self: a board
 *
 * Draws the board for debugging, with X for Black and O for White, and lists the moves from the
 * root. The layout may change.
 *
 * Returns: (transfer full): several lines of text
 */
char *
ql_search_board_to_string (const QlSearchBoard *self)
{
  char move[QL_POINT_TEXT_SIZE];
  GString *text;

  g_return_val_if_fail (self != NULL, NULL);

  text = g_string_new (NULL);
  for (int row = self->board.size - 1; row >= 0; row--)
    {
      g_string_append_printf (text, "%2d", row + 1);
      for (int column = 0; column < self->board.size; column++)
        g_string_append_printf (text, " %c",
                                ".XO"[ql_search_board_get_color (self, ql_point (column, row))]);
      g_string_append_c (text, '\n');
    }
  g_string_append (text, "  ");
  for (int column = 0; column < self->board.size; column++)
    g_string_append_printf (text, " %c", 'a' + column);

  g_string_append_printf (text, "\n%c to move at ply %d:", "XO"[self->board.turn], self -> ply);
  for (int ply = 1; ply <= self->ply; ply++)
    g_string_append_printf (text, " %s", ql_point_format (self->last_moves[ply], move));
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

/**
 * ql_search_board_set_limits:
 * @self: a board
 * @limits: the host's limits
 * @default_depth: the plies to search if @limits has no depth, nodes or move time; 0 is no limit
 * @default_time_ms: the time for the move in that case, unless a clock runs; 0 is no limit
 * @cancellable: (nullable): stops the search
 *
 * Starts the budget of a search, with its time and nodes counted from now. An engine with levels
 * chooses the two defaults by ql_limits_get_level().
 */
void
ql_search_board_set_limits (QlSearchBoard *self,
                            const QlLimits *limits,
                            int default_depth,
                            gint64 default_time_ms,
                            GCancellable *cancellable)
{
  const QlEffort effort = { .depth = default_depth, .time_ms = default_time_ms };

  g_return_if_fail (self != NULL && limits != NULL);
  g_return_if_fail (default_depth >= 0 && default_time_ms >= 0);
  g_return_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable));

  ql_limits_free (self->limits);
  self->limits = ql_limits_copy (limits);
  g_set_object (&self->budget.cancellable, cancellable);
  ql_budget_init (&self->budget, limits, &effort, MAX_PLIES, cancellable);
  self->nodes = 0;
  self->is_stopped = FALSE;
}

/**
 * ql_search_board_allows_depth:
 * @self: a board at its root
 * @depth: the plies of the next round of iterative deepening
 *
 * Depth 1 is always allowed, so that there is a move to give.
 *
 * Returns: whether to begin that round. It has to be within the depth limit and the empty points,
 *   and on a clock there has to be time for it.
 */
gboolean
ql_search_board_allows_depth (QlSearchBoard *self, int depth)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return depth <= 1 ||
         (depth <= MIN (self->budget.max_depth, self->board.n_empty) &&
          ql_budget_allows_iteration (&self->budget, 100) && !ql_search_board_should_stop (self));
}

/**
 * ql_search_board_should_stop:
 * @self: a board
 *
 * It is quick enough to call at every node. Once it has given %TRUE, it always does.
 *
 * Returns: whether the search is cancelled, or has used up its nodes or its time
 */
gboolean
ql_search_board_should_stop (QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, TRUE);

  /* It looks at the clock on every call, because a plugin's nodes may take any time. */
  self->is_stopped = self->is_stopped || ql_budget_is_spent (&self->budget, self->nodes);
  return self->is_stopped;
}

/**
 * ql_search_board_get_nodes:
 * @self: a board
 *
 * Returns: how many moves have been played, including those that were taken back
 */
gint64
ql_search_board_get_nodes (const QlSearchBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->nodes;
}
