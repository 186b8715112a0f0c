/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The textbook evaluation: count the shapes that stand on the board, and weigh them. */

#pragma once

#include "ql-board.h"

typedef enum
{
  QL_PATTERN_FIVE,
  QL_PATTERN_OPEN_FOUR,
  QL_PATTERN_FOUR,
  QL_PATTERN_OPEN_THREE,
  QL_PATTERN_CLOSED_THREE,
  QL_PATTERN_OPEN_TWO,
  QL_PATTERN_CLOSED_TWO,
  /* Bonuses for holding two of the above at once. */
  QL_PATTERN_DOUBLE_THREE,
  QL_PATTERN_FOUR_THREE,
  QL_PATTERN_DOUBLE_FOUR,
  QL_N_PATTERNS,
} QlPattern;

#define QL_N_COUNTED_PATTERNS (QL_PATTERN_CLOSED_TWO + 1)

/* The last count of each side is spare: with it, a census is added in whole vectors. */
typedef struct
{
  gint16 counts[2][QL_N_COUNTED_PATTERNS + 1];
} QlCensus;

/* Counts the whole board, reading it point by point. */
void ql_census_take (QlCensus *self, const QlBoard *board);

/* What the patterns of @side are worth. */
gint64 ql_census_weigh (const QlCensus *self, QlSide side, const int weights[QL_N_PATTERNS]);

/* A census that follows a board. A move changes only the four lines through it, so only those are
 * counted again. */
typedef struct
{
  QlCensus total;
  QlCensus lines[QL_N_DIRECTIONS][QL_N_LINES];
} QlRunningCensus;

typedef struct
{
  QlCensus total;
  QlCensus lines[QL_N_DIRECTIONS];
} QlCensusUndo;

void ql_running_census_init (QlRunningCensus *self, const QlBoard *board);

/* Call once @cell is on the board. */
void ql_running_census_update (QlRunningCensus *self,
                               const QlBoard *board,
                               QlCell cell,
                               QlCensusUndo *undo);
void ql_running_census_undo (QlRunningCensus *self, QlCell cell, const QlCensusUndo *undo);
