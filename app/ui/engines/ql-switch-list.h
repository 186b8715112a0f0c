/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/thinking/ql-comparison.h"

#define QL_TYPE_SWITCH_LIST (ql_switch_list_get_type ())

/* A switch for each technique of search, with what it saves. */
G_DECLARE_FINAL_TYPE (QlSwitchList, ql_switch_list, QL, SWITCH_LIST, AdwBin)

void ql_switch_list_bind (QlSwitchList *self, QlComparison *comparison, gboolean shows_savings);
