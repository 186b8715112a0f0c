/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an engine does with its opening book. Each function returns NULL if @book is NULL. */

#pragma once

#include "kit/book/ql-opening-book.h"

/* The most that a move may score below the best, and still be played for variety. */
#define QL_BOOK_NEAR_EQUAL 25
/* The furthest from 0 that a balanced start scores: a winning chance of 47% to 53%. */
#define QL_BOOK_BALANCED 25
#define QL_BOOK_MIN_START 3
#define QL_BOOK_MAX_START 7

/* Every move that the book has for @position, or its proof. */
QlResult *ql_book_play_consult (const QlOpeningBook *book, const QlPosition *position);

/* The book's answer in place of a search: the proof, or one of the near-equal best moves that
 * @limits allows. */
QlResult *
ql_book_play_choose (const QlOpeningBook *book, const QlPosition *position, const QlLimits *limits);

QlPosition *
ql_book_play_draw_start (const QlOpeningBook *book, const QlPosition *empty, guint64 seed);

gboolean ql_book_entry_is_start (const QlBookEntry *entry);
