/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Comments, labels and marks, for the readers of formats that have their own form of them. */

#pragma once

#include "records/tree/ql-record.h"

/* Sets a node's comment, unless @text is blank. */
void ql_node_text_set_comment (QlRecord *record, QlNode node, const char *text);

/* Adds a value to a property: @point, and @text after a colon unless it is NULL. A point keeps the
 * first label that it is given. */
void ql_node_text_add_point (
    QlRecord *record, QlNode node, const char *name, QlPoint point, const char *text);

/* Adds a line to @comment for each of these notes on a Renju opening that is not empty. */
void ql_node_text_describe_opening (GString *comment, const char *fifth_moves, const char *swaps);
