/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/thinking/ql-search-run.h"

#define QL_COMPARISON_MAX_SWITCHES 6

#define QL_TYPE_COMPARISON (ql_comparison_get_type ())

/* The chosen engines' searches of one position to one depth. Engines are numbered from 0, in the
 * order of the registry. The user's saved options are never changed.
 *
 * Signals:
 *   "changed": anything that a getter gives may differ
 *   "switched": a switch has been flipped. It comes before "changed"
 *   "restarted": there is a new position, and a new list of engines. It comes before "changed" */
G_DECLARE_FINAL_TYPE (QlComparison, ql_comparison, QL, COMPARISON, GObject)

/* @roster needs a store. Nothing is searched before there is a position. */
QlComparison *ql_comparison_new (QlRoster *roster);
QlRoster *ql_comparison_get_roster (QlComparison *self);

/* Lists the engines that are on offer now. At first, all are chosen but the user's
 * own programs. In a finished game nothing is searched. */
void ql_comparison_set_position (QlComparison *self, QlPosition *position);
QlPosition *ql_comparison_get_position (QlComparison *self);

void ql_comparison_set_depth (QlComparison *self, int depth);
int ql_comparison_get_depth (QlComparison *self);

/* A switch is a boolean option that some engine's plugin file names as a technique of its search.
 * It holds for all engines that name it, and starts on. Switches are numbered from 0, and keep
 * their numbers. */
int ql_comparison_get_n_switches (QlComparison *self);
GParamSpec *ql_comparison_get_switch (QlComparison *self, int which);
void ql_comparison_set_on (QlComparison *self, int which, gboolean on);
gboolean ql_comparison_is_on (QlComparison *self, int which);

int ql_comparison_get_n_engines (QlComparison *self);
QlEngineInfo *ql_comparison_get_info (QlComparison *self, int engine);
void ql_comparison_set_chosen (QlComparison *self, int engine, gboolean chosen);
gboolean ql_comparison_is_chosen (QlComparison *self, int engine);

/* (transfer none): NULL for an engine that does not search. A search starts when it is first asked
 * for, here or as a saving. */
QlSearchRun *ql_comparison_get_run (QlComparison *self, int engine);

/* The engine at its strongest, with the switches as its options. */
QlPlayerSpec *ql_comparison_dup_player (QlComparison *self, int engine);

gboolean ql_comparison_has_switches (QlComparison *self, int engine);

/* Gives the first chosen engine that obeys @which, or -1. @with and @without (transfer none) are
 * its searches with that switch on and off, and the other switches as they are. */
int
ql_comparison_get_saving (QlComparison *self, int which, QlSearchRun **with, QlSearchRun **without);
