/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the person has done with the puzzles, as the key file "puzzles.ini" in the data folder has
 * it: see docs/developer/coach.md. */

#pragma once

#include "model/learn/ql-puzzle.h"
#include "model/settings/ql-store.h"

typedef enum
{
  QL_STANDING_OPEN,
  QL_STANDING_HELPED, /* solved after a hint or a mistake */
  QL_STANDING_SOLVED,
} QlPuzzleStanding;

/* Empty if there is no file, and if it has to be left alone; that is told. */
GKeyFile *ql_puzzle_progress_read (QlTransaction *transaction);

/* Adds @self to what the file has by then. Returns at once. */
void ql_puzzle_progress_save (GKeyFile *self, QlStore *store);

QlPuzzleStanding ql_puzzle_progress_get_standing (GKeyFile *self, const char *id);
/* A standing never falls. */
void ql_puzzle_progress_raise_standing (GKeyFile *self, const char *id, QlPuzzleStanding standing);

/* The id of the puzzle that was last open, or NULL. */
char *ql_puzzle_progress_dup_current (GKeyFile *self);
void ql_puzzle_progress_set_current (GKeyFile *self, const char *id);

/* When the latest game that was searched for missed wins was played, or NULL. */
GDateTime *ql_puzzle_progress_dup_searched (GKeyFile *self);
void ql_puzzle_progress_set_searched (GKeyFile *self, GDateTime *time);

/* The QlPuzzles from the person's games, the oldest first, without any that cannot be read. */
GPtrArray *ql_puzzle_progress_list_own (GKeyFile *self);
void ql_puzzle_progress_add_own (GKeyFile *self, const QlPuzzle *puzzle);
