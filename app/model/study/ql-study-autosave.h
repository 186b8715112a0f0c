/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-transaction.h"
#include "model/study/ql-study-snapshot.h"

/* The file in the data folder that holds this window's open study. That is "study.sgf", until
 * another window writes there. From then on this window has a file of its own, and what is unsaved
 * in it goes to the library at the next start. All zero is a new one. Only the store's jobs may use
 * it, since they never run at once. */
typedef struct
{
  guint32 number; /* in the name of its own file; 0 while it has none */
  guint64 inode;  /* of "study.sgf", as this window last read or wrote it */
  gint64 modified_ns;
} QlStudyAutosave;

/* NULL if there is no study. One that cannot be read is set aside, and the user is told where. */
QlStudySnapshot *ql_study_autosave_read (QlStudyAutosave *self, QlTransaction *transaction);

/* Leaves @snapshot fit only to be freed. */
void ql_study_autosave_write (QlStudyAutosave *self,
                              QlTransaction *transaction,
                              QlStudySnapshot *snapshot);

/* Moves the unsaved work in other windows' own files to the folder "studies", from where the
 * library takes it in when it is reloaded. Says whether there was any. */
gboolean ql_study_autosave_collect (QlTransaction *transaction);
