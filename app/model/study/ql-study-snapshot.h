/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A study at one moment, in the forms in which it is stored. A snapshot shares nothing that can
 * change, so it may be handed to another thread. */

#pragma once

#include "model/storage/ql-saved-game.h"
#include "model/study/ql-file-origin.h"

/* What is known of a study besides its record. Each pointer may be NULL. */
typedef struct
{
  char *name;     /* of the game or file that it is about */
  char *game_id;  /* of that game */
  char *id;       /* under which the library has the study itself */
  char *modified; /* when the library got that state of it, as the record gives the time */
  QlFileOrigin origin;
  QlPosition *set_up; /* the position that is being set up */
  QlColor own_color;
  gboolean unsaved; /* whether it has edits that are in no file and no saved game */
} QlStudyInfo;

typedef struct
{
  QlRecord *record;
  QlNode node; /* in view */
  QlStudyInfo info;
} QlStudySnapshot;

void ql_study_info_clear (QlStudyInfo *self);

/* Takes @record, and drops the properties that make it a saved game. */
QlStudySnapshot *ql_study_snapshot_new (QlRecord *record);
QlStudySnapshot *ql_study_snapshot_new_for_game (QlSavedGame *game);
QlStudySnapshot *
ql_study_snapshot_copy (const QlRecord *record, QlNode node, const QlStudyInfo *info);
void ql_study_snapshot_free (QlStudySnapshot *self);

/* ql_study_snapshot_new_for_game() on a thread. The result is NULL only if it was cancelled. */
void ql_study_snapshot_read_async (QlSavedGame *game,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
QlStudySnapshot *ql_study_snapshot_read_finish (GAsyncResult *result);

/* Whether the study is too large to be stored again when its file already holds all of it. The open
 * study's file then has only the line in view, and an origin without a checksum. */
gboolean ql_study_info_relies_on_file (const QlStudyInfo *self, const QlRecord *record);

/* The text of the open study's file. Encoding leaves @self fit only to be freed. */
char *ql_study_snapshot_encode (QlStudySnapshot *self);
QlStudySnapshot *ql_study_snapshot_decode (const char *sgf, GError **error);

/* Takes the record out of @self, and readies it for the library: it gets a name, the time, and the
 * study's id or else a new one. */
QlRecord *ql_study_snapshot_steal_for_library (QlStudySnapshot *self);

/* The position that is being set up, as a study that is ready for the library. NULL unless it has
 * stones and differs from the position in view. */
QlRecord *ql_study_snapshot_dup_set_up (const QlStudySnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlStudySnapshot, ql_study_snapshot_free)
