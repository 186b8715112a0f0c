/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/ql-workspace.h"

/* Each takes the study or, with @of_session, the game on the Play page. */

/* Asks for a file, and writes it in the format of its suffix, or else of @suffix. */
void ql_saver_save_as (GtkWidget *widget,
                       QlWorkspace *workspace,
                       gboolean of_session,
                       const char *suffix);

/* Copies the moves that lead to the position in view. It copies the whole game as SGF with @as_sgf,
 * and where moves alone would not tell the position. */
void
ql_saver_copy (GtkWidget *widget, QlWorkspace *workspace, gboolean of_session, gboolean as_sgf);
