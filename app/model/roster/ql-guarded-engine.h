/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* Stands in for @engine, and runs its searches under a QlCrashGuard, on whichever thread. It is a
 * QlSolver if @engine is one, and always a QlBook and a QlTracer, whose book and traces are empty
 * if
 * @engine is not. */
QlEngine *ql_guarded_engine_new (QlEngine *engine, const char *id);
