/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-repertoire-actions.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/study/ql-game-file.h"
#include "model/study/ql-merge.h"
#include "ui/games/ql-rename-dialog.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-comments-dialog.h"
#include "ui/study/ql-saved-games-dialog.h"

#define READING "ql-merge-reading"

static QlStudyDocument *
get_document (gpointer page)
{
  return ql_workspace_get_study_document (ql_board_page_get_workspace (page));
}

static QlStudy *
get_study (gpointer page)
{
  return ql_study_document_get_study (get_document (page));
}

static void
on_search (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_dialog_present (ql_comments_dialog_new (get_study (page)), page);
}

static char *
describe_merge (QlMergeReport report, guint n_records)
{
  g_autofree char *skipped = g_strdup_printf (
      ngettext ("%u game was left out: it has another board size or starting position",
                "%u games were left out: they have another board size or starting position",
                report.n_skipped),
      report.n_skipped);
  char *text;

  if (report.n_skipped == n_records)
    return g_steal_pointer (&skipped);
  if (report.n_moves > 0)
    text = g_strdup_printf (ngettext ("%u move was added", "%u moves were added", report.n_moves),
                            report.n_moves);
  else
    text = g_strdup (report.has_changed ? _ ("Comments or marks were added")
                                        : _ ("The study has all of this already"));
  ql_label_add_sentence (&text, report.n_skipped > 0 ? skipped : NULL);
  return text;
}

static void
merge (gpointer page, const GPtrArray *records)
{
  const QlMergeReport report = ql_merge_records (get_study (page), records);
  g_autofree char *message = describe_merge (report, records->len);

  ql_toasts_show (page, message, report.has_changed ? _ ("_Undo") : NULL,
                  report.has_changed ? "win.undo-study-edit" : NULL);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (QlGameFile) file = ql_game_file_finish (result);

  /* After a cancellation, the page may be gone. */
  if (file != NULL && file->problem != NULL)
    gtk_widget_activate_action (page, "win.tell", "s", file->problem);
  if (file != NULL && (file->problem == NULL || file->has_skipped))
    merge (page, file->records);
}

static void
cancel (gpointer reading)
{
  g_cancellable_cancel (reading);
  g_object_unref (reading);
}

/* What is being read is meant for this study only. */
static void
stop_reading (GObject *page)
{
  g_object_set_data (page, READING, NULL);
}

static GCancellable *
start_reading (gpointer page)
{
  GCancellable *reading = g_cancellable_new ();

  g_object_set_data_full (page, READING, reading, cancel);
  return reading;
}

static void
on_file_chosen (GObject *page, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);

  if (files != NULL)
    ql_game_file_load_async (files->pdata[0], start_reading (page), on_read, page);
}

static void
on_merge_file (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GListModel) filters = ql_file_filters_new_for_reading ();

  ql_compat_choose_files_async (
      page, &(QlFileRequest){ QL_CHOOSE_ONE, _ ("Merge a File"), NULL, filters }, on_file_chosen,
      NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (page) != NULL && text != NULL)
    ql_game_file_parse_async (text, start_reading (page), on_read, page);
  else
    ql_toasts_show (page, _ ("The clipboard holds no text"), NULL, NULL);
}

static void
on_merge_clipboard (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_pasted,
                                 g_object_ref (page));
}

static void
merge_game (gpointer page, QlSavedGame *game)
{
  ql_game_file_parse_async (ql_saved_game_get_sgf (game), start_reading (page), on_read, page);
}

static void
open_study (gpointer page, QlSavedGame *study)
{
  gtk_widget_activate_action (page, "win.study-game", "s", ql_saved_game_get_id (study));
}

static void
choose_saved (gpointer page, const char *title, gboolean only_studies, GCallback on_chosen)
{
  GtkWidget *dialog = ql_saved_games_dialog_new (
      ql_workspace_get_library (ql_board_page_get_workspace (page)), title, only_studies);

  g_signal_connect_object (dialog, "chosen", on_chosen, page, G_CONNECT_SWAPPED);
  ql_dialog_present (dialog, page);
}

static void
on_merge_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  choose_saved (page, _ ("Merge a Saved Game"), FALSE, G_CALLBACK (merge_game));
}

static void
on_switch (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  choose_saved (page, _ ("Switch Study"), TRUE, G_CALLBACK (open_study));
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_dialog_present (ql_rename_dialog_new_for_study (get_document (page)), page);
}

void
ql_repertoire_actions_add (GActionMap *actions, QlBoardPage *page)
{
  static const GActionEntry entries[] = {
    { "merge-clipboard", on_merge_clipboard }, { "merge-file", on_merge_file },
    { "merge-game", on_merge_game },           { "rename", on_rename },
    { "search-comments", on_search },          { "switch", on_switch },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  ql_board_page_follow (page, get_study (page), "loaded", G_CALLBACK (stop_reading));
  g_signal_connect (page, "destroy", G_CALLBACK (stop_reading), NULL);
}
