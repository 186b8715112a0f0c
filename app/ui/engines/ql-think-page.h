/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/roster/ql-roster.h"

#define QL_TYPE_THINK_PAGE (ql_think_page_get_type ())

/* How They Think: a board, beside a comparison of engines or the search tree of one. */
G_DECLARE_FINAL_TYPE (QlThinkPage, ql_think_page, QL, THINK_PAGE, AdwBin)

/* With no @position it shows an example. */
QlThinkPage *ql_think_page_new (QlRoster *roster, QlPosition *position);

void ql_think_page_set_position (QlThinkPage *self, QlPosition *position);
