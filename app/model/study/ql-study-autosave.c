/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-autosave.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-unfiled.h"

#define SHARED_NAME "study.sgf"
#define OWN_NAME "study-%08x.sgf"
#define OWN_NAME_PATTERN "^study-[0-9a-f]{8}\\.sgf$"

/* A larger tree takes long enough to write that its edits go in batches, with a pause that is some
 * ten times as long as a write. */
#define MAX_SMALL_NODES 20000
#define MIN_BATCH_MS 1000
#define NODES_PER_BATCH_MS 500

/* Each write puts a new file in place of the old, so its inode and time tell whether there has been
 * one. Both are 0 if there is no file. */
typedef struct
{
  guint64 inode;
  gint64 modified_ns;
} FileStamp;

struct _QlStudyAutosave
{
  QlStore *store;
  QlLibrary *library;
  QlStudy *study;
  const QlStudyInfo *info;
  QlStudyRestoreFunc restore;
  gpointer restore_data;

  gboolean is_busy;      /* with a job on the store's thread */
  gboolean is_scheduled; /* whether the file lags behind the study */
  QlNode written_node;
  guint timer;

  /* These belong to the store's thread while it has a job. */
  QlStudySnapshot *snapshot;
  FileStamp stamp; /* of "study.sgf", as this window last read or wrote it */
  guint32 number;  /* in the name of this window's own file; 0 while it has none */
  gboolean has_collected;
};

typedef struct
{
  QlStudyAutosave *autosave;
  QlRecord *record;
  gboolean is_replaced;
  QlSavedGame *game;
} LibraryJob;

static FileStamp
look_at_shared_file (QlTransaction *transaction)
{
  g_autofree char *path = ql_transaction_build_path (transaction, SHARED_NAME);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (FileStamp){ 0 };
  return (FileStamp){
    .inode = status.st_ino,
    .modified_ns = status.st_mtim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_mtim.tv_nsec,
  };
}

/* Moves the file at @path to where the library looks for studies, which works even on a full disk.
 * Gives where the file is now. */
static char *
set_aside (QlTransaction *transaction, const char *path)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *name = g_strdup_printf ("studies/%s-%08x.sgf", day, g_random_int ());
  g_autofree char *to = ql_transaction_build_path (transaction, name);
  g_autofree char *folder = g_path_get_dirname (to);
  g_autofree char *base = g_path_get_basename (to);
  g_autofree char *beside = ql_transaction_build_path (transaction, base);
  const char *place = g_mkdir_with_parents (folder, 0700) == 0 ? to : beside;

  return g_strdup (g_rename (path, place) == 0 ? place : path);
}

static QlStudySnapshot *
read_file (QlTransaction *transaction, const char *name)
{
  g_autofree char *path = ql_transaction_build_path (transaction, name);
  g_autoptr (GError) error = NULL;
  g_autofree char *sgf = NULL;
  g_autofree char *place = NULL;
  QlStudySnapshot *snapshot = g_file_get_contents (path, &sgf, NULL, &error)
                                  ? ql_study_snapshot_decode (sgf, &error)
                                  : NULL;

  if (snapshot != NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
    return snapshot;
  place = set_aside (transaction, path);
  /* Translators: a file's path, and the cause. */
  ql_transaction_fail (transaction, _ ("The last study cannot be read, and is kept as %1$s. %2$s"),
                       place, error->message);
  return NULL;
}

/* Takes @record. Says whether it is on disk. */
static gboolean
leave_for_library (QlTransaction *transaction, QlRecord *record)
{
  g_autoptr (QlSavedGame) game = ql_saved_game_new (record, NULL);
  g_autofree char *title = ql_isolate_text (ql_record_get_property (record, QL_NODE_ROOT, "GN"));

  ql_record_free (record);
  if (!ql_unfiled_write (transaction, game))
    return FALSE;
  /* Translators: %s is the name of a study. */
  ql_transaction_notify (transaction, _ ("“%s” was open in another window, and is saved in Games"),
                         title);
  return TRUE;
}

/* Moves the unsaved work in another window's file to the library. */
static void
collect_file (QlTransaction *transaction, const char *name)
{
  g_autoptr (QlStudySnapshot) snapshot = read_file (transaction, name);
  QlRecord *set_up = snapshot != NULL ? ql_study_snapshot_dup_set_up (snapshot) : NULL;

  if (snapshot == NULL || (set_up != NULL && !leave_for_library (transaction, set_up)))
    return;
  /* Both windows may have edited the same saved study, so this one must not replace that. */
  g_clear_pointer (&snapshot->info.id, g_free);
  if (!snapshot->info.unsaved ||
      leave_for_library (transaction, ql_study_snapshot_steal_for_library (snapshot)))
    ql_transaction_remove_file (transaction, name);
}

static void
read_job (QlTransaction *transaction, gpointer data)
{
  QlStudyAutosave *self = data;
  g_auto (GStrv) others = ql_transaction_list_files (transaction, ".", OWN_NAME_PATTERN);

  self->snapshot = read_file (transaction, SHARED_NAME);
  /* A file that could be neither read nor moved is left alone, as if it were another window's. */
  if (self->snapshot != NULL)
    self->stamp = look_at_shared_file (transaction);
  for (int i = 0; others[i] != NULL; i++)
    collect_file (transaction, others[i]);
  self->has_collected = others[0] != NULL;
}

static char *
dup_file_name (const QlStudyAutosave *self)
{
  return self->number != 0 ? g_strdup_printf (OWN_NAME, self->number) : g_strdup (SHARED_NAME);
}

static void
write_job (QlTransaction *transaction, gpointer data)
{
  QlStudyAutosave *self = data;
  const FileStamp found = look_at_shared_file (transaction);
  g_autoptr (QlStudySnapshot) snapshot = g_steal_pointer (&self->snapshot);
  g_autofree char *sgf = ql_study_snapshot_encode (snapshot);
  g_autofree char *name = NULL;

  if (self->number == 0 && found.inode != 0 &&
      (found.inode != self->stamp.inode || found.modified_ns != self->stamp.modified_ns))
    self->number = g_random_int_range (1, G_MAXINT32);
  name = dup_file_name (self);
  if (ql_transaction_write_file (transaction, name, sgf))
    self->stamp = look_at_shared_file (transaction);
}

static void
end_job (gpointer data)
{
  QlStudyAutosave *self = data;

  self->is_busy = FALSE;
  if (self->is_scheduled)
    ql_study_autosave_schedule (self);
}

static void
end_read_job (gpointer data)
{
  QlStudyAutosave *self = data;
  g_autoptr (QlStudySnapshot) snapshot = g_steal_pointer (&self->snapshot);

  if (snapshot != NULL)
    {
      self->written_node = snapshot->node;
      self->restore (snapshot, self->restore_data);
    }
  if (self->has_collected)
    ql_library_reload (self->library);
  end_job (self);
}

static void
write_now (gpointer data)
{
  QlStudyAutosave *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_scheduled = FALSE;
  self->is_busy = TRUE;
  self->written_node = ql_study_get_node (self->study);
  self->snapshot =
      ql_study_snapshot_copy (ql_study_get_record (self->study), self->written_node, self->info);
  ql_store_queue (self->store, write_job, end_job, self);
}

QlStudyAutosave *
ql_study_autosave_new (QlStore *store,
                       QlLibrary *library,
                       QlStudy *study,
                       const QlStudyInfo *info,
                       QlStudyRestoreFunc restore,
                       gpointer data)
{
  QlStudyAutosave *self = g_new (QlStudyAutosave, 1);

  *self = (QlStudyAutosave){ g_object_ref (store), library, study, info, restore, data,
                             .is_busy = TRUE };
  ql_store_queue (store, read_job, end_read_job, self);
  return self;
}

void
ql_study_autosave_free (QlStudyAutosave *self)
{
  ql_study_autosave_flush (self);
  g_object_unref (self->store);
  g_free (self);
}

void
ql_study_autosave_schedule (QlStudyAutosave *self)
{
  const QlRecord *record = ql_study_get_record (self->study);
  const guint n_nodes = ql_record_get_n_nodes (record);

  self->is_scheduled = TRUE;
  if (self->is_busy)
    return;
  if (n_nodes <= MAX_SMALL_NODES || ql_study_info_relies_on_file (self->info, record))
    write_now (self);
  else if (self->timer == 0)
    self->timer =
        g_timeout_add_once (MAX (MIN_BATCH_MS, n_nodes / NODES_PER_BATCH_MS), write_now, self);
}

gboolean
ql_study_autosave_is_scheduled (const QlStudyAutosave *self)
{
  return self->is_scheduled;
}

static void
library_job (QlTransaction *transaction, gpointer data)
{
  LibraryJob *job = data;
  g_autofree char *name = dup_file_name (job->autosave);
  g_autofree char *path = ql_transaction_build_path (transaction, name);

  job->game = ql_saved_game_new (job->record, NULL);
  ql_record_free (job->record);
  if (!ql_unfiled_write (transaction, job->game) && job->is_replaced)
    g_free (set_aside (transaction, path));
}

static void
end_library_job (gpointer data)
{
  g_autofree LibraryJob *job = data;

  ql_library_save (job->autosave->library, job->game);
  g_object_unref (job->game);
}

void
ql_study_autosave_send_to_library (QlStudyAutosave *self, QlRecord *record, gboolean is_replaced)
{
  LibraryJob *job = g_new (LibraryJob, 1);

  *job = (LibraryJob){ self, record, is_replaced };
  ql_store_queue (self->store, library_job, end_library_job, job);
}

void
ql_study_autosave_flush (QlStudyAutosave *self)
{
  ql_store_flush (self->store);
  if (self->is_scheduled || self->written_node != ql_study_get_node (self->study))
    {
      write_now (self);
      ql_store_flush (self->store);
    }
}
