/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/puzzles/ql-solved-puzzles-dialog.h"

#include <glib/gi18n.h>

#include "model/game/ql-game-search.h"
#include "model/learn/ql-puzzle-text.h"

struct _QlSolvedPuzzlesDialog
{
  QlPickerDialog parent_instance;

  QlPuzzleBook *book;
  GPtrArray *matches; /* the book's QlPuzzles */
};

G_DEFINE_FINAL_TYPE (QlSolvedPuzzlesDialog, ql_solved_puzzles_dialog, QL_TYPE_PICKER_DIALOG)

static void
ql_solved_puzzles_dialog_search (QlPickerDialog *dialog, const char *text)
{
  QlSolvedPuzzlesDialog *self = QL_SOLVED_PUZZLES_DIALOG (dialog);
  g_autoptr (GPtrArray) solved = ql_puzzle_book_list_solved (self->book);
  g_autoptr (QlGameSearch) search = ql_game_search_new (text);

  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; i < solved->len; i++)
    {
      g_autofree char *themes = ql_puzzle_text_dup_themes (solved->pdata[i]);
      g_autofree char *keywords = ql_game_search_make_keywords ((const char *[]){ themes }, 1);

      if (ql_game_search_matches (search, keywords, 0))
        g_ptr_array_add (self->matches, solved->pdata[i]);
    }
  ql_picker_dialog_show_rows (self, self->matches->len,
                              _ ("A puzzle is listed here once you have solved it"));
}

static QlPickerRow
ql_solved_puzzles_dialog_describe (QlPickerDialog *dialog, guint row)
{
  const QlPuzzle *puzzle = QL_SOLVED_PUZZLES_DIALOG (dialog)->matches->pdata[row];

  return (QlPickerRow){
    ql_position_ref (puzzle->position),
    ql_puzzle_text_dup_themes (puzzle),
    ql_puzzle_text_dup_subtitle (puzzle, FALSE),
  };
}

static void
ql_solved_puzzles_dialog_choose (QlPickerDialog *dialog, guint row)
{
  QlSolvedPuzzlesDialog *self = QL_SOLVED_PUZZLES_DIALOG (dialog);

  ql_puzzle_book_set_current (self->book, self->matches->pdata[row]);
  /* It may be the one that lies solved on the board. */
  ql_exercise_retry (ql_puzzle_book_get_exercise (self->book));
}

static void
ql_solved_puzzles_dialog_finalize (GObject *object)
{
  QlSolvedPuzzlesDialog *self = QL_SOLVED_PUZZLES_DIALOG (object);

  g_ptr_array_unref (self->matches);
  g_object_unref (self->book);

  G_OBJECT_CLASS (ql_solved_puzzles_dialog_parent_class)->finalize (object);
}

static void
ql_solved_puzzles_dialog_class_init (QlSolvedPuzzlesDialogClass *klass)
{
  QlPickerDialogClass *picker_class = QL_PICKER_DIALOG_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_solved_puzzles_dialog_finalize;
  picker_class->search = ql_solved_puzzles_dialog_search;
  picker_class->describe = ql_solved_puzzles_dialog_describe;
  picker_class->choose = ql_solved_puzzles_dialog_choose;
}

static void
ql_solved_puzzles_dialog_init (QlSolvedPuzzlesDialog *self)
{
  self->matches = g_ptr_array_new ();
}

GtkWidget *
ql_solved_puzzles_dialog_new (QlPuzzleBook *book)
{
  QlSolvedPuzzlesDialog *self = g_object_new (QL_TYPE_SOLVED_PUZZLES_DIALOG, NULL);

  self->book = g_object_ref (book);
  ql_picker_dialog_start (self, _ ("Solved Puzzles"), _ ("Search by theme"), "");
  return GTK_WIDGET (self);
}
