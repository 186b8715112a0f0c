/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Turns a file's bytes into UTF-8 with "\n" at each line's end. Files often state no character set,
 * or the wrong one, so the bytes decide first. Fails for what is not text. */
char *ql_text_decode (const char *bytes, gsize length, GError **error);

/* Turns full-width letters, digits and punctuation, and other variants of ASCII, into ASCII. */
char *ql_text_fold (const char *text);
