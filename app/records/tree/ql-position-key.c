/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-position-key.h"

/* SplitMix64, which stands in for a table of Zobrist numbers. */
static inline guint64
scramble (guint64 number)
{
  number += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  number = (number ^ (number >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  number = (number ^ (number >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return number ^ (number >> 31);
}

QlPositionKey
ql_position_key_from_position (const QlPosition *position)
{
  QlPositionKey key = { ql_position_get_rule (position), ql_position_get_size (position) };

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);

      ql_position_key_add (&key, stone, ql_position_get_color (position, stone));
    }
  return key;
}

void
ql_position_key_add (QlPositionKey *self, QlPoint point, QlColor color)
{
  for (int symmetry = 0; point >= 0 && symmetry < QL_N_SYMMETRIES; symmetry++)
    self->sums[symmetry] ^= scramble (ql_symmetry_apply (point, self->size, symmetry) * 4 + color);
}

void
ql_position_key_remove (QlPositionKey *self, QlPoint point, QlColor color)
{
  ql_position_key_add (self, point, color);
}

int
ql_position_key_get_symmetry (const QlPositionKey *self)
{
  int least = 0;

  for (int symmetry = 1; symmetry < QL_N_SYMMETRIES; symmetry++)
    if (self->sums[symmetry] < self->sums[least])
      least = symmetry;
  return least;
}

gint64
ql_position_key_get_hash (const QlPositionKey *self, QlColor turn)
{
  const guint64 game =
      (guint64) self->size << 48 | (guint64) self->rule << 40 | (guint64) turn << 32;

  return (gint64) scramble (self->sums[ql_position_key_get_symmetry (self)] ^ scramble (game));
}

gint64
ql_position_key_hash_position (const QlPosition *position)
{
  const QlPositionKey key = ql_position_key_from_position (position);

  return ql_position_key_get_hash (&key, ql_position_get_turn (position));
}

QlPoint
ql_position_key_to_canonical (const QlPositionKey *self, QlPoint move)
{
  const int first = ql_position_key_get_symmetry (self);
  QlPoint least = G_MAXINT;

  if (move < 0)
    return move;
  for (int symmetry = first; symmetry < QL_N_SYMMETRIES; symmetry++)
    if (self->sums[symmetry] == self->sums[first])
      least = MIN (least, ql_symmetry_apply (move, self->size, symmetry));
  return least;
}

QlPoint
ql_position_key_from_canonical (const QlPositionKey *self, QlPoint move)
{
  const int back = ql_symmetry_invert (ql_position_key_get_symmetry (self));

  return move < 0 ? move : ql_symmetry_apply (move, self->size, back);
}
