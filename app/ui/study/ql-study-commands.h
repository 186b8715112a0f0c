/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

/* Gives @window the "win.*" actions that take a game to the study, or to a file or the clipboard.
 * Those that save act on the Play page's game while @pages shows it, and else on the study. */
void
ql_study_commands_add (GtkApplicationWindow *window, AdwViewStack *pages, QlWorkspace *workspace);

/* To be called when @page is shown, and when it is retitled. */
void ql_study_commands_update (GtkApplicationWindow *window, GtkWidget *page);
