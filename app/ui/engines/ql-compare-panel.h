/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/thinking/ql-comparison.h"

#define QL_TYPE_COMPARE_PANEL (ql_compare_panel_get_type ())

/* The engines side by side, the plot, the switches and a paragraph on each algorithm. */
G_DECLARE_FINAL_TYPE (QlComparePanel, ql_compare_panel, QL, COMPARE_PANEL, AdwBin)

void ql_compare_panel_bind (QlComparePanel *self, QlComparison *comparison);
