/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A workspace with its open study, as the tests of the study's document use it. */

#pragma once

#include "ql-test-model.h"

typedef struct
{
  QlWorkspace *workspace;
  QlSession *session;
  QlStudyDocument *document;
  QlStudy *study;
  GString *notices;
} QlTestStudy;

/* Adds a test that starts with empty settings and a new workspace. */
void ql_test_study_add_test (const char *path, void (*test) (QlTestStudy *f, gconstpointer data));

char *ql_test_study_build_path (const char *name);

/* The old study is not yet back when this returns. With @stored, it is that text. */
void ql_test_study_restart (QlTestStudy *f, const char *stored);

void ql_test_study_settle (QlTestStudy *f);
GListModel *ql_test_study_get_games (QlTestStudy *f);
void ql_test_study_play (QlTestStudy *f, const char *point);
void ql_test_study_open_text (QlTestStudy *f, const char *text);
void ql_test_study_open_session (QlTestStudy *f, int ply);

/* The saved game whose text holds @part, or NULL. */
QlSavedGame *ql_test_study_find_game (QlTestStudy *f, const char *part);

void ql_test_study_assert_title (QlTestStudy *f, const char *expected);

/* Adds a white stone to the position that is being set up, or else to the one in view. */
void ql_test_study_set_up_stone (QlTestStudy *f, const char *point);
