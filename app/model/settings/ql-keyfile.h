/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file behind GSettings' keyfile backend, for what the backend does not tell. */

#pragma once

#include <gio/gio.h>

char *ql_keyfile_dup_path (GSettingsBackend *backend);

/* Whether the file at @path could be written again with @value added. When the disk fills up during
 * a write, the backend puts the part that it has written in place of the whole file. */
gboolean ql_keyfile_has_room (const char *path, GVariant *value);

/* Whether @key has a text that is no value of any type, as in a file that was cut short. */
gboolean ql_keyfile_is_garbled (const char *path, GSettingsSchema *schema, const char *key);
