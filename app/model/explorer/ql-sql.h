/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A connection to an SQLite file, for one thread at a time.
 *
 * The first failure sticks: later statements do nothing and give no rows, and ql_sql_end() undoes
 * the transaction and gives the error. So only a long loop needs to ask ql_sql_is_ok(). */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

typedef struct _QlSql QlSql;

/* The codes are SQLite's primary result codes, such as SQLITE_FULL. */
#define QL_SQL_ERROR (ql_sql_error_quark ())
GQuark ql_sql_error_quark (void);

/* Makes the file if there is none. */
QlSql *ql_sql_open (const char *path);
void ql_sql_close (QlSql *self);

/* Whether the file has been renamed or deleted since it was opened. */
gboolean ql_sql_has_moved (QlSql *self);

/* One that @writes waits its turn among the writers of all processes, and puts the file in WAL mode
 * first. Once @cancellable, which may be NULL, is cancelled, statements fail. */
void ql_sql_begin (QlSql *self, gboolean writes, GCancellable *cancellable);

/* Commits, or after a failure rolls back and forgets the failure. */
gboolean ql_sql_end (QlSql *self, GError **error);

/* Commits a batch of long work, lets any waiting writer go first, and begins the next batch. This
 * ends all queries. It gives whether the batch is stored. */
gboolean ql_sql_commit (QlSql *self);

/* Prepares @text, once per connection, and binds the arguments. @types has a letter for each:
 * 'i' for an int, 'l' for a gint64, 'd' for a double, 't' for a string or NULL, and 'b' for a
 * pointer followed by an int that counts its bytes. It ends any earlier query with the same text.
 */
sqlite3_stmt *ql_sql_query (QlSql *self, const char *text, const char *types, ...);

/* Goes to the next row, which sqlite3_column_int() and the like then read. */
gboolean ql_sql_next (QlSql *self, sqlite3_stmt *rows);

/* Runs an INSERT, UPDATE or DELETE, and gives the number of rows that it has changed. */
int ql_sql_run (QlSql *self, const char *text, const char *types, ...);

/* The first column of the first row, or 0 if there is none. */
gint64 ql_sql_get_number (QlSql *self, const char *text, const char *types, ...);

/* The rows that have been changed since the file was opened. */
gint64 ql_sql_count_changes (QlSql *self);

/* Runs any number of statements that have no arguments. */
void ql_sql_run_script (QlSql *self, const char *text);

/* Takes @error as the failure, unless there is one already. */
void ql_sql_fail (QlSql *self, GError *error);
gboolean ql_sql_is_ok (QlSql *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlSql, ql_sql_close)
