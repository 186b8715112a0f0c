/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-puzzle-book.h"

#define QL_TYPE_PUZZLE_PICKER (ql_puzzle_picker_get_type ())

/* A choice of chapter, the progress in it, and its puzzles by number. It sets the book's current
 * puzzle, and follows that.
 *
 * Signal: "picked": the person has chosen a puzzle by its number. */
G_DECLARE_FINAL_TYPE (QlPuzzlePicker, ql_puzzle_picker, QL, PUZZLE_PICKER, GtkBox)

void ql_puzzle_picker_bind (QlPuzzlePicker *self, QlPuzzleBook *book);
