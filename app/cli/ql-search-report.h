/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The result of a search, as `move` prints it. */

#pragma once

#include <json-glib/json-glib.h>
#include <quinline.h>

void ql_search_report_print (const QlResult *result, gint64 time_ms);

/* Adds members to the open object. */
void ql_search_report_add_json (JsonBuilder *json, const QlResult *result, gint64 time_ms);

/* A QlProgressFunc, which prints to standard error. */
void ql_search_report_print_progress (QlResult *result, gpointer user_data);
