/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-book.h"

#include "ql-result-private.h"

G_DEFINE_INTERFACE (QlBook, ql_book, QL_TYPE_ENGINE)

static void
ql_book_default_init (QlBookInterface *iface)
{
}

static QlResult *
ask (QlBook *self, QlResult *(*look_up) (QlBook *, QlPosition *), QlPosition *position)
{
  g_autoptr (QlResult) result = NULL;

  if (look_up != NULL && ql_position_get_outcome (position) == QL_OUTCOME_NONE)
    result = look_up (self, position);
  if (result == NULL || ql_result_get_n_lines (result) == 0)
    return NULL;
  return ql_result_vet (result, position, 0, NULL);
}

/**
 * ql_book_consult:
 * @self: a book
 * @position: what to look up
 *
 * Gives a line for each move that the book knows, the best first. A line with a mate distance has
 * been proved. Every move in the result can be played.
 *
 * Returns: (transfer full) (nullable): %NULL if the book does not know the position
 */
QlResult *
ql_book_consult (QlBook *self, QlPosition *position)
{
  g_return_val_if_fail (QL_IS_BOOK (self) && position != NULL, NULL);

  return ask (self, QL_BOOK_GET_IFACE (self)->consult, position);
}

/**
 * ql_book_look_up_proof:
 * @self: a book
 * @position: what to look up
 *
 * Looks the position up in a proof of the whole game. Such a win is beyond any player's sight, so
 * ql_book_consult() leaves it out. The line ends in the five, and its mate distance is the most
 * that any defence can last. The first call may take a moment.
 *
 * Returns: (transfer full) (nullable): %NULL if no proof holds the position
 */
QlResult *
ql_book_look_up_proof (QlBook *self, QlPosition *position)
{
  g_return_val_if_fail (QL_IS_BOOK (self) && position != NULL, NULL);

  return ask (self, QL_BOOK_GET_IFACE (self)->look_up_proof, position);
}

/**
 * ql_book_draw_start:
 * @self: a book
 * @empty: the empty board, which gives the rule and size
 * @seed: chooses among the starts
 *
 * Gives a start that favours neither side. Its stones were played in turn, Black first.
 *
 * Returns: (transfer full) (nullable): %NULL if the book has none for this rule and size
 */
QlPosition *
ql_book_draw_start (QlBook *self, QlPosition *empty, guint64 seed)
{
  g_autoptr (QlPosition) start = NULL;

  g_return_val_if_fail (QL_IS_BOOK (self) && empty != NULL, NULL);

  if (QL_BOOK_GET_IFACE (self)->draw_start != NULL)
    start = QL_BOOK_GET_IFACE (self)->draw_start (self, empty, seed);
  if (start == NULL || ql_position_get_rule (start) != ql_position_get_rule (empty) ||
      ql_position_get_size (start) != ql_position_get_size (empty) ||
      ql_position_get_outcome (start) != QL_OUTCOME_NONE)
    return NULL;
  return g_steal_pointer (&start);
}
