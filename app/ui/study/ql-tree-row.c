/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-tree-row.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-analysis-text.h"
#include "model/coach/ql-review-text.h"
#include "model/game/ql-opening-notes.h"
#include "model/study/ql-annotations.h"
#include "model/study/ql-transform.h"
#include "records/tree/ql-tree.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/ql-compat.h"
#include "ui/ql-style.h"

/* Deeper variations would leave no room for their moves. */
#define MAX_INDENTS 3
#define N_FOLDED_MOVES 6
/* In characters. The rest would not show, and would be slow to lay out. */
#define MAX_COMMENT 400
#define BORROWED_SIGN "⇄ "

typedef struct
{
  GtkWidget *box;
  GtkLabel *number;
  QlStoneIcon *stone;
  GtkLabel *point;
  GtkLabel *grade;
  GtkLabel *proof;
} Cell;

struct _QlTreeRow
{
  GtkBox parent_instance;

  Cell cells[2];
  GtkLabel *comment;
  QlOutlineRow row;
};

G_DEFINE_FINAL_TYPE (QlTreeRow, ql_tree_row, GTK_TYPE_BOX)

static QlPoint
get_point (const QlTreeRow *self, const QlRecord *record, QlNode node)
{
  return ql_transform_point (ql_record_get_move (record, node).point, ql_record_get_size (record),
                             self->row.symmetry);
}

static char *
name_node (const QlTreeRow *self, const QlRecord *record, QlNode node)
{
  const QlPoint point = get_point (self, record, node);
  g_autofree char *signs = ql_annotations_dup_signs (record, node);
  /* Translators: in a list of moves, a step that puts stones on the board or takes them off. */
  g_autofree char *name = point != QL_POINT_NONE ? ql_label_point (point) : g_strdup (_ ("Set-up"));

  return g_strconcat (name, signs, NULL);
}

static char *
name_line (const QlTreeRow *self, const QlRecord *record, QlNode node)
{
  GString *text = g_string_new (self->row.is_borrowed ? BORROWED_SIGN : NULL);

  for (int i = 0; i < N_FOLDED_MOVES && node != QL_NODE_NONE; i++)
    {
      g_autofree char *name = name_node (self, record, node);

      g_string_append_printf (text, i > 0 ? "\u2002%s" : "%s", name);
      node = ql_tree_get_next (record, node);
    }
  if (node != QL_NODE_NONE)
    g_string_append (text, " …");
  return g_string_free (text, FALSE);
}

static void
show_cell (QlTreeRow *self, int index, const QlRecord *record, QlNode current)
{
  const Cell *cell = &self->cells[index];
  const QlNode node = self->row.nodes[index];
  const gboolean folded = self->row.kind == QL_OUTLINE_FOLDED;
  const QlMove move = node != QL_NODE_NONE ? ql_record_get_move (record, node) : QL_NO_MOVE;
  const gboolean moves = move.point != QL_POINT_NONE;
  g_autofree char *number =
      moves ? g_strdup_printf ("%d", self->row.numbers[index]) : g_strdup ("");
  g_autofree char *name = node == QL_NODE_NONE ? g_strdup (index == 0 ? "…" : "")
                          : folded             ? name_line (self, record, node)
                                               : name_node (self, record, node);

  gtk_label_set_text (cell->number, number);
  gtk_label_set_text (cell->point, name);
  gtk_widget_set_visible (GTK_WIDGET (cell->stone), moves);
  if (moves)
    ql_stone_icon_set_color (cell->stone, move.color);
  ql_style_set (cell->box, "filled", node != QL_NODE_NONE);
  ql_style_set (cell->box, "folded", folded);
  ql_style_set (cell->box, "current", node == current);
}

static void
show_comment (QlTreeRow *self, const QlRecord *record, QlNode current)
{
  const QlNode node = self->row.nodes[0];
  g_autofree char *note = self->row.is_note ? ql_opening_notes_describe (record, node) : NULL;
  const char *comment = self->row.is_note ? note : ql_record_get_property (record, node, "C");
  const char *end = comment;
  g_autofree char *start = NULL;
  g_autofree char *text = NULL;

  for (int i = 0; i < MAX_COMMENT && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  start = g_strdelimit (g_strndup (comment, end - comment), "\r\n", ' ');
  ql_style_set (self->comment, "note", self->row.is_note);
  text = g_strconcat (self->row.is_borrowed ? BORROWED_SIGN : "", start, NULL);
  gtk_label_set_text (self->comment, text);
  ql_style_set (self->comment, "current",
                node == current && ql_record_get_move (record, node).point == QL_POINT_NONE);
}

static void
ql_tree_row_class_init (QlTreeRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "treerow");
}

static GtkLabel *
add_label (GtkWidget *box, const char *style, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", xalign, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
ql_tree_row_init (QlTreeRow *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (self->cells); i++)
    {
      Cell *cell = &self->cells[i];

      cell->box = g_object_new (GTK_TYPE_BOX, "css-name", "move", NULL);
      cell->number = add_label (cell->box, "number", 1);
      cell->stone = g_object_new (QL_TYPE_STONE_ICON, NULL);
      gtk_box_append (GTK_BOX (cell->box), GTK_WIDGET (cell->stone));
      cell->point = add_label (cell->box, "point", 0);
      gtk_label_set_ellipsize (cell->point, PANGO_ELLIPSIZE_END);
      cell->grade = add_label (cell->box, "glyph", 0.5f);
      gtk_widget_set_valign (GTK_WIDGET (cell->grade), GTK_ALIGN_CENTER);
      cell->proof = add_label (cell->box, "glyph", 0.5f);
      gtk_widget_add_css_class (GTK_WIDGET (cell->proof), "proof");
      gtk_widget_set_valign (GTK_WIDGET (cell->proof), GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (self), cell->box);
    }
  self->comment = add_label (GTK_WIDGET (self), "comment", 0);
  g_object_set (self->comment, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize",
                PANGO_ELLIPSIZE_END, "lines", 4, NULL);
}

void
ql_tree_row_show (QlTreeRow *self, const QlRecord *record, const QlOutlineRow *row, QlNode current)
{
  static const char *const indents[MAX_INDENTS] = { "depth-1", "depth-2", "depth-3" };

  g_return_if_fail (QL_IS_TREE_ROW (self));

  self->row = *row;
  ql_compat_set_tooltip (GTK_WIDGET (self),
                         row->is_borrowed ? _ ("From another move order or a mirror image") : NULL);
  for (int i = 0; i < MAX_INDENTS; i++)
    ql_style_set (self, indents[i], MIN (row->depth, MAX_INDENTS) == i + 1);
  gtk_widget_set_visible (GTK_WIDGET (self->comment), row->kind == QL_OUTLINE_COMMENT);
  gtk_widget_set_visible (self->cells[0].box, row->kind != QL_OUTLINE_COMMENT);
  gtk_widget_set_visible (self->cells[1].box, row->kind == QL_OUTLINE_MOVES);
  if (row->kind == QL_OUTLINE_COMMENT)
    show_comment (self, record, current);
  else
    show_cell (self, 0, record, current);
  if (row->kind == QL_OUTLINE_MOVES)
    show_cell (self, 1, record, current);
}

void
ql_tree_row_show_grades (QlTreeRow *self, QlReview *review)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->cells); i++)
    {
      GtkLabel *label = self->cells[i].grade;
      const int index = review != NULL && self->row.kind == QL_OUTLINE_MOVES
                            ? ql_review_find (review, self->row.nodes[i])
                            : -1;
      const QlGrade grade = index >= 0 ? ql_review_get_move (review, index)->grade : QL_GRADE_GOOD;

      gtk_widget_set_visible (GTK_WIDGET (label), ql_grade_is_error (grade));
      if (!ql_grade_is_error (grade))
        continue;
      gtk_label_set_text (label, ql_review_text_get_glyph (grade));
      ql_compat_set_tooltip (GTK_WIDGET (label), ql_review_text_name_grade (grade));
      ql_style_set_tone (label, ql_review_text_get_tone (grade));
    }
}

void
ql_tree_row_show_proofs (QlTreeRow *self, const QlRecord *record, QlKeptAnalysis *kept)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->cells); i++)
    {
      GtkLabel *label = self->cells[i].proof;
      const QlNode node = self->row.kind != QL_OUTLINE_COMMENT ? self->row.nodes[i] : QL_NODE_NONE;
      const QlScoredLine line = {
        .mate = node != QL_NODE_NONE ? ql_kept_analysis_get_mate (kept, record, node) : 0,
      };
      g_autofree char *text = NULL;
      g_autofree char *meaning = NULL;

      gtk_widget_set_visible (GTK_WIDGET (label), line.mate != 0);
      if (line.mate == 0)
        continue;
      text = ql_analysis_text_format_score (&line);
      meaning = ql_analysis_text_describe_score (&line, ql_record_get_move (record, node).color);
      gtk_label_set_text (label, text);
      ql_compat_set_tooltip (GTK_WIDGET (label), meaning);
      ql_style_set_tone (label, ql_analysis_text_get_tone (&line, 0));
    }
}

char *
ql_tree_row_describe (QlTreeRow *self)
{
  GString *text = g_string_new (self->row.depth > 0 ? _ ("variation") : NULL);

  if (self->row.kind == QL_OUTLINE_COMMENT)
    g_string_append_printf (text, " %s", gtk_label_get_text (self->comment));
  for (gsize i = 0; i < G_N_ELEMENTS (self->cells) && self->row.kind != QL_OUTLINE_COMMENT; i++)
    {
      const Cell *cell = &self->cells[i];

      if (self->row.nodes[i] != QL_NODE_NONE)
        g_string_append_printf (text, " %s %s", gtk_label_get_text (cell->number),
                                gtk_label_get_text (cell->point));
      if (gtk_widget_get_visible (GTK_WIDGET (cell->grade)))
        g_string_append_printf (text, " %s",
                                gtk_widget_get_tooltip_text (GTK_WIDGET (cell->grade)));
      if (gtk_widget_get_visible (GTK_WIDGET (cell->proof)))
        g_string_append_printf (text, " %s",
                                gtk_widget_get_tooltip_text (GTK_WIDGET (cell->proof)));
    }
  if (self->row.is_borrowed)
    {
      g_string_replace (text, BORROWED_SIGN, "", 1);
      g_string_append_printf (text, ". %s", gtk_widget_get_tooltip_text (GTK_WIDGET (self)));
    }
  return g_strchug (g_string_free (text, FALSE));
}

gboolean
ql_tree_row_go_to (GtkWidget *widget, QlStudy *study)
{
  GtkWidget *ancestor = widget != NULL ? gtk_widget_get_ancestor (widget, QL_TYPE_TREE_ROW) : NULL;
  const QlTreeRow *self;
  QlNode node;

  if (ancestor == NULL || ancestor == widget)
    return FALSE;
  self = QL_TREE_ROW (ancestor);
  node = self->row.nodes[widget == self->cells[1].box ||
                         gtk_widget_is_ancestor (widget, self->cells[1].box)];
  if (!self->row.is_borrowed)
    ql_study_go_to (study, node);
  else if (self->row.kind == QL_OUTLINE_FOLDED)
    ql_study_add_line (study, &(QlPoint){ get_point (self, ql_study_get_record (study), node) }, 1);
  return node != QL_NODE_NONE;
}
