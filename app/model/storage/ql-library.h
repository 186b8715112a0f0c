/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-store.h"
#include "model/storage/ql-import.h"
#include "model/storage/ql-library-storage.h"

#define QL_TYPE_LIBRARY (ql_library_get_type ())

/* The saved games and studies, with those in the archive: a GListModel of QlSavedGame, the last
 * played first.
 *
 * It starts empty and fills itself. Edits return at once, and the list follows when they are on
 * disk, as it follows the edits of other processes. Failures arrive as the store's notices. A game
 * that could not be saved stays in the list, and is tried again with each edit.
 *
 * Property: "n-restorable" (guint): games in the data folder that the library lacks. It is also
 * notified when ql_library_can_restore() changes. */
G_DECLARE_FINAL_TYPE (QlLibrary, ql_library, QL, LIBRARY, GObject)

QlLibrary *ql_library_new (QlStore *store);

/* For a command on one game. It opens no other game's file, so its list may lack the others, and it
 * does not follow other processes. */
QlLibrary *ql_library_new_for_game (QlStore *store, const char *id);

/* Reads the library again, takes in stray files and writes missing ones. */
void ql_library_reload (QlLibrary *self);

/* Tries again to save the games that are only in memory, if there are any. */
void ql_library_retry (QlLibrary *self);

/* The bytes of text in the settings key, on which the cost of any write to the settings depends. */
gsize ql_library_get_key_size (QlLibrary *self);

/* (transfer none) (nullable) */
QlSavedGame *ql_library_lookup (QlLibrary *self, const char *id);

/* Adds a game of any size, or replaces an older state of it, whose name and star it keeps. Saving a
 * deleted game again undoes the deletion. */
void ql_library_save (QlLibrary *self, QlSavedGame *game);

/* The same for an array of QlSavedGame, in one write. */
void ql_library_save_all (QlLibrary *self, GPtrArray *games);

/* Adds the games of @import that are not there already, and moves no other game to the archive.
 * @import must last until @done, which may be NULL, is called. It then holds the games that were
 * added, as they are listed. */
void ql_library_import (QlLibrary *self, QlImport *import, GDestroyNotify done, gpointer user_data);

void ql_library_delete (QlLibrary *self, const char *id);
void ql_library_set_starred (QlLibrary *self, const char *id, gboolean starred);

/* An empty @name removes it. */
void ql_library_set_name (QlLibrary *self, const char *id, const char *name);

guint ql_library_get_n_restorable (QlLibrary *self);

/* Whether games are missing, or the settings file is damaged. Restoring mends both. */
gboolean ql_library_can_restore (QlLibrary *self);
void ql_library_restore (QlLibrary *self);
