/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the person has done with the puzzles, as the key file "puzzles.ini" in the data folder has
 * it: see docs/developer/puzzles.md. Days are counted as g_date_get_julian() counts them. */

#pragma once

#include "model/learn/ql-puzzle.h"
#include "model/settings/ql-progress-file.h"

typedef enum
{
  QL_STANDING_OPEN,
  QL_STANDING_HELPED, /* solved after a hint or a mistake */
  QL_STANDING_SOLVED,
} QlPuzzleStanding;

/* Empty if there is no file, and if it has to be left alone; that is told. */
QlProgressFile *ql_puzzle_progress_read (QlTransaction *transaction);

QlPuzzleStanding ql_puzzle_progress_get_standing (QlProgressFile *self, const char *id);

/* The ids of the puzzles that have been solved, with or without help, in the order in which they
 * first were. That includes any that have left the set. */
GStrv ql_puzzle_progress_list_solved (QlProgressFile *self);

/* Whether the puzzle has been solved or failed. */
gboolean ql_puzzle_progress_is_tried (QlProgressFile *self, const char *id);

/* The day from which a failed puzzle is to be tried again, or 0. */
guint32 ql_puzzle_progress_get_due_day (QlProgressFile *self, const char *id);

int ql_puzzle_progress_get_rating (QlProgressFile *self);

/* Whether failing @puzzle would lower it. */
gboolean ql_puzzle_progress_is_rating_at_stake (QlProgressFile *self, const QlPuzzle *puzzle);

/* Gives a file that has no rating the one that its standings in @puzzles would have earned. */
void ql_puzzle_progress_derive_rating (QlProgressFile *self, const GPtrArray *puzzles);

/* A wrong move or a hint, and the end of a puzzle. The first of either in a puzzle is rated. A
 * standing never falls. */
void ql_puzzle_progress_add_failure (QlProgressFile *self, const QlPuzzle *puzzle, guint32 today);
void ql_puzzle_progress_add_solution (QlProgressFile *self,
                                      const QlPuzzle *puzzle,
                                      gboolean was_helped,
                                      guint32 today);

/* The id of the puzzle that was last open, or NULL. */
char *ql_puzzle_progress_dup_current (QlProgressFile *self);
void ql_puzzle_progress_set_current (QlProgressFile *self, const char *id);

/* When the latest game that was searched for puzzles was played, or NULL. */
GDateTime *ql_puzzle_progress_dup_searched (QlProgressFile *self);
void ql_puzzle_progress_set_searched (QlProgressFile *self, GDateTime *time);

/* The QlPuzzles from the person's games, the oldest first, without any that cannot be read. */
GPtrArray *ql_puzzle_progress_list_own (QlProgressFile *self);
void ql_puzzle_progress_add_own (QlProgressFile *self, const QlPuzzle *puzzle);
