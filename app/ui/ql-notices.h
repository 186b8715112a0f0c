/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/ql-workspace.h"

#define QL_TYPE_NOTICES (ql_notices_get_type ())

/* The banners above every page: messages, one at a time until each is dismissed, and the offer to
 * restore missing games. */
G_DECLARE_FINAL_TYPE (QlNotices, ql_notices, QL, NOTICES, GtkBox)

/* Follows @workspace, and gives the window that holds @self the action "notices.restore". */
void ql_notices_bind (QlNotices *self, QlWorkspace *workspace);

/* Does nothing while the same message is waiting to be dismissed. */
void ql_notices_add (QlNotices *self, const char *message);
