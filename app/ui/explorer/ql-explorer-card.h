/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/ql-workspace.h"

#define QL_TYPE_EXPLORER_CARD (ql_explorer_card_get_type ())

/* The next moves and the games of the position on the study's board. It asks the database only
 * while it is on show. */
G_DECLARE_FINAL_TYPE (QlExplorerCard, ql_explorer_card, QL, EXPLORER_CARD, GtkBox)

GtkWidget *ql_explorer_card_new (QlWorkspace *workspace);
