/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A review works in rounds. The first searches every position. The later ones search again, for
 * longer, where a move seems to be an error: a short search often finds a move bad only because it
 * has not yet seen that the others are too. The last plays the errors' forced wins out. */

#include "config.h"

#include "model/coach/ql-review.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-evaluation.h"
#include "model/base/ql-signals.h"
#include "model/coach/ql-review-steps.h"

#define MAX_ANALYZERS 4
#define MAX_ROUNDS 6
/* There are this many second searches, and one more for every MOVES_PER_RECHECK moves. */
#define MIN_RECHECKS 4
#define MOVES_PER_RECHECK 6
/* How much of the progress bar the first round fills. */
#define FIRST_ROUND_SHARE 0.7

typedef struct
{
  QlEvaluationKind kind;
  int index;
  double doubt;
  QlScoredLine *line; /* of the step, which the answer replaces */
} Question;

typedef struct
{
  QlReview *review; /* gone once the question is cancelled */
  Question question;
} PendingQuestion;

struct _QlReview
{
  GObject parent_instance;

  QlRoster *roster;
  QlPlayerSpec *player;
  GArray *steps; /* QlReviewStep */
  gboolean graded;
  gboolean finished;
  GError *error;

  GCancellable *cancellable;
  GPtrArray *idle; /* the QlAnalyzers that have no question */
  GArray *queue;   /* the questions of this round */
  guint n_asked;
  guint n_answered;
  int round;
  int n_rechecks_left;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlReview, ql_review, G_TYPE_OBJECT)

static void ask_questions (QlReview *self);

static QlReviewStep *
get_step (QlReview *self, int index)
{
  return &g_array_index (self->steps, QlReviewStep, index);
}

static int
compare_doubts (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Question *) b)->doubt - ((const Question *) a)->doubt;

  return (difference > 0) - (difference < 0);
}

static void
queue_rechecks (QlReview *self)
{
  for (guint i = 0; i < self->steps->len && self->round < MAX_ROUNDS; i++)
    {
      const Question recheck = { QL_EVALUATE_ALTERNATIVE, i,
                                 ql_review_step_get_doubt (get_step (self, i)),
                                 &get_step (self, i)->alternative };

      if (recheck.doubt > 0)
        g_array_append_val (self->queue, recheck);
    }
  g_array_sort (self->queue, compare_doubts);
  /* An answer may cast doubt on an earlier move, so some rechecks are kept for later rounds. */
  g_array_set_size (self->queue, MIN ((int) self->queue->len, (2 * self->n_rechecks_left + 2) / 3));
  self->n_rechecks_left -= self->queue->len;
}

static void
queue_play_outs (QlReview *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      QlReviewedMove *move = &get_step (self, i)->reviewed;

      if (ql_grade_is_error (move->grade) && move->played.mate < 0)
        g_array_append_vals (self->queue,
                             &(Question){ QL_EVALUATE_TO_THE_END, i, 0, &move->played }, 1);
      if (ql_grade_is_error (move->grade) && move->best.mate > 0)
        g_array_append_vals (self->queue, &(Question){ QL_EVALUATE_TO_THE_END, i, 0, &move->best },
                             1);
    }
}

static void
start_round (QlReview *self)
{
  g_array_set_size (self->queue, 0);
  self->n_asked = self->n_answered = 0;
  self->round++;
  if (!self->graded)
    {
      ql_review_steps_grade (self->steps);
      queue_rechecks (self);
      self->graded = self->queue->len == 0;
      if (self->graded)
        queue_play_outs (self);
    }
  self->finished = self->queue->len == 0;
  for (guint i = 0; i < self->steps->len && self->finished; i++)
    ql_reviewed_move_diagnose (&get_step (self, i)->reviewed);
}

/* A Gomocup program may tell only its moves, and every position then seems even. */
static void
check_for_chances (QlReview *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (!get_step (self, i)->first.has_no_score)
      return;
  if (self->steps->len > 1)
    g_set_error_literal (&self->error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                         _ ("This engine tells no winning chances. Choose another for a review"));
}

static void
keep_answer (QlReview *self, Question question, const QlScoredLine *answer)
{
  if (answer->n_moves > 0)
    *question.line = *answer;
  get_step (self, question.index)->searched_twice |= question.kind == QL_EVALUATE_ALTERNATIVE;
  if (++self->n_answered < self->queue->len)
    return;
  check_for_chances (self);
  if (self->error == NULL)
    start_round (self);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree PendingQuestion *pending = data;
  QlAnalyzer *analyzer = QL_ANALYZER (source);
  g_autoptr (GError) error = NULL;
  QlReview *self = pending->review;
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
      g_ptr_array_add (self->idle, g_object_ref (analyzer));
      keep_answer (self, pending->question, answer);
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
      g_autoptr (QlAnalyzer) analyzer = g_ptr_array_steal_index (self->idle, 0);
      PendingQuestion *pending = g_memdup2 (&(PendingQuestion){ self, question }, sizeof *pending);

      ql_evaluate_async (analyzer, question.kind, move->before,
                         question.kind == QL_EVALUATE_TO_THE_END
                             ? question.line
                             : &(QlScoredLine){ .n_moves = 1, .moves = { move->move.point } },
                         self->cancellable, on_answer, pending);
    }
  /* The engines' memory is no longer needed. */
  if (self->finished)
    g_ptr_array_set_size (self->idle, 0);
}

QlAnalyzer *
ql_review_create_analyzer (QlReview *self, const QlPosition *position, GError **error)
{
  return ql_analyzer_new_with_solver (self->roster, self->player, ql_position_get_rule (position),
                                      ql_position_get_size (position), error);
}

static gboolean
create_analyzers (QlReview *self, const QlRecord *record, GError **error)
{
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (self->player);
  g_autoptr (QlPosition) empty =
      ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  const int n_wanted = (int) g_get_num_processors () / MAX (ql_limits_get_threads (limits), 1);

  for (int i = 0; i < CLAMP (n_wanted, 1, MAX_ANALYZERS); i++)
    {
      QlAnalyzer *analyzer = ql_review_create_analyzer (self, empty, error);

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

  self->roster = g_object_ref (roster);
  self->player = ql_player_spec_copy (player);
  ql_player_spec_fix_seed (self->player);
  self->steps = ql_review_steps_new (record, error);
  if (self->steps == NULL || !create_analyzers (self, record, error))
    return NULL;

  for (guint i = 0; i < self->steps->len; i++)
    {
      QlReviewStep *step = get_step (self, i);

      step->is_excused |=
          is_book_move (self->idle->pdata[0], step->reviewed.before, step->reviewed.move.point);
      g_array_append_vals (self->queue, &(Question){ QL_EVALUATE_BEST, i, 0, &step->first }, 1);
      if (!step->leads_on)
        g_array_append_vals (self->queue, &(Question){ QL_EVALUATE_MOVE, i, 0, &step->own }, 1);
    }
  self->n_rechecks_left = MIN_RECHECKS + self->steps->len / MOVES_PER_RECHECK;
  self->finished = self->steps->len == 0;
  ask_questions (self);
  return g_steal_pointer (&self);
}

void
ql_review_restore (QlReview *self, const QlReviewedMove *moves)
{
  if (self->finished || self->error != NULL)
    return;
  g_cancellable_cancel (self->cancellable);
  g_ptr_array_set_size (self->idle, 0);
  for (guint i = 0; i < self->steps->len; i++)
    get_step (self, i)->reviewed = moves[i];
  self->finished = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
ql_review_finalize (GObject *object)
{
  QlReview *self = QL_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->steps, g_array_unref);
  g_array_unref (self->queue);
  g_ptr_array_unref (self->idle);
  g_clear_error (&self->error);
  ql_player_spec_free (self->player);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_review_parent_class)->finalize (object);
}

static void
ql_review_class_init (QlReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_review_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_REVIEW, G_TYPE_NONE);
}

static void
ql_review_init (QlReview *self)
{
  self->cancellable = g_cancellable_new ();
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

const char *
ql_review_get_engine_id (QlReview *self)
{
  return ql_player_spec_get_engine_id (self->player);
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

  return &get_step (self, index)->reviewed;
}

int
ql_review_find (QlReview *self, QlNode node)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (ql_review_get_move (self, i)->node == node)
      return i;
  return -1;
}

static double
for_black (QlColor color, double chance)
{
  return color == QL_COLOR_BLACK ? chance : 1 - chance;
}

double
ql_review_get_black_chance (QlReview *self, int ply)
{
  const int n_moves = self->steps->len;
  const QlReviewStep *step;
  const QlScoredLine *line;

  if (n_moves == 0 || ply < 0 || ply > n_moves)
    return -1;
  if (self->finished)
    {
      step = get_step (self, MAX (ply - 1, 0));
      line = ply > 0 ? &step->reviewed.played : &step->reviewed.best;
    }
  else
    {
      step = get_step (self, MIN (ply, n_moves - 1));
      line = ply < n_moves ? &step->first : &step->own;
    }
  return line->n_moves > 0 ? for_black (step->reviewed.move.color, line->chance) : -1;
}
