/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-saved-game.h"

/* Games on their way from files into the library. Each gets an id that its content decides, so a
 * game that is imported again finds itself there, even after it was renamed or played on. */
typedef struct
{
  GPtrArray *games; /* of QlSavedGame; the last is the latest */
  GHashTable
      *originals;     /* for each id in @games: the game under the id that its file gave, or NULL */
  guint n_duplicates; /* games that were left out because they are there already */
  guint n_failures;   /* files that cannot be read, and games that cannot be played */
  GError *error;      /* of the first, with its place */
} QlImport;

QlImport *ql_import_new (void);
void ql_import_free (QlImport *self);

/* Adds the QlRecords of the file that is called @name, and changes them. */
void ql_import_add (QlImport *self, GPtrArray *records, const char *name);

/* Reads an array of GFile on a thread. */
void ql_import_read_async (GPtrArray *files, GAsyncReadyCallback callback, gpointer user_data);
QlImport *ql_import_read_finish (GAsyncResult *result);

/* Leaves out the games that the game table @library has. */
void ql_import_drop_duplicates (QlImport *self, GHashTable *library);

/* Once the library has the games: a sentence on those that went to the archive and one on those
 * that were left out, or NULL if there are none of either. */
char *ql_import_describe_exceptions (const QlImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlImport, ql_import_free)
