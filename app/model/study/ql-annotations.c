/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-annotations.h"

#include <glib/gi18n.h>

#include "api/ql-symmetry.h"
#include "records/tree/ql-offers.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

#define LABEL "LB"

static const char *const mark_properties[] = { "CR", "MA", "SQ", "TR", LABEL };

static const struct
{
  const char *name;
  QlTone tone;
} glyphs[QL_N_GLYPHS] = {
  [QL_GLYPH_GOOD] = { NC_ ("grade", "Good"), QL_TONE_GOOD },
  [QL_GLYPH_BRILLIANT] = { NC_ ("grade", "Brilliant"), QL_TONE_GOOD },
  [QL_GLYPH_INTERESTING] = { NC_ ("grade", "Interesting"), QL_TONE_ACCENT },
  [QL_GLYPH_MISTAKE] = { NC_ ("grade", "Mistake"), QL_TONE_WARNING },
  [QL_GLYPH_BLUNDER] = { NC_ ("grade", "Blunder"), QL_TONE_DANGER },
  [QL_GLYPH_DOUBTFUL] = { NC_ ("grade", "Doubtful"), QL_TONE_DOUBTFUL },
};

const char *
ql_annotations_name_glyph (QlGlyph glyph)
{
  return g_dpgettext2 (NULL, "grade", glyphs[glyph].name);
}

gboolean
ql_annotations_can_set_glyph (QlStudy *study)
{
  return ql_record_get_move (ql_study_get_record (study), ql_study_get_node (study)).point !=
         QL_POINT_NONE;
}

void
ql_annotations_set_glyph (QlStudy *study, QlGlyph glyph)
{
  const QlNode node = ql_study_get_node (study);
  const QlGlyphForm *form = ql_glyph_get_form (glyph);
  QlRecordEditor *editor = ql_study_begin_edit (study);

  for (QlGlyph other = QL_GLYPH_GOOD; other < QL_N_GLYPHS; other++)
    {
      const char *property = ql_glyph_get_form (other)->property;

      ql_record_editor_set_property (
          editor, node, property, g_strcmp0 (property, form->property) == 0 ? form->value : NULL);
    }
  ql_study_end_edit (study, node);
}

/* Takes @value. */
static void
add_value (GStrvBuilder *values, GString *value)
{
  g_strv_builder_add (values, value->str);
  g_string_free (value, TRUE);
}

static GString *
write_point (QlPoint point, int size)
{
  GString *value = g_string_new (NULL);

  ql_sgf_append_move (value, point, size);
  return value;
}

/* Adds to @values those of a node's @property, without @point. Says whether that was among them. */
static gboolean
copy_others (
    GStrvBuilder *values, const QlRecord *record, QlNode node, const char *property, QlPoint point)
{
  const int size = ql_record_get_size (record);
  QlPropertyIter iter = { ql_record_get_properties (record, node) };
  gboolean is_found = FALSE;
  QlPoint from, to;

  while (ql_property_iter_next (&iter))
    if (g_str_equal (iter.name, property))
      {
        g_autofree char *area =
            g_strndup (iter.value, g_str_equal (property, LABEL) ? strcspn (iter.value, ":")
                                                                 : strlen (iter.value));

        if (!ql_sgf_parse_area (area, size, &from, &to) ||
            ql_point_column (point) < ql_point_column (from) ||
            ql_point_column (point) > ql_point_column (to) ||
            ql_point_row (point) < ql_point_row (from) || ql_point_row (point) > ql_point_row (to))
          {
            g_strv_builder_add (values, iter.value);
            continue;
          }
        is_found = TRUE;
        /* What is left of a rectangle is written point by point. */
        for (int row = ql_point_row (from); row <= ql_point_row (to); row++)
          for (int column = ql_point_column (from); column <= ql_point_column (to); column++)
            if (ql_point (column, row) != point)
              add_value (values, write_point (ql_point (column, row), size));
      }
  return is_found;
}

/* Takes @point out of a node's @property and, unless it is NULL, takes @added and puts it in. Says
 * whether the point was there. */
static gboolean
replace_mark (QlStudy *study, QlNode node, const char *property, QlPoint point, GString *added)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const gboolean is_found =
      copy_others (builder, ql_study_get_record (study), node, property, point);
  g_auto (GStrv) values = NULL;

  if (added != NULL)
    add_value (builder, added);
  values = g_strv_builder_end (builder);
  ql_record_editor_set_values (ql_study_begin_edit (study), node, property,
                               (const char *const *) values);
  return is_found;
}

gboolean
ql_annotations_toggle_mark (QlStudy *study, QlPoint point, const char *property, const char *label)
{
  const int size = ql_record_get_size (ql_study_get_record (study));
  const GArray *places = ql_study_get_transpositions (study);
  gboolean was_marked = FALSE;

  /* The board also shows the marks of transpositions. */
  for (guint i = 0; i < places->len; i++)
    {
      const QlTransposition *place = &g_array_index (places, QlTransposition, i);
      const QlPoint stored = ql_symmetry_apply (point, size, ql_symmetry_invert (place->symmetry));

      for (gsize j = 0;
           j < G_N_ELEMENTS (mark_properties) && ql_transpositions_is_first (places, i); j++)
        if (replace_mark (study, place->node, mark_properties[j], stored, NULL))
          was_marked |= g_str_equal (mark_properties[j], property);
    }
  if (!was_marked)
    {
      GString *value = write_point (point, size);

      if (g_str_equal (property, LABEL))
        {
          g_autofree char *text = g_strdelimit (g_strdup (label), ":", QL_LITERAL_COLON);

          g_string_append_printf (value, ":%s", text);
        }
      replace_mark (study, ql_study_get_node (study), property, point, value);
    }
  ql_study_end_edit (study, ql_study_get_node (study));
  return !was_marked;
}

void
ql_annotations_clear_marks (QlStudy *study)
{
  const GArray *places = ql_study_get_transpositions (study);
  QlRecordEditor *editor = ql_study_begin_edit (study);

  for (guint i = 0; i < places->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (mark_properties); j++)
      ql_record_editor_set_property (editor, g_array_index (places, QlTransposition, i).node,
                                     mark_properties[j], NULL);
  ql_study_end_edit (study, ql_study_get_node (study));
}

GArray *
ql_annotations_list_twins (QlStudy *study)
{
  const GArray *places = ql_study_get_transpositions (study);
  GArray *twins = g_array_new (FALSE, FALSE, sizeof (QlPictureTwin));

  for (guint i = 1; i < places->len; i++)
    if (ql_transpositions_is_first (places, i))
      {
        const QlTransposition *place = &g_array_index (places, QlTransposition, i);
        const QlPictureTwin twin = { place->node, place->symmetry };

        g_array_append_val (twins, twin);
      }
  return twins;
}

char *
ql_annotations_dup_signs (const QlRecord *record, QlNode node)
{
  const char *glyph = ql_glyph_get_form (ql_glyph_read (record, node))->text;
  gboolean has_marks = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (mark_properties); i++)
    has_marks |= ql_record_get_property (record, node, mark_properties[i]) != NULL;
  return g_strconcat (glyph != NULL ? glyph : "", has_marks ? " ▵" : "", NULL);
}

char
ql_annotations_find_free_letter (QlStudy *study)
{
  g_autoptr (QlMarks) marks = ql_study_dup_marks (study);
  guint32 used = 0;
  char letter = 'A';

  for (guint i = 0; i < ql_marks_get_length (marks); i++)
    {
      const QlMark *mark = ql_marks_get (marks, i);

      if (mark->kind == QL_MARK_LABEL && g_ascii_isupper (mark->text[0]) && mark->text[1] == '\0')
        used |= 1u << (mark->text[0] - 'A');
    }
  while (letter < 'Z' && used & 1u << (letter - 'A'))
    letter++;
  return letter;
}

void
ql_annotations_mark (QlMarks *marks, QlStudy *study)
{
  const QlRecord *record = ql_study_get_record (study);
  const QlNode node = ql_study_get_node (study);
  const QlGlyph glyph = ql_glyph_read (record, node);
  const QlOfferList offers = ql_offers_read_shown (record, node);

  if (glyph != QL_GLYPH_NONE)
    ql_marks_add (marks,
                  &(QlMark){ QL_MARK_BADGE, ql_record_get_move (record, node).point,
                             .tone = glyphs[glyph].tone, .text = ql_glyph_get_form (glyph)->text,
                             .spoken = ql_annotations_name_glyph (glyph) });
  for (int i = 0; i < offers.n_points; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      g_autofree char *spoken = g_strdup_printf (_ ("offer %d"), i + 1);

      if (ql_position_get_color (ql_study_get_position (study), offers.points[i]) != QL_COLOR_NONE)
        continue;
      ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, offers.points[i], .color = QL_COLOR_BLACK });
      /* A badge still shows when the engine's lines cover the stone. */
      ql_marks_add (marks, &(QlMark){ QL_MARK_BADGE, offers.points[i], .tone = QL_TONE_NEUTRAL,
                                      .text = number, .spoken = spoken });
    }
}
