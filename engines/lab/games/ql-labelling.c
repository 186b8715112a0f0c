/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/games/ql-labelling.h"

#include <math.h>

#include "kit/tactics/ql-tactics.h"
#include "kit/tactics/ql-vcf.h"

#define VCF_NODES 100
/* The threat board can take back only so many moves, and the search for a VCF needs some. */
#define MAX_PLIES (QL_MAX_PLY - 12)
#define HELD_OUT_EVERY 20

gboolean
ql_label_options_check (const QlLabelOptions *self, GError **error)
{
  if (self->foresight >= 0 && self->foresight <= 1 && self->result_weight >= 0 &&
      self->result_weight <= 1)
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       "--foresight and --result-weight must be from 0 to 1");
  return FALSE;
}

/* The mover's winning chance before each move. What follows a move counts only if the search chose
 * that move and had not proved its score. */
static float *
compute_chances (const QlGameLine *line, const QlLabelOptions *options)
{
  float *chances = g_new (float, line->moves->len);
  gboolean has_result = line->outcome != QL_OUTCOME_NONE;
  double next = 0;

  for (guint i = line->moves->len; i-- > 0;)
    {
      const QlLineMove *move = ql_game_line_get_move (line, i);
      const gboolean is_last = i + 1 == line->moves->len;
      const gboolean is_proved = ABS (move->score) == QL_LINE_PROVED;
      const double result =
          ql_game_line_get_half_points (line, i % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE) / 2.0;
      double chance = 1 / (1 + exp (-(double) move->score / QL_SCORE_SCALE));

      has_result &= move->played == move->best;
      if (move->played == move->best && !is_proved && (!is_last || has_result))
        chance += options->foresight * ((is_last ? result : 1 - next) - chance);
      next = chance;
      if (has_result && !is_proved)
        chance += options->result_weight * (result - chance);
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

static void
label_line (const QlGameLine *line,
            const QlWeights *weights,
            const QlLabelOptions *options,
            QlLabelFunc func,
            gpointer user_data)
{
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  g_autofree float *chances = compute_chances (line, options);

  for (guint i = line->n_shared; i < line->moves->len; i++)
    {
      const QlLineMove *move = ql_game_line_get_move (line, i);

      if ((i - line->n_shared) % MAX_PLIES == 0)
        {
          g_autoptr (QlPosition) position = ql_game_line_get_position (line, i);

          ql_threat_board_init (board, position, weights);
        }
      if (move->best != QL_POINT_NONE && ql_find_quick_win (board) == 0 &&
          board->counts[ql_other (board->board.turn)][QL_THREAT_LEVEL_FIVE] == 0)
        {
          QlLabel label = { ql_vcf_probe (board, VCF_NODES) == 0, chances[i], move->score };

          if (move->score != -QL_LINE_PROVED)
            list_choices (board, ql_cell_from_point (move->best), &label);
          func (board, &label, user_data);
        }
      ql_threat_board_play (board, ql_cell_from_point (move->played));
    }
}

void
ql_label_shard (const QlShard *shard,
                QlSplit split,
                const QlWeights *weights,
                const QlLabelOptions *options,
                QlLabelFunc func,
                gpointer user_data)
{
  int n_games = 0;

  for (guint i = 0; i < shard->lines->len; i++)
    {
      const QlGameLine *line = shard->lines->pdata[i];

      n_games += line->n_shared == 0;
      if ((n_games % HELD_OUT_EVERY == 0) == (split == QL_SPLIT_HELD_OUT))
        label_line (line, weights, options, func, user_data);
    }
}
