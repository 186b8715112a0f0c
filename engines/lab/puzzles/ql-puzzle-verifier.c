/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/puzzles/ql-puzzle-verifier.h"

#include "api/ql-replay.h"

/* The app allows many times as many, so what is proved here is proved there at once. */
#define QUICK_NODES 2000
#define THOROUGH_NODES 40000
#define SHORTENING_NODES 12000
#define SEARCH_NODES 6000
/* Wins that need a quiet move show only in a search of about this size. */
#define DEEP_NODES 100000
#define SEARCH_HASH_BYTES ((gint64) 1 << 20)
/* The winning chance from which a longer search usually proves the win. */
#define DECISIVE_CHANCE 0.95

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
  /* A longer win is no puzzle, and a defence needs room for one more move. */
  if (n_moves > 0 && n_moves < QL_PUZZLE_MAX_PLIES)
    {
      memcpy (line->moves, moves, n_moves * sizeof *moves);
      line->n_moves = n_moves;
    }
  return ql_solution_get_finding (solution);
}

QlPuzzleLine
ql_puzzle_verifier_find_win (const QlPuzzleVerifier *self, QlPosition *position, QlAttack attack)
{
  QlPuzzleLine win;

  solve (self, position, attack, 0, self->is_thorough ? THOROUGH_NODES : QUICK_NODES, &win);
  return win;
}

QlPuzzleLine
ql_puzzle_verifier_find_threat (const QlPuzzleVerifier *self, QlPosition *position)
{
  g_autoptr (QlPosition) passed = ql_position_play (position, QL_POINT_PASS, NULL);

  return ql_puzzle_verifier_find_win (self, passed, QL_ATTACK_VCF);
}

QlPuzzleLine
ql_puzzle_verifier_shorten (const QlPuzzleVerifier *self, QlPosition *position, QlPuzzleLine win)
{
  QlPuzzleLine shorter;

  /* A line that ends in Black's foul is a ply short of the five. */
  while (win.n_moves > 3 &&
         solve (self, position, QL_ATTACK_VCT, (win.n_moves | 1) - 2, SHORTENING_NODES, &shorter) ==
             QL_FINDING_WIN &&
         shorter.n_moves < win.n_moves)
    win = shorter;
  return win;
}

/* NULL if there is no move but @excluded. */
static QlResult *
search (const QlPuzzleVerifier *self, QlPosition *position, int nodes, QlPoint excluded)
{
  g_autoptr (QlLimits) limits = ql_limits_copy (self->limits);
  g_autoptr (QlResult) result = NULL;

  ql_limits_set_nodes (limits, nodes);
  ql_limits_set_depth (limits, 0);
  ql_limits_set_hash_bytes (limits, SEARCH_HASH_BYTES);
  if (excluded != QL_POINT_NONE)
    ql_limits_exclude_move (limits, excluded);
  result = ql_engine_search (self->engine, position, limits, NULL, NULL, NULL, NULL);
  return result != NULL && ql_result_get_move (result) != excluded ? g_steal_pointer (&result)
                                                                   : NULL;
}

gboolean
ql_puzzle_verifier_is_unique (const QlPuzzleVerifier *self, QlPosition *position, QlPuzzleLine win)
{
  g_autoptr (QlResult) result = search (self, position, SEARCH_NODES, win.moves[0]);
  const int mate = result != NULL ? ql_result_get_mate (result, 0) : 0;

  return mate <= 0 || mate > (win.n_moves | 1);
}

static gboolean
looks_open (const QlPuzzleVerifier *self, QlPosition *position, int nodes)
{
  g_autoptr (QlResult) result = search (self, position, nodes, QL_POINT_NONE);

  return result != NULL && ql_result_get_mate (result, 0) == 0 &&
         ql_result_get_chance (result, 0) < DECISIVE_CHANCE;
}

gboolean
ql_puzzle_verifier_saves (const QlPuzzleVerifier *self, QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) after = ql_replay (position, &move, 1);

  return looks_open (self, after, SEARCH_NODES) && looks_open (self, after, DEEP_NODES);
}

gboolean
ql_puzzle_verifier_holds (const QlPuzzleVerifier *self, QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) after = ql_replay (position, &move, 1);
  g_autoptr (QlPosition) blocked = NULL;
  QlPuzzleLine line;
  int longest;

  if (solve (self, after, QL_ATTACK_VCT, 0, THOROUGH_NODES, &line) == QL_FINDING_WIN)
    return FALSE;
  line = ql_puzzle_verifier_find_threat (self, after);
  if (line.n_moves != 1)
    return TRUE;
  blocked = ql_replay (after, line.moves, 1);
  line = ql_puzzle_verifier_find_threat (self, blocked);
  if (line.n_moves == 0)
    return TRUE;
  line = ql_puzzle_verifier_list_defences (self, blocked, line, 0, &longest);
  return line.n_moves > 0 && ql_puzzle_verifier_holds (self, blocked, line.moves[0]);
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
ql_puzzle_verifier_list_defences (const QlPuzzleVerifier *self,
                                  QlPosition *position,
                                  QlPuzzleLine threat,
                                  int enough,
                                  int *longest)
{
  g_autoptr (GArray) moves = list_moves (position, &threat);
  QlPuzzleLine defences = { 0 };

  *longest = 0;
  for (guint i = 0; i < moves->len && defences.n_moves <= enough; i++)
    {
      const QlPoint move = g_array_index (moves, QlPoint, i);
      g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
      QlPuzzleLine win = ql_puzzle_verifier_find_win (self, after, QL_ATTACK_VCF);

      if (win.n_moves == 0)
        win = ql_puzzle_verifier_find_win (self, after, QL_ATTACK_VCT);
      if (win.n_moves == 0)
        defences.moves[defences.n_moves++] = move;
      *longest = MAX (*longest, win.n_moves);
    }
  return defences;
}
