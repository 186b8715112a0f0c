/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An engine and a solver that tell what positions and moves are worth, on a thread. */

#pragma once

#include "ql-prospect.h"
#include "ql-roster.h"

typedef struct _QlAppraiser QlAppraiser;

/* For one search, unless the player has limits of its own. */
#define QL_APPRAISAL_MS 120

typedef enum
{
  QL_ASK_BEST,    /* the best line */
  QL_ASK_OTHER,   /* the same without .line's first move, by a longer search. May find none */
  QL_ASK_MOVE,    /* the line that starts with .line's first move, by a longer search */
  QL_ASK_WIN,     /* a whole win that the solver proves, or none */
  QL_ASK_THE_END, /* .line, a proved win or loss, played out to the five; or none */
} QlAsk;

typedef struct
{
  QlAsk ask;
  QlPosition *position; /* of a game that goes on */
  QlProspect line;
} QlQuestion;

/* The solver is @player's engine if that is one, and else another, if there is any. */
QlAppraiser *
ql_appraiser_new (QlRoster *roster, const QlPlayer *player, QlRule rule, int size, GError **error);
QlAppraiser *ql_appraiser_ref (QlAppraiser *self);
void ql_appraiser_unref (QlAppraiser *self);

/* Whether the engine's book has @move, and finds no fault with it. This answers at once. */
gboolean ql_appraiser_is_book_move (QlAppraiser *self, QlPosition *position, QlPoint move);

/* @question is copied. With a limit of nodes or depth, an answer repeats exactly. */
void ql_appraiser_ask_async (QlAppraiser *self,
                             const QlQuestion *question,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Once it is cancelled, a question always fails with G_IO_ERROR_CANCELLED. */
gboolean ql_appraiser_ask_finish (GAsyncResult *result, QlProspect *answer, GError **error);

/* The strongest level of the engine @id or, if that cannot play this game, of another. */
QlPlayer *ql_appraiser_choose_player (QlRoster *roster,
                                      const char *id,
                                      const QlPosition *position,
                                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlAppraiser, ql_appraiser_unref)
