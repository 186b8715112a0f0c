/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A best-first search, run depth-first with thresholds as df-pn is. It follows the cheapest
 * attempts, so Black comes to prefer the moves that leave the fewest and weakest defences.
 *
 * Most goals differ from a solved one by a white stone that hardly matters. The solved one's step
 * is then tried first, as a model, and only the answers that fail are searched again. */

#include "config.h"

#include "lab/proof/ql-proof-search.h"

#include <math.h>

#include "kit/learned/ql-built-in.h"
#include "kit/tactics/ql-tactics.h"
#include "lab/proof/ql-proof-goal.h"

#define QUICK_TREE_NODES 2000
#define DEEP_TREE_NODES 10000
#define SCORE_NODES 1500
#define CHOICE_NODES 4000
#define CHOICE_NODES_PER_COST 1500
#define MAX_CHOICE_NODES 500000
#define HASH_BYTES (32 << 20)

/* A goal with this score costs two. Each step below it multiplies the part above one by e. */
#define EASY_SCORE 1050
#define SCORE_STEP 130
/* A move is chosen by a deeper search, which scores a won position about this much higher. */
#define DEPTH_BONUS 150
/* What an attempt with a model costs, as a share of its goal's estimate. */
#define INHERITED_SHARE 0.4
#define MODEL_SHARE 0.5
/* An attempt goes on until it costs this many times the next choice, and a resumed one or
 * an opening longer. */
#define PATIENCE 2.5
#define RESUMED_PATIENCE 10

struct _QlProofSearch
{
  QlStrategy *strategy;
  QlEngine *engine;
  QlThreatTrees *trees;
  GHashTable *goals;
  QlAttempt *first_move;
  gint64 deadline_us;
  GError *error;

  QlPosition *empty;
  QlCell path[QL_MAX_PLY];
  QlThreatBoard board;
};

static void solve (QlProofSearch *self, QlGoal *goal, double limit);

static gboolean
is_stopped (const QlProofSearch *self)
{
  return self->error != NULL || g_get_monotonic_time () > self->deadline_us;
}

static void
play (QlProofSearch *self, QlCell move)
{
  self->path[self->board.ply] = move;
  ql_threat_board_play (&self->board, move);
}

static int
get_plies (const QlProofSearch *self, QlStepId step)
{
  return ql_strategy_get_step (self->strategy, step).plies;
}

/* The engine's score, and its best @move among those that @goal has not attempted. */
static int
ask_engine (QlProofSearch *self, const QlGoal *goal, int nodes, QlCell *move)
{
  g_autoptr (QlPosition) position = ql_position_ref (self->empty);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) result = NULL;

  for (int i = 0; i < self->board.ply; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, ql_cell_to_point (self->path[i]), NULL);
    }
  for (guint i = 0; goal->attempts != NULL && i < goal->attempts->len; i++)
    ql_limits_exclude_move (limits,
                            ql_cell_to_point (((QlAttempt *) goal->attempts->pdata[i])->move));
  ql_limits_set_nodes (limits, nodes);
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  if (self->error == NULL)
    result = ql_engine_search (self->engine, position, limits, NULL, NULL, NULL, &self->error);
  if (result == NULL || ql_limits_excludes_move (limits, ql_result_get_move (result)))
    return -QL_WIN;
  *move = ql_cell_from_point (ql_result_get_move (result));
  return ql_result_get_score (result, 0);
}

static double
estimate_cost (int score)
{
  return MIN (1 + exp ((double) (EASY_SCORE - score) / SCORE_STEP), QL_HOPELESS_COST);
}

/* Two stones threaten nothing, so after Black's second move every reply is a goal. */
static double
get_least_cost (const QlProofSearch *self)
{
  return self->board.ply == 2 ? QL_STRATEGY_POINTS : 0;
}

static QlGoal *
add_goal (QlProofSearch *self)
{
  QlGoal *goal = g_new0 (QlGoal, 1);

  goal->key = self->board.board.key;
  g_hash_table_add (self->goals, goal);
  return goal;
}

/* The goal of the position on the board. A new one may be won at once, by threats. */
static QlGoal *
get_goal (QlProofSearch *self)
{
  QlGoal *goal = g_hash_table_lookup (self->goals, &self->board.board.key);
  QlCell move;

  if (goal != NULL)
    return goal;
  goal = add_goal (self);
  goal->win = ql_threat_trees_find (self->trees, QUICK_TREE_NODES);
  if (goal->win.plies > 0)
    return goal;

  goal->score = ask_engine (self, goal, SCORE_NODES, &move);
  goal->cost = goal->new_move_cost = estimate_cost (goal->score) + get_least_cost (self);
  if (goal->score > EASY_SCORE)
    goal->win = ql_threat_trees_find (self->trees, DEEP_TREE_NODES);
  return goal;
}

static QlAttempt *
add_attempt (QlProofSearch *self, QlGoal *goal, QlCell move, QlStepId model, double share)
{
  if (!ql_strategy_is_playable (&self->board, move) || self->board.ply > QL_MAX_PLY / 2)
    return NULL;
  return ql_goal_add_attempt (goal, move, model, goal->new_move_cost * share);
}

/* Attempts the engine's best move among those that are left. Each makes the next dearer. */
static void
add_new_move (QlProofSearch *self, QlGoal *goal)
{
  const int nodes =
      MIN (CHOICE_NODES + CHOICE_NODES_PER_COST * estimate_cost (goal->score), MAX_CHOICE_NODES);
  QlCell move = QL_NO_CELL;
  const int score = ask_engine (self, goal, nodes, &move);
  const double cost = estimate_cost (score - DEPTH_BONUS);
  QlAttempt *attempt;

  if (goal->n_choices++ == 0)
    goal->new_move_cost = cost + get_least_cost (self);
  else
    goal->new_move_cost *= MAX (cost / goal->last_choice_cost, 1);
  goal->last_choice_cost = cost;

  attempt = score > 0 ? add_attempt (self, goal, move, QL_NO_STEP, 1) : NULL;
  if (attempt != NULL)
    attempt->hardest = cost;
  goal->new_move_cost =
      score > 0 ? goal->new_move_cost * (1 + goal->n_choices / 2.0) : QL_HOPELESS_COST;
}

/* After a four, a model keeps its answers, but its move is the block. */
static QlAttempt *
add_model (QlProofSearch *self, QlGoal *goal, QlStepId model, double share)
{
  const QlCell move = self->board.counts[QL_WHITE][QL_THREAT_LEVEL_FIVE] > 0
                          ? ql_find_threat (&self->board, QL_WHITE, QL_THREAT_LEVEL_FIVE)
                          : ql_strategy_get_step (self->strategy, model).move;

  return get_plies (self, model) != QL_PLIES_BY_REPLAY
             ? add_attempt (self, goal, move, model, share)
             : NULL;
}

/* Against the two strongest first replies, the openings Kagetsu and Hogetsu leave far less to prove
 * than the engine's own choices. */
static QlAttempt *
add_opening (QlProofSearch *self, QlGoal *goal, QlCell reply)
{
  static const char *const openings[][2] = { { "h9", "g9" }, { "i9", "i7" } };

  for (gsize i = 0; i < G_N_ELEMENTS (openings) && self->board.ply == 2; i++)
    if (ql_point_parse (openings[i][0], NULL) == ql_cell_to_point (reply))
      return add_attempt (self, goal, ql_cell_from_point (ql_point_parse (openings[i][1], NULL)),
                          QL_NO_STEP, MODEL_SHARE);
  return NULL;
}

/* Readies the goal of @defence, with the models that @attempt has for it. */
static void
start_goal (QlProofSearch *self, const QlAttempt *attempt, QlGoalLink defence)
{
  QlStepId models[2];
  const int n_models = ql_attempt_list_models (attempt, defence.reply, models);
  QlAttempt *inherited;

  defence.goal->attempts = g_ptr_array_new ();
  inherited = add_model (self, defence.goal, attempt->answers[defence.reply], INHERITED_SHARE);
  if (inherited != NULL)
    inherited->is_resumed = attempt->is_resumed;
  if (add_opening (self, defence.goal, defence.reply) != NULL ||
      (inherited != NULL && inherited->is_resumed))
    defence.goal->new_move_cost *= RESUMED_PATIENCE;
  if (self->board.counts[QL_WHITE][QL_THREAT_LEVEL_FIVE] > 0)
    add_model (self, defence.goal, ql_attempt_add_step (attempt, self->strategy), MODEL_SHARE);
  for (int i = 0; i < n_models; i++)
    add_model (self, defence.goal, models[i], MODEL_SHARE);
}

/* Lists White's replies: the likeliest first, as they may refute the move, and the fours last. */
static void
start_attempt (QlProofSearch *self, QlAttempt *attempt)
{
  QlCell replies[QL_MAX_MOVES];
  const int n_replies = ql_strategy_list_replies (&self->board, replies, &attempt->longest);
  const gboolean threatens_fours = attempt->longest > 1;
  QlWin win;

  ql_threat_trees_sort_moves (self->trees, replies, n_replies);
  attempt->replies = g_new (QlCell, n_replies + 1);
  for (int fours = FALSE; fours <= TRUE; fours++)
    for (int i = 0; i < n_replies; i++)
      if (ql_makes_four (&self->board, replies[i], QL_WHITE) == fours)
        attempt->replies[attempt->n_replies++] = replies[i];

  ql_strategy_get_answers (self->strategy, attempt->model, attempt->answers);
  if (attempt->model != QL_NO_STEP || threatens_fours)
    return;

  /* The tree that wins if White passes also wins against most replies. */
  ql_strategy_pass (&self->board);
  win = ql_threat_trees_find (self->trees, DEEP_TREE_NODES);
  ql_strategy_pass (&self->board);
  for (int i = 0; i < QL_STRATEGY_POINTS && win.plies > 0; i++)
    attempt->answers[ql_strategy_cell (i)] = win.step;
}

/* Answers the next reply with what is at hand, or else makes it a defence. */
static void
try_reply (QlProofSearch *self, QlAttempt *attempt)
{
  const QlCell reply = attempt->replies[attempt->n_tried++];
  const QlStepId known = attempt->answers[reply];
  QlVariation fours;
  QlWin win = { 0 };

  play (self, reply);
  win.plies = ql_strategy_find_fours (&self->board, &fours);
  if (win.plies == 0 && (attempt->is_resumed || get_plies (self, known) == QL_PLIES_BY_REPLAY))
    win = (QlWin){ known, ql_strategy_measure (self->strategy, &self->board, known) };
  if (win.plies == 0)
    win = ql_threat_trees_reuse (self->trees, &attempt->recent);
  if (win.plies == 0)
    {
      const QlGoalLink defence = { reply, get_goal (self) };
      QlGoal *goal = defence.goal;

      /* The deep search that chose the move is trusted above the quick one of the reply. */
      if (attempt->hardest > 0 && goal->attempts == NULL)
        goal->cost = goal->new_move_cost = MIN (goal->cost, attempt->hardest);
      win = goal->win;
      if (win.plies == 0)
        g_array_append_val (attempt->defences, defence);
    }
  if (win.plies > 0)
    ql_attempt_set_answer (attempt, self->strategy, reply, win);
  ql_threat_board_undo (&self->board);
}

/* A four waits until the other replies are answered, as their answers are its model. */
static gboolean
has_reply_to_try (const QlProofSearch *self, const QlAttempt *attempt)
{
  return attempt->n_tried < attempt->n_replies &&
         (attempt->n_solved == attempt->defences->len ||
          !ql_makes_four (&self->board, attempt->replies[attempt->n_tried], QL_WHITE));
}

/* Works until @attempt is won, or costs more than @limit. */
static void
pursue (QlProofSearch *self, QlAttempt *attempt, double limit)
{
  play (self, attempt->move);
  if (attempt->replies == NULL)
    start_attempt (self, attempt);

  for (;;)
    {
      const double sum = ql_attempt_update (attempt, self->strategy);
      QlGoalLink defence;

      if (ql_attempt_is_won (attempt) || attempt->cost > limit || is_stopped (self))
        break;
      if (has_reply_to_try (self, attempt))
        {
          try_reply (self, attempt);
          continue;
        }
      defence = ql_attempt_choose_defence (attempt);
      play (self, defence.reply);
      if (defence.goal->attempts == NULL)
        start_goal (self, attempt, defence);
      solve (self, defence.goal, defence.goal->cost + (limit - sum));
      ql_threat_board_undo (&self->board);
    }
  ql_threat_board_undo (&self->board);
}

/* Works until @goal is won, or costs more than @limit. */
static void
solve (QlProofSearch *self, QlGoal *goal, double limit)
{
  while (goal->win.plies == 0 && !is_stopped (self))
    {
      double next_cost;
      QlAttempt *attempt = ql_goal_choose_attempt (goal, &next_cost);

      if (goal->cost > limit)
        return;
      if (attempt == NULL)
        add_new_move (self, goal);
      else
        pursue (self, attempt, MIN (limit, next_cost * PATIENCE));

      if (attempt != NULL && ql_attempt_is_won (attempt))
        {
          goal->win =
              (QlWin){ ql_attempt_add_step (attempt, self->strategy), attempt->longest + 1 };
          g_clear_pointer (&goal->attempts, g_ptr_array_unref);
        }
    }
}

gboolean
ql_proof_search_run (QlProofSearch *self, int seconds, GError **error)
{
  QlAttempt *attempt = self->first_move;

  self->deadline_us = g_get_monotonic_time () + (gint64) seconds * G_USEC_PER_SEC;
  pursue (self, attempt, QL_HOPELESS_COST / 2);
  self->strategy->root = ql_attempt_is_won (attempt)
                             ? ql_attempt_add_step (attempt, self->strategy)
                             : ql_attempt_add_unfinished_step (attempt, self->strategy);

  if (self->error == NULL && attempt->cost > QL_HOPELESS_COST / 2)
    g_set_error_literal (&self->error, QL_ERROR, QL_ERROR_FAILED,
                         "The engine finds no way to win against one of White's first moves");
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

int
ql_proof_search_count_open (const QlProofSearch *self)
{
  return ql_attempt_count_open (self->first_move);
}

QlProofSearch *
ql_proof_search_new (QlStrategy *strategy, QlEngine *engine, GError **error)
{
  const QlNetwork *network = ql_built_in_network (QL_RULE_FREESTYLE, error);
  g_autoptr (QlProofSearch) self = NULL;
  QlGoal *start;

  if (network == NULL)
    return NULL;
  self = g_new0 (QlProofSearch, 1);
  self->strategy = strategy;
  self->engine = engine;
  self->empty = ql_position_new (QL_RULE_FREESTYLE, QL_STRATEGY_SIZE, NULL);
  self->goals =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, (GDestroyNotify) ql_goal_free, NULL);
  ql_threat_board_init (&self->board, self->empty, &network->base);
  g_object_set (engine, "keep-table", TRUE, NULL);

  start = add_goal (self);
  start->attempts = g_ptr_array_new ();
  self->first_move =
      ql_goal_add_attempt (start, ql_board_center (&self->board.board), strategy->root, 0);
  self->first_move->is_resumed = TRUE;
  self->trees = ql_threat_trees_new (strategy, &self->board, network, error);
  return self->trees != NULL ? g_steal_pointer (&self) : NULL;
}

void
ql_proof_search_free (QlProofSearch *self)
{
  g_clear_pointer (&self->trees, ql_threat_trees_free);
  g_hash_table_unref (self->goals);
  ql_position_unref (self->empty);
  g_free (self);
}
