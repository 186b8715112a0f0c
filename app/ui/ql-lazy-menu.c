/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-lazy-menu.h"

#include "ui/ql-compat.h"

typedef struct
{
  GMenuModel *menu;
  GCallback on_closed;
  gpointer owner;
} Plan;

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  const Plan *plan = data;
  GtkPopover *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, plan->menu);
  popover = gtk_menu_button_get_popover (button);
  g_signal_connect (popover, "show", G_CALLBACK (ql_compat_name_buttons), NULL);
  g_signal_connect_object (popover, "closed", plan->on_closed, plan->owner,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
ql_lazy_menu_attach (GtkMenuButton *button, GMenuModel *menu, GCallback on_closed, gpointer owner)
{
  Plan *plan = g_new (Plan, 1);

  *plan = (Plan){ menu, on_closed, owner };
  gtk_menu_button_set_create_popup_func (button, create_popover, plan, g_free);
}
