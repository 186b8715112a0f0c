/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/network/ql-example.h"

#include "kit/evaluation/ql-linear-evaluation.h"

QlExample *
ql_example_new (const QlThreatBoard *board, const QlLabel *label)
{
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_cell_set_list (&board->board.points, board->board.size, cells);
  QlExample *self = g_malloc (sizeof *self + n_cells * sizeof (QlInput) +
                              label->n_moves * sizeof (QlExampleMove));
  QlExampleMove *moves = (QlExampleMove *) &self->inputs[n_cells];
  int policy[QL_MAX_MOVES];
  int top = G_MININT;

  *self = (QlExample){ board->board.turn, board->board.size, ql_evaluate (board), label->has_chance,
                       label->chance,     label->threatened, label->n_moves };
  for (int whose = 0; whose < 2; whose++)
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE; threat < QL_N_THREAT_LEVELS; threat++)
      self->threat_counts[whose][threat] = ql_network_threat_count (board, whose, threat);
  for (int i = 0; i < n_cells; i++)
    self->inputs[i] = ql_input_at (board, cells[i]);

  ql_compute_policy (board, label->threatened, label->moves, label->n_moves, policy);
  for (int i = 0; i < label->n_moves; i++)
    top = MAX (top, policy[i]);
  for (int i = 0; i < label->n_moves; i++)
    moves[i] = (QlExampleMove){ ql_spot (label->moves[i]), MAX (policy[i] - top, G_MININT16) };
  return self;
}
