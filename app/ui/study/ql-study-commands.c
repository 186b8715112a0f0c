/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-study-commands.h"

#include <glib/gi18n.h>

#include "records/tree/ql-line.h"
#include "ui/ql-toasts.h"
#include "ui/study/ql-saver.h"
#include "ui/study/ql-study-page.h"

#define KEY "ql-study-commands"

/* It lives as long as the window, which holds all of these. */
typedef struct
{
  GtkWidget *window;
  AdwViewStack *pages;
  QlWorkspace *workspace;
  GtkWidget *page; /* the one on show */
} Commands;

static gboolean
shows_session (const Commands *self)
{
  return g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "play") == 0;
}

static void
study_game (const Commands *self, GSimpleAction *action, QlSavedGame *game, int ply)
{
  const char *name = g_action_get_name (G_ACTION (action));
  QlStudyAnalysis *mentor = ql_workspace_get_study_analysis (self->workspace);
  const gboolean reviews = g_str_has_prefix (name, "review");

  ql_study_keeper_open_game (ql_workspace_get_study_keeper (self->workspace), game, ply);
  /* An engine's lines would give away what a review asks for. */
  if (reviews || g_str_equal (name, "analyse"))
    g_object_set (mentor, "analysing", !reviews, NULL);
  if (reviews)
    ql_study_analysis_start_review (mentor);
  gtk_widget_activate_action (self->window, "win.show-study", NULL);
  gtk_widget_activate_action (self->page, "page.end-set-up", NULL);
  gtk_widget_activate_action (self->page, "page.tab", "s",
                              reviews                         ? "review"
                              : g_str_equal (name, "analyse") ? "analysis"
                                                              : "moves");
}

static void
on_session_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;
  QlSession *session = ql_workspace_get_session (self->workspace);
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);

  ql_session_note_help (session);
  study_game (self, action, game, ql_session_get_ply (session));
}

static void
on_saved_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  const Commands *self = data;
  QlSavedGame *game = ql_library_lookup (ql_workspace_get_library (self->workspace),
                                         g_variant_get_string (id, NULL));

  if (game != NULL)
    study_game (self, action, game, QL_LINE_END);
}

static void
on_undo_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;

  ql_study_undo (ql_study_keeper_get_study (ql_workspace_get_study_keeper (self->workspace)));
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;

  ql_saver_save_as (GTK_WIDGET (self->pages), self->workspace, shows_session (self),
                    parameter != NULL ? g_variant_get_string (parameter, NULL) : "sgf");
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;

  ql_saver_copy (GTK_WIDGET (self->pages), self->workspace, shows_session (self),
                 g_str_equal (g_action_get_name (G_ACTION (action)), "copy-sgf"));
}

/* This and the next may come before the Study page has been made. */
static void
on_failed (GtkWidget *pages, const char *message)
{
  ql_toasts_show (pages, message, NULL, NULL);
}

static void
on_filed (GtkWidget *pages)
{
  ql_toasts_show (pages, _ ("The previous study is saved in Games"), NULL, NULL);
}

/* Other pages show no one game, and a position that is being set up is none yet. */
void
ql_study_commands_update (GtkApplicationWindow *window, GtkWidget *page)
{
  static const char *const names[] = { "copy-moves", "copy-sgf", "export", "save-as" };
  Commands *self = g_object_get_data (G_OBJECT (window), KEY);
  const gboolean shows_game =
      shows_session (self) ||
      (QL_IS_STUDY_PAGE (page) && !ql_study_page_is_setting_up (QL_STUDY_PAGE (page)));

  self->page = page;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), names[i])), shows_game);
}

void
ql_study_commands_add (GtkApplicationWindow *window, AdwViewStack *pages, QlWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "analyse", on_session_game },
    { "copy-moves", on_copy },
    { "copy-sgf", on_copy },
    { "export", on_save_as, "s" },
    { "review", on_session_game },
    { "review-game", on_saved_game, "s" },
    { "save-as", on_save_as },
    { "study-game", on_saved_game, "s" },
    { "undo-study-edit", on_undo_edit },
  };
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ GTK_WIDGET (window), pages, workspace };
  g_object_set_data_full (G_OBJECT (window), KEY, self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (ql_workspace_get_study_analysis (workspace), "failed",
                           G_CALLBACK (on_failed), pages, G_CONNECT_SWAPPED);
  g_signal_connect_object (ql_workspace_get_study_keeper (workspace), "filed",
                           G_CALLBACK (on_filed), pages, G_CONNECT_SWAPPED);
}
