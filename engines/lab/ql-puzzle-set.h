/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles that have been found, in the format of docs/player/puzzles.md. Each kind and length
 * has its quota, so that the set rises evenly. */

#pragma once

#include "ql-examiner.h"

typedef enum
{
  QL_LESSON_FIVE,
  QL_LESSON_BROKEN_FIVE, /* the winning stone fills a gap */
  QL_LESSON_OPEN_FOUR,
  QL_LESSON_FOUR_THREE,
  QL_LESSON_VCF,
  QL_LESSON_VCT,
  QL_LESSON_BLOCK,   /* of an open three, at the right end */
  QL_LESSON_DEFENCE, /* against a longer threat */
  QL_LESSON_TRAP,    /* White forces Black onto a forbidden point */
  QL_LESSON_DETOUR,  /* Black wins although a tempting point is forbidden */
} QlLesson;

typedef struct _QlPuzzleSet QlPuzzleSet;

/* @percent scales the quotas. @chapters names those to fill; NULL stands for all. */
QlPuzzleSet *ql_puzzle_set_new (int percent, const char *const *chapters);
void ql_puzzle_set_free (QlPuzzleSet *self);

/* Whether there is room for @position as a puzzle of that many moves; with 0, of any number. It has
 * to be uncluttered, and unlike every other under any symmetry or shift. */
gboolean ql_puzzle_set_wants (const QlPuzzleSet *self,
                              QlLesson lesson,
                              int n_moves,
                              const QlPosition *position);
void ql_puzzle_set_add (
    QlPuzzleSet *self, QlLesson lesson, int n_moves, QlPosition *position, QlPuzzleLine line);

int ql_puzzle_set_count (const QlPuzzleSet *self);
int ql_puzzle_set_count_missing (const QlPuzzleSet *self);
char *ql_puzzle_set_to_text (QlPuzzleSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPuzzleSet, ql_puzzle_set_free)
