/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-judge.h"

#include <math.h>

#include "api/ql-symmetry.h"

/* Each candidate is judged quickly, and the most even of them again for longer. */
#define N_PLACEMENTS 48
#define N_FINALISTS 4
/* Black gets to play a strong fifth move, so only the best fourth moves are worth judging. */
#define N_FOURTH_MOVES 6
#define N_FOURTH_MOVES_TO_KEEP 3

typedef struct
{
  QlProposal proposal;
  QlOpeningState opening; /* both after its stones */
  QlPosition *position;
} Candidate;

gboolean
ql_opening_judge_has_say (const QlOpeningState *opening)
{
  const QlOpeningStep *step = opening->step;

  while (step->kind == QL_STEP_PLACE)
    step++;
  return step != opening->step && step->kind != QL_STEP_PLAY;
}

int
ql_opening_judge_count_offers (const QlOffers *offers)
{
  int fairest = 0;

  for (int i = 1; i < QL_MAX_DECLARED; i++)
    if (fabs (offers->chances[i] - 0.5) < fabs (offers->chances[fairest] - 0.5))
      fairest = i;
  return fairest + 1;
}

/* Black's winning chance once the rest of the opening has been played well. */
static double
judge (QlOpeningSearch *search,
       QlOpeningState opening,
       QlPosition *position,
       QlOpeningSearchEffort effort)
{
  const QlOpeningStep *step = opening.step;
  QlOffers offers;
  double chance;

  if (step->kind == QL_STEP_CHOOSE && step->more != NULL && step->more->kind == QL_STEP_OFFER)
    {
      /* Black either offers ten moves, or plays the one that is nearest to even. */
      offers = ql_propose_offers (search, position, 0, step->more->n_offers, effort);
      return CLAMP (0.5, offers.chances[offers.count - 1], offers.chances[0]);
    }
  if (step->kind == QL_STEP_CHOOSE)
    ql_opening_state_advance (&opening, (QlGameAction){ QL_ACTION_TAKE, step->actor }, NULL);
  if (opening.step->kind == QL_STEP_DECLARE)
    {
      offers = ql_propose_offers (search, position, 0, QL_MAX_DECLARED, effort);
      return offers.chances[ql_opening_judge_count_offers (&offers) - 1];
    }
  if (opening.step->kind == QL_STEP_OFFER)
    {
      offers = ql_propose_checked_offers (search, position, opening.n_wanted, effort);
      return offers.chances[offers.count - 1];
    }
  if (ql_opening_judge_has_say (&opening))
    return 0.5 + ql_opening_judge_propose (search, &opening, position, effort).lead;
  chance = ql_opening_search_get_chance (search, position, effort);
  return ql_position_get_turn (position) == QL_COLOR_BLACK ? chance : 1 - chance;
}

/* Returns whether @self is even. */
static gboolean
judge_candidate (Candidate *self, QlOpeningSearch *search, QlOpeningSearchEffort effort)
{
  self->proposal.lead = judge (search, self->opening, self->position, effort) - 0.5;
  return fabs (self->proposal.lead) < QL_EVEN_LEAD;
}

static void
place_stone (Candidate *self, QlPoint point)
{
  self->proposal.stones[self->proposal.n_stones++] = point;
  ql_opening_state_advance (&self->opening, (QlGameAction){ QL_ACTION_MOVE, point },
                            &self->position);
}

static void
clear_candidate (gpointer data)
{
  ql_position_unref (((Candidate *) data)->position);
}

/* Random placements, of which no two give the same position in a mirror. */
static void
add_placements (GArray *candidates,
                const QlOpeningState *opening,
                QlPosition *position,
                GRand *rand)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < 2 * N_PLACEMENTS && candidates->len < N_PLACEMENTS; i++)
    {
      Candidate candidate = { .opening = *opening, .position = ql_position_ref (position) };
      QlBoardImage image;

      while (candidate.proposal.n_stones < ql_opening_state_count_stones_to_balance (opening))
        place_stone (&candidate,
                     ql_propose_at_random (&candidate.opening, candidate.position, rand));
      image = ql_symmetry_get_canonical (candidate.position);
      if (g_hash_table_add (seen, g_strdup (image.text)))
        g_array_append_val (candidates, candidate);
      else
        clear_candidate (&candidate);
    }
}

/* In their order or, with @rand, shuffled. */
static void
add_moves (GArray *candidates,
           const QlOffers *moves,
           const QlOpeningState *opening,
           QlPosition *position,
           GRand *rand)
{
  for (int i = 0; i < moves->count; i++)
    {
      Candidate candidate = { .opening = *opening, .position = ql_position_ref (position) };

      place_stone (&candidate, moves->points[i]);
      g_array_insert_val (candidates, rand != NULL ? g_rand_int_range (rand, 0, i + 1) : i,
                          candidate);
    }
}

static int
compare_bias (gconstpointer a, gconstpointer b)
{
  const double difference =
      fabs (((const Candidate *) a)->proposal.lead) - fabs (((const Candidate *) b)->proposal.lead);

  return (difference > 0) - (difference < 0);
}

/* Takes the first that is even, and not the most even, so that the openings vary. */
static QlProposal
find_even (QlOpeningSearch *search, GArray *candidates, QlOpeningSearchEffort effort)
{
  Candidate *all = (Candidate *) candidates->data;
  guint n_judged = 0;
  guint n_finalists = 0;

  do
    {
      Candidate *next = &all[n_judged++];

      if (judge_candidate (next, search, QL_OPENING_SEARCH_QUICK) &&
          (effort == QL_OPENING_SEARCH_QUICK || judge_candidate (next, search, effort)))
        return next->proposal;
    }
  while (n_judged < candidates->len && !ql_opening_search_is_spent (search));
  qsort (all, n_judged, sizeof *all, compare_bias);

  while (effort != QL_OPENING_SEARCH_QUICK && n_finalists < MIN (n_judged, N_FINALISTS) &&
         !ql_opening_search_is_spent (search))
    if (judge_candidate (&all[n_finalists++], search, effort))
      break;
  qsort (all, n_finalists, sizeof *all, compare_bias);
  return all[0].proposal;
}

static QlProposal
find_best_for_white (QlOpeningSearch *search, GArray *candidates, QlOpeningSearchEffort effort)
{
  Candidate *all = (Candidate *) candidates->data;
  guint best = 0;

  for (guint i = 0; i < candidates->len && (i == 0 || !ql_opening_search_is_spent (search)); i++)
    {
      judge_candidate (&all[i], search, effort);
      if (all[i].proposal.lead < all[best].proposal.lead)
        best = i;
    }
  return all[best].proposal;
}

QlProposal
ql_opening_judge_propose (QlOpeningSearch *search,
                          const QlOpeningState *opening,
                          QlPosition *position,
                          QlOpeningSearchEffort effort)
{
  g_autoptr (GRand) rand = ql_opening_search_dup_rand (search, position);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  const gboolean keeps_color = opening->step[1].kind == QL_STEP_OFFER;

  g_array_set_clear_func (candidates, clear_candidate);
  if (ql_opening_state_count_stones_to_balance (opening) > 0)
    add_placements (candidates, opening, position, rand);
  else
    {
      const QlOffers moves =
          ql_propose_offers (search, position, opening->step->inside,
                             keeps_color ? N_FOURTH_MOVES_TO_KEEP : N_FOURTH_MOVES, effort);

      add_moves (candidates, &moves, opening, position, keeps_color ? NULL : rand);
    }
  return keeps_color ? find_best_for_white (search, candidates, effort)
                     : find_even (search, candidates, effort);
}
