/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the commands that put a position to an engine have in common. */

#pragma once

#include "cli/ql-flags.h"
#include "model/analysis/ql-analyzer.h"

/* `g_auto (QlSearchCommand) command = { 0 };` */
typedef struct
{
  QlFlags flags;
  QlPlayerSpec *player;
  QlLimits *limits; /* the player's */
  QlRecord *record;
  QlPosition *position; /* at the end of its main line */
  QlRoster *roster;
  QlAnalyzer *analyzer;
} QlSearchCommand;

/* Reads the flags of a position, a board and a search, and @own_flags, which may be NULL. */
gboolean ql_search_command_parse (QlSearchCommand *self,
                                  const char *summary,
                                  const GOptionEntry *own_flags,
                                  GStrv args,
                                  GError **error);

/* Then this fills in all but the analyzer. */
gboolean ql_search_command_load (QlSearchCommand *self, GError **error);

/* Or this fills in everything. */
gboolean ql_search_command_load_analyzer (QlSearchCommand *self, GError **error);

/* The engine of a command that is loaded. It is an error if that is no solver. */
QlSolver *ql_search_command_create_solver (const QlSearchCommand *self, GError **error);

void ql_search_command_clear (QlSearchCommand *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlSearchCommand, ql_search_command_clear)
