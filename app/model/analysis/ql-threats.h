/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fours and threes on a board, under its rule. */

#pragma once

#include <quinline.h>

/* From the least urgent up. */
typedef enum
{
  /* Three stones that one legal move turns into an open four. Under Renju, Black's are true threes.
   */
  QL_THREAT_BROKEN_THREE, /* with a gap */
  QL_THREAT_OPEN_THREE,
  QL_THREAT_FOUR,      /* stones that one more wins with */
  QL_THREAT_OPEN_FOUR, /* four in a row that win at one end when the other is blocked */
} QlThreatKind;

/* One stone may join two runs of four. */
#define QL_MAX_THREAT_STONES 8

typedef struct
{
  QlThreatKind kind;
  QlColor color;
  int n_stones;
  QlPoint stones[QL_MAX_THREAT_STONES]; /* in order along their line */
  int n_points;
  QlPoint points[2]; /* where a four wins, or where a three becomes an open four */
} QlThreat;

/* The QlThreats of @color, whoever is to move, the most urgent first. Stones that are part of a
 * four are no three on that line. A finished game has none. */
GArray *ql_threats_find (const QlPosition *position, QlColor color);

/* The first of those; it has no stones if there is none. */
QlThreat ql_threats_find_most_urgent (const QlPosition *position, QlColor color);

/* The threats that a stone of @color on @point would be part of. */
GArray *ql_threats_find_made (const QlPosition *position, QlColor color, QlPoint point);

/* Whether the threats that one stone has made are a fork: two fours, or threats on two lines. */
gboolean ql_threats_are_fork (const GArray *made);

gboolean ql_threat_is_four (const QlThreat *self);
gboolean ql_threat_has_stone (const QlThreat *self, QlPoint point);

/* Whether both are the same stones, whatever has become of their points. */
gboolean ql_threat_equal (const QlThreat *self, const QlThreat *other);
