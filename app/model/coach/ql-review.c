/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A review works in rounds. The first searches every position. The later ones look again, for
 * longer, at the moves that seem to be errors: a short search often finds a move bad only because
 * it has not yet seen that the others are too. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/coach/ql-review-private.h"
#include "model/game/ql-opening-state.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

#define MAX_APPRAISERS 4
#define MAX_ROUNDS 6
/* Second looks: this many, and one more for so many moves. */
#define LEAST_LOOKS 4
#define MOVES_PER_LOOK 6
/* Of the progress. */
#define FIRST_ROUND_SHARE 0.7

typedef struct
{
  QlEvaluationKind ask;
  int index;
  double doubt;
} Question;

typedef struct
{
  QlReview *review; /* gone once the question is cancelled */
  QlAnalyzer *analyzer;
  Question question;
} Asking;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlReview, ql_review, G_TYPE_OBJECT)

static void ask_questions (QlReview *self);

static int
compare_doubts (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Question *) b)->doubt - ((const Question *) a)->doubt;

  return (difference > 0) - (difference < 0);
}

static void
start_round (QlReview *self)
{
  ql_review_settle (self);
  g_array_set_size (self->queue, 0);
  self->n_asked = self->n_answered = 0;
  self->round++;
  for (guint i = 0; i < self->steps->len && self->round < MAX_ROUNDS; i++)
    {
      const Question look = { QL_EVALUATE_ALTERNATIVE, i,
                              ql_review_step_get_doubt (ql_review_get_step (self, i)) };

      if (look.doubt > 0)
        g_array_append_val (self->queue, look);
    }
  g_array_sort (self->queue, compare_doubts);
  /* An answer may cast doubt on an earlier move, so some looks are kept for later rounds. */
  g_array_set_size (self->queue, MIN ((int) self->queue->len, (2 * self->n_looks_left + 2) / 3));
  self->n_looks_left -= self->queue->len;
  self->finished = self->queue->len == 0;
}

/* A Gomocup program may tell only its moves, and every position then seems even. */
static void
check_for_chances (QlReview *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (!ql_review_get_step (self, i)->first.is_bare)
      return;
  if (self->steps->len > 1)
    g_set_error_literal (&self->error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                         _ ("This engine tells no winning chances. Choose another for a review"));
}

static void
keep_answer (QlReview *self, Question question, const QlScoredLine *answer)
{
  QlReviewStep *step = ql_review_get_step (self, question.index);

  if (question.ask == QL_EVALUATE_BEST)
    step->first = *answer;
  else if (question.ask == QL_EVALUATE_MOVE)
    step->end = *answer;
  else
    step->other = *answer;
  step->looked_twice |= question.ask == QL_EVALUATE_ALTERNATIVE;
  if (++self->n_answered < self->queue->len)
    return;
  check_for_chances (self);
  if (self->error == NULL)
    start_round (self);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Asking *asking = data;
  g_autoptr (QlAnalyzer) analyzer = asking->analyzer;
  g_autoptr (GError) error = NULL;
  QlReview *self = asking->review;
  const QlScoredLine *answer = ql_evaluate_finish (analyzer, result, &error);

  if (ql_error_is_cancelled (error))
    return;
  if (error != NULL)
    {
      self->error = g_steal_pointer (&error);
      g_cancellable_cancel (self->cancellable);
    }
  else
    {
      g_ptr_array_add (self->idle, g_steal_pointer (&analyzer));
      keep_answer (self, asking->question, answer);
      ask_questions (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
ask_questions (QlReview *self)
{
  while (self->n_asked < self->queue->len && self->idle->len > 0)
    {
      const Question question = g_array_index (self->queue, Question, self->n_asked++);
      const QlReviewedMove *move = ql_review_get_move (self, question.index);
      Asking *asking = g_new (Asking, 1);

      *asking = (Asking){ self, g_ptr_array_steal_index (self->idle, 0), question };
      ql_evaluate_async (asking->analyzer, question.ask, move->before,
                         &(QlScoredLine){ .n_moves = 1, .moves = { move->move.point } },
                         self->cancellable, on_answer, asking);
    }
  /* The engines' memory is no longer needed. */
  if (self->finished)
    g_ptr_array_set_size (self->idle, 0);
}

/* The position from which @move led to @after. It is @last unless the record has stepped in. */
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

static void
add_step (QlReview *self, QlNode node, QlMove move, QlPosition *before, QlPosition *after)
{
  const QlReviewStep step = { { node, move, before }, ql_position_ref (after) };

  if (self->steps->len > 0)
    {
      QlReviewStep *previous = ql_review_get_step (self, self->steps->len - 1);

      previous->leads_on = previous->after == before;
    }
  g_array_append_val (self->steps, step);
}

static gboolean
read_line (QlReview *self, const QlRecord *record, GError **error)
{
  g_autoptr (QlPosition) position = ql_line_replay (record, QL_LINE_END, error);
  g_autoptr (GArray) moves = ql_line_list_moves (record);

  if (position == NULL)
    return FALSE;
  if (moves->len > QL_REVIEW_MAX_MOVES)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("The game is too long to review: the limit is %d moves"),
                   QL_REVIEW_MAX_MOVES);
      return FALSE;
    }

  ql_position_unref (position);
  position = ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    {
      const QlMove move = ql_record_get_move (record, node);
      g_autoptr (QlPosition) last = ql_position_ref (position);

      ql_line_step (&position, record, node, NULL);
      if (move.point != QL_POINT_NONE)
        add_step (self, node, move,
                  find_start (last, position, move, ql_tree_has_set_up (record, node)), position);
    }
  return TRUE;
}

/* How many moves were made under an opening rule. */
static guint
count_opening_moves (const QlRecord *record)
{
  QlOpeningState procedure = ql_opening_state_begin_record (record);
  g_autoptr (QlPosition) position = ql_line_replay_to (record, QL_NODE_ROOT, NULL);
  guint n_moves = 0;

  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE && !ql_opening_state_is_over (&procedure);
       node = ql_record_get_first_child (record, node))
    {
      const QlGameAction act = ql_game_action_read (record, node);

      if (act.kind == QL_ACTION_NONE)
        continue;
      if (!ql_opening_state_check (&procedure, position, act, NULL))
        break;
      ql_opening_state_advance (&procedure, act, &position);
      n_moves += act.kind == QL_ACTION_MOVE;
    }
  return n_moves;
}

static gboolean
hire_appraisers (QlReview *self,
                 QlRoster *roster,
                 const QlPlayerSpec *player,
                 const QlRecord *record,
                 GError **error)
{
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (player);
  const int n_wanted = (int) g_get_num_processors () / MAX (ql_limits_get_threads (limits), 1);

  for (int i = 0; i < CLAMP (n_wanted, 1, MAX_APPRAISERS); i++)
    {
      QlAnalyzer *analyzer = ql_analyzer_new_with_solver (
          roster, player, ql_record_get_rule (record), ql_record_get_size (record), error);

      if (analyzer == NULL)
        return FALSE;
      g_ptr_array_add (self->idle, analyzer);
    }
  return TRUE;
}

/* Whether the engine's book has @move, and finds no fault with it. */
static gboolean
is_book_move (QlAnalyzer *analyzer, QlPosition *position, QlPoint move)
{
  g_autoptr (QlResult) known = ql_analyzer_consult_book (analyzer, position);

  for (int i = 0; known != NULL && i < ql_result_get_n_lines (known); i++)
    {
      const QlScoredLine line = ql_scored_line_from_result (known, i);
      const QlScoredLine best = ql_scored_line_from_result (known, 0);

      if (line.moves[0] == move)
        return !ql_grade_is_error (ql_scored_line_grade (&line, &best));
    }
  return FALSE;
}

QlReview *
ql_review_new (QlRoster *roster, const QlPlayerSpec *player, const QlRecord *record, GError **error)
{
  g_autoptr (QlReview) self = g_object_new (QL_TYPE_REVIEW, NULL);
  const guint n_bound = count_opening_moves (record);

  if (!read_line (self, record, error) || !hire_appraisers (self, roster, player, record, error))
    return NULL;

  for (guint i = 0; i < self->steps->len; i++)
    {
      QlReviewStep *step = ql_review_get_step (self, i);

      step->is_excused = i < n_bound || is_book_move (self->idle->pdata[0], step->reviewed.before,
                                                      step->reviewed.move.point);
      g_array_append_vals (self->queue, &(Question){ QL_EVALUATE_BEST, i }, 1);
      if (!step->leads_on)
        g_array_append_vals (self->queue, &(Question){ QL_EVALUATE_MOVE, i }, 1);
    }
  self->n_looks_left = LEAST_LOOKS + self->steps->len / MOVES_PER_LOOK;
  self->finished = self->steps->len == 0;
  ask_questions (self);
  return g_steal_pointer (&self);
}

static void
clear_step (gpointer data)
{
  QlReviewStep *step = data;

  ql_position_unref (step->reviewed.before);
  ql_position_unref (step->after);
}

static void
ql_review_finalize (GObject *object)
{
  QlReview *self = QL_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_array_unref (self->steps);
  g_array_unref (self->queue);
  g_ptr_array_unref (self->idle);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (ql_review_parent_class)->finalize (object);
}

static void
ql_review_class_init (QlReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_review_finalize;
  changed_signal = g_signal_new ("changed", QL_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ql_review_init (QlReview *self)
{
  self->cancellable = g_cancellable_new ();
  self->steps = g_array_new (FALSE, FALSE, sizeof (QlReviewStep));
  g_array_set_clear_func (self->steps, clear_step);
  self->queue = g_array_new (FALSE, FALSE, sizeof (Question));
  self->idle = g_ptr_array_new_with_free_func ((GDestroyNotify) g_object_unref);
}

double
ql_review_get_progress (QlReview *self)
{
  double left;

  if (self->finished)
    return 1;
  left = 1 - (double) self->n_answered / self->queue->len;
  if (self->round == 0)
    return FIRST_ROUND_SHARE * (1 - left);
  /* How many rounds there will be is not known, so each takes half of what remains. */
  return 1 - (1 - FIRST_ROUND_SHARE) * (1 + left) / (1 << self->round);
}

gboolean
ql_review_is_finished (QlReview *self)
{
  return self->finished;
}

const GError *
ql_review_get_error (QlReview *self)
{
  return self->error;
}

int
ql_review_get_n_moves (QlReview *self)
{
  return self->steps->len;
}

const QlReviewedMove *
ql_review_get_move (QlReview *self, int index)
{
  g_return_val_if_fail ((guint) index < self->steps->len, NULL);

  return &ql_review_get_step (self, index)->reviewed;
}

int
ql_review_find (QlReview *self, QlNode node)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (ql_review_get_move (self, i)->node == node)
      return i;
  return -1;
}
