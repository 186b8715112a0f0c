/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-book.h"

#include <glib/gi18n.h>
#include <time.h>

#include "model/base/ql-signals.h"
#include "model/learn/ql-own-puzzles.h"
#include "model/learn/ql-puzzle-judge.h"

/* Of the games that have not been searched, only the latest are. */
#define MAX_GAMES_TO_SEARCH 30

struct _QlPuzzleBook
{
  GObject parent_instance;

  QlStore *store;
  QlLibrary *library;
  QlRoster *roster;

  QlProgressFile *progress; /* NULL until it is loaded */
  GPtrArray *puzzles;       /* the bundled ones, then the player's own */
  GHashTable *seen;         /* the puzzles that have been opened */
  QlPuzzleTheme theme;
  const QlPuzzle *current;
  gboolean is_revisit; /* the current puzzle was due, or is from the player's games */
  gboolean has_failed;
  int earlier_rating;
  QlExercise *exercise;
  gboolean is_busy;
  GCancellable *cancellable;
};

typedef struct
{
  QlPuzzleBook *book;
  QlProgressFile *progress;
  GPtrArray *puzzles;
} Loading;

typedef struct
{
  QlSavedGame *game;
  GPtrArray *puzzles;
} GameSearch;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlPuzzleBook, ql_puzzle_book, G_TYPE_OBJECT)

static void search_next_game (QlPuzzleBook *self);

static QlPuzzle *
look_up (QlPuzzleBook *self, const char *id)
{
  for (guint i = 0; i < self->puzzles->len; i++)
    if (g_strcmp0 (((QlPuzzle *) self->puzzles->pdata[i])->id, id) == 0)
      return self->puzzles->pdata[i];
  return NULL;
}

static guint32
get_today (void)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}

static QlPuzzleChoice
prepare_choice (QlPuzzleBook *self)
{
  g_autofree char *rule =
      g_settings_get_string (ql_store_get_settings (self->store), "new-game-rule");

  return (QlPuzzleChoice){ self->puzzles,
                           self->progress,
                           get_today (),
                           self->seen,
                           self->current,
                           !self->is_revisit,
                           g_str_equal (rule, "renju") };
}

static void
save_progress (QlPuzzleBook *self)
{
  ql_progress_file_save (self->progress, self->store);
  g_signal_emit (self, changed_signal, 0);
}

static QlSavedGame *
find_unsearched_game (QlPuzzleBook *self)
{
  g_autoptr (GDateTime) searched = ql_puzzle_progress_dup_searched (self->progress);
  GListModel *games = G_LIST_MODEL (self->library);
  QlSavedGame *oldest = NULL;
  int n_found = 0;

  for (guint i = 0; i < g_list_model_get_n_items (games) && n_found < MAX_GAMES_TO_SEARCH; i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (games, i);

      if (searched != NULL &&
          g_date_time_compare (ql_saved_game_get_modified (game), searched) <= 0)
        break;
      if (!ql_own_puzzles_apply_to (game))
        continue;
      g_set_object (&oldest, game);
      n_found++;
    }
  return oldest;
}

static QlAnalyzer *
create_analyzer (QlPuzzleBook *self, const QlPosition *position)
{
  g_autofree char *id =
      g_settings_get_string (ql_store_get_settings (self->store), "analysis-engine");

  return ql_analyzer_new_solver (self->roster, id, position);
}

static void
free_game_search (gpointer data)
{
  g_autofree GameSearch *search = data;

  g_object_unref (search->game);
  g_ptr_array_unref (search->puzzles);
}

static void
search_game (QlAnalyzerJob *job, gpointer data)
{
  GameSearch *search = data;

  search->puzzles = ql_own_puzzles_find (search->game, job->proofs.solver, job->cancellable);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  const GameSearch *search = ql_analyzer_run_finish (QL_ANALYZER (source), result, NULL);
  const GPtrArray *puzzles = search != NULL ? search->puzzles : NULL;
  QlPuzzleBook *self = data;

  /* The book is gone. */
  if (puzzles == NULL)
    return;
  for (guint i = 0; i < puzzles->len; i++)
    if (look_up (self, ((QlPuzzle *) puzzles->pdata[i])->id) == NULL)
      {
        g_ptr_array_add (self->puzzles, ql_puzzle_ref (puzzles->pdata[i]));
        ql_puzzle_progress_add_own (self->progress, puzzles->pdata[i]);
      }
  ql_puzzle_progress_set_searched (self->progress, ql_saved_game_get_modified (search->game));
  search_next_game (self);
  save_progress (self);
}

static void
search_next_game (QlPuzzleBook *self)
{
  g_autoptr (QlSavedGame) game = find_unsearched_game (self);
  g_autoptr (QlAnalyzer) analyzer =
      game != NULL ? create_analyzer (self, ql_saved_game_get_position (game)) : NULL;

  self->is_busy = analyzer != NULL && ql_analyzer_has_solver (analyzer);
  if (self->is_busy)
    ql_analyzer_run_async (analyzer, ql_saved_game_get_position (game), search_game,
                           g_memdup2 (&(GameSearch){ g_object_ref (game) }, sizeof (GameSearch)),
                           free_game_search, self->cancellable, on_searched, self);
}

static void
open_puzzle (QlPuzzleBook *self, const QlPuzzle *puzzle)
{
  const QlProblem problem = ql_puzzle_judge_make_problem (puzzle);

  if (puzzle == self->current)
    return;
  self->current = puzzle;
  self->is_revisit =
      ql_theme_is_own (puzzle->task) || ql_puzzle_book_count_days_to_wait (self) == 0;
  self->has_failed = FALSE;
  self->earlier_rating = ql_puzzle_book_get_rating (self);
  g_hash_table_add (self->seen, (gpointer) puzzle);
  ql_exercise_set_problem (self->exercise, &problem);
}

static const QlPuzzle *
choose_puzzle (QlPuzzleBook *self)
{
  const QlPuzzleChoice choice = prepare_choice (self);
  const QlPuzzle *puzzle = ql_puzzle_choose (&choice, self->theme);

  if (puzzle != NULL)
    return puzzle;
  self->theme = QL_THEME_MIX;
  return ql_puzzle_choose (&choice, self->theme);
}

/* A failure counts at once, so that leaving the puzzle does not undo it. */
static void
on_exercise_changed (QlPuzzleBook *self)
{
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  if (view->state == QL_EXERCISE_SOLVED)
    ql_puzzle_progress_add_solution (self->progress, self->current, view->was_helped, get_today ());
  else if (view->was_helped && !self->has_failed)
    ql_puzzle_progress_add_failure (self->progress, self->current, get_today ());
  else
    return;
  self->has_failed = view->was_helped;
  save_progress (self);
}

static void
load (QlTransaction *transaction, gpointer data)
{
  Loading *loading = data;

  loading->progress = ql_puzzle_progress_read (transaction);
  loading->puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
  for (guint i = 0; i < ql_puzzles_get_bundled ()->len; i++)
    g_ptr_array_add (loading->puzzles, ql_puzzle_ref (ql_puzzles_get_bundled ()->pdata[i]));
  g_ptr_array_extend_and_steal (loading->puzzles, ql_puzzle_progress_list_own (loading->progress));
  ql_puzzle_progress_derive_rating (loading->progress, loading->puzzles);
}

static void
on_loaded (gpointer data)
{
  g_autofree Loading *loading = data;
  g_autofree char *current = ql_puzzle_progress_dup_current (loading->progress);
  QlPuzzleBook *self = loading->book;
  const QlPuzzle *last_open;

  self->progress = loading->progress;
  self->puzzles = loading->puzzles;
  last_open = look_up (self, current);
  /* A player who comes back to a solved puzzle wants another. */
  if (last_open == NULL || self->theme != QL_THEME_MIX ||
      ql_puzzle_progress_get_standing (self->progress, current) != QL_STANDING_OPEN)
    last_open = choose_puzzle (self);
  open_puzzle (self, last_open);
  search_next_game (self);
  g_signal_emit (self, changed_signal, 0);
  g_object_unref (self);
}

void
ql_puzzle_book_refresh (QlPuzzleBook *self)
{
  if (self->is_busy)
    return;
  self->is_busy = TRUE;
  if (self->progress != NULL)
    search_next_game (self);
  else
    ql_store_queue (self->store, load, on_loaded,
                    g_memdup2 (&(Loading){ g_object_ref (self) }, sizeof (Loading)));
}

gboolean
ql_puzzle_book_is_busy (QlPuzzleBook *self)
{
  return self->is_busy;
}

const QlPuzzle *
ql_puzzle_book_get_current (QlPuzzleBook *self)
{
  return self->current;
}

void
ql_puzzle_book_set_current (QlPuzzleBook *self, const QlPuzzle *puzzle)
{
  open_puzzle (self, puzzle);
  ql_puzzle_progress_set_current (self->progress, puzzle->id);
  save_progress (self);
}

QlPuzzleTheme
ql_puzzle_book_get_theme (QlPuzzleBook *self)
{
  return self->theme;
}

void
ql_puzzle_book_set_theme (QlPuzzleBook *self, QlPuzzleTheme theme)
{
  self->theme = theme;
  if (self->progress != NULL)
    ql_puzzle_book_set_current (self, choose_puzzle (self));
}

void
ql_puzzle_book_go_on (QlPuzzleBook *self)
{
  ql_puzzle_book_set_theme (self, self->theme == QL_THEME_DAILY ? QL_THEME_MIX : self->theme);
}

void
ql_puzzle_book_count (QlPuzzleBook *self, QlThemeCount *counts)
{
  const QlPuzzleChoice choice = prepare_choice (self);

  ql_puzzle_choice_count (&choice, counts);
}

GPtrArray *
ql_puzzle_book_list_solved (QlPuzzleBook *self)
{
  g_auto (GStrv) ids = ql_puzzle_progress_list_solved (self->progress);
  GPtrArray *solved = g_ptr_array_new ();

  for (guint i = g_strv_length (ids); i > 0; i--)
    {
      QlPuzzle *puzzle = look_up (self, ids[i - 1]);

      if (puzzle != NULL)
        g_ptr_array_add (solved, puzzle);
    }
  return solved;
}

int
ql_puzzle_book_get_rating (QlPuzzleBook *self)
{
  return ql_puzzle_progress_get_rating (self->progress);
}

int
ql_puzzle_book_get_rating_change (QlPuzzleBook *self)
{
  return ql_puzzle_book_get_rating (self) - self->earlier_rating;
}

int
ql_puzzle_book_count_days_to_wait (QlPuzzleBook *self)
{
  const gint64 due_day = ql_puzzle_progress_get_due_day (self->progress, self->current->id);

  return due_day == 0 ? -1 : MAX (due_day - get_today (), 0);
}

gboolean
ql_puzzle_book_is_rating_at_stake (QlPuzzleBook *self)
{
  return ql_puzzle_progress_is_rating_at_stake (self->progress, self->current);
}

QlExercise *
ql_puzzle_book_get_exercise (QlPuzzleBook *self)
{
  return self->exercise;
}

gboolean
ql_puzzle_book_play (QlPuzzleBook *self, QlPoint point, GError **error)
{
  g_autoptr (QlAnalyzer) analyzer = create_analyzer (self, self->current->position);

  if (ql_analyzer_has_solver (analyzer))
    return ql_exercise_play (self->exercise, analyzer, point, error);
  g_set_error_literal (error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                       _ ("Puzzles need an engine that proves wins. Switch one on in Preferences"));
  return FALSE;
}

static void
ql_puzzle_book_finalize (GObject *object)
{
  QlPuzzleBook *self = QL_PUZZLE_BOOK (object);

  ql_cancel_and_clear (&self->cancellable);
  g_object_unref (self->exercise);
  g_hash_table_unref (self->seen);
  g_clear_pointer (&self->puzzles, g_ptr_array_unref);
  g_clear_pointer (&self->progress, ql_progress_file_free);
  g_object_unref (self->roster);
  g_object_unref (self->library);
  g_object_unref (self->store);

  G_OBJECT_CLASS (ql_puzzle_book_parent_class)->finalize (object);
}

static void
ql_puzzle_book_class_init (QlPuzzleBookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_puzzle_book_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_PUZZLE_BOOK, G_TYPE_NONE);
}

static void
ql_puzzle_book_init (QlPuzzleBook *self)
{
  self->cancellable = g_cancellable_new ();
  self->exercise = ql_exercise_new ();
  g_signal_connect_object (self->exercise, "changed", G_CALLBACK (on_exercise_changed), self,
                           G_CONNECT_SWAPPED);
  self->seen = g_hash_table_new (NULL, NULL);
}

QlPuzzleBook *
ql_puzzle_book_new (QlStore *store, QlLibrary *library, QlRoster *roster)
{
  QlPuzzleBook *self = g_object_new (QL_TYPE_PUZZLE_BOOK, NULL);

  self->store = g_object_ref (store);
  self->library = g_object_ref (library);
  self->roster = g_object_ref (roster);
  return self;
}
