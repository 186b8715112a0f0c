/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions near the start of the game, with moves that deep searches have scored and wins that the
 * solver has proved. A position is stored once, and found under all eight symmetries. */

#pragma once

#include "api/core/ql-cells.h"
#include "api/ql-symmetry.h"

#define QL_BOOK_MAX_STONES 32
#define QL_BOOK_MAX_MOVES 16

/* Played in turn, Black first. */
typedef struct
{
  int n_stones;
  QlPoint stones[QL_BOOK_MAX_STONES];
} QlBookPath;

typedef struct
{
  QlPoint point;
  int score; /* for the side that plays it */
} QlBookMove;

/* An entry has either scored moves or a proof, and never both. */
typedef struct
{
  QlBookPath path;
  int n_moves;
  QlBookMove moves[QL_BOOK_MAX_MOVES]; /* best first */
  int n_proof;
  QlPoint *proof; /* the attack of the side to move and the longest defence, up to the win */
} QlBookEntry;

typedef struct
{
  QlRule rule;
  int size;
  GPtrArray *entries; /* of QlBookEntry, in the order in which they were added */
  GHashTable *index;  /* the entries by the canonical image of their position */
} QlOpeningBook;

QlOpeningBook *ql_opening_book_new (QlRule rule, int size);
void ql_opening_book_free (QlOpeningBook *self);

QlOpeningBook *ql_opening_book_decode (GBytes *bytes, GError **error);
GBytes *ql_opening_book_encode (const QlOpeningBook *self);

/* An entry with no moves yet, for a position that the book lacks. NULL if @path cannot be played.
 */
QlBookEntry *ql_opening_book_add (QlOpeningBook *self, const QlBookPath *path);

/* The entry for @path in any order and under any symmetry, or NULL. */
QlBookEntry *ql_opening_book_find (const QlOpeningBook *self, const QlBookPath *path);

/* Copies the entry for @position to @oriented, with its moves mirrored to fit that position. Where
 * the position is symmetric, @seed chooses among the mirror images. @proof receives the proof's
 * points. */
gboolean ql_opening_book_look_up (const QlOpeningBook *self,
                                  const QlPosition *position,
                                  guint64 seed,
                                  QlBookEntry *oriented,
                                  QlPoint proof[QL_MAX_PLY]);

/* The position after @path, or NULL if that cannot be played. */
QlPosition *ql_opening_book_play (const QlOpeningBook *self, const QlBookPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlOpeningBook, ql_opening_book_free)
