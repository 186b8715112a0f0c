/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a self-play game says about each of its positions. */

#pragma once

#include "ql-shard.h"
#include "ql-threat-board.h"

/* Whether a game is kept from training, to test on. That goes by its place in its shard, so that it
 * stays so in every generation. */
static inline gboolean
ql_is_held_out (guint index)
{
  return (index + 1) % 20 == 0;
}

typedef struct
{
  gboolean has_chance;
  float chance; /* of the side to move */

  int n_moves;                /* 0 where there was nothing to choose */
  QlCell moves[QL_MAX_MOVES]; /* the candidates, and first the one that the search chose */
  gboolean threatened;
} QlLabel;

typedef void (*QlLabelFunc) (QlThreatBoard *board, const QlLabel *label, gpointer user_data);

/* Calls @func for each position that a search would evaluate or order. @foresight, from 0 to 1, is
 * how far a position's chance comes from the searches after it. */
void ql_label_game (QlPosition *empty_board,
                    const GArray *moves,
                    const QlWeights *weights,
                    double foresight,
                    QlLabelFunc func,
                    gpointer user_data);
