/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ql-session.h"

#define QL_TYPE_NARRATOR (ql_narrator_get_type ())

/* Tells a screen reader what a sighted player sees at a glance, whenever that changes: the last
 * move, then whose turn it is or how the game has ended. "White played I9. Your move" */
G_DECLARE_FINAL_TYPE (QlNarrator, ql_narrator, QL, NARRATOR, GObject)

/* It speaks through @widget, which has to outlive it. */
QlNarrator *ql_narrator_new (QlSession *session, GtkWidget *widget);
