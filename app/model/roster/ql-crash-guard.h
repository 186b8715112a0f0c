/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Notes which engine, if any, brings the process down. The note is a file in the user's data
 * folder, written by a handler of the fatal signals, so an end that comes from outside blames
 * nobody. */

#pragma once

#include <quinline.h>

/* A stretch of one thread's work that an engine answers for. */
typedef struct _QlCrashGuard QlCrashGuard;

/* Blames the engine @id for a crash on this thread until ql_crash_guard_leave(), and for one on any
 * thread that this one starts meanwhile. A crash on any other thread blames no engine. */
QlCrashGuard *ql_crash_guard_enter (const char *id);
void ql_crash_guard_leave (QlCrashGuard *self);

gboolean ql_crash_guard_has_blamed (const char *id);
void ql_crash_guard_forgive (const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlCrashGuard, ql_crash_guard_leave)
