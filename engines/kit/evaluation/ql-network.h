/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small neural network that scores a position and its moves. It sees the board as the side to
 * move does, and is the same under all eight symmetries.
 *
 *   points   For each point, the sum of six rows: one for the stones on each of its lines, and one
 *            for each side's combination of shapes there. Clamped.
 *   patches  A 3 x 3 convolution of the points' lower channels, each by itself. Clamped.
 *   links    For each line of the board, the sum of its points' upper channels. Each passes a gate,
 *            which the stones that the point sees on that line choose. Clamped.
 *   summary  A dense layer on the maxima and the sums of the patches and of the links, plus a row
 *            for each count of threats.
 *   value    Another dense layer, and two weighted sums of both: the score, and its uncertainty.
 *   policy   The summary chooses weights, by which a move's point, patch and links are summed. The
 *            links pass a second gate.
 *
 * A network of version 1 has patches of all channels and no links, sees only the shapes on a line,
 * and takes the sums of the points in place of the maxima. Its outputs are added to the linear
 * evaluation and policy. */

#pragma once

#include "kit/evaluation/ql-line-rows.h"

#define QL_N_CHANNELS 32
#define QL_N_HALF_CHANNELS (QL_N_CHANNELS / 2) /* of a patch, or of a link */
#define QL_N_FEATURES (2 * QL_N_CHANNELS)      /* of a move: its point, its patch and its links */
#define QL_N_HIDDEN 32                         /* the outputs of every dense layer */
#define QL_N_QUERY_BLOCKS (QL_N_FEATURES / QL_N_HIDDEN)

/* The binary places of activations and biases, of dense weights, and of taps and gates. */
#define QL_ACTIVATION_BITS 9
#define QL_WEIGHT_BITS 12
#define QL_KERNEL_BITS 15
/* Features are clamped below this... */
#define QL_FEATURE_CAP 4
/* ...and their sums over the board are divided by 2 to the power of this. */
#define QL_POOLING_BITS 4

/* An unrolled loop, for the kernels and the trainer. */
#define FOR_EACH(index, count)                                                                     \
  _Pragma ("GCC unroll 8") for (int (index) = 0; (index) < (count); (index)++)

typedef enum
{
  QL_TAP_CENTER,
  QL_TAP_STRAIGHT, /* the four neighbours in the row and column */
  QL_TAP_DIAGONAL,
  QL_N_TAPS,
} QlTap;

/* Where an index is for a side, 0 is the mover. The trainer has the same in floats. */
#define QL_DEFINE_LAYERS(Name, number)                                                             \
  typedef struct                                                                                   \
  {                                                                                                \
    _Alignas(64) number combinations[2][QL_N_COMBINATIONS][QL_N_CHANNELS];                         \
    number taps[QL_N_TAPS][QL_N_CHANNELS];                                                         \
    number bias[QL_N_CHANNELS]; /* of the patches, then of the links */                            \
    number threat_counts[2][QL_N_THREAT_LEVELS][QL_MAX_THREAT_COUNT + 1][QL_N_HIDDEN];             \
    number summary[QL_N_FEATURES * QL_N_HIDDEN];                                                   \
    number second[QL_N_HIDDEN * QL_N_HIDDEN];                                                      \
    number second_bias[QL_N_HIDDEN];                                                               \
    number value[2 * QL_N_HIDDEN];                                                                 \
    number query[QL_N_QUERY_BLOCKS][QL_N_HIDDEN * QL_N_HIDDEN];                                    \
    number query_bias[2][QL_N_FEATURES]; /* [whether the mover must answer a threat] */            \
    number uncertainty[2 * QL_N_HIDDEN];                                                           \
    number lines[2 * QL_N_LINE_ROWS][QL_N_CHANNELS]; /* see ql-line-rows.h */                      \
    number gates[2 * QL_N_LINE_ROWS][QL_N_CHANNELS]; /* into a link, then out of it */             \
  } Name

QL_DEFINE_LAYERS (QlLayers, gint16);

#define QL_N_LAYER_NUMBERS (sizeof (QlLayers) / sizeof (gint16))

typedef struct
{
  QlWeights base; /* for the searches that do without the layers */
  int n_sets;     /* 1; or 2, by the side to move, as in Renju; or 0 for the base alone */
  gboolean is_version_1;
  QlLayers sets[];
} QlNetwork;

/* With all layers 0. */
QlNetwork *ql_network_new (const QlWeights *base, int n_sets);
void ql_network_free (QlNetwork *self);

QlNetwork *ql_network_decode (GBytes *bytes, GError **error);

/* Reads a network, or linear weights as a network with no sets. A file that can be read but is
 * damaged gives an error in QL_ERROR. */
QlNetwork *ql_network_load (const char *path, GError **error);

/* Not for a network of version 1. */
GBytes *ql_network_encode (const QlNetwork *self);

/* The index of a dense layer's weight in a QlLayers. Inputs are interleaved in pairs, as the
 * multiply-add instructions take them. */
static inline int
ql_dense_index (int input, int output)
{
  return (input / 2 * QL_N_HIDDEN + output) * 2 + input % 2;
}

/* @whose is 0 for the mover. */
static inline int
ql_network_threat_count (const QlThreatBoard *board, int whose, QlThreatLevel threat)
{
  return threat == QL_THREAT_LEVEL_NONE
             ? 0
             : MIN (board->counts[board->board.turn ^ whose][threat], QL_MAX_THREAT_COUNT);
}

/* A spot is a point's index in the network's arrays, which have a border of one point. QlCell
 * would not do: its rows are a power of two apart, and would evict each other from the cache. */
#define QL_SPOT_STRIDE (QL_MAX_SIZE + 1)
#define QL_N_SPOTS ((QL_MAX_SIZE + 2) * QL_SPOT_STRIDE + 1)

static inline gsize
ql_spot (gsize cell)
{
  return cell - cell / QL_GRID * (QL_GRID - QL_SPOT_STRIDE) -
         (QL_MARGIN - 1) * (QL_SPOT_STRIDE + 1);
}

/* A link is a line's index in the network's arrays. */
#define QL_N_LINKS (6 * QL_GRID)

static inline gsize
ql_link (gsize cell, int direction)
{
  const gsize x = cell % QL_GRID;
  const gsize y = cell / QL_GRID;

  return direction == 0   ? y
         : direction == 1 ? QL_GRID + x
         : direction == 2 ? 3 * QL_GRID + x - y
                          : 4 * QL_GRID + x + y;
}

/* A board's lines in one direction have consecutive links. This is the first of them... */
static inline gsize
ql_first_link (int direction, int size)
{
  return ql_link ((QL_MARGIN + (direction == 2 ? size - 1 : 0)) * QL_GRID + QL_MARGIN, direction);
}

/* ...and this is their number. */
static inline int
ql_count_links (int direction, int size)
{
  return direction < 2 ? size : 2 * size - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlNetwork, ql_network_free)
