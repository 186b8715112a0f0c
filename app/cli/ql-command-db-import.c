/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/ql-command-db.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/base/ql-labels.h"
#include "model/explorer/ql-references.h"

#define PROGRESS_INTERVAL_MS 500

typedef struct
{
  QlReferenceImport *import;
  GCancellable *cancellable;
  gboolean is_done;
  GError *error;
} Run;

static void
run_import (QlSql *sql, gpointer run)
{
  ql_reference_import_run (sql, ((Run *) run)->import);
}

static void
on_imported (gpointer data, const GError *error)
{
  Run *run = data;

  run->is_done = TRUE;
  run->error = error != NULL ? g_error_copy (error) : NULL;
}

static gboolean
show_progress (gpointer data)
{
  const Run *run = data;

  g_printerr ("%3d%%\r", 100 * g_atomic_int_get (&run->import->progress) / QL_IMPORT_DONE);
  return G_SOURCE_CONTINUE;
}

static gboolean
interrupt (gpointer run)
{
  g_cancellable_cancel (((Run *) run)->cancellable);
  return G_SOURCE_REMOVE;
}

static gboolean
await_import (QlReferenceImport *import, GError **error)
{
  g_autoptr (QlDatabase) database = ql_db_open ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Run run = { import, cancellable };

  g_unix_signal_add (SIGINT, interrupt, &run);
  if (isatty (STDERR_FILENO))
    g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, &run);
  ql_database_queue (database, QL_DATABASE_IMPORT, run_import, on_imported, &run, cancellable);
  while (!run.is_done)
    g_main_context_iteration (NULL, TRUE);
  while (g_source_remove_by_user_data (&run))
    ;
  if (run.error != NULL)
    g_propagate_error (error, run.error);
  return run.error == NULL;
}

static void
print_report (const QlReferenceImport *import, gboolean as_json)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autofree char *report = ql_reference_import_describe (import);

  ql_json_add_int (json, "added", import->n_added + import->n_positions[QL_ENTRY_ADDED]);
  ql_json_add_int (json, "skipped", import->n_skipped + import->n_positions[QL_ENTRY_BAD]);
  ql_json_add_int (json, "duplicates", import->n_duplicates + import->n_positions[QL_ENTRY_KNOWN]);
  ql_json_add_int (json, "unscored", import->n_positions[QL_ENTRY_UNSCORED]);
  if (!as_json)
    ql_print ("%s", report);
  else
    ql_print_json (json_builder_end_object (json));
  if (as_json && import->first_fault != NULL)
    ql_printerr ("%s", import->first_fault);
  if (as_json && import->first_bad_position != NULL)
    ql_printerr ("%s", import->first_bad_position);
}

gboolean
ql_command_db_import (GStrv args, GError **error)
{
  static const QlUsage usage = {
    N_ ("FILE…"),   N_ ("Add reference games, or the analysis of a Rapfi database"), 1, G_MAXUINT,
    QL_FLAGS_BOARD,
  };
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (QlReferenceImport) import = NULL;
  g_auto (QlFlags) flags = { 0 };
  gboolean is_whole;

  if (!ql_flags_parse (&flags, &usage, args, error))
    return FALSE;
  for (guint i = 0; i < flags.n_operands; i++)
    g_ptr_array_add (files,
                     ql_flags_name_file (g_str_equal (flags.operands[i], "-") ? "/dev/stdin"
                                                                              : flags.operands[i]));
  import = ql_reference_import_new (files, &flags.overrides);
  is_whole = await_import (import, error) && import->failures->len == 0;
  if (is_whole || import->n_added + import->n_duplicates + import->n_skipped +
                          ql_reference_import_count_positions (import) >
                      0)
    print_report (import, flags.json);
  for (guint i = 0; i < import->failures->len; i++)
    ql_printerr ("%s", (char *) import->failures->pdata[i]);
  return is_whole;
}

static void
print_references (const QlReference *references, guint n_references, gboolean as_json)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_array (json_builder_new ());

  for (guint i = 0; i < n_references; i++)
    {
      g_autofree char *name = ql_isolate_text (references[i].name);
      g_autofree char *games = ql_label_n_games (references[i].n_games);

      json_builder_begin_object (json);
      ql_json_add_text (json, "name", references[i].name);
      ql_json_add_int (json, "games", references[i].n_games);
      json_builder_end_object (json);
      if (!as_json)
        ql_print ("%s · %s", name, games);
    }
  if (as_json)
    ql_print_json (json_builder_end_array (json));
}

gboolean
ql_command_db_list (GStrv args, GError **error)
{
  static const QlUsage usage = { .summary = N_ ("List the reference collections") };
  g_autoptr (QlDatabase) database = ql_db_open ();
  g_autoptr (GArray) references = ql_references_new ();
  g_auto (QlFlags) flags = { 0 };

  if (!ql_flags_parse (&flags, &usage, args, error) ||
      !ql_database_run (database, QL_DATABASE_READ, ql_references_list, references, NULL, error))
    return FALSE;
  print_references ((QlReference *) references->data, references->len, flags.json);
  if (!flags.json && references->len == 0)
    ql_printerr ("%s", _ ("No collection has been imported"));
  return TRUE;
}

gboolean
ql_command_db_remove (GStrv args, GError **error)
{
  static const QlUsage usage = { N_ ("NAME"), N_ ("Remove a reference collection"), 1, 1 };
  g_autoptr (QlDatabase) database = ql_db_open ();
  g_autoptr (GArray) references = ql_references_new ();
  g_auto (QlFlags) flags = { 0 };
  g_autofree char *shown = NULL;

  if (!ql_flags_parse (&flags, &usage, args, error) ||
      !ql_database_run (database, QL_DATABASE_READ, ql_references_list, references, NULL, error))
    return FALSE;
  for (guint i = 0; i < references->len; i++)
    {
      const QlReference *reference = &g_array_index (references, QlReference, i);

      if (!g_str_equal (reference->name, flags.operands[0]))
        continue;
      if (!ql_database_run (database, QL_DATABASE_IMPORT, ql_references_remove, reference->name,
                            NULL, error))
        return FALSE;
      if (flags.json)
        print_references (reference, 1, TRUE);
      return TRUE;
    }
  shown = ql_isolate_text (flags.operands[0]);
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("There is no collection “%s”"), shown);
  return FALSE;
}
