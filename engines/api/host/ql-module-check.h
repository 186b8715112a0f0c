/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gmodule.h>

/* Opens a plugin's shared object, or says exactly why not: libpeas would only say that it failed.
 */
GModule *ql_module_open_checked (const char *path, GError **error);
