/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The many searches of one turn in an opening, which share that turn's limits. They block. */

#pragma once

#include <quinline.h>

#define QL_OPENING_MEDIUM_NODES 50000

typedef enum
{
  QL_OPENING_SEARCH_QUICK,  /* one of dozens */
  QL_OPENING_SEARCH_MEDIUM, /* one of about ten */
  QL_OPENING_SEARCH_FULL,   /* as for a move */
} QlOpeningSearchEffort;

typedef struct
{
  QlEngine *engine;
  const QlLimits *limits;
  GCancellable *cancellable;
  QlProgressFunc progress; /* may be NULL. It gets the depth and nodes of the turn, and no line */
  gpointer progress_data;
  gint64 start_us;
  gint64 budget_ms; /* 0 where depth or nodes alone limit the turn, so that it repeats */

  gint64 nodes;
  int depth;
  gboolean has_no_scores; /* the engine gives moves, but no opinion of them */
  GError *error;          /* the first failure, after which nothing is searched */
} QlOpeningSearch;

/* It borrows all three. */
QlOpeningSearch
ql_opening_search_begin (QlEngine *engine, const QlLimits *limits, GCancellable *cancellable);

gint64 ql_opening_search_get_elapsed_ms (const QlOpeningSearch *self);

/* Whether searches that can be done without should be left out. */
gboolean ql_opening_search_is_spent (const QlOpeningSearch *self);

QlLimits *ql_opening_search_dup_limits (const QlOpeningSearch *self, QlOpeningSearchEffort effort);

/* Random numbers that repeat with the seed of the limits and the number of stones. */
GRand *ql_opening_search_dup_rand (const QlOpeningSearch *self, const QlPosition *position);

/* NULL after a failure. */
QlResult *
ql_opening_search_run (QlOpeningSearch *self, QlPosition *position, const QlLimits *limits);

/* The winning chance of the side to move; a half after a failure. */
double ql_opening_search_get_chance (QlOpeningSearch *self,
                                     QlPosition *position,
                                     QlOpeningSearchEffort effort);
