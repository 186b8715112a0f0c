/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-game.h"
#include "ql-transaction.h"

/* The library as one transaction sees it: the key, and the folders "games" and "archive".
 *
 * A game's file is written before the key and removed after it, so a crash in between leaves at
 * worst a game to restore. */
typedef struct _QlShelf QlShelf;

/* @known is an array of QlGame. Where a stored text is one of theirs, it is not read again. */
QlShelf *ql_shelf_open (QlTransaction *transaction, GPtrArray *known);
void ql_shelf_free (QlShelf *self);

/* (transfer none) (nullable) */
QlGame *ql_shelf_lookup (QlShelf *self, const char *id);

void ql_shelf_put (QlShelf *self, QlGame *game);
void ql_shelf_remove (QlShelf *self, const char *id);

/* Writes the key if anything was put or removed, and returns the games that it then holds, the last
 * played first. */
GPtrArray *ql_shelf_commit (QlShelf *self);

/* The games in the folder that the key lacks, or has only in an older state. */
GPtrArray *ql_shelf_list_restorable (QlShelf *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlShelf, ql_shelf_free)
