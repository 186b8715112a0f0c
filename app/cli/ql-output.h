/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that the commands print. Text from files and engines passes through here, so nothing in it
 * can control the terminal. */

#pragma once

#include <json-glib/json-glib.h>
#include <quinline.h>

typedef void QlPrintFunc (const char *format, ...) G_GNUC_PRINTF (1, 2);

void ql_output_init (void);

/* One line, to standard output or to standard error. */
void ql_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void ql_printerr (const char *format, ...) G_GNUC_PRINTF (1, 2);

void ql_print_json (JsonBuilder *json);

/* Members of the open object. A NULL @text gives null. */
void ql_json_add_text (JsonBuilder *json, const char *name, const char *text);
void ql_json_add_int (JsonBuilder *json, const char *name, gint64 number);
void ql_json_add_boolean (JsonBuilder *json, const char *name, gboolean flag);
void ql_json_add_points (JsonBuilder *json, const char *name, const QlPoint *points, int n_points);

/* "h8 i9 pass" */
char *ql_format_points (const QlPoint *points, int n_points);
