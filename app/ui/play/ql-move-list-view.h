/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/play/ql-session.h"

#define QL_TYPE_MOVE_LIST_VIEW (ql_move_list_view_get_type ())

/* The moves of a session in two columns. Choosing one brings its position into view. */
G_DECLARE_FINAL_TYPE (QlMoveListView, ql_move_list_view, QL, MOVE_LIST_VIEW, AdwBin)

void ql_move_list_view_bind (QlMoveListView *self, QlSession *session);
