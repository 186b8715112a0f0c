/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Storage as separate processes meet it, on the real backends. */

#pragma once

#include "ql-test-cli.h"

/* The home folder has "game.txt", a game of two moves. */
typedef struct
{
  GSubprocessLauncher *launcher;
  gboolean is_dconf;
  GSubprocess *bus;
  char *disk;     /* the folder that holds both of these */
  char *settings; /* the backend's file */
  char *data;     /* Quinline's data folder */
} QlStorage;

typedef void (*QlStorageTest) (QlStorage *storage);

/* Adds @test for the backend "keyfile" or "dconf"; with NULL, for each. It is skipped where the
 * backend is not installed. */
void ql_storage_add_test (const char *backend, const char *name, QlStorageTest test);

/* Gives dconf a session bus of its own. */
void ql_storage_connect (QlStorage *self);

/* Starts endless-player, whose games have three moves. With @in_steps, it waits for
 * ql_storage_step(). */
GSubprocess *ql_storage_spawn_player (QlStorage *self, gboolean in_steps);

/* Returns once @player has made and saved that many moves. */
void ql_storage_step (GSubprocess *player, int n_moves);

/* Takes @player, and returns how many more moves it had saved. */
guint ql_storage_kill_player (GSubprocess *player);

/* Writes @n_games games of one move, named "1" and so on, to a file in the home folder. */
void ql_storage_write_collection (const char *name, int n_games);

/* Writes a game of two moves that is unlike any before it, and returns the arguments that import
 * it. They last until the next call. */
const char *ql_storage_import_new_game (void);

/* As ql_test_json(), but there may be notices. */
JsonNode *ql_storage_read_json (QlStorage *self, const char *args);

/* @game may be JSON's null. */
guint ql_storage_count_moves (JsonNode *game);

/* How many games of the library have that many moves. */
guint ql_storage_count_games (QlStorage *self, guint n_moves);

/* How many files a folder in the data folder has. */
guint ql_storage_count_files (QlStorage *self, const char *folder);
