/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-review-steps.h"

#include <glib/gi18n.h>

#include "model/game/ql-game-state.h"
#include "model/game/ql-opening-notes.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

#define MAX_MOVES 1000

static void
clear_step (gpointer data)
{
  QlReviewStep *step = data;

  ql_position_unref (step->reviewed.before);
  ql_position_unref (step->after);
}

/* The position from which @move led to @after. It is @last unless stones were set up, the turn was
 * changed or the game was over. */
static QlPosition *
find_start (QlPosition *last, const QlPosition *after, QlMove move, gboolean is_set_up)
{
  g_autoptr (QlPosition) lifted = NULL;

  if (!is_set_up && ql_position_get_turn (last) == move.color &&
      ql_position_get_outcome (last) == QL_OUTCOME_NONE)
    return ql_position_ref (last);
  if (move.point != QL_POINT_PASS)
    lifted = ql_position_with_stone (after, move.point, QL_COLOR_NONE);
  return ql_position_with_turn (lifted != NULL ? lifted : after, move.color);
}

/* Whether an opening rule limited the move, asked for an even one, or let the opponent pick it. */
static gboolean
is_under_opening_rule (const QlGameState *game, int index)
{
  const QlHistoryEntry *entry = ql_game_state_get_move_entry (game, index);

  /* Other programs record the rule and the stones, but not the choices between them. */
  if (ql_game_state_get_n_entries (game) == ql_game_state_get_n_moves (game))
    return index < QL_OPENING_MOVES &&
           index < ql_opening_notes_count_ruled_moves (ql_game_state_get_record (game));
  return !ql_opening_state_is_over (&entry->opening) &&
         (index < QL_OPENING_MOVES || entry->opening.step->kind == QL_STEP_DEAL) &&
         ql_opening_state_check (&entry->opening, entry->position, entry->action, NULL);
}

static void
add_step (GArray *steps, QlReviewedMove move, QlPosition *after, gboolean is_excused)
{
  const QlReviewStep step = { move, ql_position_ref (after), .is_excused = is_excused };

  if (steps->len > 0)
    {
      QlReviewStep *previous = &g_array_index (steps, QlReviewStep, steps->len - 1);

      previous->leads_on = previous->after == move.before;
    }
  g_array_append_val (steps, step);
}

GArray *
ql_review_steps_new (const QlRecord *record, GError **error)
{
  g_autoptr (QlPosition) position = ql_line_replay (record, QL_LINE_END, error);
  g_autoptr (GArray) moves = ql_line_list_moves (record);
  g_autoptr (QlGameState) game = NULL;
  GArray *steps;

  if (position == NULL)
    return NULL;
  if (moves->len > MAX_MOVES)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("The game is too long to review: the limit is %d moves"), MAX_MOVES);
      return NULL;
    }

  game = ql_game_state_new (ql_record_copy (record));
  steps = g_array_new (FALSE, FALSE, sizeof (QlReviewStep));
  g_array_set_clear_func (steps, clear_step);
  ql_position_unref (position);
  position = ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    {
      QlReviewedMove move = { node, ql_record_get_move (record, node) };
      g_autoptr (QlPosition) last = ql_position_ref (position);

      ql_line_step (&position, record, node, NULL);
      if (move.move.point == QL_POINT_NONE)
        continue;
      move.before = find_start (last, position, move.move, ql_tree_has_set_up (record, node));
      move.oversight = ql_oversight_find (move.before, move.move.point);
      add_step (steps, move, position, is_under_opening_rule (game, steps->len));
    }
  return steps;
}

/* If the move starts a proved win, the next position is lost, even if its search did not see that.
 */
static void
carry_proof (const QlReviewStep *step, QlReviewStep *next)
{
  const QlScoredLine *win = &step->first;

  if (win->mate > 1 && win->moves[0] == step->reviewed.move.point && next->first.mate >= 0)
    {
      next->first.chance = 0;
      next->first.mate = 1 - win->mate;
    }
}

/* The best that is known of the other moves; no line if nothing is. */
static QlScoredLine
find_best_other (const QlReviewStep *step)
{
  QlScoredLine other = step->first;

  if (step->is_excused)
    return (QlScoredLine){ 0 };
  if (other.moves[0] == step->reviewed.move.point)
    return step->alternative;
  if (step->alternative.n_moves == 0 || (other.mate != 0 && step->alternative.mate == 0))
    return other;
  if (step->alternative.mate != 0 || step->alternative.moves[0] != other.moves[0] ||
      step->alternative.n_moves >= other.n_moves)
    return step->alternative;
  /* A search that is stopped may know little more of its line than the first move. */
  other.chance = step->alternative.chance;
  return other;
}

static void
grade_step (QlReviewStep *step, const QlReviewStep *next)
{
  QlReviewedMove *move = &step->reviewed;
  const QlScoredLine *first = &step->first;
  const QlScoredLine other = find_best_other (step);
  const gboolean is_first = first->moves[0] == move->move.point;

  /* The next position's search sees a ply further than this one's, but a proof stands. */
  move->played = next != NULL ? ql_scored_line_before (move->move.point, &next->value) : step->own;
  if (move->played.mate == 0 && (first->mate < 0 || (first->mate > 0 && is_first)))
    {
      move->played.chance = first->chance;
      move->played.mate = first->mate;
    }

  move->best = other.n_moves == 0 && move->oversight != QL_CAUSE_NONE ? *first : other;
  ql_reviewed_move_grade (move);
  step->value = move->best;
  if (move->oversight != QL_CAUSE_NONE)
    return;
  /* The game may have got worse after this move and yet not after another. While no other move has
   * been searched, only half of the fall is passed back, so that earlier moves are not blamed. */
  if (other.n_moves == 0 && first->mate == 0 && move->played.chance < first->chance)
    {
      step->value.chance = (first->chance + move->played.chance) / 2;
      step->value.mate = move->best.mate = 0;
    }
  if (step->is_excused && !is_first)
    move->grade = QL_GRADE_GOOD;
}

void
ql_review_steps_grade (GArray *steps)
{
  QlReviewStep *all = (QlReviewStep *) steps->data;
  const int n_moves = steps->len;

  for (int i = 0; i < n_moves; i++)
    if (all[i].leads_on)
      carry_proof (&all[i], &all[i + 1]);
  for (int i = n_moves - 1; i >= 0; i--)
    grade_step (&all[i], all[i].leads_on ? &all[i + 1] : NULL);
}

double
ql_review_step_get_doubt (const QlReviewStep *step)
{
  const QlScoredLine *played = &step->reviewed.played;
  const double loss = step->first.chance - played->chance;

  if (step->searched_twice || step->is_excused || step->first.mate != 0)
    return 0;
  if (played->mate < 0)
    return MAX (loss, QL_INACCURACY_LOSS);
  return loss >= QL_INACCURACY_LOSS ? loss : 0;
}
