/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A path from the folder in which libquinline lies, so that any prefix works: @built if that is in
 * a build tree, and else @installed. */
char *ql_library_folder_find (const char *built, const char *installed);
