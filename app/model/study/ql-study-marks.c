/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a study's record draws on the board, and says of the position. */

#include "config.h"

#include <glib/gi18n.h>

#include "api/ql-symmetry.h"
#include "model/base/ql-labels.h"
#include "model/study/ql-annotations.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-tree.h"

/* In characters: more would not fit on a point. */
#define MAX_LABEL 4

static const struct
{
  const char *name;
  const char *glyph;
  const char *spoken;
} symbols[] = {
  /* Translators: this and the next three are symbols that a game file puts on a point. */
  { "CR", "○", NC_ ("symbol", "circle") },
  { "MA", "×", NC_ ("symbol", "cross") },
  { "SQ", "□", NC_ ("symbol", "square") },
  { "TR", "△", NC_ ("symbol", "triangle") },
};

/* A file can mark a point any number of times. Only the first counts. */
typedef struct
{
  QlMarks *marks;
  int size;
  int symmetry; /* of the node whose marks are being added */
  gboolean is_taken[QL_MAX_SIZE][QL_MAX_SIZE];
} Labels;

static void
put (Labels *labels, QlPoint stored, const char *text, const char *spoken)
{
  const QlPoint point = ql_symmetry_apply (stored, labels->size, labels->symmetry);
  gboolean *is_taken = &labels->is_taken[ql_point_row (point)][ql_point_column (point)];

  if (!*is_taken)
    ql_marks_add (labels->marks, &(QlMark){ QL_MARK_LABEL, point, .text = text, .spoken = spoken });
  *is_taken = TRUE;
}

static void
add_symbols (Labels *labels, const QlPropertyIter *property)
{
  QlPoint from, to;

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (g_str_equal (property->name, symbols[i].name) &&
        ql_sgf_parse_area (property->value, labels->size, &from, &to))
      {
        const char *spoken = g_dpgettext2 (NULL, "symbol", symbols[i].spoken);

        for (int row = ql_point_row (from); row <= ql_point_row (to); row++)
          for (int column = ql_point_column (from); column <= ql_point_column (to); column++)
            put (labels, ql_point (column, row), symbols[i].glyph, spoken);
      }
}

/* @value is a point, a colon and the text. */
static void
add_label (Labels *labels, const char *value)
{
  g_auto (GStrv) parts = g_strsplit (value, ":", 2);
  g_autofree char *text = NULL;
  QlPoint point;

  if (g_strv_length (parts) < 2)
    return;
  point = ql_sgf_parse_move (parts[0], labels->size);
  if (point < 0 || MAX (ql_point_row (point), ql_point_column (point)) >= labels->size)
    return;
  g_strdelimit (parts[1], (const char[]){ QL_LITERAL_COLON, '\0' }, ':');
  text = g_utf8_substring (parts[1], 0, MIN (g_utf8_strlen (parts[1], -1), MAX_LABEL));
  put (labels, point, text, parts[1]);
}

static void
add_labels (Labels *labels, const QlRecord *record, const QlTransposition *place)
{
  QlPropertyIter iter = { ql_record_get_properties (record, place->node) };

  labels->symmetry = place->symmetry;
  while (ql_property_iter_next (&iter))
    if (g_str_equal (iter.name, "LB"))
      add_label (labels, iter.value);
    else
      add_symbols (labels, &iter);
}

/* A line that does not fork shows nothing, so as to give no move away. */
static void
add_branches (QlMarks *marks, const QlRecord *record, QlNode fork, const GArray *borrowed)
{
  const QlNode next = ql_tree_get_next (record, fork);
  QlNode branch = QL_NODE_NONE;

  if (ql_tree_get_branch (record, fork, next) == QL_NODE_NONE && borrowed->len == 0)
    return;
  for (guint i = 0; i < borrowed->len; i++)
    ql_marks_add (marks, &(QlMark){ QL_MARK_RING, g_array_index (borrowed, QlTreeReply, i).point,
                                    .tone = QL_TONE_NEUTRAL,
                                    /* Translators: for a screen reader, of a point. */
                                    .spoken = _ ("reply from a transposition") });
  while ((branch = ql_tree_get_branch (record, fork, branch)) != QL_NODE_NONE)
    {
      const QlPoint point = ql_record_get_move (record, branch).point;

      if (ql_marks_find (marks, QL_MARK_RING, point) == NULL)
        ql_marks_add (marks,
                      &(QlMark){ QL_MARK_RING, point,
                                 .tone = branch == next ? QL_TONE_ACCENT : QL_TONE_NEUTRAL,
                                 /* Translators: for a screen reader, of a point. */
                                 .spoken = branch == next ? _ ("next move") : _ ("variation") });
    }
}

QlMarks *
ql_study_dup_marks (QlStudy *self)
{
  const QlRecord *record = ql_study_get_record (self);
  const QlNode node = ql_study_get_node (self);
  const GArray *places = ql_study_get_transpositions (self);
  QlMarks *marks = ql_marks_new ();
  Labels labels = { marks, ql_record_get_size (record) };

  if (ql_study_get_fault (self) != NULL)
    return marks;
  for (guint i = 0; i < places->len; i++)
    if (ql_transpositions_is_first (places, i))
      add_labels (&labels, record, &g_array_index (places, QlTransposition, i));
  add_branches (marks, record, node, ql_study_get_borrowed_replies (self));
  ql_annotations_mark (marks, self);
  return marks;
}

char *
ql_study_describe (QlStudy *self)
{
  const QlRecord *record = ql_study_get_record (self);
  const QlNode node = ql_study_get_node (self);
  const QlMove move = ql_record_get_move (record, node);
  const QlNode next = ql_tree_get_next (record, node);
  const GError *fault = ql_study_get_fault (self);
  int n_moves;
  char *text;

  ql_study_get_moves (self, &n_moves);
  if (fault != NULL)
    text = g_strdup (fault->message);
  else if (move.point != QL_POINT_NONE)
    text = ql_label_move (n_moves, move);
  else
    text = g_strdup (ql_label_position (ql_study_get_position (self)));
  if (ql_glyph_read (record, node) != QL_GLYPH_NONE)
    ql_label_add_sentence (&text, ql_annotations_name_glyph (ql_glyph_read (record, node)));
  if (ql_tree_get_variation (record, node) != QL_NODE_NONE)
    ql_label_add_sentence (&text, _ ("In a variation"));
  if (ql_tree_get_branch (record, node, next) != QL_NODE_NONE)
    ql_label_add_sentence (&text, _ ("Variations branch off here"));
  if (ql_study_get_borrowed_replies (self)->len > 0)
    ql_label_add_sentence (&text, _ ("A transposition has more replies"));
  ql_label_add_sentence (&text, ql_study_get_comment (self));
  return text;
}
