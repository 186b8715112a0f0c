/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-exercise.h"
#include "model/learn/ql-puzzle-progress.h"
#include "model/storage/ql-library.h"

#define QL_TYPE_PUZZLE_BOOK (ql_puzzle_book_get_type ())

/* The puzzles by chapter, and the person's progress. It is empty until it has been refreshed, so
 * that it costs nothing at the program's start.
 *
 * Signal: "changed": anything that a getter gives may differ. */
G_DECLARE_FINAL_TYPE (QlPuzzleBook, ql_puzzle_book, QL, PUZZLE_BOOK, GObject)

QlPuzzleBook *ql_puzzle_book_new (QlStore *store, QlLibrary *library, QlRoster *roster);

/* In the background: loads the book the first time, and searches the games that have been finished
 * since the last time for missed wins. */
void ql_puzzle_book_refresh (QlPuzzleBook *self);
gboolean ql_puzzle_book_is_busy (QlPuzzleBook *self);

/* (transfer none): an array of QlPuzzle, which only ever grows. */
const GPtrArray *ql_puzzle_book_get_chapter (QlPuzzleBook *self, QlChapter chapter);

/* From 1, within its chapter. */
guint ql_puzzle_book_get_number (QlPuzzleBook *self, const QlPuzzle *puzzle);

QlPuzzleStanding ql_puzzle_book_get_standing (QlPuzzleBook *self, const QlPuzzle *puzzle);
guint ql_puzzle_book_count_solved (QlPuzzleBook *self, QlChapter chapter);

/* (transfer none): the puzzle to show, which is remembered. NULL until the book is loaded. */
QlPuzzle *ql_puzzle_book_get_current (QlPuzzleBook *self);
void ql_puzzle_book_set_current (QlPuzzleBook *self, QlPuzzle *puzzle);

/* (transfer none): the exercise whose problem is the current puzzle. Solving it is recorded. */
QlExercise *ql_puzzle_book_get_exercise (QlPuzzleBook *self);

/* As ql_exercise_play(), with the user's solver. Fails if no engine has one. */
gboolean ql_puzzle_book_play (QlPuzzleBook *self, QlPoint point, GError **error);

/* (transfer none): the first unsolved puzzle after the current one, going round; if there is none,
 * the very next. */
QlPuzzle *ql_puzzle_book_find_next (QlPuzzleBook *self);
