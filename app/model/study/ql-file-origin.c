/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-file-origin.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game.h"
#include "records/files/ql-losses.h"
#include "records/files/ql-records.h"

#define BYTE_ORDER_MARK "\ufeff"

/* clang-format off */
G_DEFINE_QUARK (ql-file-origin-error, ql_file_origin_error)
/* clang-format on */

QlFileOrigin
ql_file_origin_copy (const QlFileOrigin *self)
{
  return (QlFileOrigin){ g_strdup (self->uri), g_strdup (self->checksum), self->index };
}

void
ql_file_origin_clear (QlFileOrigin *self)
{
  g_free (self->uri);
  g_free (self->checksum);
  *self = (QlFileOrigin){ 0 };
}

void
ql_file_origin_set_contents (QlFileOrigin *self, const char *bytes, gsize length)
{
  g_free (self->checksum);
  self->checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) bytes, length);
}

G_GNUC_PRINTF (2, 3)
static gpointer
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (
      error, g_error_new_valist (QL_FILE_ORIGIN_ERROR, QL_FILE_ORIGIN_ERROR_UNSAFE, format, args));
  va_end (args);
  return NULL;
}

/* The contents tell whether a file has changed. Its time would not: a copy from a backup has an old
 * one, and a sandbox's document portal or a server may give a new one to the same file. */
static GString *
read_unchanged (const QlFileOrigin *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_uri (self->uri);
  g_autoptr (GString) bytes = NULL;
  g_auto (QlFileOrigin) found = { 0 };

  /* A pipe could not be read a second time. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    bytes = ql_records_load_bytes (file, NULL);
  if (bytes == NULL)
    return refuse (error, _ ("Not saved: “%s” has been moved or deleted, or is out of reach"),
                   name);
  ql_file_origin_set_contents (&found, bytes->str, bytes->len);
  if (g_strcmp0 (found.checksum, self->checksum) != 0)
    return refuse (error, _ ("Not saved: “%s” has been changed by another program"), name);
  return g_steal_pointer (&bytes);
}

/* SGF readers skip whatever stands outside the games' brackets, such as the headers of an email. */
static gboolean
has_text_around_games (const char *sgf)
{
  gboolean in_value = FALSE;
  int depth = 0;

  if (g_str_has_prefix (sgf, BYTE_ORDER_MARK))
    sgf += strlen (BYTE_ORDER_MARK);
  for (; *sgf != '\0'; sgf++)
    if (in_value && *sgf == '\\' && sgf[1] != '\0')
      sgf++;
    else if (in_value)
      in_value = *sgf != ']';
    else if (depth == 0 && *sgf != '(' && !g_ascii_isspace (*sgf))
      return TRUE;
    else
      {
        in_value = *sgf == '[';
        depth += (*sgf == '(') - (*sgf == ')');
      }
  return FALSE;
}

static gboolean
check_sgf_form (const GString *bytes, const char *name, GError **error)
{
  g_autofree char *message = NULL;

  if (!g_utf8_validate_len (bytes->str, bytes->len, NULL))
    message = g_strdup_printf (
        _ ("Saving would convert “%s” to UTF-8. Check first that its text reads correctly"), name);
  if (has_text_around_games (bytes->str))
    ql_label_take_sentence (
        &message,
        g_strdup_printf (_ ("Saving would remove the text around the games in “%s”"), name));
  if (message != NULL)
    g_set_error_literal (error, QL_FILE_ORIGIN_ERROR, QL_FILE_ORIGIN_ERROR_REFORMATS, message);
  return message == NULL;
}

static const char *
skip_punctuation (const char *text)
{
  while (g_ascii_isspace (*text) || g_ascii_ispunct (*text))
    text++;
  return text;
}

/* Whether writing the file's game gives the file again, but for case, spacing and punctuation. If
 * not, the file holds something that its reader has passed over. */
static gboolean
is_reproduced (const GString *bytes, GPtrArray *records, QlExportFormat format)
{
  g_autoptr (GBytes) written =
      ql_export_write (QL_EXPORT_WHOLE (format), (QlRecord **) records->pdata, records->len, NULL);
  const char *old = bytes->str;

  if (written == NULL)
    return FALSE;
  if (format == QL_EXPORT_RENLIB)
    return g_bytes_get_size (written) == bytes->len &&
           memcmp (g_bytes_get_data (written, NULL), old, bytes->len) == 0;
  for (const char *new = g_bytes_get_data (written, NULL);; old++, new ++)
    {
      old = skip_punctuation (old);
      new = skip_punctuation (new);
      if (*new == '\0' || g_ascii_tolower (*old) != g_ascii_tolower (*new))
        return *new == '\0' && old == bytes->str + bytes->len;
    }
}

/* A study lacks what the library knows of a game, but a file that was exported from there keeps it.
 */
static void
replace_game (GPtrArray *records, guint index, const QlRecord *record)
{
  static const char *const kept[] = { QL_PROPERTY_BLACK, QL_PROPERTY_WHITE, QL_PROPERTY_STAR };
  g_autoptr (QlRecord) old = records->pdata[index];

  records->pdata[index] = ql_record_copy (record);
  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    ql_record_set_property (records->pdata[index], QL_NODE_ROOT, kept[i],
                            ql_record_get_property (old, QL_NODE_ROOT, kept[i]));
}

GBytes *
ql_file_origin_rewrite (const QlFileOrigin *self,
                        const char *name,
                        const QlRecord *record,
                        gboolean may_reformat,
                        GError **error)
{
  g_autoptr (GString) bytes = read_unchanged (self, name, error);
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (GError) damage = NULL;
  g_autofree char *losses = NULL;
  QlExportFormat format = QL_EXPORT_SGF;

  if (bytes == NULL)
    return NULL;
  records = ql_records_salvage (bytes->str, bytes->len, &(QlOverrides){ 0 }, &damage);
  if (damage != NULL || self->index >= records->len)
    return refuse (error, _ ("Not saved: the part of “%s” that could not be opened would be lost"),
                   name);
  if (!ql_records_is_sgf (bytes) &&
      !(ql_export_find_format (self->uri, &format, NULL) && is_reproduced (bytes, records, format)))
    return refuse (error, _ ("Not saved: Quinline can read “%s”, but cannot write all of it back"),
                   name);

  replace_game (records, self->index, record);
  losses = ql_losses_describe (ql_losses_find (format, (QlRecord **) records->pdata, records->len));
  if (losses != NULL)
    /* Translators: a file's name, and then “This format leaves out: comments”. */
    return refuse (error, _ ("Not saved: “%1$s” cannot hold this study. %2$s"), name, losses);
  if (format == QL_EXPORT_SGF && !may_reformat && !check_sgf_form (bytes, name, error))
    return NULL;
  return ql_export_write (QL_EXPORT_WHOLE (format), (QlRecord **) records->pdata, records->len,
                          error);
}
