/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The games' files in the data folder: "games/ID.sgf" for each game of the library, and
 * "archive/ID.sgf" for each that has no room in it. */

#pragma once

#include "model/settings/ql-transaction.h"
#include "model/storage/ql-saved-game.h"

#define QL_FOLDER_ARCHIVE "archive"

/* A table from id to QlSavedGame, which owns the games. */
GHashTable *ql_game_table_new (void);
void ql_game_table_add (GHashTable *table, QlSavedGame *game);

/* Reads @sgf, unless @known, a table from text to QlSavedGame, has it. @known may be NULL. */
QlSavedGame *ql_backups_parse (const char *sgf, GHashTable *known);

/* The game in the file @name, or NULL. */
QlSavedGame *ql_backups_read (QlTransaction *transaction, const char *name, GHashTable *known);

/* A game table of the folder "games". */
GHashTable *ql_backups_read_all (QlTransaction *transaction, GHashTable *known);

gboolean ql_backups_write (QlTransaction *transaction, QlSavedGame *game);
gboolean ql_backups_archive (QlTransaction *transaction, QlSavedGame *game);
void ql_backups_remove (QlTransaction *transaction, const char *id);

/* Writes each of @games that @backups lacks or has in an older state. A failure is not told: it was
 * when the game was saved. */
void ql_backups_complete (QlTransaction *transaction, GPtrArray *games, GHashTable *backups);

/* Makes the file @name, which holds @game, its backup too. This needs no space on the disk. */
void ql_backups_link (QlTransaction *transaction, const char *name, QlSavedGame *game);

/* Removes the temporary files that a killed writer has left in the folder @name. */
void ql_backups_sweep (QlTransaction *transaction, const char *name);
