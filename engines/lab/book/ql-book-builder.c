/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/book/ql-book-builder.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "kit/learned/ql-built-in.h"
#include "kit/tactics/ql-tactics.h"

#define FIRST_MOVES 3
/* Below this chance a proof is too unlikely to look for. */
#define PROMISING 0.9
#define MISTAKES_TRIED 8
/* Few games follow a line for longer, so the mistakes beyond are not worth their room. */
#define MISTAKES_UNTIL_STONES 7
#define QUICK_SEARCH_NODES 3000
/* A shorter win after a mistake is found in no time, and not worth storing. */
#define LEAST_PROOF 13
#define HASH_BYTES_PER_NODE 16

QlBookPath
ql_book_path_extend (const QlBookPath *path, QlPoint move)
{
  QlBookPath longer = *path;

  longer.stones[longer.n_stones++] = move;
  return longer;
}

static QlLimits *
create_limits (gint64 nodes)
{
  QlLimits *limits = ql_limits_new ();

  ql_limits_set_nodes (limits, nodes);
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_hash_bytes (limits, nodes * HASH_BYTES_PER_NODE);
  return limits;
}

QlResult *
ql_book_builder_search (QlBookBuilder *self, QlPosition *position, gint64 nodes, GError **error)
{
  g_autoptr (QlLimits) limits = create_limits (nodes);

  return ql_engine_search (self->engine, position, limits, NULL, NULL, NULL, error);
}

/* Excludes the moves that @entry has, and all but one of each set of moves that are mirror
 * images. */
static void
exclude_repeats (const QlBookEntry *entry, const QlPosition *position, QlLimits *limits)
{
  const int size = ql_position_get_size (position);

  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      if (!ql_symmetry_maps (symmetry, position, position))
        continue;
      for (int i = 0; i < entry->n_moves; i++)
        ql_limits_exclude_move (limits, ql_symmetry_apply (entry->moves[i].point, size, symmetry));
      for (int i = 0; i < size * size; i++)
        if (ql_symmetry_apply (ql_point (i % size, i / size), size, symmetry) <
            ql_point (i % size, i / size))
          ql_limits_exclude_move (limits, ql_point (i % size, i / size));
    }
}

static gboolean
add_moves (QlBookBuilder *self, QlBookEntry *entry, int n_moves, gint64 nodes, GError **error)
{
  g_autoptr (QlPosition) position = ql_opening_book_play (self->book, &entry->path);
  g_autoptr (QlLimits) limits = create_limits (nodes);
  g_autoptr (QlResult) result = NULL;

  exclude_repeats (entry, position, limits);
  ql_limits_set_lines (limits, n_moves);
  result = ql_engine_search (self->engine, position, limits, NULL, NULL, NULL, error);
  for (int line = 0; result != NULL && line < ql_result_get_n_lines (result); line++)
    {
      int length;
      const QlPoint move = ql_result_get_moves (result, line, &length)[0];
      const int score =
          CLAMP (ql_result_get_score (result, line), -QL_MAX_EVALUATION, QL_MAX_EVALUATION);

      if (!ql_limits_excludes_move (limits, move) &&
          ql_position_get_foul_at (position, move) == QL_FOUL_NONE)
        entry->moves[entry->n_moves++] = (QlBookMove){ move, score };
    }
  return result != NULL;
}

gboolean
ql_book_builder_widen (QlBookBuilder *self, QlBookEntry *entry, GError **error)
{
  return entry->n_moves == QL_BOOK_MAX_MOVES ||
         add_moves (self, entry, 1, self->nodes / FIRST_MOVES + 1, error);
}

/* A win of at least @least_plies, or NULL. */
static QlSolution *
prove (QlBookBuilder *self, QlPosition *position, gint64 nodes, int least_plies)
{
  g_autoptr (QlLimits) limits = create_limits (nodes);
  g_autoptr (QlSolution) solution =
      ql_solver_solve (QL_SOLVER (self->engine), position, QL_ATTACK_VCT, limits, NULL, NULL);
  int n_moves = 0;

  if (solution != NULL && ql_solution_get_finding (solution) == QL_FINDING_WIN)
    ql_solution_get_moves (solution, &n_moves);
  return n_moves >= least_plies ? g_steal_pointer (&solution) : NULL;
}

static void
set_proof (QlBookEntry *entry, const QlSolution *solution)
{
  const QlPoint *moves = ql_solution_get_moves (solution, &entry->n_proof);

  entry->proof = g_memdup2 (moves, entry->n_proof * sizeof *moves);
  entry->n_moves = 0;
}

static void
refute_mistake (QlBookBuilder *self, const QlBookPath *path)
{
  g_autoptr (QlPosition) position = ql_opening_book_play (self->book, path);
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlSolution) solution = NULL;

  if (ql_opening_book_find (self->book, path) == NULL)
    result = ql_book_builder_search (self, position, QUICK_SEARCH_NODES, NULL);
  if (result != NULL && ql_result_get_chance (result, 0) > PROMISING)
    solution = prove (self, position, self->nodes / MISTAKES_TRIED + 1, LEAST_PROOF);
  if (solution != NULL)
    set_proof (ql_opening_book_add (self->book, path), solution);
}

/* The moves that look best without a search are the ones that people play. */
static void
refute_natural_moves (QlBookBuilder *self, const QlBookPath *path, const QlPosition *position)
{
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  int lost_in;
  int n_moves;

  ql_threat_board_init (board, position, ql_built_in_weights (self->book->rule, NULL));
  n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &lost_in);
  ql_compute_policy (board, lost_in > 0, moves, n_moves, policy);
  for (int tried = 0; tried < MIN (n_moves, MISTAKES_TRIED); tried++)
    {
      QlBookPath after;
      int best = 0;

      for (int i = 1; i < n_moves; i++)
        if (policy[i] > policy[best])
          best = i;
      policy[best] = G_MININT;
      after = ql_book_path_extend (path, ql_cell_to_point (moves[best]));
      refute_mistake (self, &after);
    }
}

QlBookEntry *
ql_book_builder_enter (QlBookBuilder *self, const QlBookPath *path, GError **error)
{
  g_autoptr (QlPosition) position = ql_opening_book_play (self->book, path);
  g_autoptr (QlSolution) solution = NULL;
  QlBookEntry *entry = ql_opening_book_find (self->book, path);

  if (entry != NULL)
    return entry;
  entry = ql_opening_book_add (self->book, path);
  if (!add_moves (self, entry, FIRST_MOVES, self->nodes, error))
    return NULL;

  if (entry->moves[0].score > 2 * QL_SCORE_SCALE)
    solution = prove (self, position, self->nodes, 1);
  if (solution != NULL)
    set_proof (entry, solution);
  else if (path->n_stones >= 3 && path->n_stones <= MISTAKES_UNTIL_STONES)
    refute_natural_moves (self, path, position);
  return entry;
}
