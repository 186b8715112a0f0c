/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files, read and written on a thread. */

#pragma once

#include "model/study/ql-file-origin.h"
#include "records/files/ql-export.h"

/* What a file, or pasted text, holds. */
typedef struct
{
  char *name;           /* of the file, without its suffix; NULL for text */
  GPtrArray *records;   /* QlRecord; NULL if nothing of it is sound */
  char *problem;        /* NULL, or a message with the name, the place and the cause */
  gboolean has_skipped; /* the problem is only that some games of a database were skipped */
  QlFileOrigin origin;  /* of its first game */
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

typedef enum
{
  QL_SAVE_REPLACE,  /* replaces the whole file, which the user has agreed to */
  QL_SAVE_UPDATE,   /* writes the game back where it came from, unless anything would be lost */
  QL_SAVE_REFORMAT, /* the same, and the user has agreed to a change of the file's form */
} QlSaveMode;

/* Takes @record. The file is written whole or not at all. @how applies only to a replacement.
 * @source is @callback's source object. */
void ql_game_file_save_async (gpointer source,
                              const QlFileOrigin *target,
                              QlSaveMode mode,
                              QlRecord *record,
                              const QlExport *how,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Gives a sentence that tells what was saved, and what the format has no place for. If the file now
 * holds the whole record, @saved is set to its place there. */
char *ql_game_file_save_finish (GAsyncResult *result, QlFileOrigin *saved, GError **error);

/* The name of the file at @uri, without its suffix. */
char *ql_game_file_dup_stem (const char *uri);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlGameFile, ql_game_file_free)
