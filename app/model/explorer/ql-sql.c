/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-sql.h"

#include <glib/gi18n.h>

/* A writer that waits tries again this often, for two minutes at most. */
#define RETRY_US 2000
#define MAX_RETRIES 60000

#define STEPS_PER_CANCEL_CHECK 10000

struct _QlSql
{
  sqlite3 *db;
  GHashTable *statements; /* by their text */
  GCancellable *cancellable;
  GError *error;
};

G_DEFINE_QUARK (ql_sql_error, ql_sql_error)

void
ql_sql_fail (QlSql *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

gboolean
ql_sql_is_ok (QlSql *self)
{
  return self->error == NULL &&
         !g_cancellable_set_error_if_cancelled (self->cancellable, &self->error);
}

static const char *
describe_failure (QlSql *self, int code)
{
  if (code == SQLITE_FULL)
    return _ ("The disk is full");
  if (code == SQLITE_BUSY)
    return _ ("Another program has locked it");
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && sqlite3_system_errno (self->db) != 0)
    return g_strerror (sqlite3_system_errno (self->db));
  return sqlite3_errmsg (self->db);
}

static void
check (QlSql *self, int code)
{
  if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE && ql_sql_is_ok (self))
    g_set_error (&self->error, QL_SQL_ERROR, code,
                 _ ("The database of positions could not be read or written: %s"),
                 describe_failure (self, code));
}

static int
is_cancelled (void *data)
{
  const QlSql *self = data;

  return g_cancellable_is_cancelled (self->cancellable);
}

static int
wait_for_lock (void *self, int n_retries)
{
  g_usleep (RETRY_US);
  return n_retries < MAX_RETRIES && !is_cancelled (self);
}

static void
free_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

QlSql *
ql_sql_open (const char *path)
{
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
  QlSql *self = g_new0 (QlSql, 1);

  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_statement);
  check (self, sqlite3_open_v2 (path, &self->db, flags, NULL));
  if (ql_sql_is_ok (self))
    {
      sqlite3_busy_handler (self->db, wait_for_lock, self);
      sqlite3_progress_handler (self->db, STEPS_PER_CANCEL_CHECK, is_cancelled, self);
    }
  return self;
}

void
ql_sql_close (QlSql *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->db);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
ql_sql_has_moved (QlSql *self)
{
  int has_moved = TRUE; /* as for a file that could not be opened */

  if (sqlite3_db_readonly (self->db, "main") != -1)
    sqlite3_file_control (self->db, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved;
}

void
ql_sql_run_script (QlSql *self, const char *text)
{
  if (ql_sql_is_ok (self))
    check (self, sqlite3_exec (self->db, text, NULL, NULL, NULL));
}

/* SQLite does not call the busy handler when two connections change the mode at once. */
static void
enter_wal_mode (QlSql *self)
{
  static const char text[] = "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8000000";
  int n_retries = 0;
  int code;

  do
    code = sqlite3_exec (self->db, text, NULL, NULL, NULL);
  while (code == SQLITE_BUSY && wait_for_lock (self, n_retries += 100));
  check (self, code);
}

void
ql_sql_begin (QlSql *self, gboolean writes, GCancellable *cancellable)
{
  self->cancellable = cancellable;
  if (writes && ql_sql_is_ok (self))
    enter_wal_mode (self);
  ql_sql_run_script (self, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

static void
end_queries (QlSql *self)
{
  for (sqlite3_stmt *statement = NULL; (statement = sqlite3_next_stmt (self->db, statement));)
    sqlite3_reset (statement);
}

gboolean
ql_sql_end (QlSql *self, GError **error)
{
  end_queries (self);
  ql_sql_run_script (self, "COMMIT");
  self->cancellable = NULL;
  if (self->error == NULL)
    return TRUE;

  if (!sqlite3_get_autocommit (self->db))
    sqlite3_exec (self->db, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

gboolean
ql_sql_commit (QlSql *self)
{
  end_queries (self);
  ql_sql_run_script (self, "COMMIT");
  if (self->error != NULL)
    return FALSE;

  /* SQLite has no queue of writers, so a waiting one gets in only by finding the lock free. */
  g_usleep (3UL * RETRY_US);
  ql_sql_run_script (self, "BEGIN IMMEDIATE");
  return TRUE;
}

static int
bind_argument (sqlite3_stmt *statement, int index, char type, va_list *arguments)
{
  const void *bytes;

  if (type == 'i')
    return sqlite3_bind_int (statement, index, va_arg (*arguments, int));
  if (type == 'l')
    return sqlite3_bind_int64 (statement, index, va_arg (*arguments, gint64));
  if (type == 'd')
    return sqlite3_bind_double (statement, index, va_arg (*arguments, double));

  bytes = va_arg (*arguments, const void *);
  if (type == 't')
    return sqlite3_bind_text (statement, index, bytes, -1, SQLITE_TRANSIENT);
  g_assert (type == 'b');
  return sqlite3_bind_blob (statement, index, bytes, va_arg (*arguments, int), SQLITE_TRANSIENT);
}

static sqlite3_stmt *
prepare (QlSql *self, const char *text, const char *types, va_list *arguments)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, text);

  if (statement == NULL && ql_sql_is_ok (self))
    {
      check (self, sqlite3_prepare_v2 (self->db, text, -1, &statement, NULL));
      if (statement != NULL)
        g_hash_table_insert (self->statements, g_strdup (text), statement);
    }
  sqlite3_reset (statement);
  for (int i = 0; statement != NULL && types[i] != '\0'; i++)
    check (self, bind_argument (statement, i + 1, types[i], arguments));
  return statement;
}

sqlite3_stmt *
ql_sql_query (QlSql *self, const char *text, const char *types, ...)
{
  sqlite3_stmt *rows;
  va_list arguments;

  va_start (arguments, types);
  rows = prepare (self, text, types, &arguments);
  va_end (arguments);
  return rows;
}

gboolean
ql_sql_next (QlSql *self, sqlite3_stmt *rows)
{
  const int code = ql_sql_is_ok (self) ? sqlite3_step (rows) : SQLITE_DONE;

  check (self, code);
  return code == SQLITE_ROW;
}

int
ql_sql_run (QlSql *self, const char *text, const char *types, ...)
{
  va_list arguments;

  va_start (arguments, types);
  ql_sql_next (self, prepare (self, text, types, &arguments));
  va_end (arguments);
  return self->error == NULL ? sqlite3_changes (self->db) : 0;
}

gint64
ql_sql_get_number (QlSql *self, const char *text, const char *types, ...)
{
  sqlite3_stmt *rows;
  va_list arguments;
  gint64 number;

  va_start (arguments, types);
  rows = prepare (self, text, types, &arguments);
  va_end (arguments);
  number = ql_sql_next (self, rows) ? sqlite3_column_int64 (rows, 0) : 0;
  sqlite3_reset (rows);
  return number;
}

gint64
ql_sql_count_changes (QlSql *self)
{
  return sqlite3_total_changes64 (self->db);
}
