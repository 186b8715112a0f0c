/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-limits.h"
#include "ql-position.h"

G_BEGIN_DECLS

/* The most moves that a position can have. */
#define QL_MAX_MOVES (QL_MAX_SIZE * QL_MAX_SIZE)

/**
 * QlDirection:
 * @QL_DIRECTION_HORIZONTAL: along a row
 * @QL_DIRECTION_VERTICAL: along a column
 * @QL_DIRECTION_RISING: along the diagonal that rises to the right
 * @QL_DIRECTION_FALLING: along the diagonal that falls to the right
 *
 * The four lines through a point.
 */
typedef enum
{
  QL_DIRECTION_HORIZONTAL,
  QL_DIRECTION_VERTICAL,
  QL_DIRECTION_RISING,
  QL_DIRECTION_FALLING,
} QlDirection;

#define QL_N_DIRECTIONS 4

/**
 * QlLineShape:
 * @QL_SHAPE_DEAD: can never be part of a five
 * @QL_SHAPE_FOUL: for Renju's Black only, an overline or two fours on this one line
 * @QL_SHAPE_CLOSED_ONE: one more stone makes a closed two
 * @QL_SHAPE_OPEN_ONE: one more stone makes a narrow, open or wide two
 * @QL_SHAPE_CLOSED_TWO: one more stone makes a closed three
 * @QL_SHAPE_NARROW_TWO: one or two points make a narrow or open three, as in `.X..X.`
 * @QL_SHAPE_OPEN_TWO: three points do, as in `..X.X..`
 * @QL_SHAPE_WIDE_TWO: four points do, as in `...XX...`
 * @QL_SHAPE_CLOSED_THREE: one more stone makes a four
 * @QL_SHAPE_NARROW_THREE: one point makes an open four, as in `.X.XX.`
 * @QL_SHAPE_OPEN_THREE: two points do, as in `..XXX..`
 * @QL_SHAPE_FOUR: one more stone makes a five, which one stone can prevent
 * @QL_SHAPE_OPEN_FOUR: one more stone makes a five, which no stone can prevent
 * @QL_SHAPE_FIVE: a row that wins under the game's rule
 *
 * What a stone makes along one line, from worst to best. Each shape is named for the best that one
 * more stone turns it into, which takes in broken shapes and the quirks of every rule.
 */
typedef enum
{
  QL_SHAPE_DEAD,
  QL_SHAPE_FOUL,
  QL_SHAPE_CLOSED_ONE,
  QL_SHAPE_OPEN_ONE,
  QL_SHAPE_CLOSED_TWO,
  QL_SHAPE_NARROW_TWO,
  QL_SHAPE_OPEN_TWO,
  QL_SHAPE_WIDE_TWO,
  QL_SHAPE_CLOSED_THREE,
  QL_SHAPE_NARROW_THREE,
  QL_SHAPE_OPEN_THREE,
  QL_SHAPE_FOUR,
  QL_SHAPE_OPEN_FOUR,
  QL_SHAPE_FIVE,
} QlLineShape;

#define QL_N_SHAPES 14

/**
 * QlRange:
 * @QL_RANGE_ADJACENT: next to a stone
 * @QL_RANGE_TWO_AWAY: at most two rows and two columns from a stone
 * @QL_RANGE_WIDE: as %QL_RANGE_TWO_AWAY, or three points from a stone along a line
 * @QL_RANGE_ANYWHERE: anywhere on the board
 *
 * How far from the stones a candidate move may lie.
 */
typedef enum
{
  QL_RANGE_ADJACENT,
  QL_RANGE_TWO_AWAY,
  QL_RANGE_WIDE,
  QL_RANGE_ANYWHERE,
} QlRange;

/**
 * QlSearchBoard:
 *
 * A fast board on which a search plays moves and takes them back. It also counts the search's
 * nodes, and says when the search has to stop. Only one thread at a time may use a board.
 */
typedef struct _QlSearchBoard QlSearchBoard;

#define QL_TYPE_SEARCH_BOARD (ql_search_board_get_type ())

QL_API GType ql_search_board_get_type (void);
QL_API QlSearchBoard *ql_search_board_new (const QlPosition *position);
QL_API QlSearchBoard *ql_search_board_copy (const QlSearchBoard *self);
QL_API void ql_search_board_free (QlSearchBoard *self);

QL_API const QlPoint *ql_search_board_list_moves (QlSearchBoard *self, QlRange range, int *n_moves);
QL_API void ql_search_board_play (QlSearchBoard *self, QlPoint move);
QL_API void ql_search_board_undo (QlSearchBoard *self);

QL_API QlColor ql_search_board_get_turn (const QlSearchBoard *self);
QL_API QlColor ql_search_board_get_color (const QlSearchBoard *self, QlPoint point);
QL_API QlPoint ql_search_board_get_last_move (const QlSearchBoard *self);
QL_API int ql_search_board_get_ply (const QlSearchBoard *self);
QL_API QlOutcome ql_search_board_get_outcome (const QlSearchBoard *self);
QL_API guint64 ql_search_board_get_key (const QlSearchBoard *self);
QL_API gboolean ql_search_board_is_foul (QlSearchBoard *self, QlPoint point);
QL_API QlLineShape ql_search_board_get_shape (const QlSearchBoard *self,
                                              QlPoint point,
                                              QlColor color,
                                              QlDirection direction);
QL_API int ql_search_board_weigh_shapes (const QlSearchBoard *self,
                                         QlPoint point,
                                         QlColor color,
                                         const int weights[QL_N_SHAPES]);
QL_API char *ql_search_board_to_string (const QlSearchBoard *self);

QL_API void ql_search_board_set_limits (QlSearchBoard *self,
                                        const QlLimits *limits,
                                        int default_depth,
                                        gint64 default_time_ms,
                                        GCancellable *cancellable);
QL_API gboolean ql_search_board_allows_depth (QlSearchBoard *self, int depth);
QL_API gboolean ql_search_board_should_stop (QlSearchBoard *self);
QL_API gint64 ql_search_board_get_nodes (const QlSearchBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlSearchBoard, ql_search_board_free)

G_END_DECLS
