/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The 26 openings of Renju. */

#pragma once

#include "model/game/ql-opening-rule.h"
#include "records/tree/ql-record.h"

#define QL_N_OPENINGS 26

/* The opening of a Renju game: from 1 for D1 to 26 for I13, or 0 if it has none of them. */
int ql_opening_find (const QlPosition *position);

/* What a search finds that opening by: its code, and its name in English and translated. NULL for
 * 0. */
char *ql_opening_dup_keywords (int number);

/* The name of the opening rule that @record states, which may be one that Quinline does not play,
 * such as "Yamaguchi"; or NULL. */
const char *ql_opening_get_stated_rule (const QlRecord *record);

/* "Kagetsu (D4)" for a Renju game whose first three stones are one of them, in any orientation;
 * else NULL. */
char *ql_opening_name (const QlPosition *position);

/* The board with the opening rule, or "RIF · Kagetsu (D4)" once a Renju opening has a name. */
char *ql_label_conditions (const QlPosition *position, QlOpeningRule opening);
