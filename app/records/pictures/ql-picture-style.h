/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/tree/ql-record.h"

/* In characters. A longer caption is cut. */
#define QL_PICTURE_MAX_CAPTION 400

/* Another node with the position that a picture shows. */
typedef struct
{
  QlNode node;
  int symmetry; /* takes its points to those of the picture */
} QlPictureTwin;

/* How a picture of a board looks. All zero is the whole board in colour, with every number. */
typedef struct
{
  gboolean hides_numbers;
  gboolean is_cropped;    /* to the stones and marks */
  gboolean is_monochrome; /* black and white, for print */
  int first_numbered;     /* the moves before this one have no number */
  gboolean renumbers;     /* that move shows as 1 */
  const char *caption;    /* in place of the players and the result, unless NULL. May be empty */
  GArray *twins;          /* QlPictureTwins whose marks are drawn as well, or NULL */
} QlPictureStyle;
