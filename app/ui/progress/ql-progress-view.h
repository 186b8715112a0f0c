/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_PROGRESS_VIEW (ql_progress_view_get_type ())

/* How far the player has come: the strength over time, the lessons and puzzles, the commonest
 * errors and the opponents beaten. Each row leads to the next thing to do. */
G_DECLARE_FINAL_TYPE (QlProgressView, ql_progress_view, QL, PROGRESS_VIEW, AdwBin)

GtkWidget *ql_progress_view_new (QlWorkspace *workspace);
