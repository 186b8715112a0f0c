/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-puzzle-book.h"

#define QL_TYPE_PUZZLE_PICKER (ql_puzzle_picker_get_type ())

/* The puzzle rating, and a list of the themes with the progress in each. It sets the book's theme,
 * and follows that.
 *
 * Signal: "picked": the person has chosen a theme. */
G_DECLARE_FINAL_TYPE (QlPuzzlePicker, ql_puzzle_picker, QL, PUZZLE_PICKER, GtkBox)

void ql_puzzle_picker_bind (QlPuzzlePicker *self, QlPuzzleBook *book);
