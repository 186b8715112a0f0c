/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Sets up the locale and the translations. Call it first in main(). */
void ql_environment_init (void);

/* Looks beside the program, which may be in a build tree or under any prefix; then in the
 * configured prefix; then wherever GLib looks. */
GSettingsSchema *ql_environment_find_schema (const char *id, GError **error);
