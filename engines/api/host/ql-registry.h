/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-engine-info.h"

#define QL_TYPE_REGISTRY (ql_registry_get_type ())

/* The installed plugins, available or not: a GListModel of QlEngineInfo, in the order in which to
 * show them. Use a registry from one thread; the engines that it creates may go to any. */
G_DECLARE_FINAL_TYPE (QlRegistry, ql_registry, QL, REGISTRY, GObject)

/* Finds the .plugin files in @folders and their direct subfolders; of two with one id, the first
 * wins. NULL stands for the folders that docs/developer/plugins.md lists. */
QlRegistry *ql_registry_new (const char *const *folders);

/* For a host with a window: from now on, loading a plugin in Python never blocks. Such a plugin
 * passes for available until it is known to fail. */
void ql_registry_load_in_background (QlRegistry *self);

/* (transfer none). Fails with QL_ERROR_UNAVAILABLE. */
QlEngineInfo *ql_registry_lookup (QlRegistry *self, const char *id, GError **error);

/* (transfer none). Lists a plugin that runs programs once more, under a new @id of letters, digits,
 * - and _. NULL if either id is not so. */
QlEngineInfo *ql_registry_add_alias (QlRegistry *self,
                                     const char *plugin_id,
                                     const char *id,
                                     const char *name,
                                     const char *description);

/* Its QlEngineInfo lives as long as the registry. */
void ql_registry_remove_alias (QlRegistry *self, const char *id);
