/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The many searches of one turn in an opening, which share that turn's limits. They block. */

#pragma once

#include <quinline.h>

typedef enum
{
  QL_PROBE_GLANCE, /* one of dozens */
  QL_PROBE_LOOK,   /* one of about ten */
  QL_PROBE_FULL,   /* as for a move */
} QlProbeEffort;

typedef struct
{
  QlEngine *engine;
  const QlLimits *limits;
  GCancellable *cancellable;
  gint64 start_us;
  gint64 budget_ms; /* 0 where depth or nodes alone limit the turn, so that it repeats */

  gint64 nodes;
  int depth;
  gboolean is_mute; /* the engine gives moves, but no opinion of them */
  GError *error;    /* the first failure, after which nothing is searched */
} QlProbe;

/* It borrows all three. */
QlProbe ql_probe_begin (QlEngine *engine, const QlLimits *limits, GCancellable *cancellable);

gint64 ql_probe_get_elapsed_ms (const QlProbe *self);

/* Whether searches that can be done without should be left out. */
gboolean ql_probe_is_spent (const QlProbe *self);

QlLimits *ql_probe_dup_limits (const QlProbe *self, QlProbeEffort effort);

/* NULL after a failure. */
QlResult *ql_probe_search (QlProbe *self, QlPosition *position, const QlLimits *limits);

/* The winning chance of the side to move; a half after a failure. */
double ql_probe_rate (QlProbe *self, QlPosition *position, QlProbeEffort effort);
