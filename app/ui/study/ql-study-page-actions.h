/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-page.h"

/* The "page.*" actions of the Study page that need only its model. */
GSimpleActionGroup *ql_study_page_actions_new (QlBoardPage *page);
