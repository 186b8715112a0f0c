/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position, as a drawing or as JSON. In all of these, @last is the end of @record's main line. */

#pragma once

#include "cli/ql-output.h"
#include "records/tree/ql-record.h"

/* The board alone. */
void ql_diagram_print_board (const QlPosition *position, QlPrintFunc *print);

/* Adds the members that `show` gives to the open object. */
void ql_diagram_add_members (JsonBuilder *json, const QlRecord *record, const QlPosition *last);

/* All that `show` prints. */
void ql_diagram_print (const QlRecord *record, const QlPosition *last, gboolean as_json);
