/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/tree/ql-record.h"

/* One RenLib library with all the variations of all the @records, their comments and their labels.
 * Stones that are set up before the first move become moves. Fails where the colours do not
 * alternate, and for a board other than 15 × 15. */
GBytes *ql_renlib_write (QlRecord *const *records, guint n_records, GError **error);
