/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-store.h"
#include "model/storage/ql-saved-game.h"

#define QL_LIBRARY_MAX_GAMES 1000
#define QL_LIBRARY_MAX_GAME_KIB 64

#define QL_TYPE_LIBRARY (ql_library_get_type ())

/* The saved games: a GListModel of QlSavedGame, the last played first.
 *
 * It starts empty and fills itself. Edits return at once, and the list follows when they are on
 * disk, as it follows the edits of other processes. Failures arrive as the store's notices. A game
 * that could be written nowhere stays in the list, and is tried again with each edit.
 *
 * Property: "n-restorable" (guint): games in the data folder that the library lacks. It is also
 * notified when ql_library_can_restore() changes. */
G_DECLARE_FINAL_TYPE (QlLibrary, ql_library, QL, LIBRARY, GObject)

QlLibrary *ql_library_new (QlStore *store);

/* Reads the library again, and tries to save what could not be. */
void ql_library_reload (QlLibrary *self);

/* (transfer none) (nullable) */
QlSavedGame *ql_library_lookup (QlLibrary *self, const char *id);

/* Whether @game is small enough for the library. One that is not goes to the archive folder. */
gboolean ql_library_check_size (QlSavedGame *game, GError **error);

/* Adds a game, or replaces an older state of it, whose name and star it keeps. Saving a deleted
 * game again undoes the deletion. */
void ql_library_save (QlLibrary *self, QlSavedGame *game);

/* The same for an array of QlSavedGame, in one write. The array must not change afterwards. */
void ql_library_save_all (QlLibrary *self, GPtrArray *games);

void ql_library_delete (QlLibrary *self, const char *id);
void ql_library_set_starred (QlLibrary *self, const char *id, gboolean starred);

/* An empty @name removes it. */
void ql_library_set_name (QlLibrary *self, const char *id, const char *name);

guint ql_library_get_n_restorable (QlLibrary *self);

/* Whether games are missing, or the settings file is damaged. Restoring mends both. */
gboolean ql_library_can_restore (QlLibrary *self);
void ql_library_restore (QlLibrary *self);
