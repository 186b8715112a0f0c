/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Open twos: pairs of stones that one more stone turns into an open three. */

#pragma once

#include <quinline.h>

typedef struct
{
  QlPoint from;
  QlPoint to;
} QlOpenTwo;

/* The QlOpenTwos of @color. They are found by their shape alone, which is exact in freestyle. */
GArray *ql_open_twos_find (const QlPosition *position, QlColor color);

/* Those that a stone of the side to move on @point would be part of. */
GArray *ql_open_twos_find_made (const QlPosition *position, QlPoint point);

/* The opponent's that it would close. */
GArray *ql_open_twos_find_closed (const QlPosition *position, QlPoint point);
