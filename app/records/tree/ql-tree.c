/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-tree.h"

#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

gboolean
ql_tree_has_set_up (const QlRecord *record, QlNode node)
{
  QlPropertyIter iter = { ql_record_get_properties (record, node) };
  QlColor color;

  while (ql_property_iter_next (&iter))
    if (ql_sgf_is_set_up (iter.name, &color))
      return TRUE;
  return FALSE;
}

gboolean
ql_tree_shows (const QlRecord *record, QlNode node)
{
  return node == QL_NODE_ROOT || ql_record_get_move (record, node).point != QL_POINT_NONE ||
         ql_record_get_property (record, node, "C") != NULL ||
         ql_record_get_property (record, node, "PL") != NULL || ql_tree_has_set_up (record, node);
}

QlNode
ql_tree_get_previous (const QlRecord *record, QlNode node)
{
  do
    node = ql_record_get_parent (record, node);
  while (node != QL_NODE_NONE && !ql_tree_shows (record, node));
  return node;
}

QlNode
ql_tree_get_next (const QlRecord *record, QlNode node)
{
  do
    node = ql_record_get_first_child (record, node);
  while (node != QL_NODE_NONE && !ql_tree_shows (record, node));
  return node;
}

QlNode
ql_tree_get_end (const QlRecord *record, QlNode node)
{
  for (QlNode next = node; next != QL_NODE_NONE; next = ql_tree_get_next (record, node))
    node = next;
  return node;
}

QlNode
ql_tree_find_ply (const QlRecord *record, int ply)
{
  QlNode node = QL_NODE_ROOT;

  for (QlNode next; (next = ql_tree_get_next (record, node)) != QL_NODE_NONE; node = next)
    if (ql_record_get_move (record, next).point != QL_POINT_NONE && ply-- == 0)
      break;
  return node;
}

/* What follows @node and all below it in preorder, within @top. */
static QlNode
skip (const QlRecord *record, QlNode top, QlNode node)
{
  for (; node != top; node = ql_record_get_parent (record, node))
    if (ql_record_get_next_sibling (record, node) != QL_NODE_NONE)
      return ql_record_get_next_sibling (record, node);
  return QL_NODE_NONE;
}

QlNode
ql_tree_walk (const QlRecord *record, QlNode node)
{
  const QlNode child = ql_record_get_first_child (record, node);

  return child != QL_NODE_NONE ? child : skip (record, QL_NODE_ROOT, node);
}

QlNode
ql_tree_get_branch (const QlRecord *record, QlNode fork, QlNode before)
{
  QlNode node = before != QL_NODE_NONE ? skip (record, fork, before)
                                       : ql_record_get_first_child (record, fork);

  while (node != QL_NODE_NONE && !ql_tree_shows (record, node))
    {
      const QlNode child = ql_record_get_first_child (record, node);

      node = child != QL_NODE_NONE ? child : skip (record, fork, node);
    }
  return node;
}

QlNode
ql_tree_find_branch (const QlRecord *record, QlNode fork, QlMove move)
{
  QlNode branch = QL_NODE_NONE;

  while ((branch = ql_tree_get_branch (record, fork, branch)) != QL_NODE_NONE)
    if (ql_record_get_move (record, branch).point == move.point &&
        ql_record_get_move (record, branch).color == move.color)
      break;
  return branch;
}

QlNode
ql_tree_get_variation (const QlRecord *record, QlNode node)
{
  while (node != QL_NODE_ROOT)
    {
      const QlNode previous = ql_tree_get_previous (record, node);

      if (ql_tree_get_next (record, previous) != node)
        return node;
      node = previous;
    }
  return QL_NODE_NONE;
}

gboolean
ql_tree_is_plain (const QlRecord *record)
{
  for (QlNode node = QL_NODE_ROOT, next; node != QL_NODE_NONE; node = next)
    {
      next = ql_tree_get_next (record, node);
      if (ql_tree_has_set_up (record, node) ||
          (next != QL_NODE_NONE && ql_tree_get_branch (record, node, next) != QL_NODE_NONE))
        return FALSE;
    }
  return TRUE;
}
