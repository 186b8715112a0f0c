/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-score-table.h"

#include <math.h>

#include "records/formats/ql-rapfi-db.h"
#include "records/tree/ql-position-key.h"

/* By how much two searches of one line may differ. */
#define SCORE_TOLERANCE 50

gboolean
ql_score_table_add (QlSql *sql, const QlPosition *position, int depth, int score)
{
  return ql_sql_run (sql,
                     "INSERT INTO scores VALUES (?1, ?2, ?3)"
                     " ON CONFLICT DO UPDATE SET depth = ?2, score = ?3 WHERE ?2 > depth",
                     "lii", ql_position_key_hash_position (position), depth, score) > 0;
}

static gboolean
read_score (QlSql *sql, const QlPosition *position, int *depth, int *score)
{
  sqlite3_stmt *rows = ql_sql_query (sql, "SELECT depth, score FROM scores WHERE position = ?", "l",
                                     ql_position_key_hash_position (position));

  if (!ql_sql_next (sql, rows))
    return FALSE;
  *depth = sqlite3_column_int (rows, 0);
  *score = (gint16) sqlite3_column_int (rows, 1);
  return TRUE;
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  return ((const QlImportedMove *) b)->score - ((const QlImportedMove *) a)->score;
}

GArray *
ql_score_table_list_moves (QlSql *sql, const QlPosition *position)
{
  const int size = ql_position_get_size (position);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (QlImportedMove));

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint move = ql_point (i % size, i / size);
      g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
      int depth, score;

      if (next != NULL && ql_position_get_outcome (next) == QL_OUTCOME_NONE &&
          read_score (sql, next, &depth, &score))
        g_array_append_vals (
            moves, &(QlImportedMove){ move, -score, 1 / (1 + exp (score / QL_RAPFI_SCALE)) }, 1);
    }
  g_array_sort (moves, compare_moves);
  return moves;
}

gboolean
ql_score_table_is_best (QlSql *sql, const QlPosition *position, int score, int *depth)
{
  int own_depth, own_score;

  if (!read_score (sql, position, &own_depth, &own_score) || score < own_score - SCORE_TOLERANCE)
    return FALSE;
  *depth = own_depth;
  return TRUE;
}
