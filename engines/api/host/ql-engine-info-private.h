/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-engine-info.h"
#include "api/ql-peas-compat.h"

QlEngineInfo *ql_engine_info_new (PeasEngine *peas, PeasPluginInfo *plugin);

/* Notes that the .plugin file with its id in @folder asks for Python. It may be another plugin's.
 */
void ql_engine_info_use_python (QlEngineInfo *self, const char *folder);
void ql_engine_info_load_in_background (QlEngineInfo *self);

/* NULL unless @plugin runs programs and @id is well formed. */
QlEngineInfo *ql_engine_info_new_alias (QlEngineInfo *plugin,
                                        const char *id,
                                        const char *name,
                                        const char *description);
gboolean ql_engine_info_is_alias (QlEngineInfo *self);

/* Stands for a .plugin file that libpeas cannot read. */
QlEngineInfo *ql_engine_info_new_broken (const char *id, const char *reason);

/* Orders by X-Sort-Order, then by id, and aliases by name. */
int ql_engine_info_compare (gconstpointer a, gconstpointer b, gpointer user_data);
