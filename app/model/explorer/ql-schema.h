/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tables of the database of positions. docs/developer/database.md explains them. */

#pragma once

#include "model/explorer/ql-sql.h"

#define QL_SCHEMA_VERSION 1

/* Makes the tables in a new file. It fails with QL_ERROR_UNSUPPORTED if a newer release has written
 * the file, and with SQLITE_NOTADB if another program has. Call it outside a transaction. */
gboolean ql_schema_ensure (QlSql *sql, GCancellable *cancellable, GError **error);
