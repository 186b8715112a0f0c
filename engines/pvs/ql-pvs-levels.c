/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-levels.h"

#define OPENING_STONES 8
#define OPENING_NOISE 40

/* Only the top level is limited by time, so each of the others is equally strong on any machine
 * and under any load. The weak levels err as people do: they search only the few moves that the
 * novice filter keeps, and it sometimes misses a diagonal or a broken three. After a change,
 * measure the levels' ratings again. */
static const QlPvsLevel levels[] = {
  {
      .effort = { .depth = 1 },
      .noise = 60,
      .breadth = 1,
      .oversights = { .four = 4,
                      .three = 20,
                      .broken = 42,
                      .diagonal = 21,
                      .fork = 91,
                      .build_up = 42,
                      .jitter = 125 },
  },
  {
      .effort = { .depth = 1 },
      .noise = 60,
      .breadth = 2,
      .oversights = { .four = 2,
                      .three = 11,
                      .broken = 27,
                      .diagonal = 14,
                      .fork = 58,
                      .build_up = 27,
                      .jitter = 88 },
  },
  {
      .effort = { .depth = 2 },
      .noise = 60,
      .breadth = 3,
      .oversights = { .four = 1,
                      .three = 5,
                      .broken = 17,
                      .diagonal = 9,
                      .fork = 38,
                      .build_up = 17,
                      .jitter = 64 },
  },
  {
      .effort = { .nodes = 250 },
      .noise = 60,
      .breadth = 4,
      .oversights = { .three = 2,
                      .broken = 10,
                      .diagonal = 5,
                      .fork = 21,
                      .build_up = 10,
                      .jitter = 44 },
  },
  {
      .effort = { .nodes = 1000 },
      .noise = 50,
      .vcf_nodes = 10,
      .breadth = 7,
      .oversights = { .three = 1,
                      .broken = 5,
                      .diagonal = 2,
                      .fork = 10,
                      .build_up = 5,
                      .jitter = 32 },
  },
  {
      .effort = { .nodes = 3500 },
      .noise = 40,
      .vcf_nodes = 30,
      .breadth = 10,
      .oversights = { .broken = 2, .diagonal = 1, .fork = 4, .build_up = 2, .jitter = 24 },
  },
  { .effort = { .nodes = 9000 }, .noise = 30, .vcf_nodes = 100 },
  { .effort = { .nodes = 3400 }, .noise = 20, .vcf_nodes = 100, .uses_learned_data = TRUE },
  { .effort = { .nodes = 18000 }, .noise = 10, .vcf_nodes = 100, .uses_learned_data = TRUE },
  {
      .effort = { .time_ms = 500 },
      .noise = 3,
      .vcf_nodes = 100,
      .uses_learned_data = TRUE,
      .plays_proof = TRUE,
  },
};

const QlPvsLevel *
ql_pvs_level_get (const QlLimits *limits)
{
  return &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
}

int
ql_pvs_level_get_noise (const QlPvsLevel *self, const QlPosition *position, const QlLimits *limits)
{
  /* A host that turns the book off gives the openings itself, or wants the true scores. */
  const gboolean varies =
      ql_limits_get_book (limits) && ql_position_get_n_stones (position) < OPENING_STONES;

  return MAX (self->noise, varies ? OPENING_NOISE : 0);
}

QlLimits *
ql_pvs_level_narrow (const QlPvsLevel *self, const QlPosition *position, const QlLimits *limits)
{
  const int size = ql_position_get_size (position);
  QlLimits *narrowed = ql_limits_copy (limits);
  gboolean is_seen[QL_MAX_SIZE][QL_MAX_SIZE] = { 0 };
  QlCell moves[QL_MAX_MOVES];
  QlRandom random;
  QlBoard board;
  int n_moves;

  if (self->breadth == 0)
    return narrowed;

  ql_board_init (&board, position);
  random.state = ql_limits_get_seed (limits) ^ board.key;
  n_moves = ql_novice_filter (&board, limits, &self->oversights, &random,
                              MAX (self->breadth, ql_limits_get_lines (limits)), moves);
  for (int i = 0; i < n_moves; i++)
    is_seen[ql_point_row (ql_cell_to_point (moves[i]))]
           [ql_point_column (ql_cell_to_point (moves[i]))] = TRUE;
  for (int i = 0; i < size * size; i++)
    if (!is_seen[i / size][i % size])
      ql_limits_exclude_move (narrowed, ql_point (i % size, i / size));
  return narrowed;
}
