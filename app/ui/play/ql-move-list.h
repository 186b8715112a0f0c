/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ql-session.h"

#define QL_TYPE_MOVE_LIST (ql_move_list_get_type ())

/* The moves of a session in two columns. Choosing one brings its position into view. */
G_DECLARE_FINAL_TYPE (QlMoveList, ql_move_list, QL, MOVE_LIST, AdwBin)

void ql_move_list_bind (QlMoveList *self, QlSession *session);
