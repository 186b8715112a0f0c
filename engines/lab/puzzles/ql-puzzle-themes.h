/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells what a puzzle is about and how hard it is, from the shapes that its solution makes. */

#pragma once

#include "lab/puzzles/ql-puzzle-verifier.h"

typedef enum
{
  QL_KIND_BLOCK_FOUR,
  QL_KIND_BLOCK_THREE,
  QL_KIND_FIVE,
  QL_KIND_OPEN_FOUR,
  QL_KIND_DOUBLE_THREE,
  QL_KIND_FOUR_THREE,
  QL_KIND_VCF,
  QL_KIND_VCT,
  QL_KIND_DEFENCE,
  QL_KIND_TRAP,   /* White forces Black onto a forbidden point */
  QL_KIND_DETOUR, /* Black wins although a tempting point is forbidden */
} QlPuzzleKind;

typedef struct
{
  QlPuzzleKind kind;
  QlPosition *position;
  QlPuzzleLine line; /* the win or, for a defence, that move and then the threat */
  int n_moves;       /* of the win; for the only defence, of the longest after a wrong move */
  gboolean is_race;  /* the opponent threatens an open four or a five, and yet loses */
} QlMinedPuzzle;

/* The kind of @win, fouls aside. */
QlPuzzleKind ql_puzzle_themes_classify (const QlPosition *position, const QlPuzzleLine *win);

/* How many points give the side to move a shape of at least @least, fouls included. */
int ql_puzzle_themes_count_points (const QlPosition *position, QlLineShape least);

/* Appends the names of the themes, the kind's first, and returns the difficulty. */
int ql_puzzle_themes_describe (const QlMinedPuzzle *puzzle, GString *names);
