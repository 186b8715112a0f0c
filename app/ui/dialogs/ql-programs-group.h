/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/roster/ql-roster.h"

#define QL_TYPE_PROGRAMS_GROUP (ql_programs_group_get_type ())

/* The part of Preferences that lists the user's programs, and adds and removes them. It hides
 * itself where no plugin runs programs. */
G_DECLARE_FINAL_TYPE (QlProgramsGroup, ql_programs_group, QL, PROGRAMS_GROUP, AdwPreferencesGroup)

void ql_programs_group_bind (QlProgramsGroup *self, QlRoster *roster);

/* What choosing @file does. */
void ql_programs_group_add (QlProgramsGroup *self, GFile *file);
