/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The textbook evaluation: the patterns of the side to move, less those of the opponent. */

#pragma once

#include "kit/textbook/ql-textbook-options.h"

/* The score for @mover, in a search for @engine_side. It is below every score that stands for a
 * five, whatever the weights. */
int ql_textbook_evaluate (const QlTextbookOptions *options,
                          const QlPatternCount *count,
                          QlSide mover,
                          QlSide engine_side);

/* Takes that score apart, as QlTracerInterface.explain does. */
void ql_textbook_explain (const QlTextbookOptions *options,
                          const QlPosition *position,
                          QlColor player,
                          QlScoreTermFunc func,
                          gpointer user_data);
