/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The AND/OR graph that the search for the proof works on. A goal is a position that Black has to
 * win, and an attempt is a move for it. Costs estimate the goals that are still to be solved: an
 * attempt's is the sum over White's defences, and a goal's is that of its cheapest attempt. */

#pragma once

#include "lab/proof/ql-threat-trees.h"

#define QL_HOPELESS_COST 1e9

typedef struct
{
  guint64 key;
  QlWin win;
  int score; /* by a quick search */
  double cost;

  GPtrArray *attempts;  /* NULL unless it is being worked on */
  double new_move_cost; /* of asking the engine for one more */
  double last_choice_cost;
  int n_choices;
} QlGoal;

typedef struct
{
  QlCell reply;
  QlGoal *goal;
} QlGoalLink;

typedef struct
{
  QlCell move;
  QlStepId model;      /* a step from a like position, whose answers are tried first */
  gboolean is_resumed; /* the model was saved from this very position, and needs no second proof */
  double cost;
  double hardest; /* what the hardest defence costs by the search that chose the move, or 0 */

  QlCell *replies; /* NULL until the attempt starts */
  int n_replies;
  int n_tried;
  int longest;      /* the plies after the move, as far as they are known */
  GArray *defences; /* a QlGoalLink for each reply that no tree answers; the solved ones first */
  guint n_solved;
  QlRecentTrees recent;
  QlStepId answers[QL_N_CELLS];
} QlAttempt;

void ql_goal_free (QlGoal *self);

/* Returns NULL if the goal has an attempt with @move already. */
QlAttempt *ql_goal_add_attempt (QlGoal *self, QlCell move, QlStepId model, double cost);

/* The cheapest attempt, or NULL if a new move is cheaper. Updates the goal's cost, and sets
 * @next_cost to that of the second choice. */
QlAttempt *ql_goal_choose_attempt (QlGoal *self, double *next_cost);

void ql_attempt_set_answer (QlAttempt *self, const QlStrategy *strategy, QlCell reply, QlWin win);

/* Takes in the goals that have been won. Returns the sum of the others' costs. */
double ql_attempt_update (QlAttempt *self, const QlStrategy *strategy);

/* The replies that have no proof yet. */
int ql_attempt_count_open (const QlAttempt *self);

gboolean ql_attempt_is_won (const QlAttempt *self);

/* The unsolved defence to work on next. */
QlGoalLink ql_attempt_choose_defence (const QlAttempt *self);

/* Where most replies are defences, the steps that won the first of them and the one nearest to
 * @reply. Returns how many it has. */
int ql_attempt_list_models (const QlAttempt *self, QlCell reply, QlStepId models[2]);

/* Adds the step that the answers so far make, as if the attempt were won. */
QlStepId ql_attempt_add_step (const QlAttempt *self, QlStrategy *strategy);

/* Adds a step with the answers that are proved, and with the best attempts at the others. */
QlStepId ql_attempt_add_unfinished_step (const QlAttempt *self, QlStrategy *strategy);
