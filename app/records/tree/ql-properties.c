/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-properties.h"

#define VALUE_MARK '='

gboolean
ql_property_iter_next (QlPropertyIter *iter)
{
  iter->is_first_value = FALSE;
  while (iter->rest != NULL && *iter->rest != '\0')
    {
      const char *text = iter->rest;

      iter->rest += strlen (text) + 1;
      if (*text == VALUE_MARK)
        {
          iter->value = text + 1;
          return TRUE;
        }
      iter->name = text;
      iter->is_first_value = TRUE;
    }
  return FALSE;
}

gsize
ql_properties_measure (const char *block)
{
  const char *end = block;

  while (*end != '\0')
    end += strlen (end) + 1;
  return end - block + 1;
}

void
ql_properties_add_name (GString *builder, const char *name)
{
  g_string_append_len (builder, name, strlen (name) + 1);
}

void
ql_properties_add_value (GString *builder, const char *value)
{
  g_string_append_c (builder, VALUE_MARK);
  g_string_append_len (builder, value, strlen (value) + 1);
}

char *
ql_properties_pack (GString *builder)
{
  char *block = builder->len > 0 ? g_memdup2 (builder->str, builder->len + 1) : NULL;

  g_string_truncate (builder, 0);
  return block;
}
