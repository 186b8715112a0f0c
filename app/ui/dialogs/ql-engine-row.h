/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/roster/ql-roster.h"

#define QL_TYPE_ENGINE_ROW (ql_engine_row_get_type ())

/* An engine in Preferences: its switch, and its options or the reason that it is unavailable. */
G_DECLARE_FINAL_TYPE (QlEngineRow, ql_engine_row, QL, ENGINE_ROW, AdwExpanderRow)

GtkWidget *ql_engine_row_new (QlRoster *roster, QlEngineInfo *info);
