/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Imports and exports saved games in the background. File choosers, toasts and banners appear in
 * the window of @widget, if it still has one. */

#pragma once

#include <gtk/gtk.h>

#include "model/storage/ql-library.h"

/* @files is an array of GFile. The second asks for them. Large ones are offered to the explorer
 * first. */
void ql_games_transfer_import (GtkWidget *widget, QlLibrary *library, GPtrArray *files);
void ql_games_transfer_choose_import (GtkWidget *widget, QlLibrary *library);

/* @games is an array of QlSavedGame. The second asks for the file, and suggests @title as its name.
 */
void ql_games_transfer_export (GtkWidget *widget, GPtrArray *games, GFile *file);
void ql_games_transfer_choose_export (GtkWidget *widget, GPtrArray *games, const char *title);
