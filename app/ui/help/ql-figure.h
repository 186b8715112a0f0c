/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include <quinline.h>

#define QL_TYPE_FIGURE (ql_figure_get_type ())

/* The middle of a board, cut down to the rows that have stones. Its height follows its width. */
G_DECLARE_FINAL_TYPE (QlFigure, ql_figure, QL, FIGURE, GtkWidget)

/* @label stands for the picture to a screen reader. */
GtkWidget *ql_figure_new (QlPosition *position, const char *label);
