/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-choice.h"

/* The puzzle of the least cost is picked. The cost is how far its difficulty is from the aim, plus
 * whichever of these apply. */
#define COST_OF_CHANCE 40 /* at most; it differs from day to day */
#define COST_OF_SAME_TASK 60
#define COST_OF_SEEN 10000
#define COST_OF_TRIED 20000
#define COST_OF_CURRENT 40000

/* A player solves about three in five of the puzzles that lie this far below the rating. */
#define AIM_BELOW_RATING 60

#define MIN_DAILY_DIFFICULTY 450
#define MAX_DAILY_DIFFICULTY 1000
/* A prime above the number of puzzles, so that none comes twice before all have come. */
#define DAILY_STRIDE 100003

static const QlPuzzle *
find_daily (const QlPuzzleChoice *self)
{
  g_autoptr (GPtrArray) pool = g_ptr_array_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      QlPuzzle *puzzle = self->puzzles->pdata[i];

      if (puzzle->difficulty >= MIN_DAILY_DIFFICULTY &&
          puzzle->difficulty <= MAX_DAILY_DIFFICULTY && puzzle->task != QL_THEME_RENJU)
        g_ptr_array_add (pool, puzzle);
    }
  return pool->len > 0 ? pool->pdata[(guint64) self->today * DAILY_STRIDE % pool->len] : NULL;
}

static gboolean
is_due (const QlPuzzleChoice *self, const QlPuzzle *puzzle)
{
  const guint32 due_day = ql_puzzle_progress_get_due_day (self->progress, puzzle->id);

  return due_day != 0 && due_day <= self->today;
}

static gboolean
is_solved (const QlPuzzleChoice *self, const QlPuzzle *puzzle)
{
  return ql_puzzle_progress_get_standing (self->progress, puzzle->id) != QL_STANDING_OPEN;
}

static gboolean
is_worth_a_revisit (const QlPuzzleChoice *self, const QlPuzzle *puzzle)
{
  return !g_hash_table_contains (self->seen, puzzle) &&
         (is_due (self, puzzle) || (ql_theme_is_own (puzzle->task) &&
                                    !ql_puzzle_progress_is_tried (self->progress, puzzle->id)));
}

static gboolean
is_on_offer (const QlPuzzleChoice *self, const QlPuzzle *puzzle, QlPuzzleTheme theme)
{
  if (theme == QL_THEME_MIX)
    return !ql_theme_is_own (puzzle->task) && (puzzle->task != QL_THEME_RENJU || self->plays_renju);
  return theme == QL_THEME_AGAIN ? is_due (self, puzzle) : ql_puzzle_has_theme (puzzle, theme);
}

static int
get_cost (const QlPuzzleChoice *self, const QlPuzzle *puzzle, int aim)
{
  const gboolean has_same_task = self->current != NULL && self->current->task == puzzle->task;

  return ABS (puzzle->difficulty - aim) +
         (int) ((g_str_hash (puzzle->id) + self->today) % COST_OF_CHANCE) +
         COST_OF_SAME_TASK * has_same_task +
         COST_OF_SEEN * g_hash_table_contains (self->seen, puzzle) +
         COST_OF_TRIED * ql_puzzle_progress_is_tried (self->progress, puzzle->id) +
         COST_OF_CURRENT * (puzzle == self->current);
}

const QlPuzzle *
ql_puzzle_choose (const QlPuzzleChoice *self, QlPuzzleTheme theme)
{
  const int aim = ql_puzzle_progress_get_rating (self->progress) - AIM_BELOW_RATING;
  const QlPuzzle *best = NULL;
  int least_cost = G_MAXINT;

  if (theme == QL_THEME_DAILY)
    return find_daily (self);
  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const QlPuzzle *puzzle = self->puzzles->pdata[i];
      const int cost = is_on_offer (self, puzzle, theme) ? get_cost (self, puzzle, aim) : G_MAXINT;

      if (theme == QL_THEME_MIX && self->may_revisit && is_worth_a_revisit (self, puzzle))
        return puzzle;
      if (cost < least_cost)
        {
          least_cost = cost;
          best = puzzle;
        }
    }
  return best;
}

void
ql_puzzle_choice_count (const QlPuzzleChoice *self, QlThemeCount *counts)
{
  const QlPuzzle *daily = find_daily (self);
  g_auto (GStrv) solved = ql_puzzle_progress_list_solved (self->progress);

  memset (counts, 0, QL_N_THEMES * sizeof *counts);
  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const QlPuzzle *puzzle = self->puzzles->pdata[i];
      const gboolean counts_as_solved = is_solved (self, puzzle);

      counts[QL_THEME_AGAIN].n_puzzles += is_due (self, puzzle);
      for (QlPuzzleTheme theme = 0; theme < QL_N_THEMES; theme++)
        if (ql_puzzle_has_theme (puzzle, theme))
          {
            counts[theme].n_puzzles++;
            counts[theme].n_solved += counts_as_solved;
          }
    }
  counts[QL_THEME_MIX] = (QlThemeCount){ self->puzzles->len, g_strv_length (solved) };
  counts[QL_THEME_DAILY] =
      (QlThemeCount){ daily != NULL, daily != NULL && is_solved (self, daily) };
}
