/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine.h"

G_BEGIN_DECLS

#define QL_TYPE_ENGINE_INFO (ql_engine_info_get_type ())

/**
 * QlEngineInfo:
 *
 * One plugin, as its `.plugin` file describes it. None of the plugin's code runs before
 * ql_engine_info_load() or ql_engine_info_create(), which belong on the registry's thread.
 */
QL_API
G_DECLARE_FINAL_TYPE (QlEngineInfo, ql_engine_info, QL, ENGINE_INFO, GObject)

QL_API const char *ql_engine_info_get_id (QlEngineInfo *self);
QL_API const char *ql_engine_info_get_name (QlEngineInfo *self);
QL_API const char *ql_engine_info_get_description (QlEngineInfo *self);
QL_API int ql_engine_info_get_n_levels (QlEngineInfo *self);
QL_API int ql_engine_info_get_default_level (QlEngineInfo *self);
QL_API int ql_engine_info_get_rating (QlEngineInfo *self, int level);
QL_API const char *ql_engine_info_get_required_option (QlEngineInfo *self);
QL_API gboolean ql_engine_info_runs_programs (QlEngineInfo *self);
QL_API gboolean ql_engine_info_supports (QlEngineInfo *self, QlRule rule, int size, GError **error);
QL_API gboolean ql_engine_info_load (QlEngineInfo *self, GError **error);
QL_API QlEngine *ql_engine_info_create (QlEngineInfo *self, GError **error);

G_END_DECLS
