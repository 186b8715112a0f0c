/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The 26 openings of Renju. */

#pragma once

#include <quinline.h>

/* "Kagetsu (D4)" for a Renju game whose first three stones are one of them, in any orientation;
 * else NULL. */
char *ql_opening_name (const QlPosition *position);
