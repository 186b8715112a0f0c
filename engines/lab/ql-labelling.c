/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-labelling.h"

#include <math.h>

#include "ql-tactics.h"
#include "ql-vcf.h"

#define VCF_NODES 100
/* Leaves the board room for a VCF. Little is decided later. */
#define MAX_STONES (QL_MAX_PLY - 12)

/* Each search's chance, drawn towards the next one's, and so in the end towards the result. The
 * chain breaks at a move that the search did not choose. */
static float *
blend_chances (const GArray *moves, double foresight)
{
  float *chances = g_new (float, moves->len);

  for (guint i = moves->len; i-- > 0;)
    {
      const QlShardMove *move = &g_array_index (moves, QlShardMove, i);
      double chance = 1 / (1 + exp (-(double) move->score / QL_SCORE_SCALE));

      if (i + 1 < moves->len && move->played == move->best && ABS (move->score) != QL_SHARD_PROVED)
        chance += foresight * (1 - chances[i + 1] - chance);
      chances[i] = chance;
    }
  return chances;
}

static void
list_choices (QlThreatBoard *board, QlCell best, QlLabel *label)
{
  int lost_in;
  const int n_moves = ql_list_candidates (board, QL_RANGE_WIDE, label->moves, &lost_in);

  label->threatened = lost_in > 0;
  for (int i = 0; i < n_moves && n_moves > 1; i++)
    if (label->moves[i] == best)
      {
        label->moves[i] = label->moves[0];
        label->moves[0] = best;
        label->n_moves = n_moves;
      }
}

void
ql_label_game (QlPosition *empty_board,
               const GArray *moves,
               const QlWeights *weights,
               double foresight,
               QlLabelFunc func,
               gpointer user_data)
{
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  g_autofree float *chances = blend_chances (moves, foresight);

  ql_threat_board_init (board, empty_board, weights);
  for (guint i = 0; i < MIN (moves->len, MAX_STONES); i++)
    {
      const QlShardMove *move = &g_array_index (moves, QlShardMove, i);

      if (move->best != QL_POINT_NONE && ql_find_quick_win (board) == 0 &&
          board->counts[ql_other (board->board.turn)][QL_THREAT_FIVE] == 0)
        {
          QlLabel label = { ql_vcf_probe (board, VCF_NODES) == 0, chances[i] };

          if (move->score != -QL_SHARD_PROVED)
            list_choices (board, ql_cell_from_point (move->best), &label);
          func (board, &label, user_data);
        }
      ql_threat_board_play (board, ql_cell_from_point (move->played));
    }
}
