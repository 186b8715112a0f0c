/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Wraps @text, which comes from a user, a file or an engine, so that its writing direction and any
 * direction marks in it have no effect on the sentence that it is put into. */
char *ql_isolate_text (const char *text);
