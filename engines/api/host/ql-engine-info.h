/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

#define QL_TYPE_ENGINE_INFO (ql_engine_info_get_type ())

/* One plugin, as its .plugin file describes it: see docs/developer/plugins.md. None of its code
 * runs before ql_engine_info_load() or ql_engine_info_create(), which belong on the registry's
 * thread. */
G_DECLARE_FINAL_TYPE (QlEngineInfo, ql_engine_info, QL, ENGINE_INFO, GObject)

/* What settings, records and the command line know it by. */
const char *ql_engine_info_get_id (QlEngineInfo *self);

/* Both are in the user's language. The description may be empty. */
const char *ql_engine_info_get_name (QlEngineInfo *self);
const char *ql_engine_info_get_description (QlEngineInfo *self);

/* A paragraph on how it searches, in the user's language. It may be empty. */
const char *ql_engine_info_get_algorithm (QlEngineInfo *self);

/* The names of the boolean options that switch parts of its search off, such as pruning, ordering
 * and hashing. Never NULL. They are the plugin's word: the engine may lack such an option. */
GStrv ql_engine_info_dup_search_switches (QlEngineInfo *self);

int ql_engine_info_get_n_levels (QlEngineInfo *self);
int ql_engine_info_get_default_level (QlEngineInfo *self);

/* In Elo points on Quinline's scale, or 0 if the plugin states none. Level 0 is the strongest. */
int ql_engine_info_get_rating (QlEngineInfo *self, int level);

/* @key of a further @group of the file, such as "Level 2", in the user's language; or "" if there
 * is none. */
const char *ql_engine_info_get_group_text (QlEngineInfo *self, const char *group, const char *key);

/* The option that the engine cannot play without, or NULL. */
const char *ql_engine_info_get_required_option (QlEngineInfo *self);

/* Whether that option takes the path of a program, so that each program can have an alias. An alias
 * itself gives FALSE. */
gboolean ql_engine_info_runs_programs (QlEngineInfo *self);

/* Fails with QL_ERROR_UNSUPPORTED. */
gboolean ql_engine_info_supports (QlEngineInfo *self, QlRule rule, int size, GError **error);

/* Loads the code, unless that has been tried before. Fails with QL_ERROR_UNAVAILABLE. */
gboolean ql_engine_info_load (QlEngineInfo *self, GError **error);

/* Whether loading it never blocks, and whether it goes on now: see
 * ql_registry_load_in_background(). An instance that is made meanwhile plays, but has no
 * properties. */
gboolean ql_engine_info_loads_in_background (QlEngineInfo *self);
gboolean ql_engine_info_is_loading (QlEngineInfo *self);

/* A new instance with its default options. Fails as ql_engine_info_load() does. */
QlEngine *ql_engine_info_create (QlEngineInfo *self, GError **error);
