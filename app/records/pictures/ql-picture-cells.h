/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a picture draws on each point besides its stone. */

#pragma once

#include "records/pictures/ql-picture-style.h"
#include "records/tree/ql-record.h"

/* The last mark or label that a node gives a point counts. The strings are the record's. */
typedef struct
{
  int number;
  const char *mark; /* the name of the property */
  const char *label;
  gboolean is_offer;
} QlPictureCell;

typedef struct
{
  QlPictureCell at[QL_MAX_SIZE][QL_MAX_SIZE]; /* by row and column */
} QlPictureCells;

void ql_picture_cells_read (QlPictureCells *self,
                            const QlRecord *record,
                            QlNode node,
                            const QlPictureStyle *style);

/* The bottom left and top right corners of the part of the board that has all the stones and marks,
 * with some room around them. An empty board leaves both alone. */
void ql_picture_cells_crop (const QlPictureCells *self,
                            const QlPosition *position,
                            QlPoint *from,
                            QlPoint *to);
