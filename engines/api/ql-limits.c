/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-limits.h"

struct _QlLimits
{
  int depth;
  gint64 nodes;
  gint64 move_time_ms;
  gint64 clock_ms;
  gint64 increment_ms;
  int threads;
  gint64 hash_bytes;
  int lines;
  int level;
  guint64 seed;
  gboolean book;
  guint32 excluded[QL_MAX_SIZE]; /* a bit for each column, by row */
};

G_DEFINE_BOXED_TYPE (QlLimits, ql_limits, ql_limits_copy, ql_limits_free)

/**
 * ql_limits_new:
 *
 * Returns: (transfer full): limits for the strongest level, on one thread, with one line and seed 0
 */
QlLimits *
ql_limits_new (void)
{
  return ql_limits_copy (&(QlLimits){ .threads = 1, .lines = 1, .book = TRUE });
}

/**
 * ql_limits_copy:
 * @self: limits
 *
 * Returns: (transfer full): a copy
 */
QlLimits *
ql_limits_copy (const QlLimits *self)
{
  return g_memdup2 (self, sizeof *self);
}

/**
 * ql_limits_free:
 * @self: (transfer full): limits
 *
 * Frees @self.
 */
void
ql_limits_free (QlLimits *self)
{
  g_free (self);
}

/**
 * ql_limits_get_depth:
 * @self: limits
 *
 * Returns: the most plies to search, or 0 for no limit
 */
int
ql_limits_get_depth (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->depth;
}

/**
 * ql_limits_set_depth:
 * @self: limits
 * @depth: the most plies to search, or 0 for no limit
 */
void
ql_limits_set_depth (QlLimits *self, int depth)
{
  g_return_if_fail (self != NULL && depth >= 0);

  self->depth = depth;
}

/**
 * ql_limits_get_nodes:
 * @self: limits
 *
 * Returns: the most positions to visit, or 0 for no limit
 */
gint64
ql_limits_get_nodes (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->nodes;
}

/**
 * ql_limits_set_nodes:
 * @self: limits
 * @nodes: the most positions to visit, or 0 for no limit
 */
void
ql_limits_set_nodes (QlLimits *self, gint64 nodes)
{
  g_return_if_fail (self != NULL && nodes >= 0);

  self->nodes = nodes;
}

/**
 * ql_limits_get_move_time_ms:
 * @self: limits
 *
 * Returns: the time within which the move is due, or 0 for no limit
 */
gint64
ql_limits_get_move_time_ms (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->move_time_ms;
}

/**
 * ql_limits_set_move_time_ms:
 * @self: limits
 * @move_time_ms: the time within which the move is due, or 0 for no limit
 */
void
ql_limits_set_move_time_ms (QlLimits *self, gint64 move_time_ms)
{
  g_return_if_fail (self != NULL && move_time_ms >= 0);

  self->move_time_ms = move_time_ms;
}

/**
 * ql_limits_get_clock_ms:
 * @self: limits
 *
 * Returns: the time left for the rest of the game, or 0 for no clock
 */
gint64
ql_limits_get_clock_ms (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->clock_ms;
}

/**
 * ql_limits_set_clock_ms:
 * @self: limits
 * @clock_ms: the time left for the rest of the game, or 0 for no clock
 */
void
ql_limits_set_clock_ms (QlLimits *self, gint64 clock_ms)
{
  g_return_if_fail (self != NULL && clock_ms >= 0);

  self->clock_ms = clock_ms;
}

/**
 * ql_limits_get_increment_ms:
 * @self: limits
 *
 * Returns: the time that the clock gains after each move
 */
gint64
ql_limits_get_increment_ms (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->increment_ms;
}

/**
 * ql_limits_set_increment_ms:
 * @self: limits
 * @increment_ms: the time that the clock gains after each move
 */
void
ql_limits_set_increment_ms (QlLimits *self, gint64 increment_ms)
{
  g_return_if_fail (self != NULL && increment_ms >= 0);

  self->increment_ms = increment_ms;
}

/**
 * ql_limits_get_threads:
 * @self: limits
 *
 * Returns: the most threads to use, from 1
 */
int
ql_limits_get_threads (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 1);

  return self->threads;
}

/**
 * ql_limits_set_threads:
 * @self: limits
 * @threads: the most threads to use, from 1
 */
void
ql_limits_set_threads (QlLimits *self, int threads)
{
  g_return_if_fail (self != NULL && threads >= 1);

  self->threads = threads;
}

/**
 * ql_limits_get_hash_bytes:
 * @self: limits
 *
 * Returns: the most memory for hash tables, or 0 for the engine's choice
 */
gint64
ql_limits_get_hash_bytes (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->hash_bytes;
}

/**
 * ql_limits_set_hash_bytes:
 * @self: limits
 * @hash_bytes: the most memory for hash tables, or 0 for the engine's choice
 */
void
ql_limits_set_hash_bytes (QlLimits *self, gint64 hash_bytes)
{
  g_return_if_fail (self != NULL && hash_bytes >= 0);

  self->hash_bytes = hash_bytes;
}

/**
 * ql_limits_get_lines:
 * @self: limits
 *
 * Returns: how many of the best moves to report, from 1
 */
int
ql_limits_get_lines (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 1);

  return self->lines;
}

/**
 * ql_limits_set_lines:
 * @self: limits
 * @lines: how many of the best moves to report, from 1
 */
void
ql_limits_set_lines (QlLimits *self, int lines)
{
  g_return_if_fail (self != NULL && lines >= 1);

  self->lines = lines;
}

/**
 * ql_limits_get_level:
 * @self: limits
 *
 * Returns: the level, from 1, or 0 for the strongest
 */
int
ql_limits_get_level (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->level;
}

/**
 * ql_limits_set_level:
 * @self: limits
 * @level: the level, from 1, or 0 for the strongest
 */
void
ql_limits_set_level (QlLimits *self, int level)
{
  g_return_if_fail (self != NULL && level >= 0);

  self->level = level;
}

/**
 * ql_limits_get_seed:
 * @self: limits
 *
 * Returns: the source of all the search's random choices
 */
guint64
ql_limits_get_seed (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->seed;
}

/**
 * ql_limits_set_seed:
 * @self: limits
 * @seed: the source of all the search's random choices
 */
void
ql_limits_set_seed (QlLimits *self, guint64 seed)
{
  g_return_if_fail (self != NULL);

  self->seed = seed;
}

/**
 * ql_limits_get_book:
 * @self: limits
 *
 * Returns: whether the engine may answer from an opening book, as by default it may
 */
gboolean
ql_limits_get_book (const QlLimits *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->book;
}

/**
 * ql_limits_set_book:
 * @self: limits
 * @book: %FALSE to have the engine search even a position that it knows
 */
void
ql_limits_set_book (QlLimits *self, gboolean book)
{
  g_return_if_fail (self != NULL);

  self->book = book;
}

static gboolean
fits_a_board (QlPoint point)
{
  return point >= 0 && ql_point_column (point) < QL_MAX_SIZE && ql_point_row (point) < QL_MAX_SIZE;
}

/**
 * ql_limits_exclude_move:
 * @self: limits
 * @move: a point
 *
 * Asks the engine not to choose @move, unless it has no other. Replies further down are not
 * affected.
 */
void
ql_limits_exclude_move (QlLimits *self, QlPoint move)
{
  g_return_if_fail (self != NULL && fits_a_board (move));

  self->excluded[ql_point_row (move)] |= 1U << ql_point_column (move);
}

/**
 * ql_limits_excludes_move:
 * @self: limits
 * @move: any value
 *
 * Returns: whether the host would rather have another move
 */
gboolean
ql_limits_excludes_move (const QlLimits *self, QlPoint move)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return fits_a_board (move) &&
         ((self->excluded[ql_point_row (move)] >> ql_point_column (move)) & 1);
}
