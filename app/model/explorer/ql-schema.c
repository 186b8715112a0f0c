/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-schema.h"

#include <glib/gi18n.h>
#include <quinline.h>

/* "QLDB" */
#define APPLICATION_ID 0x514c4442

static const char *const statements[] = {
  "CREATE TABLE analysis ("
  "  position INTEGER, engine TEXT, n_lines INTEGER, rank INTEGER,"
  "  depth INTEGER NOT NULL, nodes INTEGER NOT NULL, time_ms INTEGER NOT NULL,"
  "  budget_ms INTEGER NOT NULL, score INTEGER NOT NULL, chance REAL NOT NULL,"
  "  mate INTEGER NOT NULL, moves TEXT NOT NULL,"
  "  PRIMARY KEY (position, engine, n_lines, rank)) WITHOUT ROWID",

  "CREATE TABLE proofs (position INTEGER PRIMARY KEY, mate INTEGER NOT NULL, moves TEXT NOT NULL)",

  "CREATE TABLE scores ("
  "  position INTEGER PRIMARY KEY, depth INTEGER NOT NULL, score INTEGER NOT NULL)",

  "CREATE TABLE batches ("
  "  id INTEGER PRIMARY KEY, collection TEXT, n_games INTEGER NOT NULL,"
  "  facts BLOB NOT NULL, keywords BLOB NOT NULL)",

  "CREATE TABLE games ("
  "  id INTEGER PRIMARY KEY, digest INTEGER NOT NULL UNIQUE, saved_id TEXT, sgf TEXT,"
  "  identity INTEGER NOT NULL)",
  "CREATE INDEX identities ON games (identity, saved_id)",
  "CREATE TABLE twins (reference INTEGER PRIMARY KEY, saved INTEGER NOT NULL UNIQUE)",

  "CREATE TABLE buckets (id INTEGER PRIMARY KEY, postings BLOB NOT NULL)",
};

/* Gives 0 for a new file. */
static gint64
read_version (QlSql *sql)
{
  const gint64 version = ql_sql_get_number (sql, "PRAGMA user_version", "");

  if (version == 0 && ql_sql_get_number (sql, "SELECT count (*) FROM sqlite_schema", "") == 0)
    return 0;
  if (version < 1 || ql_sql_get_number (sql, "PRAGMA application_id", "") != APPLICATION_ID)
    ql_sql_fail (sql,
                 g_error_new_literal (QL_SQL_ERROR, SQLITE_NOTADB, sqlite3_errstr (SQLITE_NOTADB)));
  else if (version > QL_SCHEMA_VERSION)
    ql_sql_fail (sql, g_error_new (QL_ERROR, QL_ERROR_UNSUPPORTED,
                                   _ ("The database of positions is in format %d, from a newer "
                                      "version of Quinline. Update Quinline to use it."),
                                   (int) version));
  return version;
}

static void
make_tables (QlSql *sql)
{
  ql_sql_run_script (sql, "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID));
  ql_sql_run_script (sql, "PRAGMA user_version = " G_STRINGIFY (QL_SCHEMA_VERSION));
  for (gsize i = 0; i < G_N_ELEMENTS (statements); i++)
    ql_sql_run_script (sql, statements[i]);
}

gboolean
ql_schema_ensure (QlSql *sql, GCancellable *cancellable, GError **error)
{
  gint64 version;

  ql_sql_begin (sql, FALSE, cancellable);
  version = read_version (sql);
  if (!ql_sql_end (sql, error))
    return FALSE;
  if (version > 0)
    return TRUE;

  /* Only an empty file takes this setting. It lets the file shrink when games are removed. */
  ql_sql_run_script (sql, "PRAGMA auto_vacuum = INCREMENTAL");

  /* Another connection may make the tables while this one waits for its turn. */
  ql_sql_begin (sql, TRUE, cancellable);
  if (read_version (sql) == 0)
    make_tables (sql);
  return ql_sql_end (sql, error);
}
