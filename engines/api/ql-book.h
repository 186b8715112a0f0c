/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine.h"

G_BEGIN_DECLS

#define QL_TYPE_BOOK (ql_book_get_type ())

QL_API
G_DECLARE_INTERFACE (QlBook, ql_book, QL, BOOK, QlEngine)

/**
 * QlBookInterface:
 * @consult: the moves known for a position, or %NULL. The game is not over.
 * @draw_start: optional: a few stones on an empty board that favour neither side, or %NULL
 * @look_up_proof: optional: the line of a position in a stored proof of the whole game, or %NULL
 *
 * What a #QlEngine may implement as well: knowledge that was worked out beforehand. Its functions
 * may be called on any thread, also during a search. @consult and @draw_start answer at once.
 */
struct _QlBookInterface
{
  GTypeInterface parent_iface;

  QlResult *(*consult) (QlBook *self, QlPosition *position);
  QlPosition *(*draw_start) (QlBook *self, QlPosition *empty, guint64 seed);
  QlResult *(*look_up_proof) (QlBook *self, QlPosition *position);

  /*< private >*/
  gpointer padding[7];
};

QL_API QlResult *ql_book_consult (QlBook *self, QlPosition *position);
QL_API QlResult *ql_book_look_up_proof (QlBook *self, QlPosition *position);
QL_API QlPosition *ql_book_draw_start (QlBook *self, QlPosition *empty, guint64 seed);

G_END_DECLS
