/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/ql-workspace.h"

#include "model/base/ql-signals.h"
#include "model/play/ql-challenge.h"
#include "model/play/ql-first-start.h"
#include "model/play/ql-rating-tracker.h"
#include "model/storage/ql-current-game.h"

struct _QlWorkspace
{
  GObject parent_instance;

  QlStore *store;
  QlRoster *roster;
  QlSession *session;
  QlLibrary *library;
  QlDatabase *database;
  QlExplorer *explorer;
  QlCourse *course;
  QlPuzzleBook *puzzle_book;
  QlStudyDocument *study_document;
  QlStudyAnalysis *study_analysis;
  QlTreeAnalysis *tree_analysis;

  QlCurrentGame *current_game;

  GQueue notices; /* not yet emitted */
  guint tell_source;
};

static guint notice_signal;

G_DEFINE_FINAL_TYPE (QlWorkspace, ql_workspace, G_TYPE_OBJECT)

static gboolean
tell_notices (gpointer user_data)
{
  QlWorkspace *self = user_data;

  self->tell_source = 0;
  while (!g_queue_is_empty (&self->notices))
    {
      g_autofree char *message = g_queue_pop_head (&self->notices);

      g_signal_emit (self, notice_signal, 0, message);
    }
  return G_SOURCE_REMOVE;
}

static void
take_notice (QlWorkspace *self, const char *message)
{
  g_queue_push_tail (&self->notices, g_strdup (message));
  if (self->tell_source == 0)
    self->tell_source = g_idle_add (tell_notices, self);
}

static void
save_edited_game (QlWorkspace *self)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (self->session);

  ql_current_game_update (self->current_game, game);
}

static void
save_started_game (QlWorkspace *self)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (self->session);

  ql_current_game_replace (self->current_game, game);
  ql_study_document_set_game_in_play (self->study_document, game);
}

static void
open_first_game (QlWorkspace *self, QlSavedGame *last)
{
  g_auto (QlSetup) setup = { 0 };

  if (last != NULL && ql_saved_game_get_verdict (last).outcome == QL_OUTCOME_NONE)
    {
      ql_session_open (self->session, last);
      return;
    }

  if (last == NULL)
    ql_first_start_prepare (self->roster);
  ql_setup_load (&setup, ql_workspace_get_settings (self), self->roster);
  ql_session_start (self->session, &setup, NULL);
  /* Nobody has asked for this game, so two engines wait to be told. */
  ql_game_runner_set_paused (ql_session_get_runner (self->session),
                             !ql_player_spec_is_human (setup.black) &&
                                 !ql_player_spec_is_human (setup.white));
}

QlWorkspace *
ql_workspace_new (QlRegistry *registry, GError **error)
{
  QlStore *store = ql_store_new (error);
  g_auto (GStrv) crashes = NULL;
  g_autoptr (QlSavedGame) last = NULL;
  g_autoptr (QlSavedGame) first = NULL;
  GSettings *settings;
  QlWorkspace *self;

  if (store == NULL)
    return NULL;

  self = g_object_new (QL_TYPE_WORKSPACE, NULL);
  self->store = store;
  g_signal_connect_object (store, "notice", G_CALLBACK (take_notice), self, G_CONNECT_SWAPPED);
  /* Before the library exists, since this waits for all that is queued. */
  last = ql_current_game_load (store);

  self->library = ql_library_new (store);
  self->database = ql_database_new (ql_store_get_folder (store));
  g_signal_connect_object (self->database, "notice", G_CALLBACK (take_notice), self,
                           G_CONNECT_SWAPPED);
  self->explorer = ql_explorer_new (self->database, self->library);
  self->current_game = ql_current_game_new (store, self->library, last);
  self->roster = ql_roster_new (registry, store);
  crashes = ql_roster_disable_crashed (self->roster);
  for (int i = 0; crashes[i] != NULL; i++)
    take_notice (self, crashes[i]);
  ql_roster_begin_loading (self->roster);
  self->course = ql_course_new (store);
  self->puzzle_book = ql_puzzle_book_new (store, self->library, self->roster);
  self->session = ql_session_new (self->roster);
  ql_challenge_attach (self->session);
  ql_rating_tracker_attach (self->session);
  ql_seating_set_history (ql_session_get_seating (self->session), G_LIST_MODEL (self->library));

  settings = ql_store_get_settings (store);
  g_settings_bind (settings, "threads", ql_session_get_seating (self->session), "threads",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "ponder", ql_session_get_seating (self->session), "ponder",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "pace-ms", ql_session_get_seating (self->session), "pace-ms",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "analysis-engine", ql_session_get_seating (self->session),
                   "hint-engine", G_SETTINGS_BIND_GET);

  open_first_game (self, last);
  self->study_document = ql_study_document_new (store, self->library);
  first = ql_session_dup_game (self->session);
  ql_study_document_set_game_in_play (self->study_document, first);
  self->study_analysis =
      ql_study_analysis_new (self->study_document, self->roster, store, self->database);
  g_settings_bind (ql_store_get_settings (store), "study-analysis", self->study_analysis,
                   "analysing", G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  self->tree_analysis = ql_tree_analysis_new (self->database, self->roster);
  g_signal_connect_object (self->explorer, "imported", G_CALLBACK (ql_kept_analysis_refresh),
                           ql_study_analysis_get_kept (self->study_analysis), G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tree_analysis, "changed", G_CALLBACK (ql_kept_analysis_refresh),
                           ql_study_analysis_get_kept (self->study_analysis), G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "edited", G_CALLBACK (save_edited_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "started", G_CALLBACK (save_started_game), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GSettings *
ql_workspace_get_settings (QlWorkspace *self)
{
  return ql_store_get_settings (self->store);
}

QlStore *
ql_workspace_get_store (QlWorkspace *self)
{
  return self->store;
}

QlRoster *
ql_workspace_get_roster (QlWorkspace *self)
{
  return self->roster;
}

QlSession *
ql_workspace_get_session (QlWorkspace *self)
{
  return self->session;
}

QlLibrary *
ql_workspace_get_library (QlWorkspace *self)
{
  return self->library;
}

QlDatabase *
ql_workspace_get_database (QlWorkspace *self)
{
  return self->database;
}

QlExplorer *
ql_workspace_get_explorer (QlWorkspace *self)
{
  return self->explorer;
}

QlStudyDocument *
ql_workspace_get_study_document (QlWorkspace *self)
{
  return self->study_document;
}

QlStudyAnalysis *
ql_workspace_get_study_analysis (QlWorkspace *self)
{
  return self->study_analysis;
}

QlTreeAnalysis *
ql_workspace_get_tree_analysis (QlWorkspace *self)
{
  return self->tree_analysis;
}

QlCourse *
ql_workspace_get_course (QlWorkspace *self)
{
  return self->course;
}

QlPuzzleBook *
ql_workspace_get_puzzle_book (QlWorkspace *self)
{
  return self->puzzle_book;
}

void
ql_workspace_flush (QlWorkspace *self)
{
  /* It is the user's own study that comes back, and not a game from the explorer. */
  ql_study_document_go_back (self->study_document);
  ql_study_document_flush (self->study_document);
  ql_current_game_flush (self->current_game);
}

static void
ql_workspace_dispose (GObject *object)
{
  QlWorkspace *self = QL_WORKSPACE (object);

  if (self->store != NULL)
    ql_workspace_flush (self);
  g_clear_object (&self->tree_analysis);
  g_clear_object (&self->study_analysis);
  g_clear_object (&self->explorer);
  g_clear_object (&self->study_document);
  g_clear_pointer (&self->current_game, ql_current_game_free);
  g_clear_object (&self->puzzle_book);
  g_clear_object (&self->course);
  g_clear_object (&self->session);
  g_clear_object (&self->database);
  g_clear_object (&self->library);
  g_clear_object (&self->roster);
  g_clear_object (&self->store);
  g_clear_handle_id (&self->tell_source, g_source_remove);

  G_OBJECT_CLASS (ql_workspace_parent_class)->dispose (object);
}

static void
ql_workspace_finalize (GObject *object)
{
  g_queue_clear_full (&QL_WORKSPACE (object)->notices, g_free);

  G_OBJECT_CLASS (ql_workspace_parent_class)->finalize (object);
}

static void
ql_workspace_class_init (QlWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_workspace_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_workspace_finalize;
  notice_signal = ql_signal_new ("notice", QL_TYPE_WORKSPACE, G_TYPE_STRING);
}

static void
ql_workspace_init (QlWorkspace *self)
{
}
