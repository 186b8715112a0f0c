/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-progress.h"

#include <math.h>

#define GENERAL "Puzzles"
#define PROGRESS "Progress"
#define AGAIN "Again"
#define OWN "Own"

/* An Elo rating against the puzzles' difficulties. Its factor starts high, so that the first
 * puzzles find the player's level, and is half-way down after SETTLING_PUZZLES. */
#define MIN_RATING 100
#define MAX_NUMBER 9999999
#define FIRST_FACTOR 128
#define LAST_FACTOR 32
#define SETTLING_PUZZLES 16

/* The days until a failed puzzle comes back, by how often it has been solved on time since. */
static const guint32 intervals[] = { 1, 3, 7, 21 };

#define N_INTERVALS ((int) G_N_ELEMENTS (intervals))

typedef struct
{
  int step; /* N_INTERVALS for a puzzle that does not come back */
  guint32 due_day;
} Repetition;

/* 0 if there is no such key, and -1 if its value is no number. */
static int
get_number (GKeyFile *keys, const char *key)
{
  g_autofree char *text = g_key_file_get_value (keys, GENERAL, key, NULL);
  gint64 number = 0;

  return text == NULL ||
                 g_ascii_string_to_signed (g_strstrip (text), 10, 0, MAX_NUMBER, &number, NULL)
             ? number
             : -1;
}

static void
set_number (QlProgressFile *self, const char *key, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", MIN (number, MAX_NUMBER));

  ql_progress_file_set (self, GENERAL, key, text);
}

static gboolean
read_repetition (GKeyFile *keys, const char *id, Repetition *repetition)
{
  gsize length = 0;
  g_autofree int *values = g_key_file_get_integer_list (keys, AGAIN, id, &length, NULL);

  if (length != 2 || values[0] < 0 || values[0] > N_INTERVALS || values[1] < 0)
    return FALSE;
  *repetition = (Repetition){ values[0], values[1] };
  return TRUE;
}

static gboolean
is_valid (GKeyFile *keys)
{
  g_auto (GStrv) ids = g_key_file_get_keys (keys, AGAIN, NULL, NULL);
  Repetition repetition;

  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    if (!read_repetition (keys, ids[i], &repetition))
      return FALSE;
  return get_number (keys, "rating") >= 0 && get_number (keys, "rated") >= 0;
}

QlProgressFile *
ql_puzzle_progress_read (QlTransaction *transaction)
{
  static const QlProgressFormat format = { "puzzles.ini", GENERAL, 1, is_valid };

  return ql_progress_file_read (&format, transaction);
}

QlPuzzleStanding
ql_puzzle_progress_get_standing (QlProgressFile *self, const char *id)
{
  g_autofree char *word =
      g_key_file_get_value (ql_progress_file_get_keys (self), PROGRESS, id, NULL);

  if (word == NULL)
    return QL_STANDING_OPEN;
  return strcmp (word, "solved") == 0 ? QL_STANDING_SOLVED : QL_STANDING_HELPED;
}

GStrv
ql_puzzle_progress_list_solved (QlProgressFile *self)
{
  GStrv ids = g_key_file_get_keys (ql_progress_file_get_keys (self), PROGRESS, NULL, NULL);

  return ids != NULL ? ids : g_new0 (char *, 1);
}

gboolean
ql_puzzle_progress_is_tried (QlProgressFile *self, const char *id)
{
  GKeyFile *keys = ql_progress_file_get_keys (self);

  return g_key_file_has_key (keys, PROGRESS, id, NULL) ||
         g_key_file_has_key (keys, AGAIN, id, NULL);
}

/* The first release kept no dates, so what took help there is due at once. */
static Repetition
get_repetition (QlProgressFile *self, const char *id)
{
  Repetition repetition = { N_INTERVALS, 0 };

  if (ql_puzzle_progress_is_tried (self, id) &&
      !read_repetition (ql_progress_file_get_keys (self), id, &repetition) &&
      ql_puzzle_progress_get_standing (self, id) == QL_STANDING_HELPED)
    return (Repetition){ 0, 1 };
  return repetition;
}

static void
schedule (QlProgressFile *self, const char *id, int step, guint32 today)
{
  g_autofree char *text =
      g_strdup_printf ("%d;%u", step, step < N_INTERVALS ? today + intervals[step] : 0);

  ql_progress_file_set (self, AGAIN, id, text);
}

guint32
ql_puzzle_progress_get_due_day (QlProgressFile *self, const char *id)
{
  return get_repetition (self, id).due_day;
}

int
ql_puzzle_progress_get_rating (QlProgressFile *self)
{
  return MAX (get_number (ql_progress_file_get_keys (self), "rating"), MIN_RATING);
}

gboolean
ql_puzzle_progress_is_rating_at_stake (QlProgressFile *self, const QlPuzzle *puzzle)
{
  return puzzle->difficulty > 0 && !ql_puzzle_progress_is_tried (self, puzzle->id) &&
         ql_puzzle_progress_get_rating (self) > MIN_RATING;
}

static void
rate (QlProgressFile *self, const QlPuzzle *puzzle, gboolean is_solved)
{
  const int n_rated = get_number (ql_progress_file_get_keys (self), "rated");
  const int rating = ql_puzzle_progress_get_rating (self);
  const double expected = 1 / (1 + pow (10, (puzzle->difficulty - rating) / 400.0));
  const int factor =
      LAST_FACTOR + (FIRST_FACTOR - LAST_FACTOR) * SETTLING_PUZZLES / (SETTLING_PUZZLES + n_rated);

  if (puzzle->difficulty == 0)
    return;
  set_number (self, "rating",
              MAX (rating + (int) lround (factor * (is_solved - expected)), MIN_RATING));
  set_number (self, "rated", n_rated + 1);
}

void
ql_puzzle_progress_derive_rating (QlProgressFile *self, const GPtrArray *puzzles)
{
  if (get_number (ql_progress_file_get_keys (self), "rated") > 0)
    return;
  for (guint i = 0; i < puzzles->len; i++)
    {
      const QlPuzzle *puzzle = puzzles->pdata[i];
      const QlPuzzleStanding standing = ql_puzzle_progress_get_standing (self, puzzle->id);

      if (standing != QL_STANDING_OPEN)
        rate (self, puzzle, standing == QL_STANDING_SOLVED);
    }
}

void
ql_puzzle_progress_add_failure (QlProgressFile *self, const QlPuzzle *puzzle, guint32 today)
{
  if (!ql_puzzle_progress_is_tried (self, puzzle->id))
    rate (self, puzzle, FALSE);
  schedule (self, puzzle->id, 0, today);
}

void
ql_puzzle_progress_add_solution (QlProgressFile *self,
                                 const QlPuzzle *puzzle,
                                 gboolean was_helped,
                                 guint32 today)
{
  const Repetition repetition = get_repetition (self, puzzle->id);

  if (was_helped)
    ql_puzzle_progress_add_failure (self, puzzle, today);
  else if (!ql_puzzle_progress_is_tried (self, puzzle->id))
    rate (self, puzzle, TRUE);
  else if (repetition.step < N_INTERVALS && repetition.due_day <= today)
    schedule (self, puzzle->id, repetition.step + 1, today);
  if (ql_puzzle_progress_get_standing (self, puzzle->id) != QL_STANDING_SOLVED)
    ql_progress_file_set (self, PROGRESS, puzzle->id, was_helped ? "helped" : "solved");
}

char *
ql_puzzle_progress_dup_current (QlProgressFile *self)
{
  return g_key_file_get_value (ql_progress_file_get_keys (self), GENERAL, "current", NULL);
}

void
ql_puzzle_progress_set_current (QlProgressFile *self, const char *id)
{
  ql_progress_file_set (self, GENERAL, "current", id);
}

GDateTime *
ql_puzzle_progress_dup_searched (QlProgressFile *self)
{
  g_autofree char *text =
      g_key_file_get_value (ql_progress_file_get_keys (self), GENERAL, "searched-until", NULL);

  return text != NULL ? g_date_time_new_from_iso8601 (text, NULL) : NULL;
}

void
ql_puzzle_progress_set_searched (QlProgressFile *self, GDateTime *time)
{
  g_autofree char *text = g_date_time_format_iso8601 (time);

  ql_progress_file_set (self, GENERAL, "searched-until", text);
}

GPtrArray *
ql_puzzle_progress_list_own (QlProgressFile *self)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
  g_auto (GStrv) ids = g_key_file_get_keys (ql_progress_file_get_keys (self), OWN, NULL, NULL);

  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autofree char *text =
          g_key_file_get_value (ql_progress_file_get_keys (self), OWN, ids[i], NULL);
      g_autoptr (QlPuzzle) puzzle = ql_puzzle_parse (text, NULL);

      if (puzzle != NULL && ql_theme_is_own (puzzle->task))
        g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
    }
  return puzzles;
}

void
ql_puzzle_progress_add_own (QlProgressFile *self, const QlPuzzle *puzzle)
{
  g_autofree char *text = ql_puzzle_to_text (puzzle);

  ql_progress_file_set (self, OWN, puzzle->id, text);
}
