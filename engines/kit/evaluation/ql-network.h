/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small convolutional network that corrects the linear evaluation and policy. It sees
 * the board as the side to move does, and is the same under all eight symmetries.
 *
 *   points   For each point, the sum of six rows: one for the shapes of both sides on each of its
 *            lines, and one for each side's combination of them. Clamped.
 *   patches  A 3 x 3 convolution of that, each channel by itself. Clamped.
 *   summary  A dense layer on the board's sums of both, plus a row for each count of threats.
 *   value    Another dense layer, and a weighted sum of the two.
 *   policy   The summary chooses weights, by which a move's point and patch are summed. */

#pragma once

#include "kit/board/ql-threat-board.h"

#define QL_N_CHANNELS 32
#define QL_N_FEATURES (2 * QL_N_CHANNELS) /* of a point: its own channels, then its patch's */
#define QL_N_HIDDEN 32                    /* the outputs of every dense layer */
#define QL_N_QUERY_BLOCKS (QL_N_FEATURES / QL_N_HIDDEN)

/* The binary places of activations and biases, of dense weights, and of the convolution's. */
#define QL_ACTIVATION_BITS 9
#define QL_WEIGHT_BITS 12
#define QL_KERNEL_BITS 15
/* Features are clamped below this... */
#define QL_FEATURE_CAP 4
/* ...and their sums over the board are divided by 2 to the power of this. */
#define QL_POOLING_BITS 4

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
    number lines[2][256][QL_N_CHANNELS]; /* [whether diagonal][a byte of ql_input_lines()] */      \
    number taps[QL_N_TAPS][QL_N_CHANNELS];                                                         \
    number patch_bias[QL_N_CHANNELS];                                                              \
    number threat_counts[2][QL_N_THREAT_LEVELS][QL_MAX_THREAT_COUNT + 1][QL_N_HIDDEN];             \
    number summary[QL_N_FEATURES * QL_N_HIDDEN];                                                   \
    number second[QL_N_HIDDEN * QL_N_HIDDEN];                                                      \
    number second_bias[QL_N_HIDDEN];                                                               \
    number value[2 * QL_N_HIDDEN];                                                                 \
    number query[QL_N_QUERY_BLOCKS][QL_N_HIDDEN * QL_N_HIDDEN];                                    \
    number query_bias[2][QL_N_FEATURES]; /* [whether the mover must answer a threat] */            \
  } Name

QL_DEFINE_LAYERS (QlLayers, gint16);

#define QL_N_LAYER_NUMBERS (sizeof (QlLayers) / sizeof (gint16))

typedef struct
{
  QlWeights base; /* the linear weights that the layers correct */
  int n_sets;     /* 1; or 2, by the side to move, as in Renju; or 0 for the base alone */
  QlLayers sets[];
} QlNetwork;

/* With all layers 0, which corrects nothing. */
QlNetwork *ql_network_new (const QlWeights *base, int n_sets);
void ql_network_free (QlNetwork *self);

QlNetwork *ql_network_decode (GBytes *bytes, GError **error);

/* Reads a network, or linear weights as a network with no sets. A file that can be read but is
 * damaged gives an error in QL_ERROR. */
QlNetwork *ql_network_load (const char *path, GError **error);

GBytes *ql_network_encode (const QlNetwork *self);

/* The index of a dense layer's weight in a QlLayers. Inputs are interleaved in pairs, as the
 * multiply-add instructions take them. */
static inline int
ql_dense_index (int input, int output)
{
  return (input / 2 * QL_N_HIDDEN + output) * 2 + input % 2;
}

/* The network's input for a point: the mover's four shapes in the low half, and the opponent's
 * in the high half. A stone sets all the bits of its owner's half, which no four shapes do. */
typedef guint32 QlInput;

static inline QlInput
ql_input_at (const QlThreatBoard *board, QlCell cell)
{
  static const QlInput stones[] = { [QL_CONTENT_BLACK] = 0xffff, [QL_CONTENT_WHITE] = 0xffff0000 };
  QlInput input = board->points[cell].shapes;

  if (input == 0)
    input = stones[ql_board_content (&board->board, cell)];
  return board->board.turn == QL_BLACK ? input : input << 16 | input >> 16;
}

/* A byte for each line, with the mover's shape in its low four bits. Straight and diagonal lines
 * take turns. */
static inline guint32
ql_input_lines (QlInput input)
{
  return (input & 0x0f0f) | ((input >> 12) & 0xf0f0) | ((input << 12) & 0x0f0f0000) |
         (input & 0xf0f00000);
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

static inline int
ql_spot (QlCell cell)
{
  return cell - ql_cell_y (cell) * (QL_GRID - QL_SPOT_STRIDE) -
         (QL_MARGIN - 1) * (QL_SPOT_STRIDE + 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlNetwork, ql_network_free)
