/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The keys that hold games. */
#define QL_KEY_CURRENT_GAME "current-game"
#define QL_KEY_LIBRARY "library"

/* One turn at the stored games: a fresh view of GSettings, with other writers locked out. What goes
 * wrong becomes a notice for the user. Every function may block. */
typedef struct _QlTransaction QlTransaction;

/* Whether transactions may run on a thread of their own. */
gboolean ql_transaction_is_thread_safe (void);

/* Whether the backend writes a whole file from memory, and so undoes what it has not yet seen. */
gboolean ql_transaction_backend_is_keyfile (void);

/* @folder is where the lock and the game files are. */
QlTransaction *ql_transaction_begin (GSettingsSchema *schema, const char *folder);

/* Frees @self, and returns its notices. */
GStrv ql_transaction_end (QlTransaction *self, gboolean *failed);

void ql_transaction_notify (QlTransaction *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ql_transaction_fail (QlTransaction *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The SGF texts in a key of games. NULL if the value is of a later version or cannot be read: it
 * must then be left alone. */
GStrv ql_transaction_read_games (QlTransaction *self, const char *key);

/* Whether a key cannot be read because the settings file is damaged, not because of its value. */
gboolean ql_transaction_is_damaged (QlTransaction *self, const char *key);

/* Copies a damaged settings file into the data folder, and then empties its damaged keys of games.
 */
void ql_transaction_clear_damage (QlTransaction *self);

/* Returns whether the write has stuck. */
gboolean ql_transaction_write_games (QlTransaction *self, const char *key, GStrv texts);

/* Writes a key of any schema. A NULL @value resets it. */
void ql_transaction_write_setting (QlTransaction *self,
                                   GSettingsSchema *schema,
                                   const char *path,
                                   const char *key,
                                   GVariant *value);

/* @name is relative to the data folder. */
char *ql_transaction_build_path (QlTransaction *self, const char *name);
gboolean ql_transaction_write_file (QlTransaction *self, const char *name, const char *text);
void ql_transaction_remove_file (QlTransaction *self, const char *name);
