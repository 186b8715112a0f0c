/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-book.h"

#include <glib/gi18n.h>

#include "model/base/ql-signals.h"
#include "model/learn/ql-missed-wins.h"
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
  GPtrArray *chapters[QL_N_CHAPTERS];
  QlPuzzle *current;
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
  for (QlChapter chapter = 0; chapter < QL_N_CHAPTERS; chapter++)
    for (guint i = 0; i < self->chapters[chapter]->len; i++)
      if (g_strcmp0 (((QlPuzzle *) self->chapters[chapter]->pdata[i])->id, id) == 0)
        return self->chapters[chapter]->pdata[i];
  return NULL;
}

static void
add_puzzle (QlPuzzleBook *self, QlPuzzle *puzzle)
{
  g_ptr_array_add (self->chapters[puzzle->chapter], ql_puzzle_ref (puzzle));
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
      if (!ql_missed_wins_apply_to (game))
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

  search->puzzles = ql_missed_wins_find (search->game, job->proofs.solver, job->cancellable);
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
        add_puzzle (self, puzzles->pdata[i]);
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
open_puzzle (QlPuzzleBook *self, QlPuzzle *puzzle)
{
  QlProblem problem;

  if (puzzle == self->current)
    return;
  self->current = puzzle;
  problem = ql_puzzle_judge_make_problem (puzzle);
  ql_exercise_set_problem (self->exercise, &problem);
}

static void
on_exercise_changed (QlPuzzleBook *self)
{
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  if (view->state != QL_EXERCISE_SOLVED)
    return;
  ql_puzzle_progress_raise_standing (self->progress, self->current->id,
                                     view->was_helped ? QL_STANDING_HELPED : QL_STANDING_SOLVED);
  save_progress (self);
}

static void
load (QlTransaction *transaction, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) bundled = ql_puzzles_load (&error);
  Loading *loading = data;

  loading->progress = ql_puzzle_progress_read (transaction);
  loading->puzzles = ql_puzzle_progress_list_own (loading->progress);
  if (bundled != NULL)
    g_ptr_array_extend_and_steal (loading->puzzles, g_steal_pointer (&bundled));
  else
    ql_transaction_fail (transaction, "%s", error->message);
}

static void
on_loaded (gpointer data)
{
  g_autofree Loading *loading = data;
  g_autoptr (GPtrArray) puzzles = loading->puzzles;
  g_autofree char *current = ql_puzzle_progress_dup_current (loading->progress);
  QlPuzzleBook *self = loading->book;
  QlPuzzle *last_open;

  self->progress = loading->progress;
  for (guint i = 0; i < puzzles->len; i++)
    add_puzzle (self, puzzles->pdata[i]);
  last_open = look_up (self, current);
  open_puzzle (self, last_open != NULL ? last_open : ql_puzzle_book_find_next (self));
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

const GPtrArray *
ql_puzzle_book_get_chapter (QlPuzzleBook *self, QlChapter chapter)
{
  return self->chapters[chapter];
}

guint
ql_puzzle_book_get_number (QlPuzzleBook *self, const QlPuzzle *puzzle)
{
  guint index = 0;

  g_ptr_array_find (self->chapters[puzzle->chapter], puzzle, &index);
  return index + 1;
}

QlPuzzleStanding
ql_puzzle_book_get_standing (QlPuzzleBook *self, const QlPuzzle *puzzle)
{
  return ql_puzzle_progress_get_standing (self->progress, puzzle->id);
}

guint
ql_puzzle_book_count_solved (QlPuzzleBook *self, QlChapter chapter)
{
  guint n_solved = 0;

  for (guint i = 0; i < self->chapters[chapter]->len; i++)
    n_solved +=
        ql_puzzle_book_get_standing (self, self->chapters[chapter]->pdata[i]) != QL_STANDING_OPEN;
  return n_solved;
}

QlPuzzle *
ql_puzzle_book_get_current (QlPuzzleBook *self)
{
  return self->current;
}

void
ql_puzzle_book_set_current (QlPuzzleBook *self, QlPuzzle *puzzle)
{
  open_puzzle (self, puzzle);
  ql_puzzle_progress_set_current (self->progress, puzzle->id);
  save_progress (self);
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

QlPuzzle *
ql_puzzle_book_find_next (QlPuzzleBook *self)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  guint start = 0;

  for (QlChapter chapter = 0; chapter < QL_N_CHAPTERS; chapter++)
    g_ptr_array_extend (all, self->chapters[chapter], NULL, NULL);
  if (g_ptr_array_find (all, self->current, &start))
    start++;

  for (guint i = 0; i < all->len; i++)
    {
      QlPuzzle *puzzle = all->pdata[(start + i) % all->len];

      if (puzzle != self->current && ql_puzzle_book_get_standing (self, puzzle) == QL_STANDING_OPEN)
        return puzzle;
    }
  return all->len > 0 ? all->pdata[start % all->len] : NULL;
}

static void
ql_puzzle_book_finalize (GObject *object)
{
  QlPuzzleBook *self = QL_PUZZLE_BOOK (object);

  ql_cancel_and_clear (&self->cancellable);
  g_object_unref (self->exercise);
  for (QlChapter chapter = 0; chapter < QL_N_CHAPTERS; chapter++)
    g_ptr_array_unref (self->chapters[chapter]);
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
  for (QlChapter chapter = 0; chapter < QL_N_CHAPTERS; chapter++)
    self->chapters[chapter] = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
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
