/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libquinline: the rules of five in a row, and the interface that an engine implements. */

#pragma once

#include "ql-book.h"
#include "ql-engine.h"
#include "ql-limits.h"
#include "ql-position.h"
#include "ql-result.h"
#include "ql-search-board.h"
#include "ql-solver.h"
#include "ql-trace.h"
#include "ql-tracer.h"
#include "ql-types.h"
