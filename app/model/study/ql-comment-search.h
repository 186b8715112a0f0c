/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "records/tree/ql-record.h"

/* Finds the comments that have every word of @text, as a QlQuery does, on a thread. @record may
 * change meanwhile. */
void ql_comment_search_async (const QlRecord *record,
                              const char *text,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* An array of QlNode in the order of the tree. NULL only if it was cancelled. */
GArray *ql_comment_search_finish (GAsyncResult *result);

/* The part of @comment around the first word of @text, in one line. */
char *ql_comment_search_excerpt (const char *comment, const char *text);
