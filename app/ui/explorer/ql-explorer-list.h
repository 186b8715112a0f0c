/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/explorer/ql-exploration.h"

#define QL_TYPE_EXPLORER_LIST (ql_explorer_list_get_type ())

/* The rows of an exploration. The move of the row that is pointed at, or else of the one with the
 * focus, is shown on the board of the page.
 *
 * Signal: "activated" (guint index): of a move, or of a game if the exploration lists games */
G_DECLARE_FINAL_TYPE (QlExplorerList, ql_explorer_list, QL, EXPLORER_LIST, AdwBin)

/* Gives FALSE if the row that had the focus has gone. */
gboolean
ql_explorer_list_show (QlExplorerList *self, const QlExploration *answer, QlLibrary *library);
