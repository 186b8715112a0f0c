/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-saver.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-game-file.h"
#include "model/storage/ql-saved-game-labels.h"
#include "records/files/ql-losses.h"
#include "records/tree/ql-tree.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"
#include "ui/ql-toasts.h"

/* What was on show when the user asked. */
typedef struct
{
  QlRecord *record;
  QlNode node;
  char *title;
  QlExport how;
  QlStudyKeeper *keeper; /* NULL unless it is the study */
  guint revision;
} Subject;

static void
subject_free (Subject *self)
{
  g_clear_pointer (&self->record, ql_record_free);
  g_free (self->title);
  g_clear_object (&self->keeper);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Subject, subject_free)

static Subject *
subject_new (QlWorkspace *workspace, gboolean of_session)
{
  QlSession *session = ql_workspace_get_session (workspace);
  QlStudyKeeper *keeper = ql_workspace_get_study_keeper (workspace);
  QlStudy *study = ql_study_keeper_get_study (keeper);
  g_autoptr (QlSavedGame) game = of_session ? ql_session_dup_game (session) : NULL;
  Subject *self = g_new0 (Subject, 1);

  self->how.hides_numbers =
      !g_settings_get_boolean (ql_workspace_get_settings (workspace), "show-move-numbers");
  if (of_session)
    {
      self->record = ql_saved_game_dup_record (game);
      self->node = ql_tree_find_ply (self->record, ql_session_get_ply (session));
      self->title = ql_label_game (game);
      return self;
    }
  self->record = ql_record_copy (ql_study_get_record (study));
  self->node = ql_study_get_node (study);
  self->title = ql_study_keeper_dup_title (keeper);
  self->keeper = g_object_ref (keeper);
  self->revision = ql_study_keeper_get_revision (keeper);
  return self;
}

static gboolean
is_picture (QlExportFormat format)
{
  return format == QL_EXPORT_PNG || format == QL_EXPORT_SVG;
}

static void
on_saved (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (Subject) subject = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = ql_game_file_save_finish (result, &error);

  if (message != NULL && subject->keeper != NULL && subject->how.format == QL_EXPORT_SGF)
    ql_study_keeper_note_saved (subject->keeper, subject->revision);
  if (message != NULL)
    ql_toasts_show (GTK_WIDGET (widget), message, NULL, NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (widget), "win.tell", "s", error->message);
  g_application_release (g_application_get_default ());
}

static void
on_file_chosen (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (Subject) subject = data;
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  g_autofree char *name = files != NULL ? g_file_get_basename (files->pdata[0]) : NULL;
  QlExportFormat format;
  QlRecord *record;
  QlExport how;

  if (files == NULL)
    return;
  if (ql_export_find_format (name, &format, NULL))
    subject->how.format = format;
  record = g_steal_pointer (&subject->record);
  how = subject->how;
  how.end = is_picture (how.format) ? subject->node : ql_tree_get_end (record, subject->node);
  /* Closing the window does not cut the writing short. */
  g_application_hold (g_application_get_default ());
  ql_game_file_save_async (widget, files->pdata[0], record, &how, on_saved,
                           g_steal_pointer (&subject));
}

void
ql_saver_save_as (GtkWidget *widget,
                  QlWorkspace *workspace,
                  gboolean of_session,
                  const char *suffix)
{
  Subject *subject = subject_new (workspace, of_session);
  g_autofree char *name = NULL;
  g_autoptr (GListModel) filters = NULL;

  ql_export_find_format (suffix, &subject->how.format, NULL);
  name = ql_export_suggest_name (subject->title != NULL ? subject->title : C_ ("noun", "Study"),
                                 subject->how.format);
  filters = ql_file_filters_new_for_writing (subject->how.format);
  ql_compat_choose_files_async (widget,
                                &(QlFileRequest){ QL_CHOOSE_TO_SAVE, _ ("Save As"), name, filters },
                                on_file_chosen, subject);
}

static gboolean
is_told_by_moves (QlRecord *record)
{
  return (ql_losses_find (QL_EXPORT_MOVES, &record, 1) & (QL_LOSS_SET_UP | QL_LOSS_SIZE)) == 0;
}

void
ql_saver_copy (GtkWidget *widget, QlWorkspace *workspace, gboolean of_session, gboolean as_sgf)
{
  g_autoptr (Subject) subject = subject_new (workspace, of_session);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GError) error = NULL;

  if (!as_sgf && subject->node != QL_NODE_ROOT && is_told_by_moves (subject->record))
    text =
        ql_export_write (&(QlExport){ QL_EXPORT_MOVES, subject->node }, &subject->record, 1, NULL);
  as_sgf = text == NULL;
  if (as_sgf)
    text = ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_SGF), &subject->record, 1, &error);
  if (text == NULL)
    {
      ql_toasts_show (widget, error->message, NULL, NULL);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_bytes_get_data (text, NULL));
  ql_toasts_show (widget, as_sgf ? _ ("Copied the game as SGF") : _ ("Copied the moves"), NULL,
                  NULL);
}
