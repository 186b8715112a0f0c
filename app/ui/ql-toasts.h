/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Toasts that answer something that was just done, so that none waits behind another. Each function
 * works on the nearest AdwToastOverlay that holds @widget. */

#pragma once

#include <adwaita.h>

/* @message is plain text. @button has a mnemonic and runs @action; both may be NULL. */
void
ql_toasts_show (GtkWidget *widget, const char *message, const char *button, const char *action);
void ql_toasts_dismiss (GtkWidget *widget);

/* Whether a toast whose button runs @action is on show. */
gboolean ql_toasts_is_offering (GtkWidget *widget, const char *action);
