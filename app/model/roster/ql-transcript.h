/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#define QL_TYPE_TRANSCRIPT (ql_transcript_get_type ())

/* The latest lines between Quinline and a program, each with its time.
 *
 * Signal: "changed", on the default main context and at most a few times a second */
G_DECLARE_FINAL_TYPE (QlTranscript, ql_transcript, QL, TRANSCRIPT, GObject)

QlTranscript *ql_transcript_new (void);

/* Adds the lines that @engine logs, on whichever thread; nothing if it logs none. */
void ql_transcript_follow (QlTranscript *self, gpointer engine);

/* Plain text without control characters, but for a line break after each line. */
char *ql_transcript_dup_text (QlTranscript *self);
