/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-pvs-levels.h"

#define OPENING_STONES 8
#define OPENING_NOISE 40

/* Below the top, nodes rather than time set the strength, so that it is the same on every machine.
 * The weak levels err as people do: now and then they move in haste, and miss a diagonal or a
 * broken three. */
static const QlPvsLevel levels[] = {
  {
      .effort = { .depth = 1, .time_ms = 250 },
      .noise = 400,
      .haste = 90,
      .oversights = { .four = 8,
                      .three = 35,
                      .broken = 60,
                      .diagonal = 30,
                      .fork = 100,
                      .jitter = 150 },
  },
  {
      .effort = { .depth = 1, .time_ms = 250 },
      .noise = 400,
      .haste = 75,
      .oversights = { .four = 2,
                      .three = 20,
                      .broken = 45,
                      .diagonal = 20,
                      .fork = 90,
                      .jitter = 100 },
  },
  {
      .effort = { .depth = 1, .time_ms = 250 },
      .noise = 300,
      .haste = 50,
      .oversights = { .three = 8, .broken = 30, .diagonal = 12, .fork = 60, .jitter = 60 },
  },
  {
      .effort = { .depth = 2, .time_ms = 250 },
      .noise = 250,
      .haste = 25,
      .oversights = { .three = 2, .broken = 15, .diagonal = 6, .fork = 40, .jitter = 40 },
  },
  { .effort = { .depth = 2, .time_ms = 250 }, .noise = 150 },
  { .effort = { .depth = 4, .nodes = 800, .time_ms = 250 }, .noise = 150 },
  { .effort = { .nodes = 1800, .time_ms = 250 }, .noise = 70, .vcf_nodes = 10 },
  { .effort = { .nodes = 12000, .time_ms = 1000 }, .noise = 30, .vcf_nodes = 100 },
  { .effort = { .nodes = 150000, .time_ms = 2000 }, .noise = 10, .vcf_nodes = 100 },
  { .effort = { .time_ms = 3000 }, .noise = 3, .vcf_nodes = 100 },
};

const QlPvsLevel *
ql_pvs_level_get (const QlLimits *limits)
{
  return &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
}

int
ql_pvs_level_get_noise (const QlPvsLevel *self, const QlPosition *position)
{
  const gboolean opening = ql_position_get_n_stones (position) < OPENING_STONES;

  return MAX (self->noise, opening ? OPENING_NOISE : 0);
}
