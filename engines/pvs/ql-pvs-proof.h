/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The proof that Black wins freestyle on 15 x 15. It is read when a position first needs it. */

#pragma once

#include <quinline.h>

/* The proof's line for @position, with either side to move; or NULL. */
QlResult *ql_pvs_proof_look_up (const QlPosition *position, guint64 seed);

/* The proof's line, if Black is to move and @limits allow it. */
QlResult *ql_pvs_proof_choose (const QlPosition *position, const QlLimits *limits);
