/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-transaction.h"
#include "model/storage/ql-saved-game.h"

/* What the settings key may hold. Any other game is in the archive. */
#define QL_LIBRARY_MAX_GAMES 1000
#define QL_LIBRARY_MAX_GAME_KIB 64

/* The library on disk: the settings key, a file for each game in it, and the archive. It lasts from
 * one transaction to the next, and is used only within them.
 *
 * A game's file is written before the key and removed after it, so a crash in between leaves at
 * worst a game to restore. While the key has to be left alone, the files stand in for it. */
typedef struct _QlLibraryStorage QlLibraryStorage;

QlLibraryStorage *ql_library_storage_new (void);
void ql_library_storage_free (QlLibraryStorage *self);

/* Reads the key. All the functions below work in the @transaction that was last given here. */
void ql_library_storage_begin (QlLibraryStorage *self, QlTransaction *transaction);

/* Reads the files that have changed since they were last seen. Without this, only the files of the
 * games that are named below are touched. */
void ql_library_storage_read_files (QlLibraryStorage *self);

/* After that, writes the files that are missing, and takes in games that are in no list. */
void ql_library_storage_repair (QlLibraryStorage *self);

/* (transfer full) (nullable): the latest state of a game. */
QlSavedGame *ql_library_storage_lookup (QlLibraryStorage *self, const char *id);

/* Both store @game. The first does so only if it is new or a later state, and keeps the name and
 * star of the earlier one. */
void ql_library_storage_save (QlLibraryStorage *self, QlSavedGame *game);
void ql_library_storage_replace (QlLibraryStorage *self, QlSavedGame *game);

void ql_library_storage_remove (QlLibraryStorage *self, const char *id);

/* Takes in the unfiled games, tries the unsaved ones again, and writes the key if it has changed.
 */
void ql_library_storage_commit (QlLibraryStorage *self);

/* Whether a game is listed that neither the key nor a file has taken. */
gboolean ql_library_storage_needs_retry (QlLibraryStorage *self);

/* Whether the settings file is damaged where it holds games. */
gboolean ql_library_storage_is_damaged (QlLibraryStorage *self);

/* In bytes, as it was read or written. */
gsize ql_library_storage_get_key_size (QlLibraryStorage *self);

/* A game table of the library, with the archive. */
GHashTable *ql_library_storage_dup_games (QlLibraryStorage *self);

/* The games whose files are later than what the library has, the last played first. */
GPtrArray *ql_library_storage_list_restorable (QlLibraryStorage *self);
