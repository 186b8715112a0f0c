/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study.h"

typedef struct
{
  gboolean has_changed;
  guint n_moves;   /* that have been added */
  guint n_skipped; /* records for another board, or from another position */
} QlMergeReport;

/* Adds the lines, comments and marks of @records, an array of QlRecord, to @study in one edit. Each
 * is first rotated or mirrored so that its main line follows the study for as long as it can. A
 * game's players are noted in a comment at its end. A blank study takes the first record's rule. */
QlMergeReport ql_merge_records (QlStudy *study, const GPtrArray *records);
