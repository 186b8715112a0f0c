/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-chooser.h"

#include <math.h>

#include "model/analysis/ql-opening-balance.h"
#include "model/analysis/ql-opening-judge.h"

/* An engine plans its time by the clock, and is told of at most this while it picks a colour. */
#define CLOCK_FOR_A_COLOR_MS 30000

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
  QlProposal proposal;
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
      self->proposal.n_stones = 0;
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

/* It finds more than @count, in case some turn out badly when they are checked. */
static const QlOffers *
find_offers (Chooser *self, int count)
{
  if (self->offers.count < count)
    self->offers = ql_propose_checked_offers (
        &self->search, self->position, MIN (2 * count, QL_MAX_OFFERS), QL_OPENING_SEARCH_FULL);
  return &self->offers;
}

static QlProposal
find_proposal (Chooser *self, const QlOpeningState *opening)
{
  if (self->proposal.n_stones == 0)
    self->proposal =
        ql_opening_judge_propose (&self->search, opening, self->position, QL_OPENING_SEARCH_MEDIUM);
  return self->proposal;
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
  for (int i = 0; i < proposal.n_stones; i++)
    add_action (self, QL_ACTION_MOVE, proposal.stones[i]);
}

static void
place (Chooser *self)
{
  const int middle = ql_position_get_size (self->position) / 2;

  if (self->opening.step->inside == 1)
    add_action (self, QL_ACTION_MOVE, ql_point (middle, middle));
  else if (ql_opening_judge_has_say (&self->opening))
    place_proposal (self, find_proposal (self, &self->opening));
  else if (find_best (self, &self->opening) != NULL)
    add_action (
        self, QL_ACTION_MOVE,
        ql_propose_nearest (&self->opening, self->position, ql_result_get_move (self->best)));
}

/* Black's winning chance at @next, less a half. Of several offers, White keeps the worst. */
static double
find_lead (Chooser *self, const QlOpeningState *next)
{
  double lead;

  if (next->step->kind == QL_STEP_OFFER)
    return find_offers (self, next->n_wanted)->chances[next->n_wanted - 1] - 0.5;
  if (ql_opening_judge_has_say (next))
    return find_proposal (self, next).lead;
  lead = find_best (self, next) != NULL ? ql_result_get_chance (self->best, 0) - 0.5 : 0;
  return ql_position_get_turn (self->position) == QL_COLOR_BLACK ? lead : -lead;
}

static QlOpeningState
get_state_after (const Chooser *self, QlActionKind kind)
{
  QlOpeningState next = self->opening;

  ql_opening_state_advance (&next, (QlGameAction){ kind, next.step->actor }, NULL);
  return next;
}

/* Handing the choice back costs nothing if the position is even, and stays so. */
static gboolean
add_two_stones (Chooser *self)
{
  const QlOpeningState next = get_state_after (self, QL_ACTION_MORE);

  if (fabs (find_lead (self, &next)) >= QL_EVEN_LEAD)
    return FALSE;
  add_action (self, QL_ACTION_MORE, 0);
  return TRUE;
}

/* Who picks a colour next, or QL_COLOR_NONE. */
static QlColor
find_next_chooser (const QlOpeningStep *step)
{
  while (step->kind != QL_STEP_CHOOSE && step->kind != QL_STEP_PLAY)
    step++;
  return step->kind == QL_STEP_CHOOSE ? step->actor : QL_COLOR_NONE;
}

/* To pick again is safe, whoever leads. To place the next stone is as good only if an even one is
 * at hand, and half of the time the engine looks for one. */
static QlColor
choose_for_now (Chooser *self, const QlOpeningState *next)
{
  g_autoptr (GRand) rand = ql_opening_search_dup_rand (&self->search, self->position);
  const gboolean places = g_rand_boolean (rand) && fabs (find_lead (self, next)) < QL_EVEN_LEAD &&
                          !ql_opening_search_is_spent (&self->search);

  return places ? next->step->actor : find_next_chooser (next->step);
}

static void
choose_color (Chooser *self)
{
  const QlOpeningStep *more = self->opening.step->more;
  const QlOpeningState next = get_state_after (self, QL_ACTION_TAKE);
  double lead;

  if (ql_limits_get_move_time_ms (self->limits) == 0 &&
      ql_limits_get_clock_ms (self->limits) > CLOCK_FOR_A_COLOR_MS)
    {
      ql_limits_set_clock_ms (self->limits, CLOCK_FOR_A_COLOR_MS);
      ql_limits_set_increment_ms (self->limits, 0);
    }
  if (more != NULL && more->kind == QL_STEP_OFFER &&
      find_offers (self, more->n_offers)->chances[more->n_offers - 1] > 0.5)
    {
      add_action (self, QL_ACTION_MORE, 0);
      return;
    }
  if (find_next_chooser (next.step) != QL_COLOR_NONE)
    {
      add_action (self, QL_ACTION_TAKE, choose_for_now (self, &next));
      return;
    }
  lead = find_lead (self, &next);
  if (more != NULL && fabs (lead) < QL_EVEN_LEAD && !ql_opening_search_is_spent (&self->search) &&
      add_two_stones (self))
    return;
  /* An engine with no opinion takes Black, who is ahead in most openings. */
  add_action (self, QL_ACTION_TAKE, lead >= 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE);
}

static void
declare (Chooser *self)
{
  add_action (self, QL_ACTION_DECLARE,
              ql_opening_judge_count_offers (find_offers (self, QL_MAX_DECLARED)));
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  return *(const QlPoint *) a - *(const QlPoint *) b;
}

static void
offer (Chooser *self)
{
  const QlOffers *offers = find_offers (self, self->opening.n_wanted);
  const int n_made = self->opening.n_offers;
  QlOpeningState next = self->opening;

  /* A person may have made some already, before the engine took their seat or as they ask for a
   * hint. Each of those rules out at most one of the engine's. */
  for (int i = 0; next.step->kind == QL_STEP_OFFER; i++)
    if (ql_opening_state_allows (&next, self->position, offers->points[i]))
      ql_opening_state_advance (&next, (QlGameAction){ QL_ACTION_OFFER, offers->points[i] }, NULL);
  /* In the board's order, since the engine's would tell the opponent which to keep. */
  qsort (next.offers + n_made, next.n_offers - n_made, sizeof *next.offers, compare_points);
  for (int i = n_made; i < next.n_offers; i++)
    add_action (self, QL_ACTION_OFFER, next.offers[i]);
}

static void
keep (Chooser *self)
{
  const QlOpeningState *opening = &self->opening;
  QlPoint kept = opening->offers[0];
  double best = -1;

  for (int i = 0; opening->n_offers > 1 && i < opening->n_offers &&
                  !ql_opening_search_is_spent (&self->search);
       i++)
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
                   QlProgressFunc progress,
                   gpointer progress_data,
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

  self.search.progress = progress;
  self.search.progress_data = progress_data;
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
