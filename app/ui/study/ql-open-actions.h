/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-banner.h"

/* Gives the window of @banner the "open.*" actions, which bring files and text into the study, and
 * has it take what is dropped there. @banner tells why something cannot be opened. @recent_menu is
 * filled whenever the action "open.show-recent" is switched on. */
void ql_open_actions_add (QlBanner *banner,
                          GMenu *recent_menu,
                          AdwViewStack *pages,
                          QlWorkspace *workspace);

/* Opens the first file. */
void ql_open_actions_open_files (QlBanner *banner, GFile *const *files, int n_files);
