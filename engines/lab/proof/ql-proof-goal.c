/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/proof/ql-proof-goal.h"

/* A move that leaves more defences than this threatens nothing. */
#define MANY_DEFENCES 20

static void
attempt_free (QlAttempt *self)
{
  g_free (self->replies);
  g_array_unref (self->defences);
  g_free (self);
}

void
ql_goal_free (QlGoal *self)
{
  g_clear_pointer (&self->attempts, g_ptr_array_unref);
  g_free (self);
}

QlAttempt *
ql_goal_add_attempt (QlGoal *self, QlCell move, QlStepId model, double cost)
{
  QlAttempt *attempt;

  for (guint i = 0; i < self->attempts->len; i++)
    if (((QlAttempt *) self->attempts->pdata[i])->move == move)
      return NULL;

  attempt = g_new (QlAttempt, 1);
  *attempt = (QlAttempt){ .move = move, .model = model, .cost = cost };
  attempt->defences = g_array_new (FALSE, FALSE, sizeof (QlGoalLink));
  g_ptr_array_set_free_func (self->attempts, (GDestroyNotify) attempt_free);
  g_ptr_array_add (self->attempts, attempt);
  return attempt;
}

QlAttempt *
ql_goal_choose_attempt (QlGoal *self, double *next_cost)
{
  QlAttempt *best = NULL;

  self->cost = self->new_move_cost;
  *next_cost = QL_HOPELESS_COST;
  for (guint i = 0; i < self->attempts->len; i++)
    {
      QlAttempt *attempt = self->attempts->pdata[i];

      *next_cost = MIN (*next_cost, MAX (attempt->cost, self->cost));
      if (attempt->cost < self->cost)
        {
          best = attempt;
          self->cost = attempt->cost;
        }
    }
  return best;
}

static QlGoalLink *
get_defence (const QlAttempt *self, guint index)
{
  return &g_array_index (self->defences, QlGoalLink, index);
}

void
ql_attempt_set_answer (QlAttempt *self, const QlStrategy *strategy, QlCell reply, QlWin win)
{
  self->longest = MAX (self->longest, win.plies + 1);
  /* A win by fours comes before any answer, so the model's can stay, and the step is shared. */
  if (win.step == QL_NO_STEP)
    return;
  self->answers[reply] = win.step;
  if (ql_strategy_get_step (strategy, win.step).plies == QL_PLIES_BY_REPLAY)
    ql_recent_trees_add (&self->recent, win.step);
}

double
ql_attempt_update (QlAttempt *self, const QlStrategy *strategy)
{
  double sum = self->n_tried < self->n_replies ? 1 : 0;

  for (guint i = self->n_solved; i < self->defences->len; i++)
    {
      const QlGoalLink defence = *get_defence (self, i);

      if (defence.goal->win.plies == 0)
        {
          sum += defence.goal->cost;
          continue;
        }
      ql_attempt_set_answer (self, strategy, defence.reply, defence.goal->win);
      *get_defence (self, i) = *get_defence (self, self->n_solved);
      *get_defence (self, self->n_solved++) = defence;
    }
  self->cost = MAX (sum, self->hardest);
  return sum;
}

int
ql_attempt_count_open (const QlAttempt *self)
{
  return self->n_replies - self->n_tried + (self->defences->len - self->n_solved);
}

gboolean
ql_attempt_is_won (const QlAttempt *self)
{
  return self->replies != NULL && ql_attempt_count_open (self) == 0;
}

static gboolean
is_harder (const QlGoal *goal, const QlGoal *than)
{
  return goal->cost != than->cost ? goal->cost > than->cost : goal->score < than->score;
}

/* The hardest decides whether the move is good. But among many, the easiest comes first, to be a
 * model for the rest. */
QlGoalLink
ql_attempt_choose_defence (const QlAttempt *self)
{
  const gboolean wants_model = self->n_solved == 0 && self->defences->len > MANY_DEFENCES;
  const QlGoalLink *chosen = get_defence (self, self->n_solved);

  for (guint i = self->n_solved; i < self->defences->len; i++)
    if (is_harder (get_defence (self, i)->goal, chosen->goal) != wants_model)
      chosen = get_defence (self, i);
  return *chosen;
}

int
ql_attempt_list_models (const QlAttempt *self, QlCell reply, QlStepId models[2])
{
  const QlGoalLink *nearest;

  if (self->defences->len <= MANY_DEFENCES || self->n_solved == 0)
    return 0;

  nearest = get_defence (self, 0);
  models[0] = nearest->goal->win.step;
  for (guint i = 1; i < self->n_solved; i++)
    if (ql_cell_distance (get_defence (self, i)->reply, reply) <=
        ql_cell_distance (nearest->reply, reply))
      nearest = get_defence (self, i);
  models[1] = nearest->goal->win.step;
  return 2;
}

QlStepId
ql_attempt_add_step (const QlAttempt *self, QlStrategy *strategy)
{
  return ql_strategy_add (strategy, self->move, self->longest + 1, self->answers);
}

QlStepId
ql_attempt_add_unfinished_step (const QlAttempt *self, QlStrategy *strategy)
{
  QlStepId answers[QL_N_CELLS];

  if (self->replies == NULL)
    return self->is_resumed ? self->model : QL_NO_STEP;

  memcpy (answers, self->answers, sizeof answers);
  for (int i = self->n_tried; i < self->n_replies && !self->is_resumed; i++)
    answers[self->replies[i]] = QL_NO_STEP;
  for (guint i = self->n_solved; i < self->defences->len; i++)
    {
      const QlGoalLink *defence = get_defence (self, i);
      double next_cost;
      const QlAttempt *best = defence->goal->attempts != NULL
                                  ? ql_goal_choose_attempt (defence->goal, &next_cost)
                                  : NULL;

      if (best != NULL)
        answers[defence->reply] = ql_attempt_add_unfinished_step (best, strategy);
      else if (!self->is_resumed)
        answers[defence->reply] = QL_NO_STEP;
    }
  return ql_strategy_add (strategy, self->move, QL_PLIES_UNFINISHED, answers);
}
