/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* How to Play: the aim, the basic threats and each rule, in pictures. */
GtkWidget *ql_help_dialog_new (void);
