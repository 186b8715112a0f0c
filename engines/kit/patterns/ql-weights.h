/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The weights of the linear evaluation and policy, and the file that holds them. */

#pragma once

#include "kit/patterns/ql-point-patterns.h"

/* The score that stands for odds of e to 1. */
#define QL_SCORE_SCALE 200
/* A score of QL_WIN - n is a five, n plies from the root. */
#define QL_WIN 30000
#define QL_PROVED (QL_WIN - QL_MAX_MOVES)
/* Hundreds of weights add up to a score, so they are kept in this many parts of a unit. */
#define QL_SCORE_FRACTIONS 16
/* The difference in policy score at which one move is e times likelier to be best than another. */
#define QL_POLICY_SCALE 128

/* Beyond this many points of one threat, more make no difference. */
#define QL_MAX_THREAT_COUNT 3
/* Two points are 0 to 4 apart along each axis, in 15 ways that symmetry tells apart, or further. */
#define QL_N_OFFSETS 16

/* Terms of the score. The index `turn` is the side to move, whose score it is. */
typedef struct
{
  gint16 points[2][QL_N_COMBINATIONS][2]; /* [side][combination][turn], each empty point */
  gint16 threat_pairs[QL_N_THREAT_LEVELS][QL_N_THREAT_LEVELS]
                     [2]; /* [Black's][White's][turn], each empty point */
  gint16 threat_counts[2][2][QL_N_THREAT_LEVELS]
                      [QL_MAX_THREAT_COUNT + 1]; /* [turn][side][threat][points with it] */
  gint16 top_threats[2][QL_N_THREAT_LEVELS]
                    [QL_N_THREAT_LEVELS]; /* [turn][Black's greatest][White's greatest] */
} QlScoreWeights;

/* Terms of a move's policy score, for one side to move. Index 0 is the mover's, and 1 the
 * opponent's. */
typedef struct
{
  gint16 points[2][QL_N_COMBINATIONS];
  gint16 threat_pairs[QL_N_THREAT_LEVELS][QL_N_THREAT_LEVELS];
  gint16 offsets[2][QL_N_OFFSETS]; /* from that side's last stone */
} QlPolicyWeights;

/* It contains only gint16, so that files and the fitter can treat it as one array. */
typedef struct
{
  QlScoreWeights score;
  QlPolicyWeights policy[2][2]; /* [turn][whether it must answer a threat] */
} QlWeights;

#define QL_N_WEIGHTS (sizeof (QlWeights) / sizeof (gint16))

/* Reads the contents of a weights file. */
QlWeights *ql_weights_decode (GBytes *bytes, GError **error);
GBytes *ql_weights_encode (const QlWeights *self);
