/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/tree/ql-record.h"

typedef enum
{
  QL_ENDING_NONE,
  QL_ENDING_ROW,
  QL_ENDING_FOUL, /* ql_position_get_losing_foul() says which */
  QL_ENDING_FULL_BOARD,
  QL_ENDING_PASSES,
  QL_ENDING_RESIGNATION,
  QL_ENDING_TIME,
  QL_ENDING_FORFEIT,
  QL_ENDING_STATED, /* a record gives the result but no reason */
  QL_ENDING_AGREEMENT,
} QlEnding;

/* Who has won a game, and how. All zero while it goes on. */
typedef struct
{
  QlOutcome outcome;
  QlEnding ending;
} QlVerdict;

/* The verdict by which @loser has lost. */
QlVerdict ql_verdict_defeat (QlColor loser, QlEnding ending);

/* What the stones decide. */
QlVerdict ql_verdict_from_position (const QlPosition *position);

/* What a record states, which its stones may contradict. */
QlVerdict ql_verdict_from_record (const QlRecord *record);

/* What the stones of @last, the end of @record's main line, decide; failing that, what it states.
 */
QlVerdict ql_verdict_from_game (const QlRecord *record, const QlPosition *last);

void ql_verdict_write (QlVerdict verdict, QlRecord *record);
