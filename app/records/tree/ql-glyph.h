/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an annotator thinks of a move: "!", "?" and their kin. */

#pragma once

#include "records/tree/ql-record.h"

typedef enum
{
  QL_GLYPH_NONE,
  QL_GLYPH_GOOD,
  QL_GLYPH_BRILLIANT,
  QL_GLYPH_INTERESTING,
  QL_GLYPH_MISTAKE,
  QL_GLYPH_BLUNDER,
  QL_GLYPH_DOUBTFUL,
  QL_N_GLYPHS,
} QlGlyph;

typedef struct
{
  const char *text;     /* "!!" */
  const char *property; /* of SGF */
  const char *value;
} QlGlyphForm;

/* All NULL for QL_GLYPH_NONE. */
const QlGlyphForm *ql_glyph_get_form (QlGlyph self);

QlGlyph ql_glyph_read (const QlRecord *record, QlNode node);

static inline gboolean
ql_glyph_is_bad (QlGlyph self)
{
  return self >= QL_GLYPH_MISTAKE;
}
