/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/network/ql-example.h"

QlExample *
ql_example_new (const QlThreatBoard *board, const QlLabel *label)
{
  const QlSide turn = board->board.turn;
  const int size = board->board.size;
  const guint16 *rows = ql_line_rows_get (board->board.rule, turn, FALSE);
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_cell_set_list (&board->board.points, size, cells);
  QlExample *self = g_malloc (sizeof *self + n_cells * sizeof (QlExamplePoint) +
                              label->n_moves * sizeof (guint16));
  guint16 *moves = (guint16 *) &self->points[n_cells];

  *self = (QlExample){ turn,          size,         label->has_chance,
                       label->chance, label->score, label->threatened,
                       label->n_moves };
  for (int whose = 0; whose < 2; whose++)
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE; threat < QL_N_THREAT_LEVELS; threat++)
      self->threat_counts[whose][threat] = ql_network_threat_count (board, whose, threat);
  for (int i = 0; i < n_cells; i++)
    {
      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        self->points[i].lines[direction] =
            ql_first_line_row (direction) + rows[board->views[cells[i]].lines[direction]];
      for (int whose = 0; whose < 2; whose++)
        self->points[i].combinations[whose] =
            ql_point_pattern_combination (board->points[cells[i]].patterns[turn ^ whose]);
    }
  for (int i = 0; i < label->n_moves; i++)
    moves[i] =
        (ql_cell_y (label->moves[i]) - QL_MARGIN) * size + ql_cell_x (label->moves[i]) - QL_MARGIN;
  return self;
}
