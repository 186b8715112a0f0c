/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-puzzle-book.h"
#include "ui/dialogs/ql-picker-dialog.h"

#define QL_TYPE_SOLVED_PUZZLES_DIALOG (ql_solved_puzzles_dialog_get_type ())

/* Lists the puzzles that have been solved, and makes the chosen one the book's current puzzle. */
G_DECLARE_FINAL_TYPE (
    QlSolvedPuzzlesDialog, ql_solved_puzzles_dialog, QL, SOLVED_PUZZLES_DIALOG, QlPickerDialog)

/* @book has to be loaded. */
GtkWidget *ql_solved_puzzles_dialog_new (QlPuzzleBook *book);
