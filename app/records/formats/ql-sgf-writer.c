/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-sgf-scanner.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

static void
append_value (GString *sgf, const char *value)
{
  /* Unescaped, this would be read as a value that has lost its end. */
  const char *open_move = ql_sgf_find_open_move (value, strchr (value, '\0'));

  g_string_append_c (sgf, '[');
  for (; *value != '\0'; value++)
    {
      if (*value == ']' || *value == '\\' || *value == QL_LITERAL_COLON || value == open_move)
        g_string_append_c (sgf, '\\');
      g_string_append_c (sgf, *value == QL_LITERAL_COLON ? ':' : *value);
    }
  g_string_append_c (sgf, ']');
}

static void
append_properties (GString *sgf, const char *properties, const char *const *omitted)
{
  QlPropertyIter iter = { properties };

  while (ql_property_iter_next (&iter))
    if (omitted == NULL || !g_strv_contains (omitted, iter.name))
      {
        if (iter.is_first_value)
          g_string_append (sgf, iter.name);
        append_value (sgf, iter.value);
      }
}

static void
append_root (GString *sgf, const QlRecord *record)
{
  static const char *const restated[] = { "FF", "GM", "CA", "SZ", "RU", NULL };
  const char *rule = ql_record_get_property (record, QL_NODE_ROOT, "RU");

  /* The file's own words may say more than the rule's name, such as the opening procedure. */
  if (rule == NULL || ql_sgf_parse_rule (rule) != ql_record_get_rule (record))
    rule = ql_rule_to_string (ql_record_get_rule (record));

  g_string_append_printf (sgf, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]RU", ql_record_get_size (record));
  append_value (sgf, rule);
  append_properties (sgf, ql_record_get_properties (record, QL_NODE_ROOT), restated);
  g_string_append_c (sgf, '\n');
}

static void
append_node (GString *sgf, const QlRecord *record, QlNode node)
{
  const QlMove move = ql_record_get_move (record, node);

  g_string_append_c (sgf, ';');
  if (move.point != QL_POINT_NONE)
    {
      g_string_append (sgf, move.color == QL_COLOR_BLACK ? "B[" : "W[");
      ql_sgf_append_move (sgf, move.point, ql_record_get_size (record));
      g_string_append_c (sgf, ']');
    }
  append_properties (sgf, ql_record_get_properties (record, node), NULL);
}

static gboolean
starts_variation (const QlRecord *record, QlNode node)
{
  const QlNode first = ql_record_get_first_child (record, ql_record_get_parent (record, node));

  return ql_record_get_next_sibling (record, first) != QL_NODE_NONE;
}

/* Steps on in preorder, closing the variations that it leaves. */
static QlNode
advance (GString *sgf, const QlRecord *record, QlNode node)
{
  QlNode next = ql_record_get_first_child (record, node);

  for (; next == QL_NODE_NONE && node != QL_NODE_ROOT; node = ql_record_get_parent (record, node))
    {
      if (starts_variation (record, node))
        g_string_append (sgf, ")\n");
      next = ql_record_get_next_sibling (record, node);
    }
  return next;
}

char *
ql_sgf_write (const QlRecord *record)
{
  GString *sgf = g_string_new (NULL);

  append_root (sgf, record);
  for (QlNode node = advance (sgf, record, QL_NODE_ROOT); node != QL_NODE_NONE;
       node = advance (sgf, record, node))
    {
      if (starts_variation (record, node))
        g_string_append_c (sgf, '(');
      append_node (sgf, record, node);
    }
  g_string_append (sgf, ")\n");
  return g_string_free (sgf, FALSE);
}
