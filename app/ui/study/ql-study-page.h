/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-page.h"

#define QL_TYPE_STUDY_PAGE (ql_study_page_get_type ())

/* The board and the tree of the open study. */
G_DECLARE_FINAL_TYPE (QlStudyPage, ql_study_page, QL, STUDY_PAGE, QlBoardPage)
