/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* From the easiest on. */
typedef enum
{
  QL_CHAPTER_FIVE,
  QL_CHAPTER_FOUR,
  QL_CHAPTER_FOUR_THREE,
  QL_CHAPTER_VCF,
  QL_CHAPTER_VCT,
  QL_CHAPTER_DEFENCE,
  QL_CHAPTER_RENJU,
  QL_CHAPTER_OWN, /* wins that the person has missed */
} QlChapter;

#define QL_N_CHAPTERS (QL_CHAPTER_OWN + 1)

/* A position in which the side to move wins or, in QL_CHAPTER_DEFENCE, has one move that does not
 * lose. It never changes, so threads share it. */
typedef struct
{
  QlChapter chapter;
  char *id; /* the same under every symmetry */
  QlPosition *position;
  int n_plies;
  /* A win, with the defence that lasts longest. For a defence: that move, then the threat. */
  QlPoint plies[];
} QlPuzzle;

QlPuzzle *
ql_puzzle_new (QlChapter chapter, QlPosition *position, const QlPoint *plies, int n_plies);
QlPuzzle *ql_puzzle_ref (QlPuzzle *self);
void ql_puzzle_unref (QlPuzzle *self);

/* One line of the format in docs/developer/coach.md. Reading replays the solution. */
QlPuzzle *ql_puzzle_parse (const char *text, GError **error);
char *ql_puzzle_to_text (const QlPuzzle *self);

/* Arrays of QlPuzzle: those of a whole file, and those that come with the program. */
GPtrArray *ql_puzzles_parse (const char *text, GError **error);
GPtrArray *ql_puzzles_load (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPuzzle, ql_puzzle_unref)
