/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/tree/ql-record.h"

/* A record of nothing but the moves and set-up stones that lead to @node of @record; or to the end
 * of its main line, for QL_NODE_NONE. */
QlRecord *ql_excerpt_new (const QlRecord *record, QlNode node);
