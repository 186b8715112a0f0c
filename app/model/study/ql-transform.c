/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-transform.h"

#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

typedef struct
{
  int size;
  int symmetry;
  GString *properties;
  GString *value;
} Transform;

QlPoint
ql_transform_point (QlPoint point, int size, int symmetry)
{
  if (point < 0 || MAX (ql_point_column (point), ql_point_row (point)) >= size)
    return point;
  return ql_symmetry_apply (point, size, symmetry);
}

/* Rewrites the two letters of a point, if @text starts with them. */
static gboolean
transform_letters (const Transform *self, char *text)
{
  QlPoint point;

  if (text[0] == '\0' ||
      !ql_sgf_parse_area ((char[]){ text[0], text[1], '\0' }, self->size, &point, &point))
    return FALSE;
  point = ql_symmetry_apply (point, self->size, self->symmetry);
  text[0] = (char) ('a' + ql_point_column (point));
  text[1] = (char) ('a' + self->size - 1 - ql_point_row (point));
  return TRUE;
}

static gboolean
transform_pair (const Transform *self, char *value)
{
  return transform_letters (self, value) && value[2] == ':' && transform_letters (self, value + 3);
}

static void
transform_value (const Transform *self, const char *name, char *value)
{
  static const char *const areas[] = { "AB", "AE", "AW", "CR", "DD", "MA",
                                       "SL", "SQ", "TR", "VW", NULL };

  if (g_str_equal (name, "LB"))
    transform_letters (self, value);
  else if (g_str_equal (name, "QA") && g_str_has_prefix (value, "offer "))
    transform_letters (self, strchr (value, ' ') + 1);
  else if (g_str_equal (name, "AR") || g_str_equal (name, "LN"))
    transform_pair (self, value);
  else if (g_strv_contains (areas, name) && transform_pair (self, value))
    /* SGF gives an area by its top left corner, and then its bottom right. */
    for (int i = 0; i < 2; i++)
      {
        const char least = MIN (value[i], value[i + 3]);

        value[i + 3] = MAX (value[i], value[i + 3]);
        value[i] = least;
      }
}

static char *
transform_properties (const Transform *self, const char *properties)
{
  QlPropertyIter iter = { properties };

  while (ql_property_iter_next (&iter))
    {
      if (iter.is_first_value)
        ql_properties_add_name (self->properties, iter.name);
      transform_value (self, iter.name, g_string_assign (self->value, iter.value)->str);
      ql_properties_add_value (self->properties, self->value->str);
    }
  return ql_properties_pack (self->properties);
}

void
ql_transform_record (QlRecord *record, int symmetry)
{
  g_autoptr (GString) builder = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  const Transform transform = { ql_record_get_size (record), symmetry, builder, value };

  for (QlNode node = 0; symmetry != 0 && node < ql_record_get_n_nodes (record); node++)
    {
      const char *properties = ql_record_get_properties (record, node);
      QlMove move = ql_record_get_move (record, node);

      move.point = ql_transform_point (move.point, transform.size, symmetry);
      ql_record_set_move (record, node, move);
      if (properties != NULL)
        ql_record_take_properties (record, node, transform_properties (&transform, properties));
    }
}
