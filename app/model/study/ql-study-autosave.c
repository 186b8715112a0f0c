/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-autosave.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/base/ql-labels.h"
#include "records/formats/ql-sgf.h"

#define SHARED_NAME "study.sgf"
#define OWN_NAME "study-%08x.sgf"
#define OWN_NAME_PATTERN "study-????????.sgf"

/* Each write puts a new file in place of the old, so its inode and time tell whether there has been
 * one. Both are 0 if there is no file. */
static QlStudyAutosave
look_at_shared_file (QlTransaction *transaction)
{
  g_autofree char *path = ql_transaction_build_path (transaction, SHARED_NAME);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (QlStudyAutosave){ 0 };
  return (QlStudyAutosave){
    .inode = status.st_ino,
    .modified_ns = status.st_mtim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_mtim.tv_nsec,
  };
}

/* A new name in the folder "studies", of the form that the library looks for. */
static char *
make_studies_name (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  return g_strdup_printf ("studies/%s-%08x.sgf", day, g_random_int ());
}

/* Renames the file at @path, which works even on a full disk. Gives where the file is now. */
static char *
set_aside (QlTransaction *transaction, const char *path)
{
  g_autofree char *name = make_studies_name ();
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

QlStudySnapshot *
ql_study_autosave_read (QlStudyAutosave *self, QlTransaction *transaction)
{
  QlStudySnapshot *snapshot = read_file (transaction, SHARED_NAME);

  /* A file that could be neither read nor moved is left alone, as if it were another window's. */
  if (snapshot != NULL)
    *self = look_at_shared_file (transaction);
  return snapshot;
}

void
ql_study_autosave_write (QlStudyAutosave *self,
                         QlTransaction *transaction,
                         QlStudySnapshot *snapshot)
{
  const QlStudyAutosave found = look_at_shared_file (transaction);
  g_autofree char *sgf = ql_study_snapshot_encode (snapshot);
  g_autofree char *name = NULL;

  if (self->number == 0 && found.inode != 0 &&
      (found.inode != self->inode || found.modified_ns != self->modified_ns))
    self->number = g_random_int_range (1, G_MAXINT32);
  name = self->number != 0 ? g_strdup_printf (OWN_NAME, self->number) : g_strdup (SHARED_NAME);
  if (ql_transaction_write_file (transaction, name, sgf) && self->number == 0)
    *self = look_at_shared_file (transaction);
}

/* Takes @record. Says whether it is on disk. */
static gboolean
leave_for_library (QlTransaction *transaction, QlRecord *record)
{
  g_autofree char *sgf = ql_sgf_write (record);
  g_autofree char *name = make_studies_name ();
  g_autofree char *title = ql_isolate_text (ql_record_get_property (record, QL_NODE_ROOT, "GN"));

  ql_record_free (record);
  if (!ql_transaction_write_file (transaction, name, sgf))
    return FALSE;
  /* Translators: %s is the name of a study. */
  ql_transaction_notify (transaction, _ ("“%s” was open in another window, and is saved in Games"),
                         title);
  return TRUE;
}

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

gboolean
ql_study_autosave_collect (QlTransaction *transaction)
{
  g_autofree char *folder = ql_transaction_build_path (transaction, ".");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  gboolean has_found = FALSE;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_pattern_match_simple (OWN_NAME_PATTERN, name))
      {
        collect_file (transaction, name);
        has_found = TRUE;
      }
  return has_found;
}
