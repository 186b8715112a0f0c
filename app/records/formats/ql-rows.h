/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text as lines of numbers, which is what .psq, .rec and .sav files are. A file that has been
 * through a spreadsheet has other separators, quotes and empty cells, and reads the same. */

#pragma once

#include "records/tree/ql-format.h"

#define QL_ROW_NUMBERS 3

/* `QlRow row = { text };` is the row before the first. */
typedef struct
{
  const char *rest;
  const char *start;           /* without the blanks, quotes and empty cells round it */
  gsize length;                /* 0 after the last row */
  int n_numbers;               /* 0 unless the row is whole numbers and nothing else */
  int numbers[QL_ROW_NUMBERS]; /* the first few */
} QlRow;

/* Steps to the next line that is neither blank nor a "#" comment. */
gboolean ql_row_next (QlRow *self);

/* Steps on to the first row of numbers. */
void ql_row_skip_text (QlRow *self);

/* Whether the row is mostly digits and separators, as a damaged move is and a name is not. */
gboolean ql_row_resembles_numbers (const QlRow *self);

/* Fails for a row that should be a move such as @example. */
gboolean ql_row_refuse (const QlRow *self, const char *example, GError **error);
