/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that have been found, in the format of docs/developer/puzzles.md. Each kind and
 * length has its quota, so that the set rises evenly. */

#pragma once

#include "lab/puzzles/ql-puzzle-themes.h"

typedef struct _QlPuzzleSet QlPuzzleSet;

QlPuzzleSet *ql_puzzle_set_new (void);
void ql_puzzle_set_free (QlPuzzleSet *self);

/* Whether there is room for @position as a puzzle of that many moves; with 0, of any number. It has
 * to be uncluttered, and unlike every other under any symmetry or shift. */
gboolean ql_puzzle_set_wants (const QlPuzzleSet *self,
                              QlPuzzleKind kind,
                              int n_moves,
                              const QlPosition *position);

/* Unless @is_extra, the set has to want @puzzle, which then counts towards its quota. */
void ql_puzzle_set_add (QlPuzzleSet *self, const QlMinedPuzzle *puzzle, gboolean is_extra);

int ql_puzzle_set_count (const QlPuzzleSet *self);
int ql_puzzle_set_count_missing (const QlPuzzleSet *self);

/* The easiest come first. */
char *ql_puzzle_set_to_text (QlPuzzleSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPuzzleSet, ql_puzzle_set_free)
