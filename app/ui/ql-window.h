/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_WINDOW (ql_window_get_type ())

G_DECLARE_FINAL_TYPE (QlWindow, ql_window, QL, WINDOW, AdwApplicationWindow)

QlWindow *ql_window_new (GtkApplication *application, QlWorkspace *workspace);

/* Brings the first file into the study once it is read, or else tells why not. */
void ql_window_open_files (QlWindow *self, GFile *const *files, int n_files);
