/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/games/ql-random-openings.h"

#define MIN_STONES 2
#define MAX_STONES 8
/* How far from even an opening may be, at first. It widens, so that small boards find one too. */
#define TOLERANCE 0.15
#define TOLERANCE_PER_TRY 0.005

QlPosition *
ql_scatter_stones (QlPosition *empty_board, QlRandom *random)
{
  const int size = ql_position_get_size (empty_board);
  const int wanted_width = 4 + ql_random_below (random, 6);
  const int width = MIN (wanted_width, size);
  const int left = ql_random_below (random, size - width + 1);
  const int bottom = ql_random_below (random, size - width + 1);
  const int n_stones = MIN_STONES + ql_random_below (random, MAX_STONES - MIN_STONES + 1);
  QlPosition *position = ql_position_ref (empty_board);

  while (ql_position_get_n_stones (position) < n_stones)
    {
      const int index = ql_random_below (random, width * width);
      QlPosition *next = ql_position_play (
          position, ql_point (left + index % width, bottom + index / width), NULL);

      if (next != NULL)
        {
          ql_position_unref (position);
          position = next;
        }
    }
  return position;
}

QlPosition *
ql_draw_opening (QlPosition *empty_board,
                 QlEngine *judge,
                 const QlLimits *limits,
                 QlRandom *random,
                 GError **error)
{
  for (int tries = 0;; tries++)
    {
      g_autoptr (QlPosition) position = ql_scatter_stones (empty_board, random);
      g_autoptr (QlResult) result =
          ql_engine_search (judge, position, limits, NULL, NULL, NULL, error);

      if (result == NULL)
        return NULL;
      if (ABS (ql_result_get_chance (result, 0) - 0.5) < TOLERANCE + tries * TOLERANCE_PER_TRY)
        return g_steal_pointer (&position);
    }
}
