/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-record.h"

#include "records/tree/ql-properties.h"

typedef struct
{
  char *properties;
  QlNode parent;
  QlNode first_child;
  QlNode last_child;
  QlNode next_sibling;
  QlMove move;
} Node;

struct _QlRecord
{
  QlRule rule;
  int size;
  GArray *nodes; /* Node, indexed by QlNode */
  QlNode spare;  /* an empty node that has left the tree, kept for reuse */
};

static Node *
at (const QlRecord *self, QlNode node)
{
  g_assert (node < self->nodes->len);

  return &g_array_index (self->nodes, Node, node);
}

static QlNode
allocate_node (QlRecord *self, QlNode parent, QlMove move)
{
  const QlNode node = self->spare != QL_NODE_NONE ? self->spare : self->nodes->len;

  if (node == self->nodes->len)
    g_array_set_size (self->nodes, node + 1);
  self->spare = QL_NODE_NONE;
  *at (self, node) = (Node){ NULL, parent, QL_NODE_NONE, QL_NODE_NONE, QL_NODE_NONE, move };
  return node;
}

QlRecord *
ql_record_new (QlRule rule, int size, GError **error)
{
  g_autoptr (QlPosition) board = ql_position_new (rule, size, error);
  QlRecord *self;

  if (board == NULL)
    return NULL;

  self = g_new (QlRecord, 1);
  *self = (QlRecord){ rule, size, g_array_new (FALSE, FALSE, sizeof (Node)), QL_NODE_NONE };
  allocate_node (self, QL_NODE_NONE, QL_NO_MOVE);
  return self;
}

void
ql_record_free (QlRecord *self)
{
  for (QlNode node = 0; node < self->nodes->len; node++)
    g_clear_pointer (&at (self, node)->properties, g_free);
  g_array_unref (self->nodes);
  g_free (self);
}

QlRecord *
ql_record_copy (const QlRecord *self)
{
  QlRecord *copy = g_memdup2 (self, sizeof *self);

  copy->nodes = g_array_copy (self->nodes);
  for (QlNode node = 0; node < copy->nodes->len; node++)
    {
      QlPropertyIter iter = { at (self, node)->properties };
      const char *start = iter.rest;

      while (ql_property_iter_next (&iter))
        continue;
      if (start != NULL)
        at (copy, node)->properties = g_memdup2 (start, iter.rest - start + 1);
    }
  return copy;
}

guint
ql_record_get_n_nodes (const QlRecord *self)
{
  return self->nodes->len;
}

void
ql_record_set_rule (QlRecord *self, QlRule rule)
{
  self->rule = rule;
}

QlRule
ql_record_get_rule (const QlRecord *self)
{
  return self->rule;
}

int
ql_record_get_size (const QlRecord *self)
{
  return self->size;
}

QlNode
ql_record_get_parent (const QlRecord *self, QlNode node)
{
  return at (self, node)->parent;
}

QlNode
ql_record_get_first_child (const QlRecord *self, QlNode node)
{
  return at (self, node)->first_child;
}

QlNode
ql_record_get_next_sibling (const QlRecord *self, QlNode node)
{
  return at (self, node)->next_sibling;
}

QlNode
ql_record_find_child (const QlRecord *self, QlNode node, QlMove move)
{
  QlNode child = at (self, node)->first_child;

  while (child != QL_NODE_NONE &&
         (at (self, child)->move.point != move.point || at (self, child)->move.color != move.color))
    child = at (self, child)->next_sibling;
  return child;
}

QlMove
ql_record_get_move (const QlRecord *self, QlNode node)
{
  return at (self, node)->move;
}

QlNode
ql_record_append (QlRecord *self, QlNode parent, QlMove move)
{
  const QlNode node = allocate_node (self, parent, move);
  Node *above = at (self, parent);

  if (above->last_child == QL_NODE_NONE)
    above->first_child = node;
  else
    at (self, above->last_child)->next_sibling = node;
  above->last_child = node;
  return node;
}

/* The link that leads to the child of @parent after @before. */
static QlNode *
link_after (QlRecord *self, QlNode parent, QlNode before)
{
  return before != QL_NODE_NONE ? &at (self, before)->next_sibling
                                : &at (self, parent)->first_child;
}

QlNode
ql_record_detach (QlRecord *self, QlNode node)
{
  const QlNode parent = at (self, node)->parent;
  QlNode before = QL_NODE_NONE;

  while (*link_after (self, parent, before) != node)
    before = *link_after (self, parent, before);
  *link_after (self, parent, before) = at (self, node)->next_sibling;
  if (at (self, parent)->last_child == node)
    at (self, parent)->last_child = before;
  return before;
}

void
ql_record_attach (QlRecord *self, QlNode node, QlNode before)
{
  const QlNode parent = at (self, node)->parent;

  at (self, node)->next_sibling = *link_after (self, parent, before);
  *link_after (self, parent, before) = node;
  if (at (self, node)->next_sibling == QL_NODE_NONE)
    at (self, parent)->last_child = node;
}

static void
make_first_child (QlRecord *self, QlNode node)
{
  ql_record_detach (self, node);
  ql_record_attach (self, node, QL_NODE_NONE);
}

/* The empty node that stops the main line short of its siblings, or QL_NODE_NONE. */
static QlNode
find_stop (const QlRecord *self)
{
  QlNode node = QL_NODE_ROOT;
  const Node *last;

  while (at (self, node)->first_child != QL_NODE_NONE)
    node = at (self, node)->first_child;
  last = at (self, node);
  if (last->move.point != QL_POINT_NONE || last->properties != NULL ||
      last->next_sibling == QL_NODE_NONE)
    return QL_NODE_NONE;
  return node;
}

void
ql_record_end_main_line (QlRecord *self, QlNode node)
{
  const QlNode stop = find_stop (self);

  if (stop == node)
    return;
  if (stop != QL_NODE_NONE)
    {
      at (self, at (self, stop)->parent)->first_child = at (self, stop)->next_sibling;
      self->spare = stop;
    }

  for (QlNode step = node; step != QL_NODE_ROOT; step = at (self, step)->parent)
    make_first_child (self, step);
  if (at (self, node)->first_child != QL_NODE_NONE)
    make_first_child (self, ql_record_append (self, node, QL_NO_MOVE));
}

QlNode
ql_record_get_cut_line (const QlRecord *self)
{
  const QlNode stop = find_stop (self);

  return stop != QL_NODE_NONE ? at (self, stop)->next_sibling : QL_NODE_NONE;
}

const char *
ql_record_get_property (const QlRecord *self, QlNode node, const char *name)
{
  QlPropertyIter iter = { at (self, node)->properties };

  while (ql_property_iter_next (&iter))
    if (strcmp (iter.name, name) == 0)
      return iter.value;
  return NULL;
}

void
ql_record_set_property (QlRecord *self, QlNode node, const char *name, const char *value)
{
  g_autoptr (GString) builder = g_string_new (NULL);
  QlPropertyIter iter = { at (self, node)->properties };

  while (ql_property_iter_next (&iter))
    if (strcmp (iter.name, name) != 0)
      {
        if (iter.is_first_value)
          ql_properties_add_name (builder, iter.name);
        ql_properties_add_value (builder, iter.value);
      }
  if (value != NULL)
    {
      ql_properties_add_name (builder, name);
      ql_properties_add_value (builder, value);
    }
  ql_record_take_properties (self, node, ql_properties_pack (builder));
}

const char *
ql_record_get_properties (const QlRecord *self, QlNode node)
{
  return at (self, node)->properties;
}

void
ql_record_take_properties (QlRecord *self, QlNode node, char *properties)
{
  g_clear_pointer (&at (self, node)->properties, g_free);
  at (self, node)->properties = properties;
}
