/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include <quinline.h>

#define QL_TYPE_STONE_ICON (ql_stone_icon_get_type ())

/* A stone beside some text. CSS gives it its size. */
G_DECLARE_FINAL_TYPE (QlStoneIcon, ql_stone_icon, QL, STONE_ICON, GtkWidget)

void ql_stone_icon_set_color (QlStoneIcon *self, QlColor color);
