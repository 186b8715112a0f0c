/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"

#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"

QlRecord *
ql_test_record (const char *text)
{
  return ql_test_record_of_bytes (text, strlen (text));
}

QlRecord *
ql_test_record_of_bytes (const char *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = ql_records_read (bytes, length, &(QlOverrides){ 0 }, &error);

  g_assert_no_error (error);
  return g_ptr_array_steal_index (records, 0);
}

char *
ql_test_main_line (const QlRecord *record)
{
  g_autoptr (GArray) nodes = ql_line_list_moves (record);
  GString *line = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  for (guint i = 0; i < nodes->len; i++)
    g_string_append_printf (
        line, "%s%s", i > 0 ? " " : "",
        ql_point_format (ql_record_get_move (record, g_array_index (nodes, QlNode, i)).point,
                         text));
  return g_string_free (line, FALSE);
}

char *
ql_test_read_fixture (const char *name)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL), &text, NULL,
                       &error);
  g_assert_no_error (error);
  return text;
}

void
ql_assert_sgf (const QlRecord *record, const char *sgf)
{
  g_autofree char *whole = ql_sgf_write (record);
  g_autoptr (GString) text = g_string_new (whole);

  g_string_replace (text, "FF[4]GM[4]CA[UTF-8]", "", 1);
  g_string_replace (text, "]\n", "]", 1);
  g_string_replace (text, ")\n", ")", 0);
  g_assert_cmpstr (text->str, ==, sgf);
}

void
ql_assert_main_line (const QlRecord *record, const char *moves)
{
  g_autofree char *line = ql_test_main_line (record);

  g_assert_cmpstr (line, ==, moves);
}

void
ql_assert_unreadable (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records =
      ql_records_read (text, strlen (text), &(QlOverrides){ 0 }, &error);

  if (records != NULL)
    g_error ("“%.200s” was read, but should fail with “%s”", text, cause);
  ql_assert_contains (error->message, cause);
}

void
ql_assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” lacks “%s”", text != NULL ? text : "(nothing)", part);
}
