/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text in the character sets from before Unicode. */

#pragma once

#include <glib.h>

/* The name of the set to read @bytes in: the @stated one, or the detector's choice if @stated is
 * NULL or cannot be right. */
char *ql_charset_choose (const char *bytes, const char *stated);

/* @bytes as UTF-8, from a set that ql_charset_choose() gave. A byte that is no character of the set
 * becomes U+FFFD. Every byte below 0x30 stands for itself. */
char *ql_charset_convert (const char *bytes, const char *charset);

/* Both steps, for a text that states no set. */
char *ql_charset_decode (const char *bytes);
