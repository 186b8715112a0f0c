/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has @button make the widgets of @menu when it is first opened, which keeps them out of the
 * program's start. @on_closed gets @owner, an ancestor that holds both, whenever the menu closes.
 */
void
ql_lazy_menu_attach (GtkMenuButton *button, GMenuModel *menu, GCallback on_closed, gpointer owner);
