/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/thinking/ql-step-marks.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

/* All the patterns of one kind and colour. */
typedef struct
{
  char *name;
  QlColor color;
  int count;
  gint64 value;
} Term;

typedef struct
{
  GArray *terms;
  QlMarks *lines;
  gint64 total;
} Sum;

static void
clear_term (gpointer term)
{
  g_free (((Term *) term)->name);
}

static Term *
get_term (Sum *sum, const char *name, QlColor color)
{
  for (guint i = 0; i < sum->terms->len; i++)
    {
      Term *term = &g_array_index (sum->terms, Term, i);

      if (term->color == color && g_str_equal (term->name, name))
        return term;
    }
  g_array_append_vals (sum->terms, &(Term){ g_strdup (name), color }, 1);
  return &g_array_index (sum->terms, Term, sum->terms->len - 1);
}

static void
add_term (
    const char *name, QlColor color, int value, const QlPoint *stones, int n_stones, gpointer data)
{
  Sum *sum = data;
  Term *term = get_term (sum, name, color);
  QlMark line = { QL_MARK_LINE, G_MAXINT, .to = 0,
                  .tone = color == QL_COLOR_BLACK ? QL_TONE_ACCENT : QL_TONE_WARNING,
                  .spoken = name };

  term->count++;
  term->value += value;
  sum->total += value;
  for (int i = 0; i < n_stones; i++)
    {
      line.point = MIN (line.point, stones[i]);
      line.to = MAX (line.to, stones[i]);
    }
  if (n_stones > 1)
    ql_marks_add (sum->lines, &line);
}

/* Adds a line such as "Black: Open three +300, 2 × Open two +40". */
static void
list_terms (GString *text, const Sum *sum, QlColor color, const QlTraceNode *leaf)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < sum->terms->len; i++)
    {
      const Term *term = &g_array_index (sum->terms, Term, i);
      g_autofree char *name = ql_isolate_text (term->name);
      g_autofree char *value = ql_label_signed (ql_trace_node_for_root (leaf, term->value));

      if (term->color != color)
        continue;
      if (is_first)
        g_string_append_printf (text, "\n%s: ", ql_label_color (color));
      else
        g_string_append (text, ", ");
      if (term->count > 1)
        g_string_append_printf (text, "%d\u00a0×\u00a0", term->count);
      g_string_append_printf (text, "%s\u00a0%s", name, value);
      is_first = FALSE;
    }
}

static char *
mark_patterns (QlMarks *marks, QlTraceWalk *walk, const QlTraceNode *leaf, gboolean is_below)
{
  g_autoptr (QlPosition) position = ql_trace_walk_dup_position (walk, leaf);
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (Term));
  g_autoptr (QlMarks) lines = ql_marks_new ();
  g_autofree char *total = ql_label_signed (ql_trace_node_for_root (leaf, leaf->score));
  Sum sum = { terms, lines };
  GString *text;

  g_array_set_clear_func (terms, clear_term);
  ql_analyzer_explain (ql_search_run_get_analyzer (ql_trace_walk_get_run (walk)), position,
                       ql_trace_walk_get_turn (walk, ql_trace_walk_get_root (walk)), add_term,
                       &sum);
  if (terms->len == 0 || sum.total != leaf->score)
    return NULL;

  for (guint i = 0; i < ql_marks_get_length (lines); i++)
    ql_marks_add (marks, ql_marks_get (lines, i));
  text = g_string_new (NULL);
  g_string_printf (text,
                   is_below ? _ ("With the faint stones, the patterns add up to %s.")
                            : _ ("The patterns add up to %s."),
                   total);
  list_terms (text, &sum, QL_COLOR_BLACK, leaf);
  list_terms (text, &sum, QL_COLOR_WHITE, leaf);
  return g_string_free (text, FALSE);
}

/* Numbers go on from those of the moves that lead to the step. */
static void
mark_move (QlMarks *marks, QlTraceWalk *walk, const QlTraceNode *node)
{
  g_autofree char *number = g_strdup_printf ("%d", node->ply);

  ql_marks_add (marks,
                &(QlMark){ QL_MARK_GHOST, node->move,
                           .color = ql_trace_walk_get_turn (walk, node->parent), .text = number });
}

char *
ql_step_marks_add (QlMarks *marks, QlTraceWalk *walk, QlTraceStep step)
{
  const QlTraceNode *leaf = step.node;

  if (step.kind == QL_TRACE_STEP_SKIP)
    {
      for (int i = 0; i < leaf->n_skipped; i++)
        ql_marks_add (marks, &(QlMark){ QL_MARK_DOT, leaf->skipped[i], .tone = QL_TONE_NEUTRAL,
                                        .spoken = _ ("skipped") });
      if (ql_trace_node_find_source (leaf) != NULL)
        mark_move (marks, walk, ql_trace_node_find_source (leaf));
    }
  if (step.kind != QL_TRACE_STEP_SCORE)
    return NULL;
  while (ql_trace_node_find_source (leaf) != NULL)
    {
      leaf = ql_trace_node_find_source (leaf);
      mark_move (marks, walk, leaf);
    }
  return mark_patterns (marks, walk, leaf, leaf != step.node);
}
