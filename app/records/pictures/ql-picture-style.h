/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How a picture of a board looks. All zero is the whole board in colour, with every number. */
typedef struct
{
  gboolean hides_numbers;
  gboolean is_cropped;    /* to the stones and marks */
  gboolean is_monochrome; /* black and white, for print */
  int first_numbered;     /* the moves before this one have no number */
  gboolean renumbers;     /* that move shows as 1 */
  const char *caption;    /* in place of the players and the result, unless NULL. May be empty */
} QlPictureStyle;
