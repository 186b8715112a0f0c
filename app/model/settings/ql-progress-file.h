/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-store.h"

typedef struct
{
  const char *name;  /* in the data folder */
  const char *group; /* the one with the key "version" */
  int version;
  gboolean (*is_valid) (GKeyFile *keys); /* nullable. It runs on the store's thread */
} QlProgressFormat;

/* A versioned key file of what the player has done. Saving adds the changes to what the file has by
 * then, so another window's progress stays. A file that cannot be read, or is of a later version,
 * is reported and never written. */
typedef struct _QlProgressFile QlProgressFile;

/* Empty if there is no file, and if it has to be left alone. @format must be static. */
QlProgressFile *ql_progress_file_read (const QlProgressFormat *format, QlTransaction *transaction);
void ql_progress_file_free (QlProgressFile *self);

/* (transfer none): all keys, for reading only. */
GKeyFile *ql_progress_file_get_keys (QlProgressFile *self);

void
ql_progress_file_set (QlProgressFile *self, const char *group, const char *key, const char *value);

/* Queues the writing of all that has been set, and returns at once. */
void ql_progress_file_save (QlProgressFile *self, QlStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlProgressFile, ql_progress_file_free)
