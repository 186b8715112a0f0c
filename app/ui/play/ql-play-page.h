/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"
#include "ui/play/ql-play-layout.h"

#define QL_TYPE_PLAY_PAGE (ql_play_page_get_type ())

/* The board, the players, the moves, and what can be done with them. */
G_DECLARE_FINAL_TYPE (QlPlayPage, ql_play_page, QL, PLAY_PAGE, AdwBin)

void ql_play_page_bind (QlPlayPage *self, QlWorkspace *workspace);

/* A narrow page has no heading, and leaves the window to show its title and subtitle. */
void ql_play_page_set_shape (QlPlayPage *self, QlShape shape);
const char *ql_play_page_get_title (QlPlayPage *self);
const char *ql_play_page_get_subtitle (QlPlayPage *self);
