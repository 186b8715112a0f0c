/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-position.h"
#include "ql-result.h"

/* The copy of an engine's result that a host gets: timed, and with each line cut where it stops
 * being playable in @position. Fails if the first move is unplayable. */
QlResult *
ql_result_vet (const QlResult *self, QlPosition *position, gint64 time_ms, GError **error);
