/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line as the formats without colours need it: moves that alternate from Black. */

#pragma once

#include "records/tree/ql-record.h"

typedef struct
{
  QlPoint point;
  QlNode node; /* QL_NODE_NONE for a stone that was set up */
} QlSequenceMove;

/* The QlSequenceMoves up to @end. Stones that are set up before the first move become moves. Fails
 * where no such sequence gives the same position. */
GArray *ql_sequence_list (const QlRecord *record, QlNode end, GError **error);

/* Sets the error for that. */
void ql_sequence_refuse (GError **error);
