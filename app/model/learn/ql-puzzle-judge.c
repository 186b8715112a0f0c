/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-judge.h"

#include "model/analysis/ql-threats.h"
#include "model/base/ql-points.h"

/* For all replies together, which is a second or two. Most moves take a hundredth of it. */
#define ALL_REPLIES_NODES 2000000
#define SEARCH_NODES 200000
#define SEARCH_HASH_BYTES ((gint64) 2 << 20)

typedef struct
{
  QlPoint point;
  int rank;
} Reply;

static int
compare_replies (gconstpointer a, gconstpointer b)
{
  return ((const Reply *) a)->rank - ((const Reply *) b)->rank;
}

/* Every legal move, as a person would think of them: the points of @threat, then the nearest. */
static GArray *
list_replies (const QlPosition *position, const QlProof *threat)
{
  const int size = ql_position_get_size (position);
  const QlPoint center =
      threat->n_plies > 0 ? threat->plies[0] : ql_position_get_last_move (position);
  GArray *replies = g_array_new (FALSE, FALSE, sizeof (Reply));

  for (int i = 0; i < size * size; i++)
    {
      Reply reply = { ql_point (i % size, i / size) };

      reply.rank = threat->n_plies + ql_point_distance (reply.point, center);
      for (int j = 0; j < threat->n_plies; j++)
        if (threat->plies[j] == reply.point)
          reply.rank = j;
      if (ql_position_get_color (position, reply.point) == QL_COLOR_NONE &&
          ql_position_get_foul_at (position, reply.point) == QL_FOUL_NONE)
        g_array_append_val (replies, reply);
    }
  g_array_sort (replies, compare_replies);
  return replies;
}

/* The quickest win that is found, unless it is no longer than @enough_plies anyway. */
static QlScoredLine
find_win (QlProofs *proofs, QlPosition *position, int enough_plies)
{
  QlProof win = ql_proofs_solve (proofs, position, QL_ATTACK_VCT);

  ql_proofs_shorten (&(QlProofs){ proofs->solver, proofs->cancellable, QL_PROOF_NODES }, position,
                     &win, enough_plies);
  return ql_scored_line_from_proof (&win);
}

static QlJudgement
try_every_reply (QlProofs *proofs, QlPosition *position)
{
  const QlProof threat = ql_proofs_solve_threat (proofs, position, QL_ATTACK_VCT);
  g_autoptr (GArray) replies = list_replies (position, &threat);
  QlJudgement judgement = { QL_JUDGEMENT_WRONG, QL_POINT_NONE };

  for (guint i = 0; i < replies->len; i++)
    {
      const QlPoint reply = g_array_index (replies, Reply, i).point;
      g_autoptr (QlPosition) next = ql_position_play (position, reply, NULL);
      QlScoredLine win;

      /* A reply that ignores a four needs no solver. */
      if (i > 0 && threat.n_plies == 1 && ql_point_wins (next, threat.plies[0]))
        continue;
      win = find_win (proofs, next, judgement.line.n_moves);
      if (win.mate == 0)
        return (QlJudgement){ QL_JUDGEMENT_WRONG, reply };
      if (ql_scored_line_count_winning_moves (&win) >
          ql_scored_line_count_winning_moves (&judgement.line))
        judgement = (QlJudgement){ QL_JUDGEMENT_GOES_ON, reply, win };
    }
  return judgement;
}

/* A win may need a quiet move, which a solver does not try and a search does. If there is no win,
 * the search's reply is still a better one to show than the first that holds. */
static void
search_reply (QlProofs *proofs, QlPosition *position, QlJudgement *judgement)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlPosition) next = NULL;
  const QlPoint *line;
  int n_plies;

  ql_limits_set_nodes (limits, SEARCH_NODES);
  ql_limits_set_hash_bytes (limits, SEARCH_HASH_BYTES);
  ql_limits_set_book (limits, FALSE);
  result = ql_engine_search (QL_ENGINE (proofs->solver), position, limits, NULL, NULL,
                             proofs->cancellable, NULL);
  if (result == NULL)
    return;

  line = ql_result_get_moves (result, 0, &n_plies);
  next = ql_position_play (position, line[0], NULL);
  judgement->line = find_win (proofs, next, 0);
  if (ql_result_get_mate (result, 0) < 0)
    {
      judgement->kind = QL_JUDGEMENT_GOES_ON;
      if (judgement->line.mate == 0)
        ql_scored_line_extend (&judgement->line, line + 1, n_plies - 1);
    }
  if (judgement->kind == QL_JUDGEMENT_GOES_ON || judgement->line.mate == 0)
    judgement->reply = line[0];
}

/* The one point that would stop White's four, if Black may not play it. */
static QlPoint
find_forbidden_block (const QlPosition *position)
{
  g_autoptr (GArray) threats = ql_threats_find (position, QL_COLOR_WHITE);

  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = &g_array_index (threats, QlThreat, i);

      if (threat->kind == QL_THREAT_FOUR &&
          ql_position_get_foul_at (position, threat->points[0]) != QL_FOUL_NONE)
        return threat->points[0];
    }
  return QL_POINT_NONE;
}

QlJudgement
ql_puzzle_judge_attack (QlSolver *solver,
                        QlPosition *position,
                        QlPoint move,
                        GCancellable *cancellable)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  const QlPoint forbidden = find_forbidden_block (next);
  QlJudgement judgement;

  if (ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    return (QlJudgement){ ql_position_get_outcome (next) == QL_OUTCOME_DRAW ? QL_JUDGEMENT_WRONG
                                                                            : QL_JUDGEMENT_SOLVED,
                          QL_POINT_NONE };

  judgement = try_every_reply (&(QlProofs){ solver, cancellable, ALL_REPLIES_NODES }, next);
  if (judgement.kind == QL_JUDGEMENT_WRONG)
    search_reply (&(QlProofs){ solver, cancellable, QL_PROOF_NODES }, next, &judgement);
  if (judgement.kind == QL_JUDGEMENT_GOES_ON && forbidden != QL_POINT_NONE)
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, forbidden };
  return judgement;
}

static QlJudgement
judge_attack (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem)
{
  return ql_puzzle_judge_attack (job->proofs.solver, job->position, move, job->cancellable);
}

QlPoint
ql_puzzle_judge_find_defence (QlProofs *proofs, QlPosition *position, const QlProof *threat)
{
  const QlProof win = ql_proofs_solve (proofs, position, QL_ATTACK_VCF);
  g_autoptr (GArray) replies = list_replies (position, threat);
  QlPoint four = QL_POINT_NONE;

  if (win.finding == QL_FINDING_WIN)
    return win.plies[0];
  for (guint i = 0; i < replies->len; i++)
    {
      const QlPoint reply = g_array_index (replies, Reply, i).point;
      g_autoptr (QlPosition) next = ql_position_play (position, reply, NULL);
      const gboolean makes_four =
          ql_threats_find_most_urgent (next, ql_position_get_turn (position)).kind >=
          QL_THREAT_FOUR;

      if ((makes_four && four != QL_POINT_NONE) ||
          ql_proofs_solve (proofs, next, QL_ATTACK_VCT).finding == QL_FINDING_WIN)
        continue;
      if (proofs->nodes_left <= 0)
        break;
      if (!makes_four)
        return reply;
      four = reply;
    }
  return four;
}

/* A four only puts the threat off if that still stands once the four is blocked. */
static QlJudgement
block_counter_four (QlProofs *proofs, QlPosition *position)
{
  const QlProof five = ql_proofs_solve_threat (proofs, position, QL_ATTACK_VCF);
  QlJudgement judgement = { QL_JUDGEMENT_GOES_ON, five.plies[0] };
  g_autoptr (QlPosition) blocked =
      five.n_plies == 1 ? ql_position_play (position, five.plies[0], NULL) : NULL;
  const QlProof threat =
      blocked != NULL ? ql_proofs_solve_threat (proofs, blocked, QL_ATTACK_VCF) : (QlProof){ 0 };
  QlPoint defence;

  if (threat.finding != QL_FINDING_WIN)
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, QL_POINT_NONE };
  defence = ql_puzzle_judge_find_defence (proofs, blocked, &threat);
  if (defence == QL_POINT_NONE)
    return (QlJudgement){ QL_JUDGEMENT_WRONG, five.plies[0] };
  ql_scored_line_extend (&judgement.line, &defence, 1);
  return judgement;
}

QlJudgement
ql_puzzle_judge_defence (QlSolver *solver,
                         QlPosition *position,
                         QlPoint move,
                         GCancellable *cancellable)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  QlProofs proofs = { solver, cancellable, ALL_REPLIES_NODES };
  const QlScoredLine win = find_win (&proofs, next, 0);

  if (win.mate != 0)
    return (QlJudgement){ QL_JUDGEMENT_WRONG, QL_POINT_NONE, win };
  return block_counter_four (&proofs, next);
}

static QlJudgement
judge_defence (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem)
{
  return ql_puzzle_judge_defence (job->proofs.solver, job->position, move, job->cancellable);
}

QlProblem
ql_puzzle_judge_make_problem (const QlPuzzle *puzzle)
{
  const gboolean defends = ql_puzzle_is_defence (puzzle);
  const int n_plies = defends ? 1 : puzzle->n_plies;
  QlProblem problem = { puzzle->position, defends ? judge_defence : judge_attack,
                        .solution.mate = defends ? 0 : n_plies, .has_clue = TRUE };

  ql_scored_line_extend (&problem.solution, puzzle->plies, n_plies);
  ql_scored_line_extend (&problem.threat, puzzle->plies + n_plies, puzzle->n_plies - n_plies);
  return problem;
}
