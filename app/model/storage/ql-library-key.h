/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-transaction.h"

typedef enum
{
  QL_LIBRARY_KEY_USABLE,
  QL_LIBRARY_KEY_FOREIGN, /* of a later version, or of a wrong type: it is never written */
  QL_LIBRARY_KEY_DAMAGED, /* in a damaged settings file: it is empty until the user restores it */
} QlLibraryKeyState;

/* The games in the settings key "library". */
typedef struct
{
  QlLibraryKeyState state;
  GHashTable *games;     /* a game table */
  GPtrArray *unreadable; /* texts that hold no game, and go back into the key as they are */
} QlLibraryKey;

void ql_library_key_init (QlLibraryKey *self);
void ql_library_key_clear (QlLibraryKey *self);

/* Parses only the texts that differ from those in @self. */
void ql_library_key_read (QlLibraryKey *self, QlTransaction *transaction);

/* Returns whether the write has stuck. */
gboolean ql_library_key_write (const QlLibraryKey *self, QlTransaction *transaction);
