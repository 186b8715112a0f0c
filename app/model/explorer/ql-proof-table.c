/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-proof-table.h"

#include "model/base/ql-points.h"
#include "model/explorer/ql-stored-moves.h"
#include "records/tree/ql-position-key.h"

/* Keeps the arithmetic on a stored number from overflowing. */
#define MAX_MATE (2 * QL_MAX_MOVES)

int
ql_proof_table_get_mate (QlSql *sql, gint64 hash)
{
  const gint64 mate =
      ql_sql_get_number (sql, "SELECT mate FROM proofs WHERE position = ?", "l", hash);

  return (int) CLAMP (mate, -MAX_MATE, MAX_MATE);
}

static QlScoredLine
read_proof (QlSql *sql, QlPosition *position)
{
  const gint64 hash = ql_position_key_hash_position (position);
  const int mate = ql_proof_table_get_mate (sql, hash);
  sqlite3_stmt *rows = ql_sql_query (sql, "SELECT moves FROM proofs WHERE position = ?", "l", hash);
  QlScoredLine proof = { mate > 0, mate };

  if (ql_sql_next (sql, rows))
    ql_stored_moves_read (position, sqlite3_column_text (rows, 0), &proof);
  sqlite3_reset (rows);
  return proof;
}

/* The tighter bound stays, and of two equal ones the longer line. So does the opposite of @proof.
 */
static gboolean
write_proof (QlSql *sql, const QlPosition *position, const QlScoredLine *proof)
{
  g_autofree char *moves = ql_stored_moves_write (position, proof);

  return proof->mate != 0 && ql_position_get_outcome (position) == QL_OUTCOME_NONE &&
         ql_sql_run (
             sql,
             "INSERT INTO proofs VALUES (?1, ?2, ?3)"
             " ON CONFLICT DO UPDATE SET mate = ?2, moves = ?3"
             " WHERE mate * ?2 > 0 AND (abs (?2), length (moves)) < (abs (mate), length (?3))",
             "lit", ql_position_key_hash_position (position), proof->mate, moves) > 0;
}

static QlPoint
get_point (const QlPosition *position, int index)
{
  const int size = ql_position_get_size (position);

  return index < size * size ? ql_point (index % size, index / size) : QL_POINT_NONE;
}

static gboolean
is_legal (const QlPosition *position, QlPoint point)
{
  return ql_position_get_color (position, point) == QL_COLOR_NONE &&
         ql_position_get_foul_at (position, point) == QL_FOUL_NONE;
}

GArray *
ql_proof_table_list_moves (QlSql *sql, const QlPosition *position)
{
  const QlPositionKey key = ql_position_key_from_position (position);
  const QlColor turn = ql_position_get_turn (position);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (QlProvedMove));
  QlPoint move;

  for (int i = 0; (move = get_point (position, i)) != QL_POINT_NONE; i++)
    if (is_legal (position, move) && ql_position_get_outcome (position) == QL_OUTCOME_NONE)
      {
        QlPositionKey next = key;
        int mate;

        ql_position_key_add (&next, move, turn);
        mate = ql_proof_table_get_mate (sql,
                                        ql_position_key_get_hash (&next, ql_color_opponent (turn)));
        if (mate != 0)
          g_array_append_vals (moves, &(QlProvedMove){ move, ql_mate_before_move (mate) }, 1);
      }
  return moves;
}

QlMoveFilter
ql_proved_moves_to_filter (const GArray *proved_moves, const QlPosition *position)
{
  QlMoveFilter filter = { 0 };
  int n_legal = 0;
  QlPoint move;

  for (guint i = 0; i < proved_moves->len; i++)
    if (g_array_index (proved_moves, QlProvedMove, i).mate < 0)
      filter.points[filter.n_points++] = g_array_index (proved_moves, QlProvedMove, i).move;
  for (int i = 0; (move = get_point (position, i)) != QL_POINT_NONE; i++)
    n_legal += is_legal (position, move);
  if (filter.n_points == n_legal)
    filter.n_points = 0;
  return filter;
}

/* The quickest win, or else the slowest loss, of the moves that are proved. */
static QlScoredLine
find_best_move (QlSql *sql, QlPosition *position)
{
  g_autoptr (GArray) moves = ql_proof_table_list_moves (sql, position);
  g_autoptr (QlPosition) next = NULL;
  QlScoredLine best = { 0 };
  QlScoredLine reply;

  for (guint i = 0; i < moves->len; i++)
    {
      const QlProvedMove *proved = &g_array_index (moves, QlProvedMove, i);
      const QlScoredLine line = { proved->mate > 0, proved->mate, 1, { proved->move } };

      if (ql_scored_line_is_better (&line, &best))
        best = line;
    }
  if (best.n_moves == 0)
    return best;
  next = ql_position_play (position, best.moves[0], NULL);
  reply = read_proof (sql, next);
  return ql_scored_line_before (best.moves[0], &reply);
}

/* Whether the table has a win for the opponent after @move, or the opponent then makes five. *@five
 * is the point to try first, and becomes the one that has worked. */
static gboolean
is_known_to_lose (QlSql *sql, const QlPosition *position, QlPoint move, QlPoint *five)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);

  if (ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    return FALSE;
  if (ql_point_wins (next, *five) ||
      ql_proof_table_get_mate (sql, ql_position_key_hash_position (next)) > 0)
    return TRUE;
  for (int i = 0; (*five = get_point (next, i)) != QL_POINT_NONE; i++)
    if (ql_point_wins (next, *five))
      return TRUE;
  return FALSE;
}

static gboolean
every_defence_loses (QlSql *sql, const QlPosition *position)
{
  const int size = ql_position_get_size (position);
  QlPoint five = ql_point (0, 0);
  QlPoint move;

  for (int i = 0; (move = get_point (position, i)) != QL_POINT_NONE; i++)
    if (is_legal (position, move) && !is_known_to_lose (sql, position, move, &five))
      return FALSE;

  /* Renju allows a pass. While most of the board is empty, a stone far from the fight is one. */
  return ql_position_get_rule (position) != QL_RULE_RENJU ||
         2 * ql_position_get_n_stones (position) < size * size ||
         is_known_to_lose (sql, position, QL_POINT_PASS, &five);
}

/* One winning move makes a win. A loss takes every defence. */
static QlScoredLine
derive_proof (QlSql *sql, QlPosition *position)
{
  const QlScoredLine best = find_best_move (sql, position);

  return best.mate >= 0 || every_defence_loses (sql, position) ? best : (QlScoredLine){ 0 };
}

QlScoredLine
ql_proof_table_look_up (QlSql *sql, QlPosition *position)
{
  const QlScoredLine stored = read_proof (sql, position);
  const QlScoredLine derived = derive_proof (sql, position);

  if (stored.mate == 0)
    return derived;
  return stored.mate * derived.mate > 0 &&
                 (stored.n_moves == 0 || ABS (derived.mate) < ABS (stored.mate))
             ? derived
             : stored;
}

/* Without the latest stone of the side that has just moved; NULL if it has none. */
static QlPosition *
take_back (const QlPosition *position)
{
  const QlColor mover = ql_color_opponent (ql_position_get_turn (position));

  for (int i = ql_position_get_n_stones (position) - 1; i >= 0; i--)
    {
      const QlPoint stone = ql_position_get_stone (position, i);

      if (ql_position_get_color (position, stone) == mover)
        {
          g_autoptr (QlPosition) lifted = ql_position_with_stone (position, stone, QL_COLOR_NONE);

          return ql_position_with_turn (lifted, mover);
        }
    }
  return NULL;
}

/* What a search has proved overrules its opposite, which a person's label in an imported file may
 * be. The proofs that were backed up from the wrong one go too. */
static void
write_own_proof (QlSql *sql, QlPosition *position, const QlScoredLine *proof)
{
  const int old = ql_proof_table_get_mate (sql, ql_position_key_hash_position (position));
  g_autoptr (QlPosition) earlier = old * proof->mate < 0 ? ql_position_ref (position) : NULL;

  while (earlier != NULL)
    {
      g_autoptr (QlPosition) current = g_steal_pointer (&earlier);

      if (ql_sql_run (sql, "DELETE FROM proofs WHERE position = ?", "l",
                      ql_position_key_hash_position (current)) > 0)
        earlier = take_back (current);
    }
  write_proof (sql, position, proof);
}

void
ql_proof_table_add_move (QlSql *sql, QlPosition *position, const QlScoredLine *line)
{
  g_autoptr (QlPosition) next = ql_position_play (position, line->moves[0], NULL);
  QlScoredLine reply = { .mate = line->mate > 0 ? 1 - line->mate : -line->mate - 1 };

  if (line->mate == 0 || next == NULL)
    return;
  ql_scored_line_extend (&reply, line->moves + 1, line->n_moves - 1);
  write_own_proof (sql, next, &reply);
  if (line->mate > 0)
    write_own_proof (sql, position, line);
}

void
ql_proof_table_add_result (QlSql *sql, QlPosition *position, const QlResult *result)
{
  const QlScoredLine first = ql_scored_line_from_result (result, 0);
  QlScoredLine known;

  for (int i = 0; i < ql_result_get_n_lines (result); i++)
    {
      const QlScoredLine line = ql_scored_line_from_result (result, i);

      ql_proof_table_add_move (sql, position, &line);
    }
  if (first.mate >= 0)
    return;

  /* The longest defence may be one that was left out. */
  known = find_best_move (sql, position);
  if (known.mate <= 0)
    write_own_proof (sql, position, known.mate < first.mate ? &known : &first);
}

gboolean
ql_proof_table_import (QlSql *sql, const QlPosition *position, int mate)
{
  return write_proof (sql, position, &(QlScoredLine){ .mate = mate });
}

void
ql_proof_table_back_up (QlSql *sql, QlPosition *position)
{
  g_autoptr (QlPosition) earlier = ql_position_ref (position);

  while (earlier != NULL)
    {
      g_autoptr (QlPosition) current = g_steal_pointer (&earlier);
      const QlScoredLine proof = ql_proof_table_look_up (sql, current);

      write_proof (sql, current, &proof);
      if (proof.mate != 0)
        earlier = take_back (current);
    }
}
