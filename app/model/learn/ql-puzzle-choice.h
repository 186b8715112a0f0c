/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Picks the player's next puzzle, and counts what each theme holds. */

#pragma once

#include "model/learn/ql-puzzle-progress.h"

/* All that a choice depends on. It borrows everything. */
typedef struct
{
  const GPtrArray *puzzles; /* the bundled ones first, in the order of their file */
  QlProgressFile *progress;
  guint32 today;
  GHashTable *seen;        /* the puzzles that have been opened, and so are picked last */
  const QlPuzzle *current; /* nullable */
  gboolean may_revisit;    /* the mix may give a puzzle that is due, or from the player's games */
  gboolean plays_renju;    /* the mix may give a Renju puzzle */
} QlPuzzleChoice;

typedef struct
{
  guint n_puzzles; /* for QL_THEME_AGAIN, those that are due */
  guint n_solved;
} QlThemeCount;

/* The untried puzzle of @theme that best fits the player's rating, or else one that has been tried.
 * It is another than the current one, unless that is all that a theme has to give. NULL if there is
 * none, as with QL_THEME_AGAIN when nothing is due. */
const QlPuzzle *ql_puzzle_choose (const QlPuzzleChoice *self, QlPuzzleTheme theme);

/* Fills in a count for each of the QL_N_THEMES. */
void ql_puzzle_choice_count (const QlPuzzleChoice *self, QlThemeCount *counts);
