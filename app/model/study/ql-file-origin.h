/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "records/tree/ql-record.h"

/* The place in a file that a game was read from. All zero is no file. */
typedef struct
{
  char *uri;
  char *checksum; /* of the file as it was last read or written */
  guint index;    /* of the game within the file */
} QlFileOrigin;

QlFileOrigin ql_file_origin_copy (const QlFileOrigin *self);
void ql_file_origin_clear (QlFileOrigin *self);

/* Notes that the file now holds these bytes. */
void ql_file_origin_set_contents (QlFileOrigin *self, const char *bytes, gsize length);

#define QL_FILE_ORIGIN_ERROR (ql_file_origin_error_quark ())
GQuark ql_file_origin_error_quark (void);

typedef enum
{
  QL_FILE_ORIGIN_ERROR_UNSAFE,    /* something of the file or of the record would be lost */
  QL_FILE_ORIGIN_ERROR_REFORMATS, /* the games would be kept, but not the form of the file */
} QlFileOriginError;

/* Reads the file again, and gives what it has to hold with @record in its game's place. A change of
 * form is an error unless @may_reformat. Errors call the file @name. This blocks. */
GBytes *ql_file_origin_rewrite (const QlFileOrigin *self,
                                const char *name,
                                const QlRecord *record,
                                gboolean may_reformat,
                                GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlFileOrigin, ql_file_origin_clear)
