/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and marks of a drill. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/learn/ql-drill.h"

/* A heading, and the sentences below it. */
char *ql_drill_text_dup_verdict (const QlDrillView *view);
char *ql_drill_text_dup_remark (const QlDrillView *view);

QlMarks *ql_drill_text_dup_marks (const QlDrillView *view);
