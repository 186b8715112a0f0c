/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/book/ql-book-play.h"

#include "api/core/ql-random.h"
#include "kit/patterns/ql-weights.h"
#include "kit/search/ql-report.h"

/* If even the book's best move scores less than this, the engine searches instead. */
#define HOPELESS (-4 * QL_SCORE_SCALE)

static QlResult *
report_proof (const QlBookEntry *entry)
{
  QlResult *result = ql_result_new (0, 0);
  QlVariation line = { .length = entry->n_proof };

  for (int i = 0; i < entry->n_proof; i++)
    line.cells[i] = ql_cell_from_point (entry->proof[i]);
  /* A line that ends in Black's foul is a ply short of White's five. */
  ql_report_line (result, &line, QL_WIN - (entry->n_proof | 1), QL_WIN, QL_SCORE_SCALE);
  return result;
}

static QlResult *
report_moves (const QlBookMove *moves, int n_moves)
{
  QlResult *result = ql_result_new (0, 0);

  for (int i = 0; i < n_moves; i++)
    ql_report_line (result, &(QlVariation){ 1, { ql_cell_from_point (moves[i].point) } },
                    moves[i].score, QL_WIN, QL_SCORE_SCALE);
  return result;
}

QlResult *
ql_book_play_consult (const QlOpeningBook *book, const QlPosition *position)
{
  QlPoint proof[QL_MAX_PLY];
  QlBookEntry entry;

  if (book == NULL || !ql_opening_book_look_up (book, position, 0, &entry, proof))
    return NULL;
  return entry.n_proof > 0 ? report_proof (&entry) : report_moves (entry.moves, entry.n_moves);
}

QlResult *
ql_book_play_choose (const QlOpeningBook *book, const QlPosition *position, const QlLimits *limits)
{
  QlRandom random = { ql_mix (ql_limits_get_seed (limits)) + ql_position_get_n_stones (position) };
  const QlBookMove *chosen = NULL;
  QlPoint proof[QL_MAX_PLY];
  QlBookEntry entry;
  int total = 0;

  if (book == NULL || !ql_limits_get_book (limits) || ql_limits_get_lines (limits) > 1 ||
      !ql_opening_book_look_up (book, position, ql_random_next (&random), &entry, proof))
    return NULL;
  if (entry.n_proof > 0)
    return ql_limits_excludes_move (limits, proof[0]) ? NULL : report_proof (&entry);

  /* A weighted random choice, in which a move weighs more the closer it scores to the best. */
  for (int i = 0; i < entry.n_moves && entry.moves[0].score > HOPELESS; i++)
    {
      const int odds = entry.moves[i].score - entry.moves[0].score + QL_BOOK_NEAR_EQUAL + 1;

      if (odds <= 0 || ql_limits_excludes_move (limits, entry.moves[i].point))
        continue;
      total += odds;
      if (ql_random_below (&random, total) < odds)
        chosen = &entry.moves[i];
    }
  return chosen != NULL ? report_moves (chosen, 1) : NULL;
}

gboolean
ql_book_entry_is_start (const QlBookEntry *entry)
{
  return entry->path.n_stones >= QL_BOOK_MIN_START && entry->path.n_stones <= QL_BOOK_MAX_START &&
         entry->n_moves > 0 && ABS (entry->moves[0].score) <= QL_BOOK_BALANCED;
}

QlPosition *
ql_book_play_draw_start (const QlOpeningBook *book, const QlPosition *empty, guint64 seed)
{
  QlRandom random = { ql_mix (seed) };
  const int symmetry = ql_random_below (&random, QL_N_SYMMETRIES);
  QlBookPath path = { 0 };
  int n_starts = 0;

  if (book == NULL || ql_position_get_rule (empty) != book->rule ||
      ql_position_get_size (empty) != book->size)
    return NULL;

  for (guint i = 0; i < book->entries->len; i++)
    {
      const QlBookEntry *entry = book->entries->pdata[i];

      if (ql_book_entry_is_start (entry) && ql_random_below (&random, ++n_starts) == 0)
        path = entry->path;
    }
  for (int i = 0; i < path.n_stones; i++)
    path.stones[i] = ql_symmetry_apply (path.stones[i], book->size, symmetry);
  return n_starts > 0 ? ql_opening_book_play (book, &path) : NULL;
}
