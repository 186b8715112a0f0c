/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-export.h"

#include <glib/gi18n.h>

#include "records/files/ql-records.h"
#include "records/formats/ql-move-list.h"
#include "records/formats/ql-psq.h"
#include "records/formats/ql-renlib-writer.h"
#include "records/formats/ql-sgf.h"
#include "records/pictures/ql-picture.h"
#include "records/text/ql-isolate.h"
#include "records/tree/ql-line.h"

/* In characters, which leaves room for a suffix even where each takes four bytes. */
#define MAX_STEM_LENGTH 60

static const struct
{
  const char *suffix;
  const char *label;
} formats[QL_N_EXPORT_FORMATS] = {
  [QL_EXPORT_SGF] = { "sgf", N_ ("SGF game record") },
  [QL_EXPORT_PSQ] = { "psq", N_ ("Piskvork game") },
  [QL_EXPORT_MOVES] = { "txt", N_ ("List of moves") },
  [QL_EXPORT_RENLIB] = { "lib", N_ ("RenLib library") },
  [QL_EXPORT_SVG] = { "svg", N_ ("SVG picture") },
  [QL_EXPORT_PNG] = { "png", N_ ("PNG picture") },
};

const char *
ql_export_get_suffix (QlExportFormat format)
{
  return formats[format].suffix;
}

const char *
ql_export_get_label (QlExportFormat format)
{
  return _ (formats[format].label);
}

gboolean
ql_export_find_format (const char *name, QlExportFormat *format, GError **error)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *shown = NULL;

  for (int i = 0; i < QL_N_EXPORT_FORMATS; i++)
    if (g_ascii_strcasecmp (dot != NULL ? dot + 1 : name, formats[i].suffix) == 0)
      {
        *format = (QlExportFormat) i;
        return TRUE;
      }

  shown = ql_isolate_text (name);
  g_set_error (
      error, QL_ERROR, QL_ERROR_INVALID,
      _ ("“%s” names no format that can be written. Use .sgf, .psq, .txt, .lib, .svg or .png"),
      shown);
  return FALSE;
}

static char *
write_collection (QlRecord *const *records, guint n_records)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_records; i++)
    {
      g_autofree char *sgf = ql_sgf_write (records[i]);

      g_string_append (text, sgf);
    }
  return g_string_free (text, FALSE);
}

static GBytes *
take_text (char *text)
{
  return text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
}

/* Takes @written, and fails unless it can be read again. It may have outgrown a limit of the
 * readers, or a format with no rule or size may leave the game ambiguous. */
static GBytes *
take_readable (GBytes *written, QlExportFormat format, GError **error)
{
  g_autoptr (GBytes) bytes = written;
  g_autoptr (GPtrArray) records = NULL;

  if (bytes == NULL)
    return NULL;
  records = ql_records_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                             &(QlOverrides){ 0 }, error);
  /* SGF states its rule, so there a move is no less legal than it was. */
  if (records != NULL &&
      (format == QL_EXPORT_SGF || ql_line_find_fault (records->pdata[0], error) == QL_NODE_NONE))
    return g_steal_pointer (&bytes);
  /* Translators: a suffix such as "sgf". The cause follows. */
  g_prefix_error (error, _ ("Nothing was written, as the .%s file could not be opened again: "),
                  ql_export_get_suffix (format));
  return NULL;
}

static GBytes *
write_picture (const QlExport *self, const QlRecord *record, QlNode end, GError **error)
{
  g_autoptr (QlPicture) picture = ql_picture_new (record, end, &self->picture, error);

  if (picture == NULL)
    return NULL;
  if (self->format == QL_EXPORT_SVG)
    return take_text (ql_picture_write_svg (picture));
  return ql_picture_write_png (picture, error);
}

char *
ql_export_suggest_name (const char *title, QlExportFormat format)
{
  g_autofree char *stem =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_STEM_LENGTH));

  return g_strconcat (g_strdelimit (stem, "/\\:\t\r\n", '-'), ".", ql_export_get_suffix (format),
                      NULL);
}

GBytes *
ql_export_write (const QlExport *self, QlRecord *const *records, guint n_records, GError **error)
{
  QlNode end;

  g_return_val_if_fail (n_records > 0, NULL);

  end = self->end != QL_NODE_NONE ? self->end : ql_line_find_end (records[0]);
  switch (self->format)
    {
    case QL_EXPORT_SGF:
      return take_readable (take_text (write_collection (records, n_records)), self->format, error);
    case QL_EXPORT_PSQ:
      return take_readable (take_text (ql_psq_write (records[0], end, error)), self->format, error);
    case QL_EXPORT_MOVES:
      return take_readable (take_text (ql_move_list_write (records[0], end, error)), self->format,
                            error);
    case QL_EXPORT_RENLIB:
      return take_readable (ql_renlib_write (records, n_records, error), self->format, error);
    default:
      return write_picture (self, records[0], end, error);
    }
}
