/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the person has done with the puzzles, as the key file "puzzles.ini" in the data folder has
 * it: see docs/developer/coach.md. */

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
/* A standing never falls. */
void
ql_puzzle_progress_raise_standing (QlProgressFile *self, const char *id, QlPuzzleStanding standing);

/* The id of the puzzle that was last open, or NULL. */
char *ql_puzzle_progress_dup_current (QlProgressFile *self);
void ql_puzzle_progress_set_current (QlProgressFile *self, const char *id);

/* When the latest game that was searched for missed wins was played, or NULL. */
GDateTime *ql_puzzle_progress_dup_searched (QlProgressFile *self);
void ql_puzzle_progress_set_searched (QlProgressFile *self, GDateTime *time);

/* The QlPuzzles from the person's games, the oldest first, without any that cannot be read. */
GPtrArray *ql_puzzle_progress_list_own (QlProgressFile *self);
void ql_puzzle_progress_add_own (QlProgressFile *self, const QlPuzzle *puzzle);
