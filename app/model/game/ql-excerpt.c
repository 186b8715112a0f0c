/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-excerpt.h"

#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

/* NULL if the node sets nothing up. */
static char *
dup_set_up (const QlRecord *record, QlNode node)
{
  g_autoptr (GString) builder = g_string_new (NULL);
  QlPropertyIter iter = { ql_record_get_properties (record, node) };
  QlColor color;

  while (ql_property_iter_next (&iter))
    if (ql_sgf_is_set_up (iter.name, &color) || strcmp (iter.name, "PL") == 0)
      {
        if (iter.is_first_value)
          ql_properties_add_name (builder, iter.name);
        ql_properties_add_value (builder, iter.value);
      }
  return ql_properties_pack (builder);
}

QlRecord *
ql_excerpt_new (const QlRecord *record, QlNode node)
{
  QlRecord *self = ql_record_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  g_autoptr (GArray) upwards = g_array_new (FALSE, FALSE, sizeof (QlNode));
  QlNode last = QL_NODE_ROOT;

  if (node == QL_NODE_NONE)
    for (QlNode at = QL_NODE_ROOT; at != QL_NODE_NONE; at = ql_record_get_first_child (record, at))
      node = at;
  for (; node != QL_NODE_ROOT; node = ql_record_get_parent (record, node))
    g_array_append_val (upwards, node);

  ql_record_take_properties (self, QL_NODE_ROOT, dup_set_up (record, QL_NODE_ROOT));
  for (guint i = upwards->len; i > 0; i--)
    {
      const QlNode source = g_array_index (upwards, QlNode, i - 1);
      const QlMove move = ql_record_get_move (record, source);
      char *set_up = dup_set_up (record, source);

      if (set_up == NULL && move.point == QL_POINT_NONE)
        continue;
      last = ql_record_append (self, last, move);
      ql_record_take_properties (self, last, set_up);
    }
  return self;
}
