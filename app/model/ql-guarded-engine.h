/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* Stands in for an engine, and runs its searches under a QlCrashGuard, on whichever thread. */
G_DECLARE_FINAL_TYPE (QlGuardedEngine, ql_guarded_engine, QL, GUARDED_ENGINE, GObject)

QlEngine *ql_guarded_engine_new (QlEngine *engine, const char *id);
