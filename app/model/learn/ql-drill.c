/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-drill.h"

#include "model/base/ql-signals.h"
#include "model/learn/ql-drill-progress.h"
#include "records/tree/ql-position-key.h"

/* How many other positions are asked before a missed line comes back. */
#define POSITIONS_BEFORE_REPEAT 3

struct _QlDrill
{
  GObject parent_instance;

  QlDrillView view;
  QlStore *store;
  guint32 today;
  QlExercise *exercise;
  QlAnalyzer *analyzer;
  QlProgressFile *incoming; /* belongs to the store's thread until it is loaded */
  QlProgressFile *progress; /* NULL until then */
  GCancellable *preparing;
  GPtrArray *cards;

  /* The round. These hold QlDrillCards. */
  GQueue waiting;
  GHashTable *left;  /* those that have yet to be answered without help */
  GHashTable *asked; /* each one's value says whether it has been missed */
  GPtrArray *line;   /* so far, with the one that is being asked */
  guint n_repeated;  /* how much of the line comes back: up to its last miss */
};

/* What the thread that finds the cards owns. */
typedef struct
{
  QlRecord *record;
  QlColor color;
  GPtrArray *cards;
} Survey;

typedef struct
{
  QlPoint move;
  QlPoint reply; /* QL_POINT_NONE if the line ends */
} Exchange;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlDrill, ql_drill, G_TYPE_OBJECT)

static void
enter (QlDrill *self, QlDrillState state)
{
  self->view.state = state;
  self->view.n_asked = g_hash_table_size (self->asked);
  self->view.n_left = g_hash_table_size (self->left);
  self->view.comes_back = self->n_repeated > 0;
  g_signal_emit (self, changed_signal, 0);
}

void
ql_drill_stop (QlDrill *self)
{
  QlDrillView *view = &self->view;

  view->n_positions = self->cards->len;
  view->n_due = view->n_new = 0;
  view->days_to_wait = G_MAXUINT;
  for (guint i = 0; i < self->cards->len; i++)
    {
      const guint32 due = ql_drill_progress_get_due (self->progress, self->cards->pdata[i]);

      if (due == QL_DRILL_NEW)
        view->n_new++;
      else if (due <= self->today)
        view->n_due++;
      else
        view->days_to_wait = MIN (view->days_to_wait, due - self->today);
    }
  g_queue_clear (&self->waiting);
  g_hash_table_remove_all (self->left);
  enter (self, QL_DRILL_READY);
}

static void
forget_round (QlDrill *self)
{
  g_hash_table_remove_all (self->asked);
  self->view.n_missed = 0;
}

static void
free_survey (gpointer data)
{
  g_autofree Survey *survey = data;

  ql_record_free (survey->record);
  g_clear_pointer (&survey->cards, g_ptr_array_unref);
}

static void
run_survey (QlAnalyzerJob *job, gpointer data)
{
  Survey *survey = data;

  survey->cards =
      ql_repertoire_list_cards (survey->record, job->position, survey->color, job->cancellable);
}

static void
on_surveyed (GObject *analyzer, GAsyncResult *result, gpointer data)
{
  Survey *survey = ql_analyzer_run_finish (QL_ANALYZER (analyzer), result, NULL);
  QlDrill *self = data;

  if (survey == NULL)
    return;
  g_clear_pointer (&self->cards, g_ptr_array_unref);
  self->cards = g_steal_pointer (&survey->cards);
  ql_drill_stop (self);
}

static void
start_survey (QlDrill *self)
{
  QlDrillView *view = &self->view;

  if (self->progress != NULL && view->start != NULL)
    {
      Survey *survey = g_new (Survey, 1);

      if (view->color == QL_COLOR_NONE)
        view->color = ql_drill_progress_get_color (self->progress);
      *survey = (Survey){ ql_record_copy (view->record), view->color };
      ql_cancel_and_clear (&self->preparing);
      self->preparing = g_cancellable_new ();
      ql_analyzer_run_async (self->analyzer, view->start, run_survey, survey, free_survey,
                             self->preparing, on_surveyed, self);
    }
  forget_round (self);
  enter (self, QL_DRILL_PREPARING);
}

void
ql_drill_prepare (QlDrill *self, QlPosition *start, QlColor color)
{
  ql_position_ref (start);
  g_clear_pointer (&self->view.start, ql_position_unref);
  self->view.start = start;
  self->view.color = color;
  start_survey (self);
}

static QlJudgement
judge (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem)
{
  gsize size;
  const Exchange *exchanges = g_bytes_get_data (problem->bytes, &size);

  for (gsize i = 0; i < size / sizeof *exchanges; i++)
    if (exchanges[i].move == move)
      return (QlJudgement){ exchanges[i].reply != QL_POINT_NONE ? QL_JUDGEMENT_GOES_ON
                                                                : QL_JUDGEMENT_SOLVED,
                            exchanges[i].reply };
  return (QlJudgement){ QL_JUDGEMENT_WRONG, QL_POINT_NONE };
}

/* The place of @position among those that wait, or G_MAXUINT. */
static guint
find_waiting (QlDrill *self, const QlPosition *position)
{
  const gint64 hash = ql_position_key_hash_position (position);
  guint place = 0;

  for (const GList *link = self->waiting.head; link != NULL; link = link->next, place++)
    if (((const QlDrillCard *) link->data)->hash == hash)
      return place;
  return G_MAXUINT;
}

/* The opponent's reply to @move that leads to the position whose turn is nearest. */
static QlPoint
choose_reply (QlDrill *self, const QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  g_autoptr (GArray) replies = ql_replies_find (self->view.record, after, TRUE);
  QlPoint chosen = QL_POINT_NONE;
  guint nearest = G_MAXUINT;

  for (guint i = 0; i < replies->len; i++)
    {
      const QlPoint reply = g_array_index (replies, QlTreeReply, i).point;
      g_autoptr (QlPosition) next = ql_position_play (after, reply, NULL);
      /* The same stones may come of a foul, which ends the game. */
      const gboolean goes_on = next != NULL && ql_position_get_outcome (next) == QL_OUTCOME_NONE;
      const guint place = goes_on ? find_waiting (self, next) : G_MAXUINT;

      if (place < nearest)
        {
          nearest = place;
          chosen = reply;
        }
    }
  return chosen;
}

/* @position is that of a waiting card, or a mirror image of it. */
static void
ask (QlDrill *self, QlPosition *position)
{
  g_autoptr (GArray) exchanges = g_array_new (FALSE, FALSE, sizeof (Exchange));
  g_autoptr (GBytes) bytes = NULL;
  QlDrillView *view = &self->view;

  g_ptr_array_add (self->line, g_queue_pop_nth (&self->waiting, find_waiting (self, position)));
  g_clear_pointer (&view->answers, g_array_unref);
  view->answers = ql_repertoire_list_answers (view->record, position, FALSE);
  for (guint i = 0; i < view->answers->len; i++)
    {
      const QlPoint move = g_array_index (view->answers, QlTreeReply, i).point;
      const Exchange exchange = { move, choose_reply (self, position, move) };

      g_array_append_val (exchanges, exchange);
    }
  bytes = g_bytes_new (exchanges->data, exchanges->len * sizeof (Exchange));
  view->state = QL_DRILL_ASKING;
  ql_exercise_set_problem (self->exercise, &(QlProblem){ position, judge, .bytes = bytes });
}

void
ql_drill_go_on (QlDrill *self)
{
  g_ptr_array_set_size (self->line, 0);
  self->n_repeated = 0;
  self->view.answered = QL_NODE_NONE;
  if (self->waiting.length > 0)
    ask (self, ((QlDrillCard *) g_queue_peek_head (&self->waiting))->position);
  else
    ql_drill_stop (self);
}

void
ql_drill_start (QlDrill *self, gboolean takes_all)
{
  guint n_due = 0;

  g_return_if_fail (self->view.state == QL_DRILL_READY);

  for (guint i = 0; i < self->cards->len; i++)
    {
      const guint32 due = ql_drill_progress_get_due (self->progress, self->cards->pdata[i]);

      if (due != QL_DRILL_NEW && due <= self->today)
        g_queue_push_nth (&self->waiting, self->cards->pdata[i], (int) n_due++);
      else if (due == QL_DRILL_NEW || takes_all)
        g_queue_push_tail (&self->waiting, self->cards->pdata[i]);
    }
  for (const GList *link = self->waiting.head; link != NULL; link = link->next)
    g_hash_table_add (self->left, link->data);
  ql_drill_progress_set_color (self->progress, self->view.color);
  forget_round (self);
  ql_drill_go_on (self);
}

/* Of the position that is being asked. */
static void
grade (QlDrill *self, gboolean is_right)
{
  QlDrillCard *card = self->line->pdata[self->line->len - 1];

  if (g_hash_table_lookup (self->asked, card) == NULL)
    {
      g_hash_table_insert (self->asked, card, is_right ? NULL : card);
      self->view.n_missed += !is_right;
    }
  if (is_right)
    g_hash_table_remove (self->left, card);
  else
    {
      g_hash_table_add (self->left, card);
      self->n_repeated = self->line->len;
    }
  ql_drill_progress_note (self->progress, card, is_right, self->today);
  ql_progress_file_save (self->progress, self->store);
}

static void
end_line (QlDrill *self)
{
  for (guint i = 0; i < self->n_repeated; i++)
    g_queue_push_nth (&self->waiting, self->line->pdata[i], (int) (POSITIONS_BEFORE_REPEAT + i));
  enter (self, QL_DRILL_LINE_DONE);
}

static void
on_exercise_changed (QlDrill *self)
{
  const QlExerciseView *exercise = ql_exercise_get_view (self->exercise);
  const gboolean is_answered =
      exercise->moves->len > 0 &&
      (exercise->state == QL_EXERCISE_TO_MOVE || exercise->state == QL_EXERCISE_SOLVED);

  /* A move may have been with the judge when the round was stopped. */
  if (self->view.state != QL_DRILL_ASKING)
    return;
  self->view.exercise = exercise;
  if (exercise->was_helped ? self->n_repeated < self->line->len : is_answered)
    grade (self, !exercise->was_helped);
  if (!is_answered)
    {
      enter (self, QL_DRILL_ASKING);
      return;
    }
  self->view.answered =
      ql_replies_lookup (self->view.answers, g_array_index (exercise->moves, QlMove, 0).point)
          ->node;
  if (exercise->state == QL_EXERCISE_SOLVED)
    end_line (self);
  else
    ask (self, exercise->position);
}

gboolean
ql_drill_play (QlDrill *self, QlPoint point, GError **error)
{
  g_return_val_if_fail (self->view.state == QL_DRILL_ASKING, FALSE);

  return ql_exercise_play (self->exercise, self->analyzer, point, error);
}

const QlDrillView *
ql_drill_get_view (QlDrill *self)
{
  return &self->view;
}

QlExercise *
ql_drill_get_exercise (QlDrill *self)
{
  return self->exercise;
}

static void
ql_drill_finalize (GObject *object)
{
  QlDrill *self = QL_DRILL (object);

  ql_cancel_and_clear (&self->preparing);
  g_queue_clear (&self->waiting);
  g_hash_table_unref (self->left);
  g_hash_table_unref (self->asked);
  g_ptr_array_unref (self->line);
  g_clear_pointer (&self->cards, g_ptr_array_unref);
  g_clear_pointer (&self->view.answers, g_array_unref);
  g_clear_pointer (&self->view.start, ql_position_unref);
  ql_record_free ((QlRecord *) self->view.record);
  ql_progress_file_free (self->progress);
  g_object_unref (self->exercise);
  g_object_unref (self->analyzer);
  g_object_unref (self->store);

  G_OBJECT_CLASS (ql_drill_parent_class)->finalize (object);
}

static void
ql_drill_class_init (QlDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_drill_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_DRILL, G_TYPE_NONE);
}

static void
ql_drill_init (QlDrill *self)
{
  self->exercise = ql_exercise_new ();
  self->analyzer = g_object_new (QL_TYPE_ANALYZER, NULL);
  self->left = g_hash_table_new (NULL, NULL);
  self->asked = g_hash_table_new (NULL, NULL);
  self->line = g_ptr_array_new ();
  g_signal_connect_object (self->exercise, "changed", G_CALLBACK (on_exercise_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
load (QlTransaction *transaction, gpointer self)
{
  QL_DRILL (self)->incoming = ql_drill_progress_read (transaction);
}

static void
on_loaded (gpointer data)
{
  g_autoptr (QlDrill) self = data;

  self->progress = g_steal_pointer (&self->incoming);
  start_survey (self);
}

QlDrill *
ql_drill_new (QlStore *store, const QlRecord *record, const GDate *today)
{
  QlDrill *self = g_object_new (QL_TYPE_DRILL, NULL);

  self->store = g_object_ref (store);
  self->today = g_date_get_julian (today);
  self->view.record = ql_record_copy (record);
  ql_store_queue (store, load, on_loaded, g_object_ref (self));
  return self;
}
