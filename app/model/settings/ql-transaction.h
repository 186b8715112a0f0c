/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The keys that hold games. */
#define QL_KEY_CURRENT_GAME "current-game"
#define QL_KEY_LIBRARY "library"

/* Access to GSettings and the data folder as they are now, with other writers locked out. What goes
 * wrong becomes a message for the user. Every function may block. */
typedef struct _QlTransaction QlTransaction;

/* A message, or the news that the trouble behind an earlier one is over. */
typedef struct
{
  char *subject; /* what was written to, or else the message itself */
  char *message; /* NULL if the write has worked */
} QlWriteReport;

/* In every mode, a file is replaced whole or not at all. */
typedef enum
{
  QL_WRITE_SYNCED, /* the file outlasts a power cut */
  QL_WRITE_COPY,   /* faster, for a text that is also kept elsewhere: a new file is not synced */
  QL_WRITE_QUIET,  /* the same, and a failure is not reported */
} QlWriteMode;

/* Whether transactions may run on a thread of their own. */
gboolean ql_transaction_is_thread_safe (void);

/* Whether the backend writes a whole file from memory, and so undoes what it has not yet seen. */
gboolean ql_transaction_backend_is_keyfile (void);

/* @folder is the data folder, and @lock_name the file in it to lock. */
QlTransaction *
ql_transaction_begin (GSettingsSchema *schema, const char *folder, const char *lock_name);

/* Frees @self, and returns an array of QlWriteReport. */
GArray *ql_transaction_end (QlTransaction *self, gboolean *failed);

/* Both tell the user. The second also marks the transaction as failed. */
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
gboolean ql_transaction_write_file_full (QlTransaction *self,
                                         const char *name,
                                         const char *text,
                                         QlWriteMode mode);
void ql_transaction_remove_file (QlTransaction *self, const char *name);

/* "FOLDER/NAME" for each file whose name matches the regular expression @pattern. */
GStrv ql_transaction_list_files (QlTransaction *self, const char *folder, const char *pattern);

/* Removes the temporary files that a killed writer of "STEM.sgf" has left. @stem is a regular
 * expression. */
void ql_transaction_remove_leftovers (QlTransaction *self, const char *folder, const char *stem);
