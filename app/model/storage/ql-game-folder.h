/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-transaction.h"
#include "model/storage/ql-saved-game.h"

#define QL_FOLDER_GAMES "games"
#define QL_FOLDER_ARCHIVE "archive"

/* One of those two folders, which hold a file "ID.sgf" for each game. It remembers what it has read
 * and written, and opens a file again only if that has changed. */
typedef struct _QlGameFolder QlGameFolder;

QlGameFolder *ql_game_folder_new (const char *name);
void ql_game_folder_free (QlGameFolder *self);

/* (transfer none): a game table of the files as they were last seen. */
GHashTable *ql_game_folder_get_games (QlGameFolder *self);

/* How many of those files hold no game. */
guint ql_game_folder_count_unreadable (QlGameFolder *self);

/* Brings the table up to date, for every game or for one. A file with the same text as its game in
 * the table @known is not parsed. */
void ql_game_folder_read_all (QlGameFolder *self, QlTransaction *transaction, GHashTable *known);
void ql_game_folder_read (QlGameFolder *self,
                          QlTransaction *transaction,
                          GHashTable *known,
                          const char *id);

/* Each returns whether the file of @game is now in @self. The second renames the one in @from if it
 * can, which takes no room on a full disk. */
gboolean ql_game_folder_write (QlGameFolder *self,
                               QlTransaction *transaction,
                               QlSavedGame *game,
                               QlWriteMode mode);
gboolean ql_game_folder_take (QlGameFolder *self,
                              QlTransaction *transaction,
                              QlSavedGame *game,
                              QlGameFolder *from);

void ql_game_folder_remove (QlGameFolder *self, QlTransaction *transaction, const char *id);
