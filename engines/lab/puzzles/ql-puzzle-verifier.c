/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/puzzles/ql-puzzle-verifier.h"

#include "api/ql-replay.h"

/* The app allows several times as many, so what is proved here is proved there at once. */
#define SOLVER_NODES 5000
#define SHORTENING_NODES 40000
#define SEARCH_NODES 20000

static QlFinding
solve (const QlPuzzleVerifier *self,
       QlPosition *position,
       QlAttack attack,
       int plies,
       int nodes,
       QlPuzzleLine *line)
{
  g_autoptr (QlSolution) solution = NULL;
  const QlPoint *moves;
  int n_moves;

  line->n_moves = 0;
  ql_limits_set_nodes (self->limits, nodes);
  ql_limits_set_depth (self->limits, plies);
  solution = ql_solver_solve (QL_SOLVER (self->engine), position, attack, self->limits, NULL, NULL);
  if (solution == NULL)
    return QL_FINDING_UNKNOWN;
  moves = ql_solution_get_moves (solution, &n_moves);
  if (n_moves > QL_PUZZLE_MAX_PLIES - 1)
    return QL_FINDING_UNKNOWN;
  memcpy (line->moves, moves, n_moves * sizeof *moves);
  line->n_moves = n_moves;
  return ql_solution_get_finding (solution);
}

QlPuzzleLine
ql_puzzle_verifier_find_win (const QlPuzzleVerifier *self, QlPosition *position, QlAttack attack)
{
  QlPuzzleLine win, shorter;

  solve (self, position, attack, 0, SOLVER_NODES, &win);
  while (attack == QL_ATTACK_VCT && win.n_moves > 3 &&
         solve (self, position, attack, win.n_moves - 2, SOLVER_NODES, &shorter) ==
             QL_FINDING_WIN &&
         shorter.n_moves < win.n_moves)
    win = shorter;
  return win;
}

/* The plies to five that a search finds, without the move @excluded. */
static int
search_mate (const QlPuzzleVerifier *self, QlPosition *position, QlPoint excluded)
{
  g_autoptr (QlLimits) limits = ql_limits_copy (self->limits);
  g_autoptr (QlResult) result = NULL;

  ql_limits_set_nodes (limits, SEARCH_NODES);
  ql_limits_set_depth (limits, 0);
  if (excluded != QL_POINT_NONE)
    ql_limits_exclude_move (limits, excluded);
  result = ql_engine_search (self->engine, position, limits, NULL, NULL, NULL, NULL);
  return result != NULL && ql_result_get_move (result) != excluded ? ql_result_get_mate (result, 0)
                                                                   : 0;
}

gboolean
ql_puzzle_verifier_is_quickest (const QlPuzzleVerifier *self,
                                QlPosition *position,
                                QlPuzzleLine win,
                                int slack)
{
  /* A line that ends in Black's foul is a ply short of the five. */
  const int plies = win.n_moves | 1;
  QlPuzzleLine quicker;
  int mate;

  mate = search_mate (self, position, win.moves[0]);
  if (mate > 0 && mate <= plies + slack)
    return FALSE;
  if (plies > 3 && solve (self, position, QL_ATTACK_VCT, plies - 2, SHORTENING_NODES, &quicker) ==
                       QL_FINDING_WIN)
    return FALSE;
  mate = search_mate (self, position, QL_POINT_NONE);
  return mate <= 0 || mate >= plies;
}

/* Every legal move, those of @first before the rest. */
static GArray *
list_moves (const QlPosition *position, const QlPuzzleLine *first)
{
  const int size = ql_position_get_size (position);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (QlPoint));

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);
      gboolean is_first = FALSE;

      for (int j = 0; j < first->n_moves; j++)
        is_first |= first->moves[j] == point;
      if (ql_position_get_color (position, point) == QL_COLOR_NONE &&
          ql_position_get_foul_at (position, point) == QL_FOUL_NONE)
        g_array_insert_val (moves, is_first ? 0 : moves->len, point);
    }
  return moves;
}

QlPuzzleLine
ql_puzzle_verifier_find_only_defence (const QlPuzzleVerifier *self,
                                      QlPosition *position,
                                      QlPuzzleLine threat,
                                      int *longest)
{
  g_autoptr (GArray) moves = list_moves (position, &threat);
  QlPuzzleLine found = { 0 };

  *longest = 0;
  for (guint i = 0; i < moves->len; i++)
    {
      const QlPoint move = g_array_index (moves, QlPoint, i);
      g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
      QlPuzzleLine win;
      const QlFinding finding = solve (self, after, QL_ATTACK_VCT, 0, SOLVER_NODES, &win);

      *longest = MAX (*longest, win.n_moves);
      if (finding == QL_FINDING_WIN)
        continue;
      if (finding == QL_FINDING_UNKNOWN || found.n_moves > 0)
        return (QlPuzzleLine){ 0 };
      found = (QlPuzzleLine){ threat.n_moves + 1, { move } };
      memcpy (found.moves + 1, threat.moves, threat.n_moves * sizeof (QlPoint));
    }

  if (found.n_moves > 0)
    {
      g_autoptr (QlPosition) after = ql_replay (position, found.moves, 1);

      /* A defence that loses to a quiet move is no defence, and one that wins belongs to another
       * theme. */
      if (search_mate (self, after, QL_POINT_NONE) != 0)
        found.n_moves = 0;
    }
  return found;
}
