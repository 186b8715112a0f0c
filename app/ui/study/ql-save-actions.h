/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-banner.h"

/* Gives the window of @pages the "win.*" actions that save, export and copy. They act on the Play
 * page's game while @pages shows it, and else on the study. @banner tells why a file was not saved.
 */
void ql_save_actions_add (AdwViewStack *pages, QlBanner *banner, QlWorkspace *workspace);
