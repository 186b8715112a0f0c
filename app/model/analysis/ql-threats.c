/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-threats.h"

#define N_DIRECTIONS 4
#define N_COLORS (QL_COLOR_WHITE + 1)
#define SAMPLE_SIZE 15

/* A frame of cells round the board, so that a run always has an end to look at. */
#define SIDE (QL_MAX_SIZE + 2)
#define EDGE (-1)

static const int steps[N_DIRECTIONS] = { 1, SIDE, SIDE + 1, SIDE - 1 };

typedef struct
{
  QlPosition *position; /* with @color to move */
  QlColor color;
  int cells[SIDE * SIDE]; /* QlColor, or EDGE */
  /* Whether five in a row win, by what stands at their two ends. One's own stone makes an overline.
   */
  gboolean wins[N_COLORS][N_COLORS];
  GArray *threats;
} Finder;

/* The run through a cell, counting that cell as the finder's colour. */
typedef struct
{
  int length;
  int before; /* the cells just beyond it */
  int after;
} Run;

static QlPoint
point_of (int cell)
{
  return ql_point (cell % SIDE - 1, cell / SIDE - 1);
}

static void
put (QlPosition **position, int column, QlColor color)
{
  QlPosition *before = *position;

  *position = ql_position_with_stone (before, ql_point (column, 0), color);
  ql_position_unref (before);
}

/* The referee is asked, so that the rules are not stated here once more. */
static void
learn_rule (Finder *self, QlRule rule)
{
  g_autoptr (QlPosition) row = ql_position_new (rule, SAMPLE_SIZE, NULL);

  for (int column = 1; column <= 5; column++)
    put (&row, column, self->color);
  for (QlColor left = QL_COLOR_NONE; left < N_COLORS; left++)
    for (QlColor right = QL_COLOR_NONE; right < N_COLORS; right++)
      {
        put (&row, 0, left);
        put (&row, 6, right);
        self->wins[left][right] = ql_position_get_outcome (row) != QL_OUTCOME_NONE;
      }
}

static Run
find_run (const Finder *self, int cell, int step)
{
  Run run = { 1, cell - step, cell + step };

  for (; self->cells[run.before] == (int) self->color; run.before -= step)
    run.length++;
  for (; self->cells[run.after] == (int) self->color; run.after += step)
    run.length++;
  return run;
}

/* Whether a stone on @cell would win along this line. The edge blocks nothing. */
static gboolean
completes (const Finder *self, int cell, int step)
{
  Run run;

  if (self->cells[cell] != QL_COLOR_NONE)
    return FALSE;
  run = find_run (self, cell, step);
  if (run.length != 5)
    return run.length > 5 && self->wins[self->color][QL_COLOR_NONE];
  return self->wins[MAX (self->cells[run.before], 0)][MAX (self->cells[run.after], 0)];
}

static gboolean
completes_despite (Finder *self, int cell, int block, int step)
{
  gboolean wins;

  self->cells[block] = ql_color_opponent (self->color);
  wins = completes (self, cell, step);
  self->cells[block] = QL_COLOR_NONE;
  return wins;
}

/* Under Caro, one stone can spoil both ends of a four. */
static gboolean
is_open_four (Finder *self, Run run, int step)
{
  return run.length == 4 && self->cells[run.before] == QL_COLOR_NONE &&
         self->cells[run.after] == QL_COLOR_NONE &&
         completes_despite (self, run.before, run.after, step) &&
         completes_despite (self, run.after, run.before, step);
}

/* Adds the stones of @run, or @cell as a second point of the threat that they already are. */
static void
add (Finder *self, QlThreatKind kind, Run run, int cell, int step)
{
  QlThreat threat = { kind, self->color, .n_points = 1, .points = { point_of (cell) } };

  for (int at = run.before + step; at != run.after; at += step)
    if (at != cell && threat.n_stones < QL_MAX_THREAT_STONES)
      threat.stones[threat.n_stones++] = point_of (at);

  for (guint i = 0; i < self->threats->len; i++)
    {
      QlThreat *known = &g_array_index (self->threats, QlThreat, i);

      if (ql_threat_equal (known, &threat))
        {
          known->points[1] = threat.points[0];
          known->n_points = 2;
          return;
        }
    }
  g_array_append_val (self->threats, threat);
}

static void
add_four (Finder *self, int cell, int step)
{
  for (int side = -step; side <= step; side += 2 * step)
    if (self->cells[cell + side] == (int) self->color &&
        is_open_four (self, find_run (self, cell + side, step), step))
      {
        add (self, QL_THREAT_OPEN_FOUR, find_run (self, cell + side, step), cell, step);
        return;
      }
  add (self, QL_THREAT_FOUR, find_run (self, cell, step), cell, step);
}

static void
add_three (Finder *self, int cell, int step)
{
  const Run run = find_run (self, cell, step);
  const gboolean is_at_end = cell == run.before + step || cell == run.after - step;
  gboolean opens;

  /* If an end wins already, these stones are a four. */
  if (run.length != 4 || completes (self, run.before, step) || completes (self, run.after, step))
    return;
  self->cells[cell] = self->color;
  opens = is_open_four (self, run, step);
  self->cells[cell] = QL_COLOR_NONE;
  if (opens && ql_position_get_foul_at (self->position, point_of (cell)) == QL_FOUL_NONE)
    add (self, is_at_end ? QL_THREAT_OPEN_THREE : QL_THREAT_BROKEN_THREE, run, cell, step);
}

static void
examine (Finder *self, int cell)
{
  gboolean wins = FALSE;

  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    if (completes (self, cell, steps[direction]))
      {
        add_four (self, cell, steps[direction]);
        wins = TRUE;
      }
  /* A move that ends the game makes no open four. */
  for (int direction = 0; direction < N_DIRECTIONS && !wins; direction++)
    add_three (self, cell, steps[direction]);
}

static int
compare_urgency (gconstpointer a, gconstpointer b)
{
  return (int) ((const QlThreat *) b)->kind - (int) ((const QlThreat *) a)->kind;
}

GArray *
ql_threats_find (const QlPosition *position, QlColor color)
{
  g_autoptr (QlPosition) turned = ql_position_with_turn (position, color);
  Finder finder = { turned, color, .threats = g_array_new (FALSE, FALSE, sizeof (QlThreat)) };
  const int size = ql_position_get_size (position);

  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    return finder.threats;

  learn_rule (&finder, ql_position_get_rule (position));
  for (int cell = 0; cell < SIDE * SIDE; cell++)
    {
      const gboolean is_inside =
          MIN (cell % SIDE, cell / SIDE) >= 1 && MAX (cell % SIDE, cell / SIDE) <= size;

      finder.cells[cell] =
          is_inside ? (int) ql_position_get_color (position, point_of (cell)) : EDGE;
    }
  for (int cell = 0; cell < SIDE * SIDE; cell++)
    if (finder.cells[cell] == QL_COLOR_NONE)
      examine (&finder, cell);
  g_array_sort (finder.threats, compare_urgency);
  return finder.threats;
}

QlThreat
ql_threats_find_most_urgent (const QlPosition *position, QlColor color)
{
  g_autoptr (GArray) threats = ql_threats_find (position, color);

  return threats->len > 0 ? g_array_index (threats, QlThreat, 0) : (QlThreat){ 0 };
}

GArray *
ql_threats_find_made (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) turned = ql_position_with_turn (position, color);
  g_autoptr (QlPosition) next = ql_position_play (turned, point, NULL);
  GArray *threats =
      next != NULL ? ql_threats_find (next, color) : g_array_new (FALSE, FALSE, sizeof (QlThreat));

  for (guint i = threats->len; i > 0; i--)
    if (!ql_threat_has_stone (&g_array_index (threats, QlThreat, i - 1), point))
      g_array_remove_index (threats, i - 1);
  return threats;
}

gboolean
ql_threats_are_fork (const GArray *made)
{
  for (guint i = 1; i < made->len; i++)
    {
      const QlThreat *other = &g_array_index (made, QlThreat, i);
      int n_shared = 0;

      /* Two threes on one line share more than the new stone, and count as one. */
      for (int k = 0; k < other->n_stones; k++)
        n_shared += ql_threat_has_stone (&g_array_index (made, QlThreat, 0), other->stones[k]);
      if (n_shared == 1 || ql_threat_is_four (other))
        return TRUE;
    }
  return FALSE;
}

gboolean
ql_threat_is_four (const QlThreat *self)
{
  return self->kind >= QL_THREAT_FOUR;
}

gboolean
ql_threat_has_stone (const QlThreat *self, QlPoint point)
{
  for (int i = 0; i < self->n_stones; i++)
    if (self->stones[i] == point)
      return TRUE;
  return FALSE;
}

gboolean
ql_threat_equal (const QlThreat *self, const QlThreat *other)
{
  return self->n_stones == other->n_stones &&
         memcmp (self->stones, other->stones, self->n_stones * sizeof (QlPoint)) == 0;
}
