/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ql-stars.h"

#include <glib/gi18n.h>

#include "model/learn/ql-course.h"

void
ql_stars_show (GtkLabel *label, int stars)
{
  static const char *const pictures[QL_MAX_STARS + 1] = { "", "★☆☆", "★★☆", "★★★" };
  g_autofree char *spoken = g_strdup_printf (ngettext ("%d star", "%d stars", stars), stars);

  gtk_label_set_text (label, pictures[stars]);
  gtk_widget_add_css_class (GTK_WIDGET (label), "stars");
  gtk_widget_set_visible (GTK_WIDGET (label), stars > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
}
