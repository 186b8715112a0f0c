/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-node-text.h"

#include <glib/gi18n.h>

#include "records/text/ql-text.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

void
ql_node_text_set_comment (QlRecord *record, QlNode node, const char *text)
{
  g_autofree char *comment = ql_text_clean (text, '\n');

  if (*comment != '\0')
    ql_record_set_property (record, node, "C", comment);
}

void
ql_node_text_add_point (
    QlRecord *record, QlNode node, const char *name, QlPoint point, const char *text)
{
  g_autoptr (GString) builder = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autofree char *label = text != NULL ? ql_text_clean (text, ' ') : NULL;
  QlPropertyIter iter = { ql_record_get_properties (record, node) };
  gboolean is_added = FALSE;

  ql_sgf_append_move (value, point, ql_record_get_size (record));
  if (label != NULL)
    g_string_append_printf (value, ":%s", g_strdelimit (label, ":", QL_LITERAL_COLON));

  /* The new value goes last among those of its property. */
  for (gboolean is_in_property = FALSE; ql_property_iter_next (&iter);)
    {
      if (iter.is_first_value && is_in_property && !is_added)
        {
          ql_properties_add_value (builder, value->str);
          is_added = TRUE;
        }
      is_in_property = strcmp (iter.name, name) == 0;
      if (is_in_property && strcmp (name, "LB") == 0 && strncmp (iter.value, value->str, 2) == 0)
        return;
      if (iter.is_first_value)
        ql_properties_add_name (builder, iter.name);
      ql_properties_add_value (builder, iter.value);
    }
  if (!is_added && g_strcmp0 (iter.name, name) != 0)
    ql_properties_add_name (builder, name);
  if (!is_added)
    ql_properties_add_value (builder, value->str);
  ql_record_take_properties (record, node, ql_properties_pack (builder));
}

void
ql_node_text_describe_opening (GString *comment, const char *fifth_moves, const char *swaps)
{
  if (*fifth_moves != '\0')
    /* Translators: in a Renju opening, the moves that were offered and not kept. */
    g_string_append_printf (comment, "%s%s\n", _ ("Other fifth moves: "), fifth_moves);
  if (swaps[strspn (swaps, "?")] == '\0')
    return;
  /* Translators: "yes" or "no" follows for each chance to exchange colours in an opening. */
  g_string_append (comment, swaps[1] == '\0' ? _ ("Colours swapped: ")
                                             : _ ("Colours swapped at each chance: "));
  for (const char *at = swaps; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_printf (comment, "%s%s", at > swaps ? C_ ("between items", ", ") : "",
                            strchr ("Rr+", *at) != NULL ? C_ ("swapped", "yes")
                            : *at == '-'                ? C_ ("swapped", "no")
                                                        : "?");
  g_string_append_c (comment, '\n');
}
