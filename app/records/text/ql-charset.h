/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text in the character sets from before Unicode. */

#pragma once

#include <glib.h>

/* @bytes as UTF-8. They are read in the @stated set, which may be NULL, if they fit it, and else in
 * the set that they look like. In SGF, a backslash may escape the second byte of a character. Every
 * byte below 0x30 stands for itself. */
char *ql_charset_convert (const char *bytes, const char *stated, gboolean is_sgf);
