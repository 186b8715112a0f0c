/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts the shapes that stand on the board, and weighs them. */

#pragma once

#include "api/core/ql-board.h"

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

/* Each side has one unused count, which pads the struct to a size that vector instructions add
 * at once. */
typedef struct
{
  gint16 counts[2][QL_N_COUNTED_PATTERNS + 1];
} QlPatternCount;

/* Counts the whole board, reading it point by point. */
void ql_pattern_count_scan (QlPatternCount *self, const QlBoard *board);

/* What the patterns of @side are worth. */
gint64
ql_pattern_count_weigh (const QlPatternCount *self, QlSide side, const int weights[QL_N_PATTERNS]);

typedef void (*QlPatternFunc) (
    QlPattern pattern, QlSide side, const QlPoint *stones, int n_stones, gpointer data);

/* Calls @func for each pattern that a count includes, and then, with no stones, for each bonus. */
void ql_pattern_foreach (const QlBoard *board, QlPatternFunc func, gpointer data);

/* Counts that are kept up to date as moves are made. A move changes only the four lines through
 * it, so only those are counted again. */
typedef struct
{
  QlPatternCount total;
  QlPatternCount lines[QL_N_DIRECTIONS][QL_N_LINES];
} QlRunningCount;

typedef struct
{
  QlPatternCount total;
  QlPatternCount lines[QL_N_DIRECTIONS];
} QlRunningCountUndo;

void ql_running_count_init (QlRunningCount *self, const QlBoard *board);

/* Call once @cell is on the board. */
void ql_running_count_update (QlRunningCount *self,
                              const QlBoard *board,
                              QlCell cell,
                              QlRunningCountUndo *undo);
void ql_running_count_undo (QlRunningCount *self, QlCell cell, const QlRunningCountUndo *undo);
