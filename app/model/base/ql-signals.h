/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Declares a signal of @owner with no result and one @argument, or with none for G_TYPE_NONE. */
static inline guint
ql_signal_new (const char *name, GType owner, GType argument)
{
  return g_signal_new (name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}
