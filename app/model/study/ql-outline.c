/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-outline.h"

#include "model/game/ql-opening-notes.h"
#include "records/tree/ql-tree.h"

/* The start of a line. */
typedef struct
{
  QlNode node;
  int n_moves; /* before it */
} Head;

typedef struct
{
  QlStudy *study;
  const QlRecord *record;
  int depth;
  GArray *rows;
  QlNode unfolded; /* the one variation of this line to leave room for */
  Head found;
  guint gap; /* where in the rows it goes */
} Line;

static GArray *
new_rows (void)
{
  return g_array_new (FALSE, FALSE, sizeof (QlOutlineRow));
}

static int
count_move (const Line *line, QlNode node)
{
  return ql_record_get_move (line->record, node).point != QL_POINT_NONE;
}

static QlOutlineRow *
add_row (Line *line, QlOutlineRowKind kind, QlNode node, int number)
{
  const QlOutlineRow row = {
    kind, line->depth + (kind == QL_OUTLINE_FOLDED), { node, QL_NODE_NONE }, { number, 0 }
  };

  g_array_append_val (line->rows, row);
  return &g_array_index (line->rows, QlOutlineRow, line->rows->len - 1);
}

/* The last row, if White's half of it is free. */
static QlOutlineRow *
get_open_row (const Line *line)
{
  QlOutlineRow *row;

  if (line->rows->len == line->gap)
    return NULL;
  row = &g_array_index (line->rows, QlOutlineRow, line->rows->len - 1);
  return row->kind == QL_OUTLINE_MOVES && row->nodes[1] == QL_NODE_NONE ? row : NULL;
}

/* Each other text once. */
static void
add_borrowed_comments (Line *line, int number)
{
  const GArray *places = ql_study_get_transpositions (line->study);
  g_autoptr (GHashTable) shown = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < places->len; i++)
    {
      const QlNode node = g_array_index (places, QlTransposition, i).node;
      const char *comment = ql_record_get_property (line->record, node, "C");

      if (comment != NULL && g_hash_table_add (shown, (char *) comment) && i > 0)
        add_row (line, QL_OUTLINE_COMMENT, node, number)->is_borrowed = TRUE;
    }
}

static void
add_borrowed_replies (Line *line, int number)
{
  const GArray *replies = ql_study_get_borrowed_replies (line->study);

  for (guint i = 0; i < replies->len; i++)
    {
      const QlTreeReply *reply = &g_array_index (replies, QlTreeReply, i);
      QlOutlineRow *row = add_row (line, QL_OUTLINE_FOLDED, reply->node, number);

      row->is_borrowed = TRUE;
      row->symmetry = reply->symmetry;
    }
}

static void
add_node (Line *line, QlNode node, int number)
{
  const gboolean commented = ql_record_get_property (line->record, node, "C") != NULL;
  g_autofree char *note = number <= QL_OPENING_MOVES && count_move (line, node)
                              ? ql_opening_notes_describe (line->record, node)
                              : NULL;

  if (ql_record_get_move (line->record, node).color == QL_COLOR_WHITE)
    {
      QlOutlineRow *row = get_open_row (line);

      if (row == NULL)
        row = add_row (line, QL_OUTLINE_MOVES, QL_NODE_NONE, 0);
      row->nodes[1] = node;
      row->numbers[1] = number;
    }
  else if (count_move (line, node) || (node != QL_NODE_ROOT && !commented))
    add_row (line, QL_OUTLINE_MOVES, node, number);
  if (note != NULL)
    add_row (line, QL_OUTLINE_COMMENT, node, number)->is_note = TRUE;
  if (commented)
    add_row (line, QL_OUTLINE_COMMENT, node, number);
  if (node == ql_study_get_node (line->study))
    add_borrowed_comments (line, number);
}

static void
add_variations (Line *line, QlNode fork, QlNode next, int n_moves)
{
  QlNode branch = QL_NODE_NONE;

  while ((branch = ql_tree_get_branch (line->record, fork, branch)) != QL_NODE_NONE)
    if (branch == line->unfolded)
      {
        line->found = (Head){ branch, n_moves };
        line->gap = line->rows->len;
      }
    else if (branch != next)
      add_row (line, QL_OUTLINE_FOLDED, branch, n_moves + count_move (line, branch));
  if (fork == ql_study_get_node (line->study))
    add_borrowed_replies (line, n_moves + 1);
}

/* A variation follows the move that it is an alternative to. */
static void
add_line (Line *line, Head head)
{
  int n_moves = head.n_moves + count_move (line, head.node);

  add_node (line, head.node, n_moves);
  for (QlNode node = head.node, next; node != QL_NODE_NONE; node = next)
    {
      const int before = n_moves;

      next = ql_tree_get_next (line->record, node);
      if (next != QL_NODE_NONE)
        {
          n_moves += count_move (line, next);
          add_node (line, next, n_moves);
        }
      add_variations (line, node, next, before);
    }
}

/* The first nodes of the variations that hold @node, the innermost first, after QL_NODE_NONE. */
static GArray *
list_variations (const QlRecord *record, QlNode node)
{
  GArray *heads = g_array_new (FALSE, FALSE, sizeof (QlNode));

  g_array_append_vals (heads, &(QlNode){ QL_NODE_NONE }, 1);
  for (QlNode head = ql_tree_get_variation (record, node); head != QL_NODE_NONE;
       head = ql_tree_get_variation (record, ql_tree_get_previous (record, head)))
    g_array_append_val (heads, head);
  return heads;
}

GArray *
ql_outline_build (QlStudy *study)
{
  const QlRecord *record = ql_study_get_record (study);
  g_autoptr (GArray) heads = list_variations (record, ql_study_get_node (study));
  g_autoptr (GArray) endings = new_rows (); /* what follows the unfolded variations, last first */
  GArray *rows = new_rows ();
  Head head = { QL_NODE_ROOT, 0 };

  for (guint depth = 0; depth < heads->len; depth++)
    {
      Line line = {
        study,           record, depth, rows, g_array_index (heads, QlNode, heads->len - 1 - depth),
        .gap = rows->len
      };

      add_line (&line, head);
      if (line.unfolded == QL_NODE_NONE)
        break;
      for (guint i = rows->len; i > line.gap; i--)
        g_array_append_val (endings, g_array_index (rows, QlOutlineRow, i - 1));
      g_array_set_size (rows, line.gap);
      head = line.found;
    }
  for (guint i = endings->len; i > 0; i--)
    g_array_append_val (rows, g_array_index (endings, QlOutlineRow, i - 1));
  return rows;
}

int
ql_outline_find (const GArray *rows, QlNode node)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const QlOutlineRow *row = &g_array_index (rows, QlOutlineRow, i);

      if (row->nodes[0] == node || row->nodes[1] == node)
        return i;
    }
  return -1;
}
