/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-proposals.h"

#include "model/base/ql-points.h"

#define N_GLANCES 48
#define N_LOOKS 8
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
ql_propose_nearest (const QlOpeningState *procedure, const QlPosition *position, QlPoint wish)
{
  QlPoint nearest = QL_POINT_NONE;

  for (int i = 0; i < count_points (position); i++)
    {
      const QlPoint point = point_at (position, i);

      if ((nearest == QL_POINT_NONE ||
           ql_point_distance (point, wish) < ql_point_distance (nearest, wish)) &&
          ql_opening_state_allows (procedure, position, point))
        nearest = point;
    }
  return nearest;
}

static QlResult *
search_allowed (QlOpeningSearch *probe,
                const QlOpeningState *procedure,
                QlPosition *position,
                QlOpeningSearchEffort effort,
                int n_lines)
{
  g_autoptr (QlLimits) limits = ql_opening_search_dup_limits (probe, effort);

  ql_limits_set_lines (limits, n_lines);
  for (int i = 0; i < count_points (position); i++)
    if (ql_position_get_color (position, point_at (position, i)) == QL_COLOR_NONE &&
        !ql_opening_state_allows (procedure, position, point_at (position, i)))
      ql_limits_exclude_move (limits, point_at (position, i));
  return ql_opening_search_search (probe, position, limits);
}

QlResult *
ql_propose_best_move (QlOpeningSearch *probe, const QlOpeningState *procedure, QlPosition *position)
{
  return search_allowed (probe, procedure, position, QL_OPENING_SEARCH_FULL, 1);
}

static QlPoint
scatter_stone (const QlOpeningState *procedure, const QlPosition *position, GRand *rand)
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
        ql_opening_state_allows (procedure, position, point_at (position, i)))
      points[n_points++] = point_at (position, i);
  return n_points > 0 ? points[g_rand_int_range (rand, 0, n_points)]
                      : ql_propose_nearest (procedure, position, middle);
}

typedef struct
{
  QlProposal proposal;
  QlPosition *position;
} Try;

static void
clear_try (gpointer data)
{
  ql_position_unref (((Try *) data)->position);
}

static int
compare_bias (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Try *) a)->proposal.bias - ((const Try *) b)->proposal.bias;

  return (difference > 0) - (difference < 0);
}

/* Adds a random placement, unless @tries has it already. */
static gboolean
add_try (GArray *tries, QlOpeningState procedure, QlPosition *position, GRand *rand)
{
  const int n_stones = ql_opening_state_count_stones_to_balance (&procedure);
  Try try = { .position = ql_position_ref (position) };

  for (int i = 0; i < n_stones; i++)
    {
      try.proposal.stones[i] = scatter_stone (&procedure, try.position, rand);
      ql_opening_state_advance (
          &procedure, (QlGameAction){ QL_ACTION_MOVE, try.proposal.stones[i] }, &try.position);
    }
  for (guint i = 0; i < tries->len; i++)
    if (memcmp (g_array_index (tries, Try, i).proposal.stones, try.proposal.stones,
                sizeof try.proposal.stones) == 0)
      {
        clear_try (&try);
        return FALSE;
      }
  g_array_append_val (tries, try);
  return TRUE;
}

static void
weigh (QlOpeningSearch *probe, Try *try, QlOpeningSearchEffort effort)
{
  const double lead = ql_opening_search_rate (probe, try->position, effort) - 0.5;

  try->proposal.bias = ABS (lead);
}

QlProposal
ql_propose_even_stones (QlOpeningSearch *probe,
                        const QlOpeningState *procedure,
                        QlPosition *position)
{
  const guint64 seed = ql_limits_get_seed (probe->limits);
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ seed >> 32, seed }, 2);
  g_autoptr (GArray) tries = g_array_new (FALSE, FALSE, sizeof (Try));
  guint n_looked = 0;

  g_array_set_clear_func (tries, clear_try);
  for (int i = 0; i < N_GLANCES && (i == 0 || !ql_opening_search_is_spent (probe)); i++)
    if (add_try (tries, *procedure, position, rand))
      weigh (probe, &g_array_index (tries, Try, tries->len - 1), QL_OPENING_SEARCH_GLANCE);
  g_array_sort (tries, compare_bias);

  while (tries->len > 1 && n_looked < MIN (tries->len, N_LOOKS) &&
         !ql_opening_search_is_spent (probe))
    weigh (probe, &g_array_index (tries, Try, n_looked++), QL_OPENING_SEARCH_LOOK);
  g_array_set_size (tries, MAX (n_looked, 1));
  g_array_sort (tries, compare_bias);
  return g_array_index (tries, Try, 0).proposal;
}

static void
add_offer (QlOffers *offers, QlOpeningState *procedure, QlPoint point, double chance)
{
  /* A later search may think better of a move than an earlier one did of its betters. */
  offers->chances[offers->count] =
      offers->count > 0 ? MIN (chance, offers->chances[offers->count - 1]) : chance;
  offers->points[offers->count++] = point;
  ql_opening_state_advance (procedure, (QlGameAction){ QL_ACTION_OFFER, point }, NULL);
}

/* Returns whether the search has found any. */
static gboolean
search_offers (QlOpeningSearch *probe,
               QlOpeningState *procedure,
               QlPosition *position,
               QlOffers *offers)
{
  const int before = offers->count;
  g_autoptr (QlResult) result = search_allowed (
      probe, procedure, position, before == 0 ? QL_OPENING_SEARCH_FULL : QL_OPENING_SEARCH_LOOK,
      procedure->n_wanted - before);

  for (int line = 0; result != NULL && line < ql_result_get_n_lines (result); line++)
    {
      int n_moves;
      const QlPoint point = ql_result_get_moves (result, line, &n_moves)[0];

      if (offers->count < procedure->n_wanted &&
          ql_opening_state_allows (procedure, position, point))
        add_offer (offers, procedure, point, ql_result_get_chance (result, line));
    }
  return offers->count > before;
}

QlOffers
ql_propose_offers (QlOpeningSearch *probe, QlPosition *position, int count)
{
  static const QlOpeningStep steps[] = { { QL_STEP_OFFER }, { QL_STEP_PLAY } };
  QlOpeningState procedure = { .step = steps, .n_wanted = count };
  QlOffers offers = { 0 };

  while (search_offers (probe, &procedure, position, &offers) && offers.count < count &&
         !ql_opening_search_is_spent (probe))
    continue;
  while (offers.count < count)
    add_offer (&offers, &procedure,
               ql_propose_nearest (&procedure, position, ql_position_get_stone (position, 2)),
               probe->is_mute ? 0.5 : 0);
  return offers;
}
