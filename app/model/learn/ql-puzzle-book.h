/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-exercise.h"
#include "model/learn/ql-puzzle-choice.h"
#include "model/storage/ql-library.h"

#define QL_TYPE_PUZZLE_BOOK (ql_puzzle_book_get_type ())

/* The puzzles, and the person's progress. It is empty until it has been refreshed, so
 * that it costs nothing at the program's start.
 *
 * Signal: "changed": anything that a getter gives may differ. */
G_DECLARE_FINAL_TYPE (QlPuzzleBook, ql_puzzle_book, QL, PUZZLE_BOOK, GObject)

QlPuzzleBook *ql_puzzle_book_new (QlStore *store, QlLibrary *library, QlRoster *roster);

/* In the background: loads the book the first time, and searches the games that have been finished
 * since the last time for missed wins and defences. */
void ql_puzzle_book_refresh (QlPuzzleBook *self);
gboolean ql_puzzle_book_is_busy (QlPuzzleBook *self);

/* (transfer none): the puzzle to show, which is remembered. NULL until the book is loaded; before
 * then, only the exercise and the theme may be asked for. */
const QlPuzzle *ql_puzzle_book_get_current (QlPuzzleBook *self);
void ql_puzzle_book_set_current (QlPuzzleBook *self, const QlPuzzle *puzzle);

/* The theme that puzzles are drawn from. */
QlPuzzleTheme ql_puzzle_book_get_theme (QlPuzzleBook *self);

/* Both open another puzzle, as ql_puzzle_choose() picks it. When a theme has no more to give,
 * QL_THEME_MIX takes its place. */
void ql_puzzle_book_set_theme (QlPuzzleBook *self, QlPuzzleTheme theme);
void ql_puzzle_book_go_on (QlPuzzleBook *self);

/* Fills in a count for each of the QL_N_THEMES. */
void ql_puzzle_book_count (QlPuzzleBook *self, QlThemeCount *counts);

/* (transfer container): the QlPuzzles that have been solved, the latest first. */
GPtrArray *ql_puzzle_book_list_solved (QlPuzzleBook *self);

/* The puzzle rating, and by how much the current puzzle has changed it. */
int ql_puzzle_book_get_rating (QlPuzzleBook *self);
int ql_puzzle_book_get_rating_change (QlPuzzleBook *self);

/* Whether failing the current puzzle would lower the rating. */
gboolean ql_puzzle_book_is_rating_at_stake (QlPuzzleBook *self);

/* In how many days the current puzzle comes back: 0 if it is due, and -1 if it does not. */
int ql_puzzle_book_count_days_to_wait (QlPuzzleBook *self);

/* (transfer none): the exercise whose problem is the current puzzle. Solving it is recorded. */
QlExercise *ql_puzzle_book_get_exercise (QlPuzzleBook *self);

/* As ql_exercise_play(), with the user's solver. Fails if no engine has one. */
gboolean ql_puzzle_book_play (QlPuzzleBook *self, QlPoint point, GError **error);
