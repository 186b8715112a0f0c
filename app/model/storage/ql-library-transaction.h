/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-backups.h"

/* The library as one transaction sees it: the key and the games' files.
 *
 * A game's file is written before the key and removed after it, so a crash in between leaves at
 * worst a game to restore. While the key holds a value that has to be left alone, the files are the
 * library. */
typedef struct _QlLibraryTransaction QlLibraryTransaction;

/* @known is an array of QlSavedGame. Where a stored text is one of theirs, it is not read again.
 *
 * @unsaved is a game table that goes from one transaction to the next, with the games that neither
 * the key nor a file has taken. They count as in the library, and each shelf tries them again. */
QlLibraryTransaction *
ql_library_transaction_open (QlTransaction *transaction, GPtrArray *known, GHashTable *unsaved);
void ql_library_transaction_free (QlLibraryTransaction *self);

/* (transfer none) (nullable) */
QlSavedGame *ql_library_transaction_lookup (QlLibraryTransaction *self, const char *id);

void ql_library_transaction_put (QlLibraryTransaction *self, QlSavedGame *game);
void ql_library_transaction_remove (QlLibraryTransaction *self, const char *id);

/* Writes the key if anything was put or removed, and returns the games that the library then holds,
 * in the order of ql_saved_game_compare(). */
GPtrArray *ql_library_transaction_commit (QlLibraryTransaction *self);

/* The games in the folder that the library lacks, or has only in an older state. The files that the
 * folder lacks are written. */
GPtrArray *ql_library_transaction_reconcile (QlLibraryTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlLibraryTransaction, ql_library_transaction_free)
