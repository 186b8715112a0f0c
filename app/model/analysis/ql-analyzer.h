/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An engine and a solver that tell what positions and moves are worth, on a thread. */

#pragma once

#include "model/analysis/ql-scored-line.h"
#include "model/roster/ql-roster.h"

typedef struct _QlAnalyzer QlAnalyzer;

/* For one search, unless the player has limits of its own. */
#define QL_ANALYZER_SEARCH_MS 120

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
  QlScoredLine line;
} QlQuestion;

/* The solver is @player's engine if that is one, and else another, if there is any. */
QlAnalyzer *ql_analyzer_new (
    QlRoster *roster, const QlPlayerSpec *player, QlRule rule, int size, GError **error);
QlAnalyzer *ql_analyzer_ref (QlAnalyzer *self);
void ql_analyzer_unref (QlAnalyzer *self);

/* Whether the engine's book has @move, and finds no fault with it. This answers at once. */
gboolean ql_analyzer_is_book_move (QlAnalyzer *self, QlPosition *position, QlPoint move);

/* @question is copied. With a limit of nodes or depth, an answer repeats exactly. */
void ql_analyzer_ask_async (QlAnalyzer *self,
                            const QlQuestion *question,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* Once it is cancelled, a question always fails with G_IO_ERROR_CANCELLED. */
gboolean ql_analyzer_ask_finish (GAsyncResult *result, QlScoredLine *answer, GError **error);

/* The strongest level of the engine @id or, if that cannot play this game, of another. */
QlPlayerSpec *ql_analyzer_choose_player (QlRoster *roster,
                                         const char *id,
                                         const QlPosition *position,
                                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlAnalyzer, ql_analyzer_unref)
