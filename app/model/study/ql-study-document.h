/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-library.h"
#include "model/study/ql-study-snapshot.h"
#include "model/study/ql-study.h"

#define QL_TYPE_STUDY_DOCUMENT (ql_study_document_get_type ())

/* The open study, with its name, its file and whether it has unsaved edits. It is written to the
 * data folder after each edit, and comes back at the next start. When another study takes its
 * place, unsaved edits go into the library.
 *
 * Signals:
 *   "changed": the title, the file, the set-up or whether it is unsaved may differ
 *   "previous-saved": the study that has just been replaced has gone into the library */
G_DECLARE_FINAL_TYPE (QlStudyDocument, ql_study_document, QL, STUDY_DOCUMENT, GObject)

QlStudyDocument *ql_study_document_new (QlStore *store, QlLibrary *library);

/* (transfer none): always the same object. */
QlStudy *ql_study_document_get_study (QlStudyDocument *self);

/* A saved study can be played on, under the same id. While it is @game, edits are saved as a copy.
 */
void ql_study_document_set_game_in_play (QlStudyDocument *self, QlSavedGame *game);

/* Both take @record, and @name may be NULL. @unsaved says that the record is kept nowhere else. */
void ql_study_document_open (QlStudyDocument *self,
                             QlRecord *record,
                             const char *name,
                             gboolean unsaved);
void ql_study_document_open_file (QlStudyDocument *self,
                                  QlRecord *record,
                                  const char *name,
                                  const QlFileOrigin *origin);

/* Goes to the position after @ply moves, or QL_LINE_END. A study that is about this game already
 * keeps its variations, and takes in the moves and the changes of player since. With QL_LINE_END, a
 * saved study opens where it was left. */
void ql_study_document_open_game (QlStudyDocument *self, QlSavedGame *game, int ply);

/* The same for a game that has been read already. It may take what @snapshot holds. */
void ql_study_document_open_snapshot (QlStudyDocument *self, QlStudySnapshot *snapshot, int ply);

/* Opens @record, which it takes, after @ply moves. Going back gives the study that was open before
 * the first of any number of such records. Opening anything in another way forgets that study. */
void
ql_study_document_open_briefly (QlStudyDocument *self, QlRecord *record, const char *name, int ply);
gboolean ql_study_document_can_go_back (QlStudyDocument *self);
void ql_study_document_go_back (QlStudyDocument *self);

/* For display: the game's players or name, or else the file's name. */
char *ql_study_document_dup_title (QlStudyDocument *self);

/* What to call a file of the study, without a suffix. */
char *ql_study_document_suggest_stem (QlStudyDocument *self);

/* The colour of the person who played the game against an engine; else QL_COLOR_NONE. */
QlColor ql_study_document_get_own_color (QlStudyDocument *self);

/* The id of the saved game that the study is about, or else its own in the library, or NULL. */
const char *ql_study_document_get_game_id (QlStudyDocument *self);

/* The file that the study was opened from or last saved as; NULL if there is none. */
const QlFileOrigin *ql_study_document_get_origin (QlStudyDocument *self);
gboolean ql_study_document_is_in_library (QlStudyDocument *self);
gboolean ql_study_document_is_unsaved (QlStudyDocument *self);

/* The position that is being set up, or NULL. It is stored with the study, which stays as it is
 * meanwhile. The setter takes @position. */
QlPosition *ql_study_document_get_set_up (QlStudyDocument *self);
void ql_study_document_take_set_up (QlStudyDocument *self, QlPosition *position);

void ql_study_document_save_to_library (QlStudyDocument *self);

/* Gives the study @name, and saves it to the library. An empty one removes the name. */
void ql_study_document_rename (QlStudyDocument *self, const char *name);

/* A very large study comes back at a start as no more than the line in view. Its file is then to be
 * opened, and this gives the URI of that file once. Otherwise it gives NULL. */
const char *ql_study_document_claim_file (QlStudyDocument *self);

/* A revision is a number that grows with each edit. Saving takes time, so whoever has saved the
 * study says which revision the file holds. */
guint ql_study_document_get_revision (QlStudyDocument *self);
void
ql_study_document_note_saved (QlStudyDocument *self, guint revision, const QlFileOrigin *origin);

/* Blocks until the study and the place in it are on disk. */
void ql_study_document_flush (QlStudyDocument *self);
