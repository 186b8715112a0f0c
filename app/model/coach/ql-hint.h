/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a game stands for the side to move, and the move to play. ql-hint-steps.h has the words. */

#pragma once

#include "model/analysis/ql-analyzer.h"
#include "model/analysis/ql-scored-line.h"
#include "model/coach/ql-move-explanation.h"
#include "model/game/ql-game-state.h"

typedef enum
{
  QL_HINT_QUIET,
  QL_HINT_THREATENED, /* the opponent would win by force if it could move */
  QL_HINT_LOST,
  QL_HINT_WINNING,
} QlHintState;

typedef struct
{
  QlHintState state;
  QlMoveExplanation explanation; /* of the move */
  QlScoredLine threat;           /* how the opponent would win if it could move; or no line */

  /* The opponent's fours and threes, and whether they are more than one stone can stop. */
  int n_standing;
  QlThreat standing[QL_MAX_EXPLAINED_THREATS];
  gboolean is_overrun;

  /* In a lost game: the move and the win that follows it, and after how many moves the same side
   * last stood without a proved loss. Else no line, and -1. */
  QlScoredLine loss;
  int safe_ply;
} QlHint;

/* "threatened" */
const char *ql_hint_state_to_string (QlHintState state);

/* Gives @limits the time of a hint, unless they have a limit of their own. */
void ql_hint_complete_limits (QlLimits *limits);

/* For @position, which @game reaches after @ply moves. @analyzer has an engine, and should have a
 * solver. The answer is valid until the callback returns. */
void ql_hint_find_async (QlAnalyzer *analyzer,
                         QlPosition *position,
                         const QlGameState *game,
                         int ply,
                         const QlLimits *limits,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
const QlHint *ql_hint_find_finish (QlAnalyzer *analyzer, GAsyncResult *result, GError **error);
