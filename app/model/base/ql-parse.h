/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Strict reading of what people type as a setting. Errors name @key and what it takes. */

#pragma once

#include <glib.h>

/* "KEY=VALUE" as its two parts. */
GStrv ql_split_assignment (const char *assignment, GError **error);

gboolean ql_parse_boolean (const char *key, const char *text, gboolean *value, GError **error);
gboolean ql_parse_signed (
    const char *key, const char *text, gint64 min, gint64 max, gint64 *value, GError **error);
gboolean ql_parse_unsigned (
    const char *key, const char *text, guint64 min, guint64 max, guint64 *value, GError **error);
gboolean ql_parse_double (
    const char *key, const char *text, double min, double max, double *value, GError **error);
