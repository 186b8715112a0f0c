/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Successive halving: every round has the same budget, and shares it among the moves that came
 * closest to even in the round before. */

#include "config.h"

#include "model/analysis/ql-even-moves.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-move-filter.h"

#define DEFAULT_TIME_MS 10000
#define N_ROUNDS 5
/* One move in this many goes on to the next round, but never fewer than the lines and a few. */
#define SURVIVORS 3
#define SPARE_MOVES 3
/* A search that has to repeat empties its table first, and there are hundreds of them. */
#define HASH_BYTES ((gint64) 4 << 20)

typedef struct
{
  QlLimits *limits;
  GArray *lines; /* a move that has not been searched has no score */
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  ql_limits_free (question->limits);
  g_array_unref (question->lines);
  g_free (question);
}

static double
get_bias (const QlScoredLine *line)
{
  return line->has_no_score ? 1 : ABS (line->chance - 0.5);
}

static int
compare_bias (gconstpointer a, gconstpointer b)
{
  return (get_bias (a) > get_bias (b)) - (get_bias (a) < get_bias (b));
}

static void
list_moves (const QlPosition *position, GArray *lines)
{
  const int size = ql_position_get_size (position);
  g_autoptr (QlLimits) distinct = ql_limits_new ();

  ql_limits_exclude_mirror_moves (distinct, position);
  for (int i = 0; i < size * size; i++)
    {
      const QlPoint move = ql_point (i % size, i / size);
      const QlScoredLine line = { .n_moves = 1, .moves = { move }, .has_no_score = TRUE };

      if (ql_position_get_color (position, move) == QL_COLOR_NONE &&
          ql_position_get_foul_at (position, move) == QL_FOUL_NONE &&
          !ql_limits_excludes_move (distinct, move))
        g_array_append_val (lines, line);
    }
}

/* Leaves @line as it is if the search is cut short. */
static void
search_move (QlAnalyzerJob *job, const QlLimits *limits, QlScoredLine *line)
{
  g_autoptr (QlPosition) next = ql_position_play (job->position, line->moves[0], &job->error);
  g_autoptr (QlResult) result = NULL;
  QlScoredLine reply;

  if (next == NULL)
    return;
  if (ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    {
      *line = ql_scored_line_from_end (next);
      return;
    }
  result = ql_engine_search (job->engine, next, limits, NULL, NULL, job->cancellable, &job->error);
  if (result == NULL || g_cancellable_is_cancelled (job->cancellable))
    return;
  reply = ql_scored_line_from_result (result, 0);
  /* Some engines count one node for a move that they do not judge. */
  if (ql_result_get_nodes (result) > 1 || reply.chance != 0.5)
    *line = ql_scored_line_before (line->moves[0], &reply);
}

static gint64
share (gint64 total, guint n_moves)
{
  return total > 0 ? MAX (total / N_ROUNDS / n_moves, 1) : 0;
}

static void
find (QlAnalyzerJob *job, gpointer data)
{
  const Question *question = data;
  QlLimits *limits = question->limits;
  GArray *lines = question->lines;
  const guint n_wanted = ql_limits_get_lines (limits);
  const gint64 nodes = ql_limits_get_nodes (limits);
  gint64 time_ms = ql_limits_get_move_time_ms (limits);
  /* With a depth alone, each round would repeat the first. */
  const int n_rounds =
      time_ms == 0 && nodes == 0 && ql_limits_get_depth (limits) > 0 ? 1 : N_ROUNDS;

  if (time_ms == 0 && nodes == 0 && n_rounds > 1)
    time_ms = DEFAULT_TIME_MS;
  ql_limits_set_lines (limits, 1);
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  list_moves (job->position, lines);

  for (int round = 0; round < n_rounds && lines->len > 0; round++)
    {
      ql_limits_set_nodes (limits, share (nodes, lines->len));
      ql_limits_set_move_time_ms (limits, share (time_ms, lines->len));
      for (guint i = 0; i < lines->len; i++)
        if (job->error == NULL && !g_cancellable_is_cancelled (job->cancellable))
          search_move (job, limits, &g_array_index (lines, QlScoredLine, i));
      g_array_sort (lines, compare_bias);
      g_array_set_size (lines, CLAMP (n_wanted + SPARE_MOVES, lines->len / SURVIVORS, lines->len));
      while (lines->len > 0 && g_array_index (lines, QlScoredLine, lines->len - 1).has_no_score)
        g_array_set_size (lines, lines->len - 1);
    }

  g_array_set_size (lines, MIN (lines->len, n_wanted));
  while (lines->len > 1 && g_array_index (lines, QlScoredLine, lines->len - 1).mate != 0)
    g_array_set_size (lines, lines->len - 1);
  if (lines->len == 0 && job->error == NULL)
    g_set_error_literal (&job->error, QL_ERROR, QL_ERROR_FAILED,
                         _ ("The engine gave no winning chance for any move"));
}

void
ql_even_moves_find_async (QlAnalyzer *analyzer,
                          QlPosition *position,
                          const QlLimits *limits,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  Question *question = g_new (Question, 1);

  *question = (Question){
    ql_limits_copy (limits),
    g_array_new (FALSE, FALSE, sizeof (QlScoredLine)),
  };
  ql_analyzer_run_async (analyzer, position, find, question, free_question, cancellable, callback,
                         user_data);
}

GArray *
ql_even_moves_find_finish (QlAnalyzer *analyzer, GAsyncResult *result, GError **error)
{
  const Question *question = ql_analyzer_run_finish (analyzer, result, error);

  return question != NULL ? g_array_ref (question->lines) : NULL;
}
