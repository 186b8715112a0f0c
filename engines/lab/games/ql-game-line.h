/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of play from the empty board, with what the search said of each position on it. */

#pragma once

#include <quinline.h>

/* The score of a move that was proved to win, or negated, to lose. */
#define QL_LINE_PROVED G_MAXINT16

/* The points are QlPoints. Shards store this struct as it is. */
typedef struct
{
  gint16 played;
  gint16 best;  /* what the search chose, or QL_POINT_NONE if the position was not searched */
  gint16 reply; /* the answer that it expected to @best, or QL_POINT_NONE */
  gint16 score; /* the search's, for the side that moved */
} QlLineMove;

typedef struct
{
  GArray *moves;     /* QlLineMove */
  guint n_shared;    /* a side branch shares this many moves with its main line, which has 0 */
  QlPosition *end;   /* after the last move */
  QlOutcome outcome; /* QL_OUTCOME_NONE if the line stops before the game's end */
} QlGameLine;

/* The stones of @opening become its first moves. */
QlGameLine *ql_game_line_new (QlPosition *opening);
/* A side branch that leaves @main_line after @n_shared moves. */
QlGameLine *ql_game_line_new_branch (const QlGameLine *main_line, guint n_shared);
void ql_game_line_free (QlGameLine *self);

/* The position after the first @n_moves moves. */
QlPosition *ql_game_line_get_position (const QlGameLine *self, guint n_moves);

/* Returns FALSE if @move cannot be played. */
gboolean ql_game_line_play (QlGameLine *self, QlLineMove move);

/* Lets the engines play on until the game is over or has @max_moves moves. */
gboolean ql_game_line_play_out (QlGameLine *self,
                                QlEngine *black,
                                QlEngine *white,
                                const QlLimits *limits,
                                guint max_moves,
                                GError **error);

/* Sets @move to what @engine plays in @position. An engine that warns is not playing by the weights
 * that it was given, so that is an error. */
gboolean ql_line_move_search (QlLineMove *move,
                              QlEngine *engine,
                              QlPosition *position,
                              const QlLimits *limits,
                              GError **error);

static inline QlLineMove
ql_line_move_unsearched (QlPoint played)
{
  return (QlLineMove){ played, QL_POINT_NONE, QL_POINT_NONE, 0 };
}

static inline const QlLineMove *
ql_game_line_get_move (const QlGameLine *self, guint index)
{
  return &g_array_index (self->moves, QlLineMove, index);
}

/* What the line's outcome is worth to @color: 2 for a win, 0 for a loss, and otherwise 1. */
int ql_game_line_get_half_points (const QlGameLine *self, QlColor color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlGameLine, ql_game_line_free)
