/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has @label show the stars of a lesson, or hides it for 0. */
void ql_stars_show (GtkLabel *label, int stars);
