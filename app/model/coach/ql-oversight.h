/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a person can see by the rules alone: a five or an open four to make, a four or a three to
 * block, and the errors of overlooking them. No engine is asked, so any thread may call these. */

#pragma once

#include "model/analysis/ql-scored-line.h"
#include "model/analysis/ql-threats.h"
#include "model/coach/ql-cause.h"

/* The five of the side to move, or its open four with the block and the five; else no line. */
QlScoredLine ql_oversight_find_win (const QlPosition *position);

/* Whether the opponent has a four and @move leaves it none, or has only threes and @move leaves it
 * none of those. A foul blocks nothing. */
gboolean ql_oversight_is_block (const QlPosition *position, QlPoint move);

/* Such a move, or QL_POINT_NONE if there is nothing to block or no one stone does it. */
QlPoint ql_oversight_find_block (const QlPosition *position);

/* QL_CAUSE_FOUL; QL_CAUSE_MISSED_WIN, for a five or an open four; QL_CAUSE_IGNORED_FOUR or
 * QL_CAUSE_IGNORED_THREE, where a block was possible; or else QL_CAUSE_NONE. To answer a three with
 * a four is no oversight, and nor is a four that only puts off the open four. */
QlCause ql_oversight_find (const QlPosition *position, QlPoint move);
