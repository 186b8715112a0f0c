/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns self-play games into labels: the winning chance and the best move of each position. */

#pragma once

#include "kit/board/ql-threat-board.h"
#include "lab/games/ql-shard.h"

/* Where a winning chance comes from. Both are from 0 to 1. */
typedef struct
{
  double foresight;     /* the lambda of TD(lambda): the weight of the searches that follow */
  double result_weight; /* the weight of the game's result, where the game has one */
} QlLabelOptions;

#define QL_DEFAULT_FORESIGHT 0.7

/* clang-format off */
#define QL_LABEL_OPTION_ENTRIES(options) \
  { "foresight", 0, 0, G_OPTION_ARG_DOUBLE, &(options)->foresight, \
    "From 0, a position's own search, to 1, the end of its line (0.7)", "X" }, \
  { "result-weight", 0, 0, G_OPTION_ARG_DOUBLE, &(options)->result_weight, \
    "How much of the game's result to mix into each label (0)", "X" }
/* clang-format on */

gboolean ql_label_options_check (const QlLabelOptions *self, GError **error);

/* Every twentieth game of a shard is held out of training, with its side branches. */
typedef enum
{
  QL_SPLIT_TRAINING,
  QL_SPLIT_HELD_OUT,
} QlSplit;

typedef struct
{
  gboolean has_chance;
  float chance; /* of the side to move */
  int score;    /* by the position's own search */

  int n_moves;                /* 0 where there was nothing to choose */
  QlCell moves[QL_MAX_MOVES]; /* the candidates, and first the one that the search chose */
  gboolean threatened;
} QlLabel;

typedef void (*QlLabelFunc) (QlThreatBoard *board, const QlLabel *label, gpointer user_data);

/* Calls @func for each position in @split that a search would evaluate, or order the moves of. */
void ql_label_shard (const QlShard *shard,
                     QlSplit split,
                     const QlWeights *weights,
                     const QlLabelOptions *options,
                     QlLabelFunc func,
                     gpointer user_data);
