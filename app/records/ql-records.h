/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way in for game files. The content decides the format, never the name. */

#pragma once

#include "ql-format.h"

/* Both give an array of one or more QlRecords. */
GPtrArray *
ql_records_read (const char *bytes, gsize length, const QlOverrides *overrides, GError **error);
GPtrArray *ql_records_load (GFile *file, const QlOverrides *overrides, GError **error);

/* All that a file or a pipe holds, within the limit for a game file. */
GString *ql_records_load_bytes (GFile *file, GError **error);
