/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-library-index.h"

#include "model/explorer/ql-game-batch.h"

/* A change to one game has its whole batch written again, so these batches are small. */
#define BATCH_GAMES 256

struct _QlLibraryIndex
{
  GPtrArray *games; /* the oldest first, since those change least */
  gint64 *digests;  /* of each, or NULL until they are needed */
  gboolean rebuilds;
  gboolean is_current;
};

QlLibraryIndex *
ql_library_index_new (GListModel *library, gboolean rebuilds)
{
  QlLibraryIndex *self = g_new0 (QlLibraryIndex, 1);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->rebuilds = rebuilds;
  for (guint i = g_list_model_get_n_items (library); i > 0; i--)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (library, i - 1);

      if (!ql_saved_game_is_study (game) && ql_saved_game_get_n_moves (game) > 0)
        g_ptr_array_add (self->games, g_steal_pointer (&game));
    }
  return self;
}

void
ql_library_index_free (QlLibraryIndex *self)
{
  g_ptr_array_unref (self->games);
  g_free (self->digests);
  g_free (self);
}

guint
ql_library_index_get_n_games (const QlLibraryIndex *self)
{
  return self->games->len;
}

gboolean
ql_library_index_is_current (const QlLibraryIndex *self)
{
  return self->is_current;
}

static GHashTable *
collect_digests (QlLibraryIndex *self)
{
  GHashTable *digests = g_hash_table_new (g_int64_hash, g_int64_equal);
  const gboolean are_known = self->digests != NULL;

  if (!are_known)
    self->digests = g_new (gint64, self->games->len);
  for (guint i = 0; i < self->games->len; i++)
    {
      const char *sgf = ql_saved_game_get_sgf (self->games->pdata[i]);

      if (!are_known)
        self->digests[i] = ql_game_batch_digest (sgf, strlen (sgf));
      g_hash_table_add (digests, &self->digests[i]);
    }
  return digests;
}

static sqlite3_stmt *
list_batches (QlSql *sql)
{
  return ql_sql_query (sql, "SELECT id, n_games FROM batches WHERE collection IS NULL", "");
}

/* If all the games of @batch are in @missing, this takes them out. */
static gboolean
keep_batch (QlSql *sql, gint64 batch, GHashTable *missing)
{
  sqlite3_stmt *rows =
      ql_sql_query (sql, "SELECT digest FROM games WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2",
                    "li", batch, QL_BATCH_GAMES);
  g_autoptr (GArray) digests = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (ql_sql_next (sql, rows))
    {
      const gint64 digest = sqlite3_column_int64 (rows, 0);

      if (!g_hash_table_contains (missing, &digest))
        return FALSE;
      g_array_append_val (digests, digest);
    }
  for (guint i = 0; i < digests->len; i++)
    g_hash_table_remove (missing, &g_array_index (digests, gint64, i));
  return TRUE;
}

void
ql_library_index_check (QlSql *sql, gpointer data)
{
  QlLibraryIndex *self = data;
  g_autoptr (GHashTable) missing = collect_digests (self);
  sqlite3_stmt *batches = list_batches (sql);

  self->is_current = !self->rebuilds;
  while (self->is_current && ql_sql_next (sql, batches))
    self->is_current = keep_batch (sql, sqlite3_column_int64 (batches, 0), missing);
  self->is_current &= g_hash_table_size (missing) == 0;
}

void
ql_library_index_update (QlSql *sql, gpointer data)
{
  QlLibraryIndex *self = data;
  g_autoptr (GHashTable) missing = collect_digests (self);
  g_autoptr (QlGameBatch) batch = ql_game_batch_new (sql, NULL);
  sqlite3_stmt *batches = list_batches (sql);

  /* A batch that is not full goes too, or else each new game would come to have its own. */
  while (ql_sql_next (sql, batches))
    if (self->rebuilds || sqlite3_column_int (batches, 1) < BATCH_GAMES ||
        !keep_batch (sql, sqlite3_column_int64 (batches, 0), missing))
      ql_game_batch_delete (sql, sqlite3_column_int64 (batches, 0));

  for (guint i = 0; i < self->games->len && ql_sql_is_ok (sql); i++)
    {
      g_autoptr (QlRecord) record = NULL;

      /* Another process may have added it between two commits. */
      if (!g_hash_table_contains (missing, &self->digests[i]) ||
          ql_sql_get_number (sql, "SELECT 1 FROM games WHERE digest = ?", "l", self->digests[i]))
        continue;
      record = ql_saved_game_dup_record (self->games->pdata[i]);
      ql_game_batch_add (batch, record, self->games->pdata[i], self->digests[i], NULL);
      if (ql_game_batch_get_length (batch) == BATCH_GAMES)
        ql_game_batch_commit (batch);
    }
  ql_game_batch_commit (batch);
}
