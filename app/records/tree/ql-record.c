/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-record.h"

#include "records/tree/ql-properties.h"

#define PAGE_NODES 1024u

typedef struct
{
  char *properties; /* in an atomic reference-counted box */
  QlNode parent;
  QlNode first_child;
  QlNode last_child;
  QlNode next_sibling;
  QlMove move;
} Node;

/* Copies of a record share its pages, and a record takes a page of its own before it writes. */
typedef struct
{
  gatomicrefcount n_users;
  guint n_nodes;
  guint capacity;
  Node nodes[];
} Page;

struct _QlRecord
{
  QlRule rule;
  int size;
  Page **pages;
  guint n_nodes;
  QlNode spare; /* an empty node that has left the tree, kept for reuse */
};

static guint
count_pages (const QlRecord *self)
{
  return (self->n_nodes + PAGE_NODES - 1) / PAGE_NODES;
}

static void
release_page (Page *page)
{
  if (!g_atomic_ref_count_dec (&page->n_users))
    return;
  for (guint i = 0; i < page->n_nodes; i++)
    g_clear_pointer (&page->nodes[i].properties, g_atomic_rc_box_release);
  g_free (page);
}

static Page *
new_page (guint capacity)
{
  Page *page = g_malloc (sizeof (Page) + capacity * sizeof (Node));

  g_atomic_ref_count_init (&page->n_users);
  page->n_nodes = 0;
  page->capacity = capacity;
  return page;
}

/* The page of @node, shared with no other record and with room for @node. */
static Page *
own_page (QlRecord *self, QlNode node)
{
  Page *old = self->pages[node / PAGE_NODES];
  const gboolean is_full = node % PAGE_NODES == old->capacity;
  Page *page;

  if (!is_full && g_atomic_ref_count_compare (&old->n_users, 1))
    return old;
  page = new_page (is_full ? 2 * old->capacity : old->capacity);
  page->n_nodes = old->n_nodes;
  memcpy (page->nodes, old->nodes, old->n_nodes * sizeof (Node));
  for (guint i = 0; i < page->n_nodes; i++)
    if (page->nodes[i].properties != NULL)
      g_atomic_rc_box_acquire (page->nodes[i].properties);
  release_page (old);
  return self->pages[node / PAGE_NODES] = page;
}

static const Node *
at (const QlRecord *self, QlNode node)
{
  g_assert (node < self->n_nodes);

  return &self->pages[node / PAGE_NODES]->nodes[node % PAGE_NODES];
}

static Node *
edit (QlRecord *self, QlNode node)
{
  g_assert (node < self->n_nodes);

  return &own_page (self, node)->nodes[node % PAGE_NODES];
}

static void
grow (QlRecord *self)
{
  const guint n_pages = count_pages (self);

  if (self->n_nodes % PAGE_NODES == 0)
    {
      self->pages = g_renew (Page *, self->pages, n_pages + 1);
      /* The first page starts small, since most records are one game. */
      self->pages[n_pages] = new_page (n_pages > 0 ? PAGE_NODES : 4);
    }
  own_page (self, self->n_nodes++)->n_nodes++;
}

static QlNode
allocate_node (QlRecord *self, QlNode parent, QlMove move)
{
  const QlNode node = self->spare != QL_NODE_NONE ? self->spare : self->n_nodes;

  if (node == self->n_nodes)
    grow (self);
  self->spare = QL_NODE_NONE;
  *edit (self, node) = (Node){ NULL, parent, QL_NODE_NONE, QL_NODE_NONE, QL_NODE_NONE, move };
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
  *self = (QlRecord){ rule, size, .spare = QL_NODE_NONE };
  allocate_node (self, QL_NODE_NONE, QL_NO_MOVE);
  return self;
}

void
ql_record_free (QlRecord *self)
{
  for (guint i = 0; i < count_pages (self); i++)
    release_page (self->pages[i]);
  g_free (self->pages);
  g_free (self);
}

QlRecord *
ql_record_copy (const QlRecord *self)
{
  QlRecord *copy = g_memdup2 (self, sizeof *self);

  copy->pages = g_memdup2 (self->pages, count_pages (self) * sizeof (Page *));
  for (guint i = 0; i < count_pages (self); i++)
    g_atomic_ref_count_inc (&self->pages[i]->n_users);
  return copy;
}

guint
ql_record_get_n_nodes (const QlRecord *self)
{
  return self->n_nodes;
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

void
ql_record_set_move (QlRecord *self, QlNode node, QlMove move)
{
  edit (self, node)->move = move;
}

QlNode
ql_record_append (QlRecord *self, QlNode parent, QlMove move)
{
  const QlNode node = allocate_node (self, parent, move);
  Node *above = edit (self, parent);

  if (above->last_child == QL_NODE_NONE)
    above->first_child = node;
  else
    edit (self, above->last_child)->next_sibling = node;
  above->last_child = node;
  return node;
}

/* The link that leads to the child of @parent after @before. */
static QlNode *
link_after (QlRecord *self, QlNode parent, QlNode before)
{
  return before != QL_NODE_NONE ? &edit (self, before)->next_sibling
                                : &edit (self, parent)->first_child;
}

QlNode
ql_record_detach (QlRecord *self, QlNode node)
{
  const QlNode parent = at (self, node)->parent;
  const QlNode after = at (self, node)->next_sibling;
  QlNode before = QL_NODE_NONE;

  while (*link_after (self, parent, before) != node)
    before = *link_after (self, parent, before);
  *link_after (self, parent, before) = after;
  if (at (self, parent)->last_child == node)
    edit (self, parent)->last_child = before;
  return before;
}

void
ql_record_attach (QlRecord *self, QlNode node, QlNode before)
{
  const QlNode parent = at (self, node)->parent;
  const QlNode after = *link_after (self, parent, before);

  edit (self, node)->next_sibling = after;
  *link_after (self, parent, before) = node;
  if (after == QL_NODE_NONE)
    edit (self, parent)->last_child = node;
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
      ql_record_detach (self, stop);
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
  char **kept = &edit (self, node)->properties;

  g_clear_pointer (kept, g_atomic_rc_box_release);
  if (properties != NULL)
    *kept = g_atomic_rc_box_dup (ql_properties_measure (properties), properties);
  g_free (properties);
}
