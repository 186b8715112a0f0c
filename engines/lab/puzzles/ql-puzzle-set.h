/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that have been found, in the format of docs/developer/coach.md. Each kind and length
 * has its quota, so that the set rises evenly. */

#pragma once

#include "lab/puzzles/ql-puzzle-verifier.h"

typedef enum
{
  QL_PUZZLE_THEME_FIVE,
  QL_PUZZLE_THEME_BROKEN_FIVE, /* the winning stone fills a gap */
  QL_PUZZLE_THEME_OPEN_FOUR,
  QL_PUZZLE_THEME_FOUR_THREE,
  QL_PUZZLE_THEME_VCF,
  QL_PUZZLE_THEME_VCT,
  QL_PUZZLE_THEME_BLOCK,   /* of an open three, at the right end */
  QL_PUZZLE_THEME_DEFENCE, /* against a longer threat */
  QL_PUZZLE_THEME_TRAP,    /* White forces Black onto a forbidden point */
  QL_PUZZLE_THEME_DETOUR,  /* Black wins although a tempting point is forbidden */
} QlPuzzleTheme;

typedef struct _QlPuzzleSet QlPuzzleSet;

/* @percent scales the quotas. @chapters names those to fill; NULL stands for all. */
QlPuzzleSet *ql_puzzle_set_new (int percent, const char *const *chapters);
void ql_puzzle_set_free (QlPuzzleSet *self);

/* Whether there is room for @position as a puzzle of that many moves; with 0, of any number. It has
 * to be uncluttered, and unlike every other under any symmetry or shift. */
gboolean ql_puzzle_set_wants (const QlPuzzleSet *self,
                              QlPuzzleTheme theme,
                              int n_moves,
                              const QlPosition *position);
void ql_puzzle_set_add (
    QlPuzzleSet *self, QlPuzzleTheme theme, int n_moves, QlPosition *position, QlPuzzleLine line);

int ql_puzzle_set_count (const QlPuzzleSet *self);
int ql_puzzle_set_count_missing (const QlPuzzleSet *self);
char *ql_puzzle_set_to_text (QlPuzzleSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPuzzleSet, ql_puzzle_set_free)
