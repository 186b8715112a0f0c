/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-transpositions.h"

#include "api/ql-symmetry.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"
#include "records/tree/ql-tree.h"

#define ALL_SYMMETRIES ((1 << QL_N_SYMMETRIES) - 1)

/* The position that is looked for. */
typedef struct
{
  const QlRecord *record;
  QlColor set_up_turn; /* who moves after its stones have been set up */
  /* A bit for each symmetry that takes a stone of this colour, row and column to one of its own. */
  guint8 fits[QL_COLOR_WHITE + 1][QL_MAX_SIZE][QL_MAX_SIZE];
} Target;

/* The board at a node. */
typedef struct
{
  QlNode node;
  QlNode placer;
  guint symmetries; /* a bit for each one under which the target has all these stones */
  int n_stones;
  QlColor turn;
  guint32 taken[QL_MAX_SIZE]; /* for each row, a bit for each column */
} Board;

static void
init_target (Target *target, const QlRecord *record, const QlPosition *position)
{
  int black_lead = 0;

  *target = (Target){ record };
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      const QlColor color = ql_position_get_color (position, stone);

      black_lead += color == QL_COLOR_BLACK ? 1 : -1;
      for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
        {
          const QlPoint point = ql_symmetry_apply (stone, ql_position_get_size (position),
                                                   ql_symmetry_invert (symmetry));

          target->fits[color][ql_point_row (point)][ql_point_column (point)] |= 1 << symmetry;
        }
    }
  target->set_up_turn = black_lead > 0 ? QL_COLOR_WHITE : QL_COLOR_BLACK;
}

/* Says whether the point was empty. */
static gboolean
put_stone (Board *board, const Target *target, int column, int row, QlColor color)
{
  const gboolean was_empty = (board->taken[row] & 1u << column) == 0;

  if (color == QL_COLOR_NONE && was_empty)
    return TRUE;
  board->symmetries &= target->fits[color][row][column];
  board->taken[row] |= 1u << column;
  board->n_stones += was_empty;
  board->placer = board->node;
  return was_empty;
}

static void
set_up (Board *board, const Target *target)
{
  QlPropertyIter iter = { ql_record_get_properties (target->record, board->node) };
  QlColor turn = QL_COLOR_NONE;
  QlColor color;
  QlPoint from, to;

  while (ql_property_iter_next (&iter))
    if (g_str_equal (iter.name, "PL"))
      turn = ql_sgf_parse_color (iter.value);
    else if (ql_sgf_is_set_up (iter.name, &color) &&
             ql_sgf_parse_area (iter.value, ql_record_get_size (target->record), &from, &to))
      {
        board->turn = target->set_up_turn;
        for (int row = ql_point_row (from); row <= ql_point_row (to); row++)
          for (int column = ql_point_column (from); column <= ql_point_column (to); column++)
            put_stone (board, target, column, row, color);
      }
  if (turn != QL_COLOR_NONE)
    board->turn = turn;
}

/* Adds @node to @pending, unless the target cannot come of it. */
static void
step (GArray *pending, const Target *target, const Board *parent, QlNode node)
{
  const QlMove move = ql_record_get_move (target->record, node);
  const int column = ql_point_column (move.point);
  const int row = ql_point_row (move.point);
  Board board;

  if (move.point >= 0 && (MAX (column, row) >= QL_MAX_SIZE ||
                          (parent->symmetries & target->fits[move.color][row][column]) == 0))
    return;
  board = *parent;
  board.node = node;
  set_up (&board, target);
  if (move.point != QL_POINT_NONE)
    board.turn = ql_color_opponent (move.color);
  if ((move.point < 0 || put_stone (&board, target, column, row, move.color)) &&
      board.symmetries != 0)
    g_array_append_val (pending, board);
}

static void
reverse_from (GArray *boards, guint start)
{
  for (guint i = start, j = boards->len; i + 1 < j; i++, j--)
    {
      const Board board = g_array_index (boards, Board, i);

      g_array_index (boards, Board, i) = g_array_index (boards, Board, j - 1);
      g_array_index (boards, Board, j - 1) = board;
    }
}

GArray *
ql_transpositions_find (const QlRecord *record, const QlPosition *position)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (Board)); /* the next is last */
  GArray *found = g_array_new (FALSE, FALSE, sizeof (QlTransposition));
  Target target;

  if (ql_position_get_size (position) != ql_record_get_size (record))
    return found;
  init_target (&target, record, position);
  step (pending, &target, &(Board){ .symmetries = ALL_SYMMETRIES, .turn = QL_COLOR_BLACK },
        QL_NODE_ROOT);
  while (pending->len > 0)
    {
      const guint last = pending->len - 1;
      const Board board = g_array_index (pending, Board, last);

      if (board.n_stones == ql_position_get_n_stones (position) &&
          board.turn == ql_position_get_turn (position) && ql_tree_shows (record, board.node))
        for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
          if (board.symmetries & 1u << symmetry)
            g_array_append_vals (found, &(QlTransposition){ board.node, symmetry, board.placer },
                                 1);
      g_array_set_size (pending, last);
      for (QlNode child = ql_record_get_first_child (record, board.node); child != QL_NODE_NONE;
           child = ql_record_get_next_sibling (record, child))
        step (pending, &target, &board, child);
      reverse_from (pending, last);
    }
  return found;
}

GArray *
ql_transpositions_find_for (const QlRecord *record, QlNode node, const QlPosition *position)
{
  g_autoptr (GArray) all = ql_transpositions_find (record, position);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (QlTransposition));
  QlTransposition own = { node, 0, QL_NODE_NONE };
  guint start = 0;

  while (start < all->len && g_array_index (all, QlTransposition, start).node != node)
    start++;
  if (start < all->len)
    own = g_array_index (all, QlTransposition, start);
  g_array_append_val (found, own);
  for (guint i = 0; i < all->len; i++)
    {
      const QlTransposition *other = &g_array_index (all, QlTransposition, (start + i) % all->len);

      if (other->node == node ? other->symmetry != 0 : other->placer != own.placer)
        g_array_append_vals (found, other, 1);
    }
  return found;
}

gboolean
ql_transpositions_is_first (const GArray *transpositions, guint index)
{
  const QlTransposition *one = &g_array_index (transpositions, QlTransposition, index);

  return index == 0 || one[-1].node != one->node;
}

/* A bit for each symmetry that leaves @position as it is. */
static guint
get_own_symmetries (const QlPosition *position)
{
  guint symmetries = 0;

  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    symmetries |= (guint) ql_symmetry_maps (symmetry, position, position) << symmetry;
  return symmetries;
}

GArray *
ql_transpositions_list_replies (const QlRecord *record,
                                const QlPosition *position,
                                const GArray *transpositions,
                                gboolean distinct)
{
  const int size = ql_position_get_size (position);
  const guint alike = distinct ? get_own_symmetries (position) : 1;
  GArray *replies = g_array_new (FALSE, FALSE, sizeof (QlTreeReply));
  gboolean is_listed[QL_MAX_SIZE][QL_MAX_SIZE] = { 0 };

  for (guint i = 0; i < transpositions->len; i++)
    {
      const QlTransposition *fork = &g_array_index (transpositions, QlTransposition, i);

      for (QlNode node = QL_NODE_NONE;
           (node = ql_tree_get_branch (record, fork->node, node)) != QL_NODE_NONE;)
        {
          const QlMove move = ql_record_get_move (record, node);
          const QlTreeReply reply = { ql_symmetry_apply (move.point, size, fork->symmetry), node,
                                      fork->symmetry };

          if (!ql_position_contains (position, move.point) ||
              move.color != ql_position_get_turn (position) ||
              ql_position_get_color (position, reply.point) != QL_COLOR_NONE ||
              is_listed[ql_point_row (reply.point)][ql_point_column (reply.point)] ||
              ql_tree_has_set_up (record, node))
            continue;
          g_array_append_val (replies, reply);
          for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
            if (alike & 1u << symmetry)
              {
                const QlPoint image = ql_symmetry_apply (reply.point, size, symmetry);

                is_listed[ql_point_row (image)][ql_point_column (image)] = TRUE;
              }
        }
    }
  return replies;
}

GArray *
ql_transpositions_list_borrowed (const QlRecord *record,
                                 const QlPosition *position,
                                 const GArray *transpositions)
{
  GArray *replies = ql_transpositions_list_replies (record, position, transpositions, TRUE);
  const QlNode fork = g_array_index (transpositions, QlTransposition, 0).node;

  while (replies->len > 0 &&
         ql_tree_get_previous (record, g_array_index (replies, QlTreeReply, 0).node) == fork)
    g_array_remove_index (replies, 0);
  return replies;
}

GArray *
ql_replies_find (const QlRecord *record, const QlPosition *position, gboolean distinct)
{
  g_autoptr (GArray) transpositions = ql_transpositions_find (record, position);

  return ql_transpositions_list_replies (record, position, transpositions, distinct);
}

const QlTreeReply *
ql_replies_lookup (const GArray *replies, QlPoint point)
{
  for (guint i = 0; i < replies->len; i++)
    if (g_array_index (replies, QlTreeReply, i).point == point)
      return &g_array_index (replies, QlTreeReply, i);
  return NULL;
}
