/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-glyph.h"

static const QlGlyphForm forms[QL_N_GLYPHS] = {
  [QL_GLYPH_GOOD] = { "!", "TE", "1" },        [QL_GLYPH_BRILLIANT] = { "!!", "TE", "2" },
  [QL_GLYPH_INTERESTING] = { "!?", "IT", "" }, [QL_GLYPH_MISTAKE] = { "?", "BM", "1" },
  [QL_GLYPH_BLUNDER] = { "??", "BM", "2" },    [QL_GLYPH_DOUBTFUL] = { "?!", "DO", "" },
};

const QlGlyphForm *
ql_glyph_get_form (QlGlyph self)
{
  return &forms[self];
}

QlGlyph
ql_glyph_read (const QlRecord *record, QlNode node)
{
  QlGlyph found = QL_GLYPH_NONE;

  for (QlGlyph glyph = QL_GLYPH_GOOD; glyph < QL_N_GLYPHS; glyph++)
    {
      const char *value = ql_record_get_property (record, node, forms[glyph].property);

      /* A value that is not understood gives the milder of a property's two glyphs. */
      if (value != NULL && (found == QL_GLYPH_NONE || g_str_equal (value, forms[glyph].value)))
        found = glyph;
    }
  return ql_record_get_move (record, node).point != QL_POINT_NONE ? found : QL_GLYPH_NONE;
}
