/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files, read and written on a thread. */

#pragma once

#include "records/files/ql-export.h"

/* What a file, or pasted text, holds. */
typedef struct
{
  char *name;         /* of the file, without its suffix; NULL for text */
  GPtrArray *records; /* QlRecord; NULL if nothing of it is sound */
  char *problem;      /* NULL, or a message with the name, the place and the cause */
} QlGameFile;

/* Both read any format. Where something is wrong, the records are what comes before it. */
void ql_game_file_load_async (GFile *file,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
void ql_game_file_parse_async (const char *text,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* NULL only if it was cancelled. */
QlGameFile *ql_game_file_finish (GAsyncResult *result);
void ql_game_file_free (QlGameFile *self);

/* Takes @record. Replaces @file, which the user has agreed to, whole or not at all. @source is
 * @callback's source object. */
void ql_game_file_save_async (gpointer source,
                              GFile *file,
                              QlRecord *record,
                              const QlExport *how,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Gives a sentence that tells what was saved, and what the format has no place for. */
char *ql_game_file_save_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlGameFile, ql_game_file_free)
