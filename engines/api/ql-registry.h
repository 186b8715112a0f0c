/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine-info.h"

G_BEGIN_DECLS

#define QL_TYPE_REGISTRY (ql_registry_get_type ())

/**
 * QlRegistry:
 *
 * The installed plugins, available or not: a #GListModel of #QlEngineInfo, in the order in which to
 * show them. Use a registry from one thread; the engines that it creates may go to any.
 */
QL_API
G_DECLARE_FINAL_TYPE (QlRegistry, ql_registry, QL, REGISTRY, GObject)

QL_API QlRegistry *ql_registry_new (const char *const *folders);
QL_API QlEngineInfo *ql_registry_lookup (QlRegistry *self, const char *id, GError **error);
QL_API QlEngineInfo *ql_registry_add_alias (QlRegistry *self,
                                            const char *plugin_id,
                                            const char *id,
                                            const char *name,
                                            const char *description);
QL_API void ql_registry_remove_alias (QlRegistry *self, const char *id);

G_END_DECLS
