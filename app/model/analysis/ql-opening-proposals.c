/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-proposals.h"

#include "model/base/ql-points.h"

/* A stone is scattered this near to another, and the first one this far from the edge. */
#define REACH 3
#define MARGIN 2
#define MAX_POINTS (QL_MAX_SIZE * QL_MAX_SIZE)

static QlPoint
point_at (const QlPosition *position, int index)
{
  return ql_point (index % ql_position_get_size (position),
                   index / ql_position_get_size (position));
}

static int
count_points (const QlPosition *position)
{
  return ql_position_get_size (position) * ql_position_get_size (position);
}

QlPoint
ql_propose_nearest (const QlOpeningState *opening, const QlPosition *position, QlPoint wish)
{
  QlPoint nearest = QL_POINT_NONE;

  for (int i = 0; i < count_points (position); i++)
    {
      const QlPoint point = point_at (position, i);

      if ((nearest == QL_POINT_NONE ||
           ql_point_distance (point, wish) < ql_point_distance (nearest, wish)) &&
          ql_opening_state_allows (opening, position, point))
        nearest = point;
    }
  return nearest;
}

static QlResult *
search_allowed (QlOpeningSearch *search,
                const QlOpeningState *opening,
                QlPosition *position,
                QlOpeningSearchEffort effort,
                int n_lines)
{
  g_autoptr (QlLimits) limits = ql_opening_search_dup_limits (search, effort);

  ql_limits_set_lines (limits, n_lines);
  for (int i = 0; i < count_points (position); i++)
    if (ql_position_get_color (position, point_at (position, i)) == QL_COLOR_NONE &&
        !ql_opening_state_allows (opening, position, point_at (position, i)))
      ql_limits_exclude_move (limits, point_at (position, i));
  return ql_opening_search_run (search, position, limits);
}

QlResult *
ql_propose_best_move (QlOpeningSearch *search, const QlOpeningState *opening, QlPosition *position)
{
  return search_allowed (search, opening, position, QL_OPENING_SEARCH_FULL, 1);
}

QlPoint
ql_propose_at_random (const QlOpeningState *opening, const QlPosition *position, GRand *rand)
{
  const int size = ql_position_get_size (position);
  const int n_stones = ql_position_get_n_stones (position);
  const QlPoint middle =
      n_stones > 0 ? ql_position_get_stone (position, g_rand_int_range (rand, 0, n_stones))
                   : ql_point (size / 2, size / 2);
  const int reach = n_stones > 0 ? REACH : (size - 1) / 2 - MARGIN;
  QlPoint points[MAX_POINTS];
  int n_points = 0;

  for (int i = 0; i < count_points (position); i++)
    if (ql_point_distance (point_at (position, i), middle) <= reach &&
        ql_opening_state_allows (opening, position, point_at (position, i)))
      points[n_points++] = point_at (position, i);
  return n_points > 0 ? points[g_rand_int_range (rand, 0, n_points)]
                      : ql_propose_nearest (opening, position, middle);
}

static void
add_offer (QlOffers *offers, QlOpeningState *opening, QlPoint point, double chance)
{
  /* The chances have to fall in order, though they come from separate searches. */
  offers->chances[offers->count] =
      offers->count > 0 ? MIN (chance, offers->chances[offers->count - 1]) : chance;
  offers->points[offers->count++] = point;
  ql_opening_state_advance (opening, (QlGameAction){ QL_ACTION_OFFER, point }, NULL);
}

/* Returns whether the search has found any. */
static gboolean
search_offers (QlOpeningSearch *search,
               QlOpeningState *opening,
               QlPosition *position,
               QlOpeningSearchEffort effort,
               QlOffers *offers)
{
  const int before = offers->count;
  g_autoptr (QlResult) result = search_allowed (
      search, opening, position, before == 0 ? effort : MIN (effort, QL_OPENING_SEARCH_MEDIUM),
      opening->n_wanted - before);

  for (int line = 0; result != NULL && line < ql_result_get_n_lines (result); line++)
    {
      int n_moves;
      const QlPoint point = ql_result_get_moves (result, line, &n_moves)[0];

      if (offers->count < opening->n_wanted && ql_opening_state_allows (opening, position, point))
        add_offer (offers, opening, point, ql_result_get_chance (result, line));
    }
  return offers->count > before;
}

QlOffers
ql_propose_offers (QlOpeningSearch *search,
                   QlPosition *position,
                   int inside,
                   int count,
                   QlOpeningSearchEffort effort)
{
  const QlOpeningStep steps[] = { { QL_STEP_OFFER, .inside = inside }, { QL_STEP_PLAY } };
  QlOpeningState opening = { .step = steps, .n_wanted = count };
  QlOffers offers = { 0 };

  while (search_offers (search, &opening, position, effort, &offers) && offers.count < count &&
         !ql_opening_search_is_spent (search))
    continue;
  while (offers.count < count)
    add_offer (&offers, &opening,
               ql_propose_nearest (&opening, position, ql_position_get_stone (position, 2)),
               search->has_no_scores ? 0.5 : 0);
  return offers;
}

QlOffers
ql_propose_checked_offers (QlOpeningSearch *search,
                           QlPosition *position,
                           int count,
                           QlOpeningSearchEffort effort)
{
  const gint64 nodes_before = search->nodes;
  QlOffers offers = ql_propose_offers (search, position, 0, count, effort);

  if (effort == QL_OPENING_SEARCH_QUICK ||
      (search->nodes - nodes_before) / count >= QL_OPENING_MEDIUM_NODES)
    return offers;
  for (int i = 0; i < count; i++)
    {
      const QlPoint point = offers.points[i];
      g_autoptr (QlPosition) after = ql_position_play (position, point, NULL);
      const double chance =
          ql_opening_search_is_spent (search)
              ? offers.chances[i]
              : 1 - ql_opening_search_get_chance (search, after, QL_OPENING_SEARCH_MEDIUM);
      int rank = i;

      for (; rank > 0 && offers.chances[rank - 1] < chance; rank--)
        {
          offers.points[rank] = offers.points[rank - 1];
          offers.chances[rank] = offers.chances[rank - 1];
        }
      offers.points[rank] = point;
      offers.chances[rank] = chance;
    }
  return offers;
}
