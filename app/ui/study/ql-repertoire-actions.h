/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-page.h"

/* Adds to the Study @page's @actions those that search and merge into its study, name it, and
 * switch to another. */
void ql_repertoire_actions_add (GActionMap *actions, QlBoardPage *page);
