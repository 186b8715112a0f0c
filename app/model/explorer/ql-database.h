/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/explorer/ql-sql.h"

#define QL_DATABASE_NAME "positions.sqlite"

#define QL_TYPE_DATABASE (ql_database_get_type ())

/* The database of positions. Its file and its threads are made at first use.
 *
 * Signals: "notice" (const char *message): something that the user has to be told.
 * "replaced": the file was damaged and has been set aside, so the database is now empty. */
G_DECLARE_FINAL_TYPE (QlDatabase, ql_database, QL, DATABASE, GObject)

/* Each lane has a thread and a connection of its own, and runs its work in order. */
typedef enum
{
  QL_DATABASE_READ,   /* never waits for a writer, and sees what was committed when it began */
  QL_DATABASE_WRITE,  /* short writes */
  QL_DATABASE_IMPORT, /* long writes, which call ql_sql_commit() every second or two */
  QL_N_DATABASE_LANES,
} QlDatabaseLane;

/* Runs inside a transaction. It is not called if none can be begun. */
typedef void (*QlDatabaseWork) (QlSql *sql, gpointer data);

/* @error is NULL if the work was committed. */
typedef void (*QlDatabaseDone) (gpointer data, const GError *error);

/* @folder is the user's data folder. */
QlDatabase *ql_database_new (const char *folder);

/* Runs @work on the lane's thread, and later @done, which owns @data, on the main thread. Once
 * @cancellable, which may be NULL, is cancelled, @done gets G_IO_ERROR_CANCELLED even if the work
 * was over. So an owner that cancels when it is destroyed needs no reference to itself. */
void ql_database_queue (QlDatabase *self,
                        QlDatabaseLane lane,
                        QlDatabaseWork work,
                        QlDatabaseDone done,
                        gpointer data,
                        GCancellable *cancellable);

/* Blocks until all that was queued is done. Disposal does so too, so cancel long work first. */
void ql_database_flush (QlDatabase *self);

/* For the command line: flushes, and then runs @work on this thread. */
gboolean ql_database_run (QlDatabase *self,
                          QlDatabaseLane lane,
                          QlDatabaseWork work,
                          gpointer data,
                          GCancellable *cancellable,
                          GError **error);

/* Emits "notice" for the failure of work that the user has not asked for. It passes over NULL, a
 * cancellation, and the message that it gave last unless a write has succeeded since. */
void ql_database_report (QlDatabase *self, const GError *error);
