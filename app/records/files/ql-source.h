/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bytes of a file, unpacked if it is packed with gzip or LZ4. */

#pragma once

#include <gio/gio.h>

typedef struct _QlSource QlSource;

gboolean ql_source_is_packed (const char *bytes, gsize length);

/* Fails for a file of more than QL_MAX_FILE_MIB. */
gboolean ql_source_check_length (gsize length, GError **error);

QlSource *ql_source_new (GInputStream *stream, GCancellable *cancellable);
void ql_source_free (QlSource *self);

/* Appends to @bytes until it holds at least @wanted or the file ends. After a failure it holds what
 * came before the damage, and every later call fails in the same way. */
gboolean ql_source_read (QlSource *self, GString *bytes, gsize wanted, GError **error);

gboolean ql_source_is_at_end (const QlSource *self);

/* How many bytes of the stream have been used. */
gsize ql_source_tell (const QlSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlSource, ql_source_free)
