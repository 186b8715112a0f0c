/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define QL_TYPE_ROW_COUNT (ql_row_count_get_type ())

/* A GListModel that is only a length, for a list whose rows are filled by their position. It takes
 * no memory for rows that are out of sight. */
G_DECLARE_FINAL_TYPE (QlRowCount, ql_row_count, QL, ROW_COUNT, GObject)

/* Rows come and go at the end. */
void ql_row_count_set (QlRowCount *self, guint n_rows);
