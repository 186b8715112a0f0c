/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rule of a game whose file names none. The readers make it freestyle. */

#pragma once

#include "records/tree/ql-record.h"

/* Play that goes on after six in a row, or after a five that is blocked at both ends, shows that a
 * game whose file cannot state a rule is not freestyle. */
void ql_missing_rule_infer (QlRecord *record);

/* Whether the rule of a record that was just read is still open. */
gboolean ql_missing_rule_check (const QlRecord *record);

/* Whether that is because the file names a rule that Quinline does not know. */
gboolean ql_missing_rule_is_unknown (const QlRecord *record);

/* Gives such a record the rule of @board, if its moves can be played under it. */
void ql_missing_rule_assume (QlRecord *record, const QlPosition *board);

/* A sentence that says why it has the rule called @label. */
char *ql_missing_rule_describe (const QlRecord *record, const char *label);
