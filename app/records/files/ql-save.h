/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Writes a file whole or not at all, and waits for the disk. Unless it may @replace one, it fails
 * with G_IO_ERROR_EXISTS where the name is taken, even by a file that appears meanwhile. A replaced
 * file keeps its permissions, and a link keeps pointing at it. Errors name the file. */
gboolean ql_save_bytes (GFile *file, GBytes *bytes, gboolean replace, GError **error);
