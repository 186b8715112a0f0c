/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Gives UTF-8 for @bytes that are in no form of Unicode. */
typedef char *QlLegacyDecoder (const char *bytes);

/* Turns a file's bytes into UTF-8 with "\n" at each line's end. Fails for what is not text. */
char *
ql_text_decode (const char *bytes, gsize length, QlLegacyDecoder *decode_legacy, GError **error);

/* Turns full-width letters, digits and punctuation, and other variants of ASCII, into ASCII. */
char *ql_text_fold (const char *text);

/* A copy with no blanks at its ends, and a space for each control character but @kept. */
char *ql_text_clean (const char *text, char kept);
