/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What positions and moves score, by an analyzer's engine and solver together. */

#pragma once

#include "model/analysis/ql-analyzer.h"
#include "model/analysis/ql-scored-line.h"

typedef enum
{
  QL_EVALUATE_BEST,        /* the best line */
  QL_EVALUATE_ALTERNATIVE, /* the best without @line's first move, by a longer search; or none */
  QL_EVALUATE_MOVE,        /* the line that starts with @line's first move, by a longer search */
  QL_EVALUATE_WIN,         /* a whole line that a stored proof or the solver proves, or none */
  QL_EVALUATE_TO_THE_END,  /* @line, a proved win or loss, played out to the five; or none */
} QlEvaluationKind;

/* Answers for the position of @job, in which the game must go on. With the same seed the
 * answer repeats exactly, unless the search is limited by time. It blocks. */
QlScoredLine ql_evaluate (QlAnalyzerJob *job, QlEvaluationKind kind, const QlScoredLine *line);

/* The same as a question to @analyzer. The answer is valid until the callback returns. */
void ql_evaluate_async (QlAnalyzer *analyzer,
                        QlEvaluationKind kind,
                        QlPosition *position,
                        const QlScoredLine *line,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
const QlScoredLine *ql_evaluate_finish (QlAnalyzer *analyzer, GAsyncResult *result, GError **error);
