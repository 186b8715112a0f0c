/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The state of one search: what its threads share, and what each has to itself. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/search/ql-report.h"
#include "pvs/ql-pvs-cache.h"
#include "pvs/ql-pvs-parameters.h"

/* Depths are in sixteenths of a ply, so that a move can be reduced by a fraction. */
#define QL_PLY 16
#define QL_PVS_MAX_DEPTH 99

#define QL_INFINITY (QL_WIN + 1)

typedef struct
{
  const QlLimits *limits;
  QlBudget budget;
  QlEvaluatorWeights eval;
  QlTable *table;
  QlTable *cache;        /* see ql-pvs-cache.h */
  const int *parameters; /* by QlPvsParameter */
  guint64 seed;
  int noise;     /* how far the evaluation strays, at random, either way */
  int vcf_nodes; /* what a leaf may spend on looking for a win by fours */
  gboolean
      filters_moves; /* the level leaves root moves out, so a loss is never reported as proved */
  int n_lines;
  /* If this is not 0, a search whose score has reached @solver_score ends then, and leaves the rest
   * of its time to the solver. */
  gint64 solver_start_us;
  int solver_score;
  QlTrace *trace; /* nullable */
  atomic_bool stop;
  _Atomic gint64 nodes; /* of all threads, as of each one's last check */
} QlPvsShared;

typedef struct
{
  QlPvsEvaluation cached;
  int evaluation;  /* the cached score, as the search has adjusted it */
  QlCell excluded; /* the move that a singular search leaves out */
  QlVariation line;
} QlPvsFrame;

typedef struct
{
  int score; /* -QL_INFINITY unless it was among the best lines */
  QlVariation line;
} QlRootMove;

/* What one thread has learned about the moves and the evaluation. */
typedef struct
{
  gint16 scores[2][2][QL_N_CELLS];      /* [side][whether it answers a threat] */
  gint16 counter_moves[2][QL_N_CELLS];  /* [side][the opponent's last move]: what refuted it */
  gint16 corrections[2][2][QL_N_CELLS]; /* [side to move][a side][that side's last move] */
} QlPvsHistory;

typedef struct
{
  QlPvsShared *shared;
  int index; /* 0 is the thread that decides */
  gint64 nodes_shared;
  gint64 next_check;
  gboolean stopped; /* scores no longer mean anything */
  int root_depth;   /* of the iteration under way, in plies */
  int finished_depth;
  int n_open_lines; /* how many of the lines that depth has not proved to lose */
  QlTrace *trace;   /* NULL unless the nodes being searched go into a trace */

  QlThreatBoard board;
  QlEvaluator evaluator;
  QlPvsHistory history;
  QlPvsFrame frames[QL_MAX_PLY + 1];
  int n_root_moves;
  QlRootMove root_moves[QL_MAX_MOVES]; /* best first */
} QlPvsWorker;

static inline gboolean
ql_score_is_proved (int score)
{
  return ABS (score) >= QL_PROVED;
}

/* History gravity: the nearer an entry is to its @bound, the less it moves that way, so old bonuses
 * fade. */
static inline void
ql_pvs_apply_bonus (gint16 *entry, int bonus, int bound)
{
  *entry += bonus - *entry * ABS (bonus) / bound;
}

static inline int
ql_pvs_parameter (const QlPvsWorker *worker, QlPvsParameter parameter)
{
  return worker->shared->parameters[parameter];
}
