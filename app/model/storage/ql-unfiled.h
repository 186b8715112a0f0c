/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files of games that are on their way into the library. It takes them in and then removes them. */

#pragma once

#include "model/settings/ql-transaction.h"
#include "model/storage/ql-saved-game.h"

/* Where a game waits from the moment that it ends or leaves the board. */
#define QL_FOLDER_UNFILED "unfiled"

/* The game in the file @name, or NULL. */
QlSavedGame *ql_unfiled_read_game (QlTransaction *transaction, const char *name);

/* Each puts @game into that folder. The second links the file @name, which holds @game, and so
 * works on a full disk. */
gboolean ql_unfiled_write (QlTransaction *transaction, QlSavedGame *game);
void ql_unfiled_link (QlTransaction *transaction, QlSavedGame *game, const char *name);

/* Each adds to @files, a table from a file's name to its QlSavedGame. The first reads that folder.
 * The second reads the files that are not named by an id: "studies/DATE-NUMBER.sgf", and
 * "archive/ID-N.sgf", which is another line of the game ID. */
void ql_unfiled_find (QlTransaction *transaction, GHashTable *files);
void ql_unfiled_find_strays (QlTransaction *transaction, GHashTable *files);

/* @game as a game of its own, under an id that its text decides. */
QlSavedGame *ql_unfiled_fork (QlSavedGame *game);
