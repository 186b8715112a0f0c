/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-result-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  QlPoint *moves;
  int n_moves;
  int score;
  double chance;
  int mate;
} ResultLine;

struct _QlResult
{
  int depth;
  gint64 nodes;
  gint64 time_ms;
  GArray *lines;
  char *warning;
};

G_DEFINE_BOXED_TYPE (QlResult, ql_result, ql_result_ref, ql_result_unref)

static void
clear_line (gpointer data)
{
  g_free (((ResultLine *) data)->moves);
}

static void
clear_result (gpointer data)
{
  QlResult *self = data;

  g_array_unref (self->lines);
  g_free (self->warning);
}

static const ResultLine *
get_line (const QlResult *self, int line)
{
  static const ResultLine missing = { .chance = 0.5 };

  g_return_val_if_fail (self != NULL && (guint) line < self->lines->len, &missing);

  return &g_array_index (self->lines, ResultLine, line);
}

/**
 * ql_result_new:
 * @depth: the plies searched, or 0 where that has no meaning
 * @nodes: the positions visited
 *
 * Returns: (transfer full): a result with no lines yet
 */
QlResult *
ql_result_new (int depth, gint64 nodes)
{
  QlResult *self = g_atomic_rc_box_new0 (QlResult);

  self->depth = depth;
  self->nodes = nodes;
  self->lines = g_array_new (FALSE, FALSE, sizeof (ResultLine));
  g_array_set_clear_func (self->lines, clear_line);
  return self;
}

/**
 * ql_result_ref:
 * @self: a result
 *
 * Returns: (transfer full): @self
 */
QlResult *
ql_result_ref (QlResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

/**
 * ql_result_unref:
 * @self: (transfer full): a result
 *
 * Drops a reference.
 */
void
ql_result_unref (QlResult *self)
{
  g_atomic_rc_box_release_full (self, clear_result);
}

/**
 * ql_result_add_line:
 * @self: a result
 * @moves: (array length=n_moves): a move and the expected replies
 * @n_moves: at least 1
 * @score: on the engine's own scale, where 0 is even and more is better
 * @chance: the expected result from 0 to 1, a draw counting half
 * @mate: the plies to a forced five, positive for a win and negative for a loss, or 0
 *
 * Adds the next best line.
 */
void
ql_result_add_line (
    QlResult *self, const QlPoint *moves, int n_moves, int score, double chance, int mate)
{
  ResultLine line = { .n_moves = n_moves, .score = score, .mate = mate };

  g_return_if_fail (self != NULL && moves != NULL && n_moves > 0);

  line.moves = g_memdup2 (moves, n_moves * sizeof *moves);
  line.chance = isnan (chance) ? 0.5 : CLAMP (chance, 0.0, 1.0);
  g_array_append_val (self->lines, line);
}

/**
 * ql_result_get_move:
 * @self: a result
 *
 * Returns: the move to play: the first of the first line
 */
QlPoint
ql_result_get_move (const QlResult *self)
{
  const ResultLine *line = get_line (self, 0);

  return line->n_moves > 0 ? line->moves[0] : QL_POINT_NONE;
}

/**
 * ql_result_get_depth:
 * @self: a result
 *
 * Returns: the plies searched, or 0
 */
int
ql_result_get_depth (const QlResult *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->depth;
}

/**
 * ql_result_get_nodes:
 * @self: a result
 *
 * Returns: the positions visited
 */
gint64
ql_result_get_nodes (const QlResult *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->nodes;
}

/**
 * ql_result_get_time_ms:
 * @self: a result
 *
 * Returns: the time taken, as ql_engine_search() measured it
 */
gint64
ql_result_get_time_ms (const QlResult *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->time_ms;
}

/**
 * ql_result_get_n_lines:
 * @self: a result
 *
 * Returns: the number of lines, which may be fewer than were asked for
 */
int
ql_result_get_n_lines (const QlResult *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->lines->len;
}

/**
 * ql_result_get_moves:
 * @self: a result
 * @line: from 0
 * @n_moves: (out): the line's length
 *
 * Returns: (array length=n_moves): the line's moves
 */
const QlPoint *
ql_result_get_moves (const QlResult *self, int line, int *n_moves)
{
  const ResultLine *found = get_line (self, line);

  *n_moves = found->n_moves;
  return found->moves;
}

/**
 * ql_result_get_score:
 * @self: a result
 * @line: from 0
 *
 * Returns: the line's score, on the engine's own scale
 */
int
ql_result_get_score (const QlResult *self, int line)
{
  return get_line (self, line)->score;
}

/**
 * ql_result_get_chance:
 * @self: a result
 * @line: from 0
 *
 * Returns: the line's winning chance, from 0 to 1
 */
double
ql_result_get_chance (const QlResult *self, int line)
{
  return get_line (self, line)->chance;
}

/**
 * ql_result_get_mate:
 * @self: a result
 * @line: from 0
 *
 * Returns: the plies to a forced five, positive for a win, or 0 if none is known
 */
int
ql_result_get_mate (const QlResult *self, int line)
{
  return get_line (self, line)->mate;
}

/**
 * ql_result_set_warning:
 * @self: a result that has not been handed over
 * @warning: (nullable): plain, translated text
 *
 * Tells the user of something in spite of which the engine has searched.
 */
void
ql_result_set_warning (QlResult *self, const char *warning)
{
  g_return_if_fail (self != NULL);

  g_free (self->warning);
  self->warning = warning != NULL ? g_utf8_make_valid (warning, -1) : NULL;
}

/**
 * ql_result_get_warning:
 * @self: a result
 *
 * Returns: (nullable): what a host should show the user, once
 */
const char *
ql_result_get_warning (const QlResult *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->warning;
}

/* Engines may pass only where the rules have a pass, which is in Renju. */
static int
count_playable_moves (const ResultLine *line, QlPosition *start, GError **error)
{
  g_autoptr (QlPosition) position = ql_position_ref (start);

  for (int i = 0; i < line->n_moves; i++)
    {
      QlPosition *next;

      if (line->moves[i] == QL_POINT_PASS && ql_position_get_rule (start) != QL_RULE_RENJU)
        {
          g_set_error_literal (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE,
                               _ ("Only Renju allows a pass"));
          return i;
        }
      next = ql_position_play (position, line->moves[i], error);
      if (next == NULL)
        return i;
      ql_position_unref (position);
      position = next;
    }
  return line->n_moves;
}

QlResult *
ql_result_vet (const QlResult *self, QlPosition *position, gint64 time_ms, GError **error)
{
  g_autoptr (QlResult) vetted = ql_result_new (self->depth, self->nodes);

  vetted->time_ms = time_ms;
  vetted->warning = g_strdup (self->warning);
  for (guint i = 0; i < self->lines->len; i++)
    {
      const ResultLine *line = get_line (self, i);
      g_autoptr (GError) reason = NULL;
      const int n_moves = count_playable_moves (line, position, i == 0 ? &reason : NULL);

      if (n_moves > 0)
        ql_result_add_line (vetted, line->moves, n_moves, line->score, line->chance, line->mate);
      else if (reason != NULL)
        {
          g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE,
                       _ ("The engine chose an illegal move: %s"), reason->message);
          return NULL;
        }
    }
  return g_steal_pointer (&vetted);
}
