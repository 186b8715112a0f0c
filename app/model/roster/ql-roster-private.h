/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/roster/ql-roster.h"

struct _QlRoster
{
  GObject parent_instance;

  QlRegistry *registry;
  QlStore *store;           /* nullable */
  GHashTable *editors;      /* id to QlEngine */
  GHashTable *programs;     /* id to QlTranscript */
  QlRatingHistory *history; /* NULL until it is needed */
};

/* ql-roster-programs.c: puts the programs of the settings into the registry. */
void ql_roster_load_programs (QlRoster *self);

/* ql-roster-programs.c: takes a program out of the registry and the settings, and deletes its copy.
 */
void ql_roster_forget_program (QlRoster *self, const char *id);
