/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-save-actions.h"

#include <glib/gi18n.h>

#include "model/storage/ql-saved-game-labels.h"
#include "model/study/ql-annotations.h"
#include "model/study/ql-game-file.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-clipboard.h"
#include "ui/study/ql-diagram-dialog.h"
#include "ui/study/ql-recent-files.h"

#define KEY "ql-save-actions"

/* It lives as long as the stack of pages, which a write holds on to after the window has closed. */
typedef struct
{
  GtkWidget *pages;
  QlBanner *banner;
  QlWorkspace *workspace;
  QlStudyDocument *document;
  gboolean has_warned; /* whether the banner may be showing a message from here */
  int n_writing;
  gboolean saves_again; /* when those writes have ended */
} SaveActions;

/* The game that was on show when the user asked. */
typedef struct
{
  SaveActions *actions;
  QlRecord *record;
  QlNode node;
  char *stem; /* of a file's name */
  QlExport how;
  char *caption; /* of a diagram */
  gboolean is_study;
  guint revision;
} Subject;

static void
subject_free (Subject *self)
{
  g_clear_pointer (&self->record, ql_record_free);
  g_free (self->stem);
  g_free (self->caption);
  g_clear_pointer (&self->how.picture.twins, g_array_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Subject, subject_free)

static SaveActions *
get_actions (gpointer pages)
{
  return g_object_get_data (pages, KEY);
}

static gboolean
shows_page (const SaveActions *self, const char *name)
{
  return g_strcmp0 (adw_view_stack_get_visible_child_name (ADW_VIEW_STACK (self->pages)), name) ==
         0;
}

static Subject *
subject_new (SaveActions *self, gboolean is_study)
{
  QlSession *session = ql_workspace_get_session (self->workspace);
  QlStudy *study = ql_study_document_get_study (self->document);
  g_autoptr (QlSavedGame) game = is_study ? NULL : ql_session_dup_game (session);
  Subject *subject = g_new0 (Subject, 1);

  subject->actions = self;
  subject->is_study = is_study;
  subject->how.picture.hides_numbers =
      !g_settings_get_boolean (ql_workspace_get_settings (self->workspace), "show-move-numbers");
  if (is_study)
    {
      subject->record = ql_record_copy (ql_study_get_record (study));
      subject->node = ql_study_get_node (study);
      subject->how.picture.twins = ql_annotations_list_twins (study);
      subject->stem = ql_study_document_suggest_stem (self->document);
      subject->revision = ql_study_document_get_revision (self->document);
    }
  else
    {
      subject->record = ql_saved_game_dup_record (game);
      subject->node = ql_tree_find_ply (subject->record, ql_session_get_ply (session));
      subject->stem = ql_saved_game_dup_title (game);
    }
  return subject;
}

static Subject *
subject_new_in_view (SaveActions *self)
{
  return subject_new (self, !shows_page (self, "play"));
}

static void
withdraw_warning (GtkWidget *pages)
{
  SaveActions *self = get_actions (pages);

  if (self->has_warned && gtk_widget_get_root (pages) != NULL)
    ql_banner_hide (self->banner);
  self->has_warned = FALSE;
}

static void
warn (SaveActions *self, const GError *error)
{
  if (g_error_matches (error, QL_FILE_ORIGIN_ERROR, QL_FILE_ORIGIN_ERROR_REFORMATS))
    ql_banner_show (self->banner, error->message, _ ("_Save Anyway"), "win.save-anyway");
  else
    ql_banner_show (self->banner, error->message, _ ("Sa_ve As…"), "win.save-as");
  ql_compat_announce (self->pages, error->message);
  self->has_warned = TRUE;
}

static void save_study (SaveActions *self, QlSaveMode mode);

static void
on_written (GObject *pages, GAsyncResult *result, gpointer data)
{
  SaveActions *self = get_actions (pages);
  g_autoptr (Subject) subject = data;
  g_autoptr (GError) error = NULL;
  g_auto (QlFileOrigin) saved = { 0 };
  g_autofree char *message = ql_game_file_save_finish (result, &saved, &error);
  const gboolean has_window = gtk_widget_get_root (self->pages) != NULL;

  self->n_writing--;
  if (saved.uri != NULL)
    ql_recent_files_add (saved.uri);
  if (saved.uri != NULL && subject->is_study)
    ql_study_document_note_saved (self->document, subject->revision, &saved);
  if (has_window && message != NULL)
    ql_toasts_show (self->pages, message, NULL, NULL);
  else if (has_window)
    warn (self, error);
  if (self->saves_again && message != NULL && has_window)
    save_study (self, QL_SAVE_UPDATE);
  else
    self->saves_again = FALSE;
  g_application_release (g_application_get_default ());
}

/* Takes @subject. */
static void
write_file (SaveActions *self, Subject *subject, const QlFileOrigin *target, QlSaveMode mode)
{
  const gboolean is_picture =
      subject->how.format == QL_EXPORT_PNG || subject->how.format == QL_EXPORT_SVG;

  subject->how.end = is_picture ? subject->node : ql_tree_get_end (subject->record, subject->node);
  withdraw_warning (self->pages);
  self->n_writing++;
  /* Closing the window does not cut the writing short. */
  g_application_hold (g_application_get_default ());
  ql_game_file_save_async (self->pages, target, mode, g_steal_pointer (&subject->record),
                           &subject->how, on_written, subject);
}

static void
save_study (SaveActions *self, QlSaveMode mode)
{
  const QlFileOrigin *origin = ql_study_document_get_origin (self->document);

  /* Until a write has ended, the file would seem to have been changed by another program. */
  self->saves_again = self->n_writing > 0;
  if (origin != NULL && !self->saves_again)
    write_file (self, subject_new (self, TRUE), origin, mode);
}

static void
on_file_chosen (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (Subject) subject = data;
  SaveActions *self = subject->actions;
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  g_auto (QlFileOrigin) target = { files != NULL ? g_file_get_uri (files->pdata[0]) : NULL };

  if (files == NULL)
    return;
  if (QL_IS_DIAGRAM_DIALOG (parent))
    ql_dialog_close (parent);
  /* Without a known suffix, the format stays the one that was asked for. */
  ql_export_find_format (target.uri, &subject->how.format, NULL);
  write_file (self, g_steal_pointer (&subject), &target, QL_SAVE_REPLACE);
}

/* A direction override would reverse the suffix, and so disguise the file's format. */
static char *
suggest_name (const Subject *subject)
{
  g_autoptr (GRegex) controls =
      g_regex_new ("[\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]", 0, 0, NULL);
  g_autofree char *stem = g_regex_replace_literal (controls, subject->stem, -1, 0, "", 0, NULL);

  return ql_export_suggest_name (stem, subject->how.format);
}

/* Takes @subject. @suffix may be NULL, for SGF. */
static void
choose_file (GtkWidget *parent, Subject *subject, const char *suffix)
{
  const QlFileOrigin *origin =
      subject->is_study ? ql_study_document_get_origin (subject->actions->document) : NULL;
  g_autoptr (GFile) file = origin != NULL ? g_file_new_for_uri (origin->uri) : NULL;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autoptr (GListModel) filters = NULL;
  g_autofree char *name = NULL;

  if (suffix != NULL)
    ql_export_find_format (suffix, &subject->how.format, NULL);
  /* The chooser would open with an error. */
  if (folder != NULL && g_file_is_native (folder) && !g_file_query_exists (folder, NULL))
    g_clear_object (&folder);
  name = suggest_name (subject);
  filters = ql_file_filters_new_for_writing (subject->how.format);
  ql_compat_choose_files_async (
      parent, &(QlFileRequest){ QL_CHOOSE_TO_SAVE, _ ("Save As"), name, filters, folder },
      on_file_chosen, subject);
}

static void
on_save_as (GSimpleAction *action, GVariant *suffix, gpointer pages)
{
  choose_file (pages, subject_new_in_view (get_actions (pages)),
               suffix != NULL ? g_variant_get_string (suffix, NULL) : NULL);
}

/* A study goes back to where it came from. */
static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer pages)
{
  SaveActions *self = get_actions (pages);
  const gboolean is_study = shows_page (self, "study");

  if (is_study && ql_study_document_get_origin (self->document) != NULL)
    save_study (self, QL_SAVE_UPDATE);
  else if (is_study && ql_study_document_is_in_library (self->document))
    gtk_widget_activate_action (pages, "win.save-to-games", NULL);
  else
    on_save_as (action, NULL, pages);
}

static void
on_save_anyway (GSimpleAction *action, GVariant *parameter, gpointer pages)
{
  save_study (get_actions (pages), QL_SAVE_REFORMAT);
}

static void
on_save_to_games (GSimpleAction *action, GVariant *parameter, gpointer pages)
{
  ql_study_document_save_to_library (get_actions (pages)->document);
  ql_toasts_show (pages, _ ("The study is saved in Games"), NULL, NULL);
}

static void
on_previous_saved (GtkWidget *pages)
{
  ql_toasts_show (pages, _ ("The previous study is saved in Games"), NULL, NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer pages)
{
  const char *name = g_action_get_name (G_ACTION (action));
  g_autoptr (Subject) subject = subject_new_in_view (get_actions (pages));

  if (g_str_equal (name, "copy-picture"))
    ql_clipboard_copy_picture (pages, subject->record, subject->node, &subject->how.picture);
  else
    ql_clipboard_copy_game (pages, subject->record,
                            g_str_equal (name, "copy-sgf") ? QL_NODE_ROOT : subject->node);
}

/* The dialog stays until a file has been chosen, so that cancelling loses nothing. */
static void
on_diagram_chosen (GtkWidget *pages, const char *what, QlDiagramDialog *dialog)
{
  const Subject *shown = g_object_get_data (G_OBJECT (dialog), KEY);
  QlPictureStyle style = ql_diagram_dialog_get_style (dialog);
  Subject *subject;

  if (g_str_equal (what, "copy"))
    {
      ql_clipboard_copy_picture (pages, shown->record, shown->node, &style);
      ql_dialog_close (dialog);
      return;
    }
  subject = g_memdup2 (shown, sizeof *shown);
  subject->record = ql_record_copy (shown->record);
  subject->stem = g_strdup (shown->stem);
  style.caption = subject->caption = g_strdup (style.caption);
  style.twins = style.twins != NULL ? g_array_ref (style.twins) : NULL;
  subject->how.picture = style;
  choose_file (GTK_WIDGET (dialog), subject, what);
}

static void
on_diagram (GSimpleAction *action, GVariant *parameter, gpointer pages)
{
  SaveActions *self = get_actions (pages);
  g_autoptr (Subject) subject = subject_new_in_view (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (QlPosition) position = ql_line_replay_to (subject->record, subject->node, &error);
  GtkWidget *dialog;

  if (position == NULL)
    {
      ql_toasts_show (pages, error->message, NULL, NULL);
      return;
    }
  dialog = ql_diagram_dialog_new (subject->record, subject->node, subject->how.picture.twins,
                                  ql_workspace_get_settings (self->workspace));
  g_object_set_data_full (G_OBJECT (dialog), KEY, g_steal_pointer (&subject),
                          (GDestroyNotify) subject_free);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_diagram_chosen), pages,
                           G_CONNECT_SWAPPED);
  /* Nobody is to lose on time behind a dialog. */
  ql_game_runner_pause_clocks (ql_session_get_runner (ql_workspace_get_session (self->workspace)));
  ql_dialog_present (dialog, pages);
}

/* The other pages show no one game, and a position that is being set up is no game yet. */
static void
update_enabled (GtkWidget *pages)
{
  static const char *const names[] = { "copy-moves", "copy-picture", "copy-sgf", "diagram",
                                       "export",     "save",         "save-as" };
  const SaveActions *self = get_actions (pages);
  GtkRoot *window = gtk_widget_get_root (pages);
  gboolean shows_game;

  if (window == NULL)
    return;
  shows_game = shows_page (self, "play") || (shows_page (self, "study") &&
                                             ql_study_document_get_set_up (self->document) == NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), names[i])), shows_game);
}

static void
on_page_changed (GtkWidget *pages)
{
  if (adw_view_stack_get_visible_child_name (ADW_VIEW_STACK (pages)) == NULL)
    return;
  /* The banner's button would now save another game. */
  withdraw_warning (pages);
  update_enabled (pages);
}

static void
on_study_loaded (GtkWidget *pages)
{
  get_actions (pages)->saves_again = FALSE;
  withdraw_warning (pages);
}

static void
free_actions (gpointer data)
{
  g_autofree SaveActions *self = data;

  g_object_unref (self->workspace);
}

void
ql_save_actions_add (AdwViewStack *pages, QlBanner *banner, QlWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "copy-moves", on_copy },
    { "copy-picture", on_copy },
    { "copy-sgf", on_copy },
    { "diagram", on_diagram },
    { "export", on_save_as, "s" },
    { "save", on_save },
    { "save-anyway", on_save_anyway },
    { "save-as", on_save_as },
    { "save-to-games", on_save_to_games },
  };
  QlStudyDocument *document = ql_workspace_get_study_document (workspace);
  SaveActions *self = g_new (SaveActions, 1);

  *self = (SaveActions){ GTK_WIDGET (pages), banner, g_object_ref (workspace), document };
  g_object_set_data_full (G_OBJECT (pages), KEY, self, free_actions);
  g_action_map_add_action_entries (G_ACTION_MAP (gtk_widget_get_root (self->pages)), entries,
                                   G_N_ELEMENTS (entries), pages);
  g_signal_connect (pages, "notify::visible-child", G_CALLBACK (on_page_changed), NULL);
  g_signal_connect_object (document, "changed", G_CALLBACK (update_enabled), pages,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "previous-saved", G_CALLBACK (on_previous_saved), pages,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ql_study_document_get_study (document), "loaded",
                           G_CALLBACK (on_study_loaded), pages, G_CONNECT_SWAPPED);
}
