/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-tree-analysis.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-evaluation.h"
#include "model/base/ql-signals.h"
#include "model/explorer/ql-analysis-table.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

/* So that other writers and the progress bar need not wait long. */
#define MAX_SKIPS_PER_STEP 50

/* It goes back and forth between the database's thread and the engine's, and is with one at a time.
 * It is reference-counted. */
typedef struct
{
  QlTreeAnalysis *owner;
  QlRecord *record;
  QlNode top;
  char *engine;
  QlLimits *limits;

  QlNode next; /* QL_NODE_NONE at the end */
  guint total;
  guint n_done;
  guint n_searched;

  QlPosition *position; /* that is being searched, or NULL */
  QlMoveFilter refuted;
  QlResult *result;
  gboolean proves;  /* the result's wins and losses count as proofs */
  QlScoredLine win; /* the solver's, where they do not */
} Walk;

struct _QlTreeAnalysis
{
  GObject parent_instance;

  QlDatabase *database;
  QlRoster *roster;
  QlAnalyzer *analyzer;
  GCancellable *running;
  guint n_done;
  guint total;
};

static guint changed_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (QlTreeAnalysis, ql_tree_analysis, G_TYPE_OBJECT)

static void start_step (QlTreeAnalysis *self, Walk *walk);

static void
clear_walk (gpointer data)
{
  Walk *walk = data;

  ql_record_free (walk->record);
  g_free (walk->engine);
  ql_limits_free (walk->limits);
  g_clear_pointer (&walk->position, ql_position_unref);
  g_clear_pointer (&walk->result, ql_result_unref);
}

static void
release_walk (gpointer walk)
{
  g_atomic_rc_box_release_full (walk, clear_walk);
}

static QlNode
descend (const QlRecord *record, QlNode node)
{
  while (ql_record_get_first_child (record, node) != QL_NODE_NONE)
    node = ql_record_get_first_child (record, node);
  return node;
}

/* In post-order. */
static QlNode
get_successor (const Walk *walk, QlNode node)
{
  const QlNode sibling = ql_record_get_next_sibling (walk->record, node);

  if (node == walk->top)
    return QL_NODE_NONE;
  return sibling != QL_NODE_NONE ? descend (walk->record, sibling)
                                 : ql_record_get_parent (walk->record, node);
}

static gboolean
has_own_position (const Walk *walk, QlNode node)
{
  return node == walk->top || ql_record_get_move (walk->record, node).point != QL_POINT_NONE ||
         ql_tree_has_set_up (walk->record, node);
}

static void
store_search (QlSql *sql, Walk *walk)
{
  g_autoptr (QlPosition) position = g_steal_pointer (&walk->position);
  g_autoptr (QlResult) result = g_steal_pointer (&walk->result);

  if (walk->proves)
    ql_proof_table_add_result (sql, position, result);
  else
    ql_proof_table_add_move (sql, position, &walk->win);
  ql_proof_table_back_up (sql, position);
  ql_analysis_table_add (sql, position, walk->engine, result,
                         ql_limits_get_move_time_ms (walk->limits));
  walk->n_done++;
  walk->n_searched++;
}

/* Makes @node's position the one to search, unless there is no need. */
static void
consider (QlSql *sql, Walk *walk, QlNode node)
{
  g_autoptr (QlPosition) position = ql_line_replay_to (walk->record, node, NULL);
  g_auto (QlKeptResult) kept = { 0 };

  if (position != NULL && ql_position_get_outcome (position) == QL_OUTCOME_NONE)
    {
      kept = ql_analysis_table_look_up (sql, position, walk->engine, 1);
      if (kept.mate != 0)
        ql_proof_table_back_up (sql, position);
      if (kept.result == NULL ||
          (kept.mate == 0 && kept.budget_ms < ql_limits_get_move_time_ms (walk->limits)))
        {
          /* If the other moves lose as well, the search proves the position lost. */
          walk->refuted = ql_proved_moves_to_filter (kept.proved_moves, position);
          walk->position = g_steal_pointer (&position);
          return;
        }
    }
  walk->n_done++;
}

static void
step (QlSql *sql, gpointer data)
{
  Walk *walk = data;

  if (walk->total == 0)
    for (QlNode node = walk->next; node != QL_NODE_NONE; node = get_successor (walk, node))
      walk->total += has_own_position (walk, node);
  if (walk->result != NULL)
    store_search (sql, walk);
  for (int i = 0; i < MAX_SKIPS_PER_STEP && walk->position == NULL && walk->next != QL_NODE_NONE;
       i++)
    {
      if (has_own_position (walk, walk->next))
        consider (sql, walk, walk->next);
      walk->next = get_successor (walk, walk->next);
    }
}

static void
search (QlAnalyzerJob *job, gpointer data)
{
  Walk *walk = data;
  g_autoptr (QlLimits) limits = ql_limits_copy (walk->limits);

  ql_limits_set_book (limits, FALSE);
  ql_move_filter_apply (&walk->refuted, job->position, limits);
  walk->result = ql_engine_search (job->engine, job->position, limits, NULL, NULL, job->cancellable,
                                   &job->error);
  walk->proves = QL_IS_SOLVER (job->engine);
  if (!walk->proves && walk->result != NULL)
    walk->win = ql_evaluate (job, QL_EVALUATE_WIN, NULL);
}

static void
finish (QlTreeAnalysis *self, const char *message)
{
  ql_tree_analysis_stop (self);
  g_signal_emit (self, finished_signal, 0, message);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  Walk *walk = ql_analyzer_run_finish (QL_ANALYZER (source), result, &error);

  if (walk != NULL)
    start_step (self, g_atomic_rc_box_acquire (walk));
  else if (!ql_error_is_cancelled (error))
    finish (self, error->message);
}

static void
go_on (QlTreeAnalysis *self, Walk *walk)
{
  g_autofree char *message = NULL;

  self->n_done = walk->n_done;
  self->total = walk->total;
  if (walk->position != NULL)
    ql_analyzer_run_async (self->analyzer, walk->position, search, g_atomic_rc_box_acquire (walk),
                           release_walk, self->running, on_searched, self);
  else if (walk->next != QL_NODE_NONE)
    start_step (self, g_atomic_rc_box_acquire (walk));
  else
    {
      message = g_strdup_printf (
          ngettext ("Analysed %u position", "Analysed %u positions", walk->total), walk->total);
      finish (self, walk->n_searched > 0 ? message : _ ("All positions were analysed already"));
      return;
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_stepped (gpointer data, const GError *error)
{
  Walk *walk = data;

  if (error == NULL)
    go_on (walk->owner, walk);
  else if (!ql_error_is_cancelled (error))
    finish (walk->owner, error->message);
  release_walk (walk);
}

/* Takes a reference to @walk. */
static void
start_step (QlTreeAnalysis *self, Walk *walk)
{
  ql_database_queue (self->database, QL_DATABASE_WRITE, step, on_stepped, walk, self->running);
}

static void
ql_tree_analysis_finalize (GObject *object)
{
  QlTreeAnalysis *self = QL_TREE_ANALYSIS (object);

  ql_cancel_and_clear (&self->running);
  g_clear_object (&self->analyzer);
  g_object_unref (self->roster);
  g_object_unref (self->database);

  G_OBJECT_CLASS (ql_tree_analysis_parent_class)->finalize (object);
}

static void
ql_tree_analysis_class_init (QlTreeAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_tree_analysis_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_TREE_ANALYSIS, G_TYPE_NONE);
  finished_signal = ql_signal_new ("finished", QL_TYPE_TREE_ANALYSIS, G_TYPE_STRING);
}

static void
ql_tree_analysis_init (QlTreeAnalysis *self)
{
}

QlTreeAnalysis *
ql_tree_analysis_new (QlDatabase *database, QlRoster *roster)
{
  QlTreeAnalysis *self = g_object_new (QL_TYPE_TREE_ANALYSIS, NULL);

  self->database = g_object_ref (database);
  self->roster = g_object_ref (roster);
  return self;
}

void
ql_tree_analysis_start (QlTreeAnalysis *self,
                        const QlRecord *record,
                        QlNode top,
                        const char *engine,
                        const QlLimits *limits)
{
  const QlRule rule = ql_record_get_rule (record);
  const int size = ql_record_get_size (record);
  g_autoptr (QlPosition) empty = ql_position_new (rule, size, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (QlPlayerSpec) player = ql_analyzer_choose_player (self->roster, engine, empty, &error);
  Walk *walk;

  ql_tree_analysis_stop (self);
  if (player != NULL)
    self->analyzer = ql_analyzer_new_with_solver (self->roster, player, rule, size, &error);
  if (self->analyzer == NULL)
    {
      finish (self, error->message);
      return;
    }

  walk = g_atomic_rc_box_new (Walk);
  *walk = (Walk){
    self,
    ql_record_copy (record),
    top,
    g_strdup (ql_player_spec_get_engine_id (player)),
    ql_limits_copy (limits),
    .next = descend (record, top),
  };
  self->n_done = self->total = 0;
  self->running = g_cancellable_new ();
  start_step (self, walk);
  g_signal_emit (self, changed_signal, 0);
}

void
ql_tree_analysis_stop (QlTreeAnalysis *self)
{
  ql_cancel_and_clear (&self->running);
  g_clear_object (&self->analyzer);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ql_tree_analysis_is_running (QlTreeAnalysis *self)
{
  return self->running != NULL;
}

guint
ql_tree_analysis_get_n_done (QlTreeAnalysis *self)
{
  return self->n_done;
}

guint
ql_tree_analysis_get_total (QlTreeAnalysis *self)
{
  return self->total;
}
