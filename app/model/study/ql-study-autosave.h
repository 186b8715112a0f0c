/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-library.h"
#include "model/study/ql-study-snapshot.h"
#include "model/study/ql-study.h"

/* Keeps the open study in a file of the data folder. That is "study.sgf", until another window
 * writes there. From then on this window has a file of its own, and what is unsaved in it goes to
 * the library at the next start. */
typedef struct _QlStudyAutosave QlStudyAutosave;

/* Gets the study that was open when the program last ran, and may take what @snapshot holds. */
typedef void (*QlStudyRestoreFunc) (QlStudySnapshot *snapshot, gpointer data);

/* Starts to read the file. One that cannot be read is set aside, and the user is told where.
 * @library, @study and @info must outlive the autosave. */
QlStudyAutosave *ql_study_autosave_new (QlStore *store,
                                        QlLibrary *library,
                                        QlStudy *study,
                                        const QlStudyInfo *info,
                                        QlStudyRestoreFunc restore,
                                        gpointer data);

/* Flushes first. */
void ql_study_autosave_free (QlStudyAutosave *self);

/* Has the study written soon. */
void ql_study_autosave_schedule (QlStudyAutosave *self);
gboolean ql_study_autosave_is_scheduled (const QlStudyAutosave *self);

/* Takes @record, which is ready for the library, and has it on disk before the next write. Where
 * the disk has no room and @is_replaced, the autosave file goes to the library instead of being
 * written over. */
void
ql_study_autosave_send_to_library (QlStudyAutosave *self, QlRecord *record, gboolean is_replaced);

/* Blocks until the study and the place in it are on disk. */
void ql_study_autosave_flush (QlStudyAutosave *self);
