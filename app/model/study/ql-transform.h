/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/ql-symmetry.h"
#include "records/tree/ql-record.h"

/* Rotates or mirrors every move, set-up stone, mark and offer. Comments stay as they are. */
void ql_transform_record (QlRecord *record, int symmetry);

/* ql_symmetry_apply() that leaves a pass, and a point off the board, alone. */
QlPoint ql_transform_point (QlPoint point, int size, int symmetry);
