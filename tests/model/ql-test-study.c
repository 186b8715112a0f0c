/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-study.h"

#include "model/study/ql-position-edits.h"

char *
ql_test_study_build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "quinline", name, NULL);
}

void
ql_test_study_restart (QlTestStudy *f, const char *stored)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autofree char *path = ql_test_study_build_path ("study.sgf");

  if (f->workspace != NULL)
    g_assert_finalize_object (f->workspace);
  if (stored != NULL)
    g_assert_true (g_file_set_contents (path, stored, -1, NULL));
  f->workspace = ql_workspace_new (registry, NULL);
  f->session = ql_workspace_get_session (f->workspace);
  f->document = ql_workspace_get_study_document (f->workspace);
  f->study = ql_study_document_get_study (f->document);
  g_signal_connect (f->workspace, "notice", G_CALLBACK (ql_test_collect), f->notices);
}

void
ql_test_study_settle (QlTestStudy *f)
{
  ql_workspace_flush (f->workspace);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

GListModel *
ql_test_study_get_games (QlTestStudy *f)
{
  ql_test_study_settle (f);
  return G_LIST_MODEL (ql_workspace_get_library (f->workspace));
}

void
ql_test_study_play (QlTestStudy *f, const char *point)
{
  g_assert_true (ql_study_play (f->study, ql_test_point (point), NULL));
}

void
ql_test_study_open_text (QlTestStudy *f, const char *text)
{
  ql_study_document_open (f->document, ql_test_record (text), "name", FALSE);
}

void
ql_test_study_open_session (QlTestStudy *f, int ply)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (f->session);

  ql_study_document_open_game (f->document, game, ply);
}

QlSavedGame *
ql_test_study_find_game (QlTestStudy *f, const char *part)
{
  GListModel *games = ql_test_study_get_games (f);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (games, i);

      if (strstr (ql_saved_game_get_sgf (game), part) != NULL)
        return game;
    }
  return NULL;
}

void
ql_test_study_assert_title (QlTestStudy *f, const char *expected)
{
  g_autofree char *title = ql_study_document_dup_title (f->document);

  g_assert_cmpstr (title, ==, expected);
}

void
ql_test_study_set_up_stone (QlTestStudy *f, const char *point)
{
  const QlPosition *position = ql_study_document_get_set_up (f->document);

  ql_study_document_take_set_up (
      f->document, ql_toggle_stone (position != NULL ? position : ql_study_get_position (f->study),
                                    ql_test_point (point), QL_COLOR_WHITE));
}

static void
set_up (QlTestStudy *f, gconstpointer data)
{
  f->notices = g_string_new (NULL);
  ql_test_reset_settings ();
  ql_test_study_restart (f, NULL);
  ql_test_study_settle (f);
}

static void
tear_down (QlTestStudy *f, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (f->study), (gpointer *) &f->study);
  g_assert_finalize_object (f->workspace);
  g_assert_null (f->study);
  g_string_free (f->notices, TRUE);
}

void
ql_test_study_add_test (const char *path, void (*test) (QlTestStudy *f, gconstpointer data))
{
  g_test_add (path, QlTestStudy, NULL, set_up, test, tear_down);
}
