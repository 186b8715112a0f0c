/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-analysis-table.h"

#include "model/explorer/ql-score-table.h"
#include "model/explorer/ql-stored-moves.h"
#include "records/tree/ql-position-key.h"

/* The score of a proved win that no search has scored, less its plies. */
#define WIN_SCORE 30000

typedef struct
{
  QlScoredLine line;
  int score;
} KeptLine;

typedef enum
{
  COLUMN_DEPTH,
  COLUMN_NODES,
  COLUMN_TIME,
  COLUMN_BUDGET,
  COLUMN_RANK,
  COLUMN_SCORE,
  COLUMN_CHANCE,
  COLUMN_MATE,
  COLUMN_MOVES,
} Column;

/* The lines that are being gathered for a result. */
typedef struct
{
  GArray *lines; /* KeptLine */
  int depth;
  gint64 nodes;
} Gathering;

/* The line that starts with @move or with a mirror image of it; or -1. */
static int
find_move (const GArray *lines, const QlPosition *position, QlPoint move)
{
  for (guint i = 0; i < lines->len; i++)
    if (ql_moves_are_symmetric (position, g_array_index (lines, KeptLine, i).line.moves[0], move))
      return (int) i;
  return -1;
}

/* In a lost position every move loses, and the lines stay. */
static gboolean
is_refuted (const QlKeptResult *kept, const QlScoredLine *line)
{
  for (guint i = 0; i < kept->proved_moves->len && line->mate >= 0 && kept->mate >= 0; i++)
    {
      const QlProvedMove *proved = &g_array_index (kept->proved_moves, QlProvedMove, i);

      if (proved->move == line->moves[0])
        return proved->mate < 0;
    }
  return FALSE;
}

static void
gather_lines (QlSql *sql,
              QlPosition *position,
              const char *engine,
              guint n_lines,
              QlKeptResult *kept,
              Gathering *found)
{
  sqlite3_stmt *rows = ql_sql_query (
      sql,
      "SELECT depth, nodes, time_ms, budget_ms, rank, score, chance, mate, moves FROM analysis"
      " WHERE position = ?1 AND engine = ifnull (?2, engine)"
      " ORDER BY depth DESC, n_lines DESC, engine, rank",
      "lt", ql_position_key_hash_position (position), engine);
  KeptLine ceiling = { { 1 }, G_MAXINT };
  guint room = G_MAXUINT;

  while (ql_sql_next (sql, rows))
    {
      const int mate = sqlite3_column_int (rows, COLUMN_MATE);
      KeptLine row = {
        { sqlite3_column_double (rows, COLUMN_CHANCE), CLAMP (mate, -QL_MAX_MOVES, QL_MAX_MOVES) },
        sqlite3_column_int (rows, COLUMN_SCORE),
      };

      if (sqlite3_column_int (rows, COLUMN_RANK) == 0 && found->lines->len > 0)
        {
          room = n_lines;
          ceiling = g_array_index (found->lines, KeptLine, found->lines->len - 1);
        }
      /* A deeper search has found no other move better than its last. */
      if (mate == 0)
        {
          row.line.chance = MIN (row.line.chance, ceiling.line.chance);
          row.score = MIN (row.score, ceiling.score);
        }
      ql_stored_moves_read (position, sqlite3_column_text (rows, COLUMN_MOVES), &row.line);
      if (row.line.n_moves == 0 || is_refuted (kept, &row.line))
        continue;
      /* With its better moves refuted, a result that has only losses left would pass for a loss. */
      if (found->lines->len == 0 && mate < 0 && sqlite3_column_int (rows, COLUMN_RANK) > 0)
        continue;

      if (found->lines->len == 0)
        {
          found->depth = sqlite3_column_int (rows, COLUMN_DEPTH);
          found->nodes = sqlite3_column_int64 (rows, COLUMN_NODES);
          kept->time_ms = sqlite3_column_int64 (rows, COLUMN_TIME);
        }
      kept->budget_ms = MAX (kept->budget_ms, sqlite3_column_int64 (rows, COLUMN_BUDGET));
      if (found->lines->len < room && find_move (found->lines, position, row.line.moves[0]) < 0)
        g_array_append_val (found->lines, row);
    }
}

static void
apply_proof (GArray *lines, const QlPosition *position, const QlScoredLine *proof)
{
  const KeptLine leader = { *proof, (proof->mate > 0 ? WIN_SCORE : -WIN_SCORE) - proof->mate };
  const QlScoredLine first =
      lines->len > 0 ? g_array_index (lines, KeptLine, 0).line : (QlScoredLine){ 0 };

  if (proof->n_moves > 0 && (first.mate == 0 || ql_scored_line_is_better (proof, &first)))
    {
      const int index = find_move (lines, position, proof->moves[0]);

      if (index >= 0)
        g_array_remove_index (lines, index);
      g_array_prepend_val (lines, leader);
    }
  for (guint i = 0; i < lines->len && proof->mate < 0; i++)
    {
      KeptLine *kept = &g_array_index (lines, KeptLine, i);

      if (kept->line.mate >= 0)
        {
          kept->score = leader.score;
          kept->line.mate = proof->mate;
          kept->line.chance = 0;
        }
    }
}

static void
gather_imported_lines (QlSql *sql, QlPosition *position, const QlKeptResult *kept, Gathering *found)
{
  g_autoptr (GArray) moves = ql_score_table_list_moves (sql, position);

  for (guint i = 0; i < moves->len; i++)
    {
      const QlImportedMove *move = &g_array_index (moves, QlImportedMove, i);
      const KeptLine row = { { move->chance, 0, 1, { move->move } }, move->score };

      if (is_refuted (kept, &row.line) || find_move (found->lines, position, move->move) >= 0)
        continue;
      /* The file may have scores for a few poor moves only. */
      if (found->lines->len == 0 &&
          !ql_score_table_is_best (sql, position, move->score, &found->depth))
        return;
      g_array_append_val (found->lines, row);
    }
}

QlKeptResult
ql_analysis_table_look_up (QlSql *sql, QlPosition *position, const char *engine, int n_lines)
{
  const QlScoredLine proof = ql_proof_table_look_up (sql, position);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (KeptLine));
  Gathering found = { lines };
  QlKeptResult kept = {
    .mate = proof.mate,
    .proved_moves = ql_proof_table_list_moves (sql, position),
  };

  gather_lines (sql, position, engine, n_lines, &kept, &found);
  if (lines->len == 0 && engine == NULL)
    gather_imported_lines (sql, position, &kept, &found);
  apply_proof (lines, position, &proof);

  kept.result = lines->len > 0 ? ql_result_new (found.depth, found.nodes) : NULL;
  for (guint i = 0; i < lines->len; i++)
    {
      const KeptLine *row = &g_array_index (lines, KeptLine, i);

      ql_result_add_line (kept.result, row->line.moves, row->line.n_moves, row->score,
                          row->line.chance, row->line.mate);
    }
  return kept;
}

void
ql_kept_result_clear (QlKeptResult *self)
{
  g_clear_pointer (&self->result, ql_result_unref);
  g_clear_pointer (&self->proved_moves, g_array_unref);
  *self = (QlKeptResult){ 0 };
}

static void
insert_lines (QlSql *sql, const QlPosition *position, const char *engine, const QlResult *result)
{
  for (int i = 0; i < ql_result_get_n_lines (result); i++)
    {
      const QlScoredLine line = ql_scored_line_from_result (result, i);
      g_autofree char *moves = ql_stored_moves_write (position, &line);

      ql_sql_run (
          sql, "INSERT OR REPLACE INTO analysis VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)",
          "ltiiillidit", ql_position_key_hash_position (position), engine,
          ql_result_get_n_lines (result), i, ql_result_get_depth (result),
          ql_result_get_nodes (result), ql_result_get_time_ms (result),
          ql_result_get_score (result, i), ql_result_get_chance (result, i), line.mate, moves);
    }
}

void
ql_analysis_table_add (
    QlSql *sql, QlPosition *position, const char *engine, const QlResult *result, gint64 budget_ms)
{
  g_auto (QlKeptResult) kept = ql_analysis_table_look_up (sql, position, engine, 1);
  const gint64 hash = ql_position_key_hash_position (position);
  const int depth = ql_result_get_depth (result);
  const int n_lines = ql_result_get_n_lines (result);

  /* What is deeper than the result that stands has been refuted, and must not keep others out. */
  ql_sql_run (sql, "DELETE FROM analysis WHERE position = ? AND engine = ? AND depth > ?", "lti",
              hash, engine, kept.budget_ms > 0 ? ql_result_get_depth (kept.result) : -1);

  if (!ql_sql_get_number (sql,
                          "SELECT count (*) FROM analysis WHERE position = ? AND engine = ?"
                          " AND n_lines >= ? AND (depth, nodes) > (?, ?)",
                          "ltiil", hash, engine, n_lines, depth, ql_result_get_nodes (result)))
    {
      ql_sql_run (sql,
                  "DELETE FROM analysis WHERE position = ? AND engine = ?"
                  " AND n_lines <= ? AND depth <= ?",
                  "ltii", hash, engine, n_lines, depth);
      insert_lines (sql, position, engine, result);
    }

  budget_ms = MAX (MAX (budget_ms, kept.budget_ms), MAX (ql_result_get_time_ms (result), 1));
  ql_sql_run (
      sql,
      "UPDATE analysis SET budget_ms = ?3 WHERE position = ?1 AND engine = ?2 AND budget_ms < ?3",
      "ltl", hash, engine, budget_ms);
}

/* Without a length, a win can take no more plies than there are empty points. */
static int
get_imported_mate (const QlRapfiEntry *entry)
{
  const int size = ql_position_get_size (entry->position);
  const int plies =
      entry->plies > 0 ? entry->plies : size * size - ql_position_get_n_stones (entry->position);
  const gboolean wins = (entry->outcome == QL_OUTCOME_BLACK) ==
                        (ql_position_get_turn (entry->position) == QL_COLOR_BLACK);

  return wins ? plies | 1 : -(plies + plies % 2);
}

QlEntryFate
ql_analysis_table_import (QlSql *sql, const QlRapfiEntry *entry)
{
  gboolean is_new;

  if (entry == NULL)
    return QL_ENTRY_BAD;
  if (ql_position_get_outcome (entry->position) != QL_OUTCOME_NONE)
    return QL_ENTRY_KNOWN;
  if (entry->outcome == QL_OUTCOME_BLACK || entry->outcome == QL_OUTCOME_WHITE)
    is_new = ql_proof_table_import (sql, entry->position, get_imported_mate (entry));
  else if (entry->outcome == QL_OUTCOME_DRAW || entry->bound == QL_RAPFI_BOUND_EXACT)
    is_new = ql_score_table_add (sql, entry->position, entry->depth,
                                 entry->outcome == QL_OUTCOME_DRAW ? 0 : entry->score);
  else
    return QL_ENTRY_UNSCORED;
  return is_new ? QL_ENTRY_ADDED : QL_ENTRY_KNOWN;
}

void
ql_analysis_table_forget_all (QlSql *sql, gpointer unused)
{
  ql_sql_run_script (sql, "DELETE FROM analysis; DELETE FROM proofs; DELETE FROM scores;"
                          " PRAGMA incremental_vacuum");
}
