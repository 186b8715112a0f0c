/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-chooser.h"

#include <math.h>

#include "model/analysis/ql-opening-balance.h"
#include "model/analysis/ql-opening-proposals.h"

/* Within this of a half, a winning chance gives no reason to prefer a colour. */
#define EVEN 0.03

typedef struct
{
  QlLimits *limits;
  QlOpeningSearch search;
  QlOpeningState opening;
  QlPosition *position;
  QlChoice choice;

  /* What is known of the position, for the steps that follow a choice of colour. */
  QlResult *best;
  QlOffers offers;
} Chooser;

static void
add_action (Chooser *self, QlActionKind kind, int value)
{
  self->choice.actions[self->choice.n_actions++] = (QlGameAction){ kind, value };
  ql_opening_state_advance (&self->opening, (QlGameAction){ kind, value }, &self->position);
  if (kind == QL_ACTION_MOVE)
    {
      g_clear_pointer (&self->best, ql_result_unref);
      self->offers.count = 0;
    }
}

/* @opening is at the step that places the next stone. NULL after a failure. */
static const QlResult *
find_best (Chooser *self, const QlOpeningState *opening)
{
  if (self->best == NULL)
    self->best = ql_propose_best_move (&self->search, opening, self->position);
  return self->best;
}

static const QlOffers *
find_offers (Chooser *self, int count)
{
  if (self->offers.count < count)
    self->offers = ql_propose_offers (&self->search, self->position, count);
  return &self->offers;
}

/* NULL unless the engine's book has a start whose stones can be played in turn. */
static QlPosition *
draw_from_book (Chooser *self)
{
  g_autoptr (QlPosition) start =
      QL_IS_BOOK (self->search.engine)
          ? ql_book_draw_start (QL_BOOK (self->search.engine), self->position,
                                ql_limits_get_seed (self->limits))
          : NULL;

  if (start == NULL || ql_position_get_n_stones (start) >= QL_MAX_ACTIONS)
    return NULL;
  for (int i = 0; i < ql_position_get_n_stones (start); i++)
    {
      const QlPoint stone = ql_position_get_stone (start, i);

      if (ql_position_get_color (start, stone) != (i % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE))
        return NULL;
    }
  return g_steal_pointer (&start);
}

static void
deal (Chooser *self)
{
  g_autoptr (QlPosition) start = draw_from_book (self);

  ql_limits_set_nodes (self->limits, QL_BALANCE_NODES);
  if (start == NULL)
    start = ql_balance_draw (self->search.engine, self->limits, self->position,
                             self->search.cancellable, &self->search.error);
  if (start == NULL)
    return;
  /* A stone that was set up may be a foul when it is played. */
  for (int i = 0;
       i < ql_position_get_n_stones (start) &&
       ql_position_get_foul_at (self->position, ql_position_get_stone (start, i)) == QL_FOUL_NONE;
       i++)
    add_action (self, QL_ACTION_MOVE, ql_position_get_stone (start, i));
  add_action (self, QL_ACTION_DEALT, 0);
}

static void
place_proposal (Chooser *self, QlProposal proposal)
{
  const int n_stones = ql_opening_state_count_stones_to_balance (&self->opening);

  for (int i = 0; i < n_stones; i++)
    add_action (self, QL_ACTION_MOVE, proposal.stones[i]);
}

static void
place (Chooser *self)
{
  const int middle = ql_position_get_size (self->position) / 2;

  if (ql_opening_state_count_stones_to_balance (&self->opening) > 0)
    place_proposal (self, ql_propose_even_stones (&self->search, &self->opening, self->position));
  else if (self->opening.step->inside == 1)
    add_action (self, QL_ACTION_MOVE, ql_point (middle, middle));
  else if (find_best (self, &self->opening) != NULL)
    add_action (
        self, QL_ACTION_MOVE,
        ql_propose_nearest (&self->opening, self->position, ql_result_get_move (self->best)));
}

/* Black's winning chance once the colours are settled. Of several offers, White keeps the worst. */
static double
find_black_chance (Chooser *self)
{
  QlOpeningState next = self->opening;
  g_autoptr (QlPosition) position = ql_position_ref (self->position);
  double chance;

  ql_opening_state_advance (&next, (QlGameAction){ QL_ACTION_TAKE, next.step->actor }, NULL);
  if (next.step->kind == QL_STEP_OFFER)
    return find_offers (self, next.n_wanted)->chances[next.n_wanted - 1];
  if (find_best (self, &next) == NULL)
    return 0.5;

  chance = ql_result_get_chance (self->best, 0);
  if (next.step->kind != QL_STEP_PLACE || next.step[1].kind != QL_STEP_OFFER ||
      ql_opening_search_is_spent (&self->search))
    return ql_position_get_turn (position) == QL_COLOR_BLACK ? chance : 1 - chance;
  ql_opening_state_advance (
      &next,
      (QlGameAction){ QL_ACTION_MOVE,
                      ql_propose_nearest (&next, position, ql_result_get_move (self->best)) },
      &position);
  return ql_propose_offers (&self->search, position, next.n_wanted).chances[next.n_wanted - 1];
}

/* Without ten good offers it takes White, who has the last choice of colour. */
static void
choose_ten_offers_or_white (Chooser *self)
{
  const int count = self->opening.step->more->n_offers;

  if (find_offers (self, count)->chances[count - 1] > 0.5)
    add_action (self, QL_ACTION_MORE, 0);
  else
    add_action (self, QL_ACTION_TAKE, QL_COLOR_WHITE);
}

/* Handing the choice back costs nothing if the position is even, and stays so. */
static gboolean
add_two_stones (Chooser *self)
{
  QlOpeningState next = self->opening;
  QlProposal proposal;

  ql_opening_state_advance (&next, (QlGameAction){ QL_ACTION_MORE }, NULL);
  proposal = ql_propose_even_stones (&self->search, &next, self->position);
  if (proposal.bias >= EVEN)
    return FALSE;
  add_action (self, QL_ACTION_MORE, 0);
  place_proposal (self, proposal);
  return TRUE;
}

static void
choose_color (Chooser *self)
{
  const QlOpeningStep *more = self->opening.step->more;
  double lead;

  if (more != NULL && more->kind == QL_STEP_OFFER)
    {
      choose_ten_offers_or_white (self);
      return;
    }
  lead = find_black_chance (self) - 0.5;
  if (more != NULL && ABS (lead) < EVEN && !ql_opening_search_is_spent (&self->search) &&
      add_two_stones (self))
    return;
  /* An engine with no opinion takes Black, who is ahead in most openings. */
  add_action (self, QL_ACTION_TAKE, lead >= 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE);
}

static void
declare (Chooser *self)
{
  const double *chances = find_offers (self, QL_MAX_DECLARED)->chances;
  int fairest = 0;

  for (int i = 1; i < QL_MAX_DECLARED; i++)
    if (fabs (chances[i] - 0.5) < fabs (chances[fairest] - 0.5))
      fairest = i;
  add_action (self, QL_ACTION_DECLARE, fairest + 1);
}

static void
offer (Chooser *self)
{
  const QlOffers *offers = find_offers (self, self->opening.n_wanted);

  /* A person may have made some already, before the engine took their seat or as they ask for a
   * hint. Each of those rules out at most one of the engine's. */
  for (int i = 0; self->opening.step->kind == QL_STEP_OFFER; i++)
    if (ql_opening_state_allows (&self->opening, self->position, offers->points[i]))
      add_action (self, QL_ACTION_OFFER, offers->points[i]);
}

static void
keep (Chooser *self)
{
  const QlOpeningState *opening = &self->opening;
  QlPoint kept = opening->offers[opening->n_offers - 1];
  double best = -1;

  /* From the last, which is likely the weakest. */
  for (int i = opening->n_offers - 1;
       opening->n_offers > 1 && i >= 0 && !ql_opening_search_is_spent (&self->search); i--)
    {
      g_autoptr (QlPosition) position = ql_position_play (self->position, opening->offers[i], NULL);
      const double chance =
          ql_opening_search_get_chance (&self->search, position, QL_OPENING_SEARCH_MEDIUM);

      if (chance > best)
        {
          best = chance;
          kept = opening->offers[i];
        }
    }
  add_action (self, QL_ACTION_MOVE, kept);
}

QlChoice
ql_opening_choose (QlEngine *engine,
                   const QlOpeningState *opening,
                   QlPosition *position,
                   const QlLimits *limits,
                   GCancellable *cancellable,
                   GError **error)
{
  static void (*const steps[]) (Chooser *) = {
    [QL_STEP_PLAY] = place,          [QL_STEP_DEAL] = deal,       [QL_STEP_PLACE] = place,
    [QL_STEP_CHOOSE] = choose_color, [QL_STEP_DECLARE] = declare, [QL_STEP_OFFER] = offer,
    [QL_STEP_KEEP] = keep,
  };
  g_autoptr (QlLimits) own_limits = ql_limits_copy (limits);
  Chooser self = { own_limits, ql_opening_search_begin (engine, own_limits, cancellable), *opening,
                   ql_position_ref (position) };
  const QlSeatId seat = ql_opening_state_get_actor (opening, position);

  while (self.search.error == NULL &&
         ql_opening_state_get_actor (&self.opening, self.position) == seat)
    steps[self.opening.step->kind](&self);

  self.choice.depth = self.search.depth;
  self.choice.nodes = self.search.nodes;
  self.choice.time_ms = ql_opening_search_get_elapsed_ms (&self.search);
  if (self.search.error != NULL)
    g_propagate_error (error, self.search.error);
  ql_position_unref (self.position);
  g_clear_pointer (&self.best, ql_result_unref);
  return self.choice;
}
