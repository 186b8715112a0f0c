/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/explorer/ql-exploration.h"

#define QL_TYPE_RESULTS_BAR (ql_results_bar_get_type ())

/* Black's wins, the draws and White's wins side by side, each with its percentage if that fits. */
G_DECLARE_FINAL_TYPE (QlResultsBar, ql_results_bar, QL, RESULTS_BAR, GtkWidget)

void ql_results_bar_set_count (QlResultsBar *self, const QlGameCount *count);
