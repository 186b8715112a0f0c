/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a check in a process of its own, so that a plugin that crashes, exits or hangs fails that
 * check, and the report goes on. */

#pragma once

#include "model/checks/ql-conformance.h"

/* As @check (@candidate, @error), but the events are told afterwards. An engine fails if it is
 * silent for @patience_ms. This forks, so the caller must not have started a thread. */
gboolean ql_conformance_process_run (QlCheckFunc check,
                                     const QlCandidate *candidate,
                                     int patience_ms,
                                     GError **error);
