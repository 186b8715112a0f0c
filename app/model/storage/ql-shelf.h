/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-backups.h"

/* The library as one transaction sees it: the key and the games' files.
 *
 * A game's file is written before the key and removed after it, so a crash in between leaves at
 * worst a game to restore. While the key holds a value that has to be left alone, the files are the
 * library. */
typedef struct _QlShelf QlShelf;

/* @known is an array of QlGame. Where a stored text is one of theirs, it is not read again.
 *
 * @unsaved is a game table that goes from one transaction to the next, with the games that neither
 * the key nor a file has taken. They count as in the library, and each shelf tries them again. */
QlShelf *ql_shelf_open (QlTransaction *transaction, GPtrArray *known, GHashTable *unsaved);
void ql_shelf_free (QlShelf *self);

/* (transfer none) (nullable) */
QlGame *ql_shelf_lookup (QlShelf *self, const char *id);

void ql_shelf_put (QlShelf *self, QlGame *game);
void ql_shelf_remove (QlShelf *self, const char *id);

/* Writes the key if anything was put or removed, and returns the games that the library then holds,
 * in the order of ql_game_compare(). */
GPtrArray *ql_shelf_commit (QlShelf *self);

/* The games in the folder that the library lacks, or has only in an older state. The files that the
 * folder lacks are written. */
GPtrArray *ql_shelf_reconcile (QlShelf *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlShelf, ql_shelf_free)
