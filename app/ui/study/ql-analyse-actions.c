/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-analyse-actions.h"

#include "records/tree/ql-line.h"
#include "ui/ql-toasts.h"

/* A longer text would hold up the window while it is read. */
#define MAX_QUICK_BYTES 2000000

/* It lives as long as the window, which holds both of these. */
typedef struct
{
  AdwViewStack *pages;
  QlWorkspace *workspace;

  GCancellable *reading; /* of a large saved game */
  GSimpleAction *asker;  /* for that */
} AnalyseActions;

static void
show_study (const AnalyseActions *self, GSimpleAction *action)
{
  const char *name = g_action_get_name (G_ACTION (action));
  QlStudyAnalysis *analysis = ql_workspace_get_study_analysis (self->workspace);
  const gboolean reviews = g_str_has_prefix (name, "review");

  /* An engine's lines would give away what a review asks for. */
  if (reviews || g_str_equal (name, "analyse"))
    g_object_set (analysis, "analysing", !reviews, NULL);
  if (reviews)
    ql_study_review_start (ql_study_analysis_get_study_review (analysis));
  gtk_widget_activate_action (GTK_WIDGET (self->pages), "win.show-study", NULL);
  gtk_widget_activate_action (
      adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages))), "page.tab", "s",
      reviews                         ? "review"
      : g_str_equal (name, "analyse") ? "analysis"
                                      : "moves");
}

static void
study_game (const AnalyseActions *self, GSimpleAction *action, QlSavedGame *game, int ply)
{
  g_cancellable_cancel (self->reading);
  ql_study_document_open_game (ql_workspace_get_study_document (self->workspace), game, ply);
  show_study (self, action);
}

static void
on_session_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const AnalyseActions *self = data;
  QlSession *session = ql_workspace_get_session (self->workspace);
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);

  ql_session_note_help (session);
  study_game (self, action, game, ql_session_get_ply (session));
}

static void
on_read (GObject *game, GAsyncResult *result, gpointer data)
{
  g_autoptr (QlStudySnapshot) snapshot = ql_study_snapshot_read_finish (result);
  const AnalyseActions *self = data;

  /* After a cancellation, the window may be gone. */
  if (snapshot == NULL)
    return;
  ql_study_document_open_snapshot (ql_workspace_get_study_document (self->workspace), snapshot,
                                   QL_LINE_END);
  show_study (self, self->asker);
}

static void
stop_reading (AnalyseActions *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
on_saved_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  AnalyseActions *self = data;
  QlSavedGame *game = ql_library_lookup (ql_workspace_get_library (self->workspace),
                                         g_variant_get_string (id, NULL));

  stop_reading (self);
  self->asker = action;
  if (game != NULL && strlen (ql_saved_game_get_sgf (game)) > MAX_QUICK_BYTES)
    ql_study_snapshot_read_async (game, self->reading = g_cancellable_new (), on_read, self);
  else if (game != NULL)
    study_game (self, action, game, QL_LINE_END);
}

static void
on_undo_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const AnalyseActions *self = data;

  ql_study_undo (ql_study_document_get_study (ql_workspace_get_study_document (self->workspace)));
}

/* This may come before the Study page has been made. */
static void
on_failed (GtkWidget *pages, const char *message)
{
  ql_toasts_show (pages, message, NULL, NULL);
}

void
ql_analyse_actions_add (AdwViewStack *pages, QlWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "analyse", on_session_game },        { "review", on_session_game },
    { "review-game", on_saved_game, "s" }, { "study-game", on_saved_game, "s" },
    { "undo-study-edit", on_undo_edit },
  };
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (pages));
  AnalyseActions *self = g_new (AnalyseActions, 1);

  *self = (AnalyseActions){ pages, workspace };
  g_object_set_data_full (G_OBJECT (window), "ql-analyse-actions", self, g_free);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (stop_reading), self);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (
      ql_study_analysis_get_study_review (ql_workspace_get_study_analysis (workspace)), "failed",
      G_CALLBACK (on_failed), pages, G_CONNECT_SWAPPED);
}
