/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The former names of QlStudyDocument. */

#pragma once

#include "model/play/ql-session.h"
#include "model/study/ql-study-document.h"

#define QlStudyKeeper QlStudyDocument
#define ql_workspace_get_study_document ql_workspace_get_study_keeper
#define ql_study_keeper_get_study ql_study_document_get_study
#define ql_study_keeper_open_game ql_study_document_open_game
#define ql_study_keeper_flush ql_study_document_flush

static inline void
ql_study_keeper_follow_session (QlStudyDocument *self, QlSession *session)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);

  ql_study_document_set_game_in_play (self, game);
}

static inline QlStudyDocument *
ql_study_keeper_new (QlStore *store, QlLibrary *library, QlSession *session)
{
  QlStudyDocument *self = ql_study_document_new (store, library);

  ql_study_keeper_follow_session (self, session);
  g_signal_connect_object (session, "started", G_CALLBACK (ql_study_keeper_follow_session), self,
                           G_CONNECT_SWAPPED);
  return self;
}
