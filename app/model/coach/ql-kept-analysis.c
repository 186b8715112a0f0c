/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-kept-analysis.h"

#include <glib/gi18n.h>

#include "model/base/ql-signals.h"
#include "model/coach/ql-analysis-text.h"
#include "model/explorer/ql-analysis-table.h"
#include "model/explorer/ql-score-table.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-position-key.h"
#include "records/tree/ql-tree.h"

/* Many times what a list of moves shows at once. */
#define MAX_WATCHED 4096

/* More labels would hide the board. */
#define MAX_LABELLED_LOSSES 12

/* What is to be stored of one position. */
typedef struct
{
  QlKeptAnalysis *owner;
  GCancellable *alive; /* cancelled once the owner is gone; the write still happens */
  QlPosition *position;
  char *engine;
  QlResult *result; /* nullable */
  gboolean proves;  /* the result's wins and losses count as proofs */
  GArray *proofs;   /* QlScoredLine */
} Write;

/* A position whose proof has been asked for. */
typedef struct
{
  gint64 hash;
  int mate;
} Watched;

typedef struct
{
  QlKeptAnalysis *owner;
  QlPosition *position;
  char *engine;
  int n_lines;
  QlKeptResult kept;
  GArray *imported; /* QlImportedMove */
  GArray *watched;  /* Watched */
} Read;

struct _QlKeptAnalysis
{
  GObject parent_instance;

  QlDatabase *database;
  QlAnalysis *analysis;
  GCancellable *alive;

  QlPosition *position; /* the analysis's, as last seen */
  QlEngineInfo *info;
  Read *known;         /* the last answer for that position, or NULL */
  GHashTable *watched; /* a set of Watched */
  GCancellable *reading;
  gboolean is_stale; /* another read has to follow the one under way */

  Write *pending; /* gathers what is found while an earlier write is under way */
  int n_writing;
};

static guint changed_signal;
static guint proofs_changed_signal;

G_DEFINE_FINAL_TYPE (QlKeptAnalysis, ql_kept_analysis, G_TYPE_OBJECT)

static void start_write (QlKeptAnalysis *self);

static void
store_findings (QlSql *sql, gpointer data)
{
  const Write *write = data;

  for (guint i = 0; i < write->proofs->len; i++)
    ql_proof_table_add_move (sql, write->position, &g_array_index (write->proofs, QlScoredLine, i));
  if (write->proves)
    ql_proof_table_add_result (sql, write->position, write->result);
  ql_proof_table_back_up (sql, write->position);
  if (write->result != NULL)
    ql_analysis_table_add (sql, write->position, write->engine, write->result, 0);
}

static void
on_written (gpointer data, const GError *error)
{
  Write *write = data;
  QlKeptAnalysis *self = write->owner;

  if (!g_cancellable_is_cancelled (write->alive))
    {
      ql_database_report (self->database, error);
      if (--self->n_writing == 0)
        start_write (self);
      ql_kept_analysis_refresh (self);
    }
  g_object_unref (write->alive);
  ql_position_unref (write->position);
  g_free (write->engine);
  g_clear_pointer (&write->result, ql_result_unref);
  g_array_unref (write->proofs);
  g_free (write);
}

static void
start_write (QlKeptAnalysis *self)
{
  if (self->pending == NULL)
    return;
  self->n_writing++;
  ql_database_queue (self->database, QL_DATABASE_WRITE, store_findings, on_written,
                     g_steal_pointer (&self->pending), NULL);
}

/* Takes @result. Either may be NULL. */
static void
keep (QlKeptAnalysis *self, QlResult *result, const QlScoredLine *proof)
{
  if (self->pending == NULL)
    {
      self->pending = g_new (Write, 1);
      *self->pending = (Write){
        self,
        g_object_ref (self->alive),
        ql_position_ref (self->position),
        g_strdup (ql_engine_info_get_id (self->info)),
        .proofs = g_array_new (FALSE, FALSE, sizeof (QlScoredLine)),
      };
    }
  if (result != NULL)
    {
      g_clear_pointer (&self->pending->result, ql_result_unref);
      self->pending->result = result;
      self->pending->proves = ql_analysis_engine_is_solver (self->analysis);
    }
  if (proof != NULL)
    g_array_append_vals (self->pending->proofs, proof, 1);
  if (self->n_writing == 0)
    start_write (self);
}

static void
on_searched (QlKeptAnalysis *self, QlResult *result)
{
  if (self->position != NULL)
    keep (self, ql_result_ref (result), NULL);
}

static void
on_proved (QlKeptAnalysis *self, const QlScoredLine *line)
{
  if (self->position != NULL)
    keep (self, NULL, line);
}

static void
free_read (Read *read)
{
  ql_position_unref (read->position);
  g_free (read->engine);
  ql_kept_result_clear (&read->kept);
  g_clear_pointer (&read->imported, g_array_unref);
  g_array_unref (read->watched);
  g_free (read);
}

static void
look_up (QlSql *sql, gpointer data)
{
  Read *read = data;

  read->kept = ql_analysis_table_look_up (sql, read->position, read->engine, read->n_lines);
  read->imported = ql_score_table_list_moves (sql, read->position);
  for (guint i = 0; i < read->watched->len; i++)
    {
      Watched *watched = &g_array_index (read->watched, Watched, i);

      watched->mate = ql_proof_table_get_mate (sql, watched->hash);
    }
}

static void
update_watched (QlKeptAnalysis *self, const GArray *answers)
{
  gboolean differs = FALSE;

  for (guint i = 0; i < answers->len; i++)
    {
      const Watched *answer = &g_array_index (answers, Watched, i);
      Watched *watched = g_hash_table_lookup (self->watched, answer);

      if (watched != NULL && watched->mate != answer->mate)
        {
          watched->mate = answer->mate;
          differs = TRUE;
        }
    }
  if (differs)
    g_signal_emit (self, proofs_changed_signal, 0);
}

static void
show (QlKeptAnalysis *self, Read *read)
{
  const QlMoveFilter refuted =
      read->kept.mate < 0 ? (QlMoveFilter){ 0 }
                          : ql_proved_moves_to_filter (read->kept.proved_moves, read->position);

  /* A proof that was found by another order of moves has not been backed up along this one. */
  if (self->known == NULL && read->kept.mate != 0)
    keep (self, NULL, NULL);
  g_clear_pointer (&self->known, free_read);
  self->known = read;
  update_watched (self, read->watched);
  ql_analysis_show_kept (self->analysis, read->position, read->kept.result, read->kept.mate,
                         &refuted);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_read (gpointer data, const GError *error)
{
  Read *read = data;
  QlKeptAnalysis *self = read->owner;

  if (error != NULL)
    free_read (read);
  if (ql_error_is_cancelled (error))
    return;
  g_clear_object (&self->reading);
  if (error != NULL)
    ql_database_report (self->database, error);
  else
    show (self, read);
  if (self->is_stale)
    ql_kept_analysis_refresh (self);
}

void
ql_kept_analysis_refresh (QlKeptAnalysis *self)
{
  GHashTableIter iter;
  gpointer watched;
  Read *read;

  self->is_stale = self->reading != NULL;
  if (self->is_stale || self->position == NULL)
    return;

  read = g_new (Read, 1);
  *read = (Read){
    self,
    ql_position_ref (self->position),
    g_strdup (ql_engine_info_get_id (self->info)),
    ql_analysis_get_max_lines (self->analysis),
    .watched = g_array_new (FALSE, FALSE, sizeof (Watched)),
  };
  g_hash_table_iter_init (&iter, self->watched);
  while (g_hash_table_iter_next (&iter, &watched, NULL))
    g_array_append_vals (read->watched, watched, 1);
  self->reading = g_cancellable_new ();
  ql_database_queue (self->database, QL_DATABASE_READ, look_up, on_read, read, self->reading);
}

static void
leave_position (QlKeptAnalysis *self)
{
  start_write (self);
  ql_cancel_and_clear (&self->reading);
  g_clear_pointer (&self->known, free_read);
  g_clear_pointer (&self->position, ql_position_unref);
}

static void
on_analysis_changed (QlKeptAnalysis *self)
{
  QlEngineInfo *info = ql_analysis_get_engine_info (self->analysis);
  QlPosition *position = info != NULL ? ql_analysis_get_position (self->analysis) : NULL;
  const gboolean was_on = self->position != NULL;

  if (position == self->position && info == self->info)
    return;
  leave_position (self);
  self->position = position != NULL ? ql_position_ref (position) : NULL;
  self->info = info;
  ql_kept_analysis_refresh (self);
  if (was_on != (position != NULL))
    g_signal_emit (self, proofs_changed_signal, 0);
}

static void
ql_kept_analysis_finalize (GObject *object)
{
  QlKeptAnalysis *self = QL_KEPT_ANALYSIS (object);

  leave_position (self);
  ql_cancel_and_clear (&self->alive);
  g_hash_table_unref (self->watched);
  g_object_unref (self->analysis);
  g_object_unref (self->database);

  G_OBJECT_CLASS (ql_kept_analysis_parent_class)->finalize (object);
}

static void
ql_kept_analysis_class_init (QlKeptAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_kept_analysis_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_KEPT_ANALYSIS, G_TYPE_NONE);
  proofs_changed_signal = ql_signal_new ("proofs-changed", QL_TYPE_KEPT_ANALYSIS, G_TYPE_NONE);
}

static void
ql_kept_analysis_init (QlKeptAnalysis *self)
{
  self->alive = g_cancellable_new ();
  self->watched = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

QlKeptAnalysis *
ql_kept_analysis_new (QlDatabase *database, QlAnalysis *analysis)
{
  QlKeptAnalysis *self = g_object_new (QL_TYPE_KEPT_ANALYSIS, NULL);

  self->database = g_object_ref (database);
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "searched", G_CALLBACK (on_searched), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "proved", G_CALLBACK (on_proved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "replaced", G_CALLBACK (ql_kept_analysis_refresh), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
on_forgotten (gpointer data, const GError *error)
{
  QlKeptAnalysis *self = data;

  if (ql_error_is_cancelled (error))
    return;
  ql_database_report (self->database, error);
  ql_kept_analysis_refresh (self);
}

void
ql_kept_analysis_forget_all (QlKeptAnalysis *self)
{
  start_write (self);
  ql_database_queue (self->database, QL_DATABASE_WRITE, ql_analysis_table_forget_all, on_forgotten,
                     self, self->alive);
}

void
ql_kept_analysis_mark (QlKeptAnalysis *self, QlMarks *marks)
{
  int n_losses = 0;

  if (self->known == NULL)
    return;
  for (guint i = 0; i < self->known->kept.proved_moves->len; i++)
    n_losses += g_array_index (self->known->kept.proved_moves, QlProvedMove, i).mate < 0;
  for (guint i = 0; i < self->known->kept.proved_moves->len; i++)
    {
      const QlProvedMove *proved = &g_array_index (self->known->kept.proved_moves, QlProvedMove, i);
      const QlScoredLine line = { proved->mate > 0, proved->mate, 1, { proved->move } };

      ql_analysis_text_mark_kept (marks, &line, ql_position_get_turn (self->position),
                                  line.mate < 0 && n_losses > MAX_LABELLED_LOSSES);
    }
  for (guint i = 0; i < self->known->imported->len; i++)
    {
      const QlImportedMove *move = &g_array_index (self->known->imported, QlImportedMove, i);
      const QlScoredLine line = { move->chance, 0, 1, { move->move } };

      ql_analysis_text_mark_kept (marks, &line, ql_position_get_turn (self->position), FALSE);
    }
}

/* Far quicker than replaying the whole line, which only its set-up stones need. */
static gint64
hash_node (const QlRecord *record, QlNode node)
{
  g_autoptr (QlPosition) start = NULL;
  QlNode top = node;
  QlPositionKey key;

  while (top != QL_NODE_ROOT && !ql_tree_has_set_up (record, top))
    top = ql_record_get_parent (record, top);
  if ((start = ql_line_replay_to (record, top, NULL)) == NULL)
    return 0;

  key = ql_position_key_from_position (start);
  for (QlNode step = node; step != top; step = ql_record_get_parent (record, step))
    ql_position_key_add (&key, ql_record_get_move (record, step).point,
                         ql_record_get_move (record, step).color);
  return ql_position_key_get_hash (&key,
                                   ql_color_opponent (ql_record_get_move (record, node).color));
}

int
ql_kept_analysis_get_mate (QlKeptAnalysis *self, const QlRecord *record, QlNode node)
{
  const Watched *watched;
  Watched wanted = { 0 };

  if (self->position == NULL || ql_record_get_move (record, node).point == QL_POINT_NONE)
    return 0;
  wanted.hash = hash_node (record, node);
  if ((watched = g_hash_table_lookup (self->watched, &wanted)) != NULL)
    return ql_mate_before_move (watched->mate);

  if (g_hash_table_size (self->watched) == MAX_WATCHED)
    g_hash_table_remove_all (self->watched);
  g_hash_table_add (self->watched, g_memdup2 (&wanted, sizeof wanted));
  ql_kept_analysis_refresh (self);
  return 0;
}
