/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The 26 openings of Renju. */

#pragma once

#include "model/game/ql-opening-rule.h"

/* "Kagetsu (D4)" for a Renju game whose first three stones are one of them, in any orientation;
 * else NULL. */
char *ql_opening_name (const QlPosition *position);

/* The board with the opening rule, or "RIF · Kagetsu (D4)" once a Renju opening has a name. */
char *ql_label_conditions (const QlPosition *position, QlOpeningRule opening);
