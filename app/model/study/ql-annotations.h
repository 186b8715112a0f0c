/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the user adds to a study by hand besides moves and comments. Each function that changes the
 * study is one edit, at the node in view. */

#pragma once

#include "model/study/ql-study.h"
#include "records/pictures/ql-picture-style.h"
#include "records/tree/ql-glyph.h"

/* Translated: "Blunder". It does not take QL_GLYPH_NONE. */
const char *ql_annotations_name_glyph (QlGlyph glyph);

/* Only a move can have a glyph. */
gboolean ql_annotations_can_set_glyph (QlStudy *study);
void ql_annotations_set_glyph (QlStudy *study, QlGlyph glyph);

/* @property is CR, MA, SQ or TR, or else LB with a @label. This replaces any other mark on @point.
 * One of the same kind is taken off instead, and then the result is FALSE. */
gboolean
ql_annotations_toggle_mark (QlStudy *study, QlPoint point, const char *property, const char *label);
void ql_annotations_clear_marks (QlStudy *study);

/* The other nodes whose marks the board shows, as QlPictureTwins. */
GArray *ql_annotations_list_twins (QlStudy *study);

/* What follows a move's name in a list: its glyph, and a sign if its node has marks. */
char *ql_annotations_dup_signs (const QlRecord *record, QlNode node);

/* The first capital that is no label in this position. */
char ql_annotations_find_free_letter (QlStudy *study);

/* Adds the glyph of the move in view, and any offers of a fifth move. */
void ql_annotations_mark (QlMarks *marks, QlStudy *study);
