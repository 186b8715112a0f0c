/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/patterns/ql-point-patterns.h"

#define N_KEYS (1 << 16)

/* How many combinations of @n shapes use only shapes below @shape. Summed over four ascending
 * shapes, this numbers the combinations without gaps. */
static int
count_below (int shape, int n)
{
  int count = 1;

  for (int i = 0; i < n; i++)
    count = count * (shape + i) / (i + 1);
  return count;
}

void
ql_combination_get_shapes (int combination, QlLineShape shapes[QL_N_DIRECTIONS])
{
  for (int i = QL_N_DIRECTIONS - 1; i >= 0; i--)
    {
      int shape = 0;

      while (count_below (shape + 1, i + 1) <= combination)
        shape++;
      combination -= count_below (shape, i + 1);
      shapes[i] = shape;
    }
}

static QlThreatLevel
name_threat (const QlLineShape shapes[QL_N_DIRECTIONS], gboolean has_fouls)
{
  const QlLineShape best = shapes[QL_N_DIRECTIONS - 1];
  int fouls = 0;
  int fours = 0;
  int threes = 0;
  int supports = 0;

  for (int i = 0; i < QL_N_DIRECTIONS; i++)
    {
      fouls += shapes[i] == QL_SHAPE_FOUL;
      fours += ql_shape_is_four (shapes[i]);
      threes += ql_shape_is_open_three (shapes[i]);
      supports += shapes[i] == QL_SHAPE_CLOSED_THREE || ql_shape_is_open_two (shapes[i]);
    }

  if (best == QL_SHAPE_FIVE)
    return QL_THREAT_LEVEL_FIVE;
  if (has_fouls && (fouls > 0 || fours >= 2))
    return QL_THREAT_LEVEL_FOUL;
  if (has_fouls && threes >= 2)
    return QL_THREAT_LEVEL_MAYBE_FOUL;
  if (best == QL_SHAPE_OPEN_FOUR || fours >= 2)
    return QL_THREAT_LEVEL_OPEN_FOUR;
  if (fours > 0)
    return threes > 0     ? QL_THREAT_LEVEL_FOUR_THREE
           : supports > 0 ? QL_THREAT_LEVEL_SUPPORTED_FOUR
                          : QL_THREAT_LEVEL_FOUR;
  if (threes > 0)
    return threes > 1     ? QL_THREAT_LEVEL_DOUBLE_THREE
           : supports > 0 ? QL_THREAT_LEVEL_SUPPORTED_THREE
                          : QL_THREAT_LEVEL_THREE;
  return supports > 1 ? QL_THREAT_LEVEL_DOUBLE_SUPPORT : QL_THREAT_LEVEL_NONE;
}

static void
store_in_every_order (QlPointPattern *table,
                      const QlLineShape s[QL_N_DIRECTIONS],
                      QlPointPattern pattern)
{
  for (int a = 0; a < 4; a++)
    for (int b = 0; b < 4; b++)
      for (int c = 0; c < 4; c++)
        if (a != b && a != c && b != c)
          table[s[a] | s[b] << 4 | s[c] << 8 | s[6 - a - b - c] << 12] = pattern;
}

const QlPointPattern *
ql_point_pattern_table_get (QlRule rule, QlSide side)
{
  static QlPointPattern tables[2][N_KEYS];
  static gsize built[2];
  const gboolean has_fouls = ql_rule_has_fouls (rule, side);

  if (g_once_init_enter (&built[has_fouls]))
    {
      for (int combination = 0; combination < QL_N_COMBINATIONS; combination++)
        {
          QlLineShape shapes[QL_N_DIRECTIONS];

          ql_combination_get_shapes (combination, shapes);
          store_in_every_order (tables[has_fouls], shapes,
                                combination | name_threat (shapes, has_fouls) << 12);
        }
      g_once_init_leave (&built[has_fouls], TRUE);
    }
  return tables[has_fouls];
}
