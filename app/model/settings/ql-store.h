/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/settings/ql-transaction.h"

#define QL_TYPE_STORE (ql_store_get_type ())

/* The way to GSettings and the user's data folder. It runs transactions one after another, off the
 * main thread and under a lock that other processes respect.
 *
 * Signal: "notice" (const char *message): something that the user has to be told. A message is not
 * repeated, unless it is about a write that has worked in between. */
G_DECLARE_FINAL_TYPE (QlStore, ql_store, QL, STORE, GObject)

typedef void (*QlStoreWork) (QlTransaction *transaction, gpointer data);

/* Fails if the schema is not installed. */
QlStore *ql_store_new (GError **error);

/* (transfer none): the preferences, and those of one engine. Use these objects and make no others:
 * under the keyfile backend, a write from elsewhere could undo a newly saved game. */
GSettings *ql_store_get_settings (QlStore *self);
GSettings *ql_store_get_engine_settings (QlStore *self, const char *id);

/* Runs @work, usually on another thread. Later, on this thread, emits its notices and calls @done,
 * which owns @data and may be NULL. */
void ql_store_queue (QlStore *self, QlStoreWork work, GDestroyNotify done, gpointer data);

/* The same for the files of the game in progress. These jobs have a thread and a lock of their own,
 * so they never wait for the others, and must not touch the settings. */
void ql_store_queue_urgent (QlStore *self, QlStoreWork work, GDestroyNotify done, gpointer data);

/* The path of the data folder. */
const char *ql_store_get_folder (QlStore *self);

/* Blocks until all that was queued is on disk and done. */
void ql_store_flush (QlStore *self);

/* Whether a transaction has failed to read or write something. */
gboolean ql_store_has_failed (QlStore *self);
void ql_store_forget_failure (QlStore *self);
