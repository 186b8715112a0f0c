/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Derives the shape tables from the definitions of QlLineShape. */

#include "config.h"

#include "api/core/ql-shapes.h"

#define MAX_VIEWS 94
#define UNKNOWN 0xff

/* A half is the five cells on one side of a window's middle. Here it lists them outwards, with
 * the nearest in the lowest two bits. A view is a half as one side sees it: everything beyond
 * the first cell that blocks that side reads as edge. */
typedef struct
{
  QlRule rule;
  QlSide side;
  guint8 view_ids[QL_N_HALVES]; /* by half */
  guint8 shapes[MAX_VIEWS][MAX_VIEWS];
} Deriver;

static QlLineShape derive_shape (Deriver *self, const guint halves[2]);

static QlContent
get_content (guint half, int index)
{
  return (half >> (2 * index)) & 3;
}

static guint
reverse_half (guint half)
{
  guint reversed = 0;

  for (int i = 0; i < QL_WINDOW_REACH; i++)
    reversed = reversed << 2 | get_content (half, i);
  return reversed;
}

/* The fifth neighbour tells only whether a five is an overline, or blocked. */
static int
get_reach (QlRule rule, QlSide side)
{
  return rule == QL_RULE_FREESTYLE || (rule == QL_RULE_RENJU && side == QL_WHITE) ? 4 : 5;
}

/* How many cells of @half @side can use. */
static int
count_usable (guint half, QlRule rule, QlSide side)
{
  int n = 0;

  while (n < get_reach (rule, side) && (get_content (half, n) & ~ql_side_content (side)) == 0)
    n++;
  return n;
}

static guint
get_view (guint half, QlRule rule, QlSide side)
{
  /* Only Caro tells a blocking stone from the edge. */
  const int n_seen = count_usable (half, rule, side) + ql_rule_is_caro (rule);

  return (half | (QL_N_HALVES - 1) << (2 * n_seen)) & (QL_N_HALVES - 1);
}

static void
deriver_init (Deriver *self, QlRule rule, QlSide side)
{
  int n_views = 0;

  self->rule = rule;
  self->side = side;
  memset (self->shapes, UNKNOWN, sizeof self->shapes);

  /* As a number, a view is never less than its half, so counting down gives the view its id
   * first. */
  for (int half = QL_N_HALVES - 1; half >= 0; half--)
    {
      const guint view = get_view (half, rule, side);

      self->view_ids[half] = view == (guint) half ? n_views++ : self->view_ids[view];
    }
  g_assert (n_views <= MAX_VIEWS);
}

/* QL_SHAPE_FIVE or QL_SHAPE_FOUL for a run through the middle that ends the game, otherwise DEAD.
 */
static QlLineShape
judge_run (const Deriver *self, const guint halves[2])
{
  int length = 1;
  int blocked_ends = 0;

  for (int h = 0; h < 2; h++)
    {
      int n = 0;

      while (n < QL_WINDOW_REACH && get_content (halves[h], n) == ql_side_content (self->side))
        n++;
      length += n;
      blocked_ends += get_content (halves[h], n) == ql_side_content (ql_other (self->side));
    }

  if (length < 5 || (length == 5 && blocked_ends == 2 && ql_rule_is_caro (self->rule)))
    return QL_SHAPE_DEAD;
  if (length > 5 && ql_rule_has_fouls (self->rule, self->side))
    return QL_SHAPE_FOUL;
  if (length > 5 && (self->rule == QL_RULE_STANDARD || self->rule == QL_RULE_CARO_EXACT))
    return QL_SHAPE_DEAD;
  return QL_SHAPE_FIVE;
}

/* Counts the shapes that one more stone of @player leads to. @span is set to the distance between
 * the outermost points that make five. */
static void
try_each_point (
    Deriver *self, const guint halves[2], QlSide player, int counts[QL_N_SHAPES], int *span)
{
  int lowest = QL_WINDOW_REACH;
  int highest = -QL_WINDOW_REACH;

  for (int h = 0; h < 2; h++)
    for (int i = 0; i < count_usable (halves[h], self->rule, self->side); i++)
      if (get_content (halves[h], i) == QL_CONTENT_EMPTY)
        {
          const int offset = h == 0 ? -i - 1 : i + 1;
          guint next[2] = { halves[0], halves[1] };
          QlLineShape shape;

          next[h] |= ql_side_content (player) << (2 * i);
          shape = derive_shape (self, next);
          counts[shape]++;
          if (shape == QL_SHAPE_FIVE)
            {
              lowest = MIN (lowest, offset);
              highest = MAX (highest, offset);
            }
        }
  *span = highest - lowest;
}

/* A shape with two points that make five, @span apart. */
static QlLineShape
name_double_threat (Deriver *self, const guint halves[2], int span)
{
  int replies[QL_N_SHAPES] = { 0 };

  if (ql_rule_has_fouls (self->rule, self->side))
    return span == 5 ? QL_SHAPE_OPEN_FOUR : QL_SHAPE_FOUL;

  /* In Caro one stone can take one point and leave the other five blocked at both ends. */
  try_each_point (self, halves, ql_other (self->side), replies, &span);
  for (QlLineShape shape = QL_SHAPE_DEAD; shape < QL_SHAPE_FOUR; shape++)
    if (replies[shape] > 0)
      return QL_SHAPE_FOUR;
  return QL_SHAPE_OPEN_FOUR;
}

static QlLineShape
name_shape (Deriver *self, const guint halves[2])
{
  const QlLineShape ending = judge_run (self, halves);
  int next[QL_N_SHAPES] = { 0 };
  int span;
  int n_threes;

  if (ending != QL_SHAPE_DEAD)
    return ending;

  try_each_point (self, halves, self->side, next, &span);
  n_threes = next[QL_SHAPE_NARROW_THREE] + next[QL_SHAPE_OPEN_THREE];

  if (next[QL_SHAPE_FIVE] > 0)
    return next[QL_SHAPE_FIVE] == 1 ? QL_SHAPE_FOUR : name_double_threat (self, halves, span);
  if (next[QL_SHAPE_OPEN_FOUR] > 0)
    return next[QL_SHAPE_OPEN_FOUR] == 1 ? QL_SHAPE_NARROW_THREE : QL_SHAPE_OPEN_THREE;
  if (next[QL_SHAPE_FOUR] > 0)
    return QL_SHAPE_CLOSED_THREE;
  if (n_threes > 0)
    return n_threes <= 2   ? QL_SHAPE_NARROW_TWO
           : n_threes == 3 ? QL_SHAPE_OPEN_TWO
                           : QL_SHAPE_WIDE_TWO;
  if (next[QL_SHAPE_CLOSED_THREE] > 0)
    return QL_SHAPE_CLOSED_TWO;
  if (next[QL_SHAPE_NARROW_TWO] + next[QL_SHAPE_OPEN_TWO] + next[QL_SHAPE_WIDE_TWO] > 0)
    return QL_SHAPE_OPEN_ONE;
  return next[QL_SHAPE_CLOSED_TWO] > 0 ? QL_SHAPE_CLOSED_ONE : QL_SHAPE_DEAD;
}

static QlLineShape
derive_shape (Deriver *self, const guint halves[2])
{
  const int a = self->view_ids[halves[0]];
  const int b = self->view_ids[halves[1]];

  if (self->shapes[a][b] == UNKNOWN)
    self->shapes[a][b] = self->shapes[b][a] = name_shape (self, halves);
  return self->shapes[a][b];
}

/* Halves are of one class if both sides see them alike. Returns how many classes there are, with a
 * member of each in @examples. */
static int
classify_halves (QlShapeTable *table, const Deriver derivers[2], guint *examples)
{
  guint8 classes[MAX_VIEWS][MAX_VIEWS];
  int n_classes = 0;

  memset (classes, UNKNOWN, sizeof classes);
  for (guint half = 0; half < QL_N_HALVES; half++)
    {
      guint8 *class =
          &classes[derivers[QL_BLACK].view_ids[half]][derivers[QL_WHITE].view_ids[half]];

      if (*class == UNKNOWN)
        {
          g_assert (n_classes < QL_MAX_HALF_CLASSES);
          examples[n_classes] = half;
          *class = n_classes++;
        }
      table->upper_class[half] = *class;
    }
  for (guint half = 0; half < QL_N_HALVES; half++)
    table->lower_class[reverse_half (half)] = table->upper_class[half] * n_classes;
  return n_classes;
}

static void
find_dependents (QlShapeTable *table, QlRule rule)
{
  for (guint half = 0; half < QL_N_HALVES; half++)
    {
      const int reach =
          MAX (count_usable (half, rule, QL_BLACK), count_usable (half, rule, QL_WHITE));

      for (int i = 0; i < reach; i++)
        if (get_content (half, i) == QL_CONTENT_EMPTY)
          {
            table->upper_dependents[half] |= 1U << i;
            table->lower_dependents[reverse_half (half)] |= 1U << (QL_WINDOW_REACH - 1 - i);
          }
    }
}

static void
build_table (QlShapeTable *table, QlRule rule)
{
  guint examples[QL_MAX_HALF_CLASSES];
  Deriver derivers[2];
  int n_classes;

  deriver_init (&derivers[QL_BLACK], rule, QL_BLACK);
  deriver_init (&derivers[QL_WHITE], rule, QL_WHITE);
  n_classes = table->n_classes = classify_halves (table, derivers, examples);

  for (int a = 0; a < n_classes; a++)
    for (int b = 0; b < n_classes; b++)
      {
        const guint halves[2] = { examples[a], examples[b] };

        table->shapes[a * n_classes + b] = derive_shape (&derivers[QL_BLACK], halves) |
                                           derive_shape (&derivers[QL_WHITE], halves) << 4;
      }
  find_dependents (table, rule);
}

const QlShapeTable *
ql_shape_table_get (QlRule rule)
{
  static QlShapeTable tables[QL_N_RULES];
  static gsize built[QL_N_RULES];

  if (g_once_init_enter (&built[rule]))
    {
      build_table (&tables[rule], rule);
      g_once_init_leave (&built[rule], TRUE);
    }
  return &tables[rule];
}
