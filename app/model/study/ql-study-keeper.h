/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-session.h"
#include "model/storage/ql-library.h"
#include "model/study/ql-study.h"

#define QL_TYPE_STUDY_KEEPER (ql_study_keeper_get_type ())

/* Sees that no work in the open study is lost. It writes the study after each edit, and brings it
 * back at the next start. When another takes its place, unsaved edits go into the library or, if
 * they do not fit there, a file. The game or file that a study came from is never changed.
 *
 * Signal: "filed": the study that has just been replaced has gone into the library. */
G_DECLARE_FINAL_TYPE (QlStudyKeeper, ql_study_keeper, QL, STUDY_KEEPER, GObject)

QlStudyKeeper *ql_study_keeper_new (QlStore *store, QlLibrary *library, QlSession *session);

/* (transfer none): always the same object. */
QlStudy *ql_study_keeper_get_study (QlStudyKeeper *self);

/* Takes @record. @name, of the file, may be NULL. @unsaved says that the record is kept nowhere
 * else. */
void
ql_study_keeper_open (QlStudyKeeper *self, QlRecord *record, const char *name, gboolean unsaved);

/* Goes to the position after @ply moves, or QL_LINE_END. A study that is about this game already
 * keeps its variations, and takes in the moves that have been played since. */
void ql_study_keeper_open_game (QlStudyKeeper *self, QlSavedGame *game, int ply);

/* The game's name, its players, or its file's name; NULL with none of these. */
char *ql_study_keeper_dup_title (QlStudyKeeper *self);

/* The colour of the person who played the game against an engine; else QL_COLOR_NONE. */
QlColor ql_study_keeper_get_own_color (QlStudyKeeper *self);

/* Saves the study now, and says whether that is in the library. */
gboolean ql_study_keeper_file (QlStudyKeeper *self);

/* A revision is a number that changes with the record. Noting that one is safe in a file spares it
 * from being filed. */
guint ql_study_keeper_get_revision (QlStudyKeeper *self);
void ql_study_keeper_note_saved (QlStudyKeeper *self, guint revision);

/* Blocks until the study and the place in it are on disk. */
void ql_study_keeper_flush (QlStudyKeeper *self);
