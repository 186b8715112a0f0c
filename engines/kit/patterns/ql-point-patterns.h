/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a stone would make on a point, taking its four lines together. */

#pragma once

#include "api/core/ql-shapes.h"

/* From least to most. "Support" is a closed three or an open two on another line: the makings of
 * the next threat. */
typedef enum
{
  QL_THREAT_LEVEL_NONE,
  QL_THREAT_LEVEL_FOUL,       /* Renju's Black only: an overline or a double four */
  QL_THREAT_LEVEL_MAYBE_FOUL, /* Renju's Black only: two threes, a foul if both are true */
  QL_THREAT_LEVEL_DOUBLE_SUPPORT,
  QL_THREAT_LEVEL_THREE,
  QL_THREAT_LEVEL_SUPPORTED_THREE,
  QL_THREAT_LEVEL_DOUBLE_THREE,
  QL_THREAT_LEVEL_FOUR,
  QL_THREAT_LEVEL_SUPPORTED_FOUR,
  QL_THREAT_LEVEL_FOUR_THREE,
  QL_THREAT_LEVEL_OPEN_FOUR, /* or two fours */
  QL_THREAT_LEVEL_FIVE,
  QL_N_THREAT_LEVELS,
} QlThreatLevel;

/* The ways to choose four shapes where their order does not matter. Number 0 is four dead lines. */
#define QL_N_COMBINATIONS                                                                          \
  (QL_N_SHAPES * (QL_N_SHAPES + 1) * (QL_N_SHAPES + 2) * (QL_N_SHAPES + 3) / 24)

/* A combination's number in the low 12 bits, and the QlThreatLevel that it amounts to above them.
 */
typedef guint16 QlPointPattern;

G_STATIC_ASSERT (QL_N_COMBINATIONS <= 1 << 12);

/* The patterns of @side, indexed by four shapes of four bits each. Built on first use. */
const QlPointPattern *ql_point_pattern_table_get (QlRule rule, QlSide side);

/* The shapes of a combination, in ascending order. */
void ql_combination_get_shapes (int combination, QlLineShape shapes[QL_N_DIRECTIONS]);

static inline int
ql_point_pattern_combination (QlPointPattern pattern)
{
  return pattern & 0xfff;
}

static inline QlThreatLevel
ql_point_pattern_threat (QlPointPattern pattern)
{
  return pattern >> 12;
}
