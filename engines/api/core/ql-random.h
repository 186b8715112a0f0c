/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random bits that are the same on every machine: the SplitMix64 generator and its mixing step. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} QlRandom;

/* Scrambles @value, so that neighbouring inputs give unrelated outputs. */
static inline guint64
ql_mix (guint64 value)
{
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

static inline guint64
ql_random_next (QlRandom *self)
{
  self->state += 0x9e3779b97f4a7c15;
  return ql_mix (self->state);
}

/* From 0 to @bound - 1. */
static inline int
ql_random_below (QlRandom *self, int bound)
{
  return ((ql_random_next (self) >> 32) * (guint64) bound) >> 32;
}

static inline gboolean
ql_random_chance (QlRandom *self, int percent)
{
  return ql_random_below (self, 100) < percent;
}
