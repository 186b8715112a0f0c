/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way out: games as the bytes of a file. ql-save.h puts them on disk. */

#pragma once

#include "records/pictures/ql-picture-style.h"
#include "records/tree/ql-record.h"

typedef enum
{
  QL_EXPORT_SGF,
  QL_EXPORT_PSQ,
  QL_EXPORT_MOVES,
  QL_EXPORT_RENLIB,
  QL_EXPORT_SVG,
  QL_EXPORT_PNG,
} QlExportFormat;

#define QL_N_EXPORT_FORMATS 6

typedef struct
{
  QlExportFormat format;
  /* Every format but SGF and RenLib holds one line: that from the root to this node of the first
   * game, or the main line for QL_NODE_NONE. */
  QlNode end;
  QlPictureStyle picture;
} QlExport;

#define QL_EXPORT_WHOLE(format) (&(QlExport){ (format), QL_NODE_NONE })

/* "sgf", and the name for a file chooser. */
const char *ql_export_get_suffix (QlExportFormat format);
const char *ql_export_get_label (QlExportFormat format);

/* The format that a file's name, or a bare suffix, stands for. */
gboolean ql_export_find_format (const char *name, QlExportFormat *format, GError **error);

/* A file's name for something of that @title. */
char *ql_export_suggest_name (const char *title, QlExportFormat format);

/* Fails for a line that breaks the rules, for one that the format cannot hold, such as a pass in
 * .psq, and for a file that ql_records_read() would refuse. Text is UTF-8 and is followed by a NUL.
 * Safe on any thread. */
GBytes *
ql_export_write (const QlExport *self, QlRecord *const *records, guint n_records, GError **error);
