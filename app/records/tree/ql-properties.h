/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A node's properties, packed into one block so that memory grows as the file does. The block is a
 * run of C strings that ends with an empty one. A string that starts with "=" is a value of the
 * name before it: "AB", "=aa", "=bb", "C", "=a comment", "". */

#pragma once

#include <glib.h>

/* In a value of two parts, a colon that does not divide them. */
#define QL_LITERAL_COLON '\x1f'

typedef struct
{
  const char *rest; /* start it at a block, or NULL */
  const char *name;
  const char *value;
  gboolean is_first_value;
} QlPropertyIter;

gboolean ql_property_iter_next (QlPropertyIter *iter);

/* The bytes of a block, which is not NULL. */
gsize ql_properties_measure (const char *block);

void ql_properties_add_name (GString *builder, const char *name);
void ql_properties_add_value (GString *builder, const char *value);

/* Empties @builder into a block of the exact size; NULL if it holds nothing. */
char *ql_properties_pack (GString *builder);
