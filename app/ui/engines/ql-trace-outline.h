/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/thinking/ql-trace-walk.h"

#define QL_TYPE_TRACE_OUTLINE (ql_trace_outline_get_type ())

/* A search tree as an outline, whose selected row is the place of a walk. */
G_DECLARE_FINAL_TYPE (QlTraceOutline, ql_trace_outline, QL, TRACE_OUTLINE, AdwBin)

/* @walk may be NULL. */
void ql_trace_outline_set_walk (QlTraceOutline *self, QlTraceWalk *walk);
