/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine-info.h"
#include "ql-peas-compat.h"

QlEngineInfo *ql_engine_info_new (PeasEngine *peas, PeasPluginInfo *plugin);

/* Stands for a .plugin file that libpeas cannot read. */
QlEngineInfo *ql_engine_info_new_broken (const char *id, const char *reason);

/* Orders by X-Sort-Order, then by id. */
int ql_engine_info_compare (gconstpointer a, gconstpointer b, gpointer user_data);
