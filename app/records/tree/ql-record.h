/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* One game: a rule, a board size and a tree of nodes. A node holds at most one move, and any number
 * of properties, which go by their SGF names: "C" for a comment, "AB" for black set-up stones. What
 * concerns the whole game is on the root, which holds no move. The main line follows the first
 * child at each fork.
 *
 * A record does not judge its moves: ql-line.h does. No function here recurses. */
typedef struct _QlRecord QlRecord;

typedef guint32 QlNode;

#define QL_NODE_ROOT ((QlNode) 0)
#define QL_NODE_NONE ((QlNode) G_MAXUINT32)

typedef struct
{
  QlPoint point; /* or QL_POINT_PASS; QL_POINT_NONE in a node without a move */
  QlColor color;
} QlMove;

#define QL_NO_MOVE ((QlMove){ QL_POINT_NONE, QL_COLOR_NONE })

/* Fails where @rule is not played on a board of @size. */
QlRecord *ql_record_new (QlRule rule, int size, GError **error);
void ql_record_free (QlRecord *self);

/* Its nodes have the same numbers. A copy shares memory with the record until either is changed, so
 * it is quick at any size. It may be handed to another thread. */
QlRecord *ql_record_copy (const QlRecord *self);

/* Nodes are numbered from 0, detached ones among them. */
guint ql_record_get_n_nodes (const QlRecord *self);

QlRule ql_record_get_rule (const QlRecord *self);
int ql_record_get_size (const QlRecord *self);

/* @rule must be played on the record's board. */
void ql_record_set_rule (QlRecord *self, QlRule rule);

/* Each gives QL_NODE_NONE where there is no such node. */
QlNode ql_record_get_parent (const QlRecord *self, QlNode node);
QlNode ql_record_get_first_child (const QlRecord *self, QlNode node);
QlNode ql_record_get_next_sibling (const QlRecord *self, QlNode node);
QlNode ql_record_find_child (const QlRecord *self, QlNode node, QlMove move);

QlMove ql_record_get_move (const QlRecord *self, QlNode node);
void ql_record_set_move (QlRecord *self, QlNode node, QlMove move);

/* Adds a last child, in constant time. */
QlNode ql_record_append (QlRecord *self, QlNode parent, QlMove move);

/* Takes @node and all below it out of the tree, and gives the sibling that came before it. The
 * nodes keep their numbers and their parent. */
QlNode ql_record_detach (QlRecord *self, QlNode node);

/* Puts a detached @node back, after its sibling @before, or first with QL_NODE_NONE. */
void ql_record_attach (QlRecord *self, QlNode node, QlNode before);

/* Makes the main line run to @node and stop there. Nothing is lost: what followed @node becomes a
 * variation beside an empty node. */
void ql_record_end_main_line (QlRecord *self, QlNode node);

/* The first node of what ql_record_end_main_line() has cut off, or QL_NODE_NONE. */
QlNode ql_record_get_cut_line (const QlRecord *self);

/* The first value of a property, or NULL. */
const char *ql_record_get_property (const QlRecord *self, QlNode node, const char *name);

/* Replaces all values of a property. NULL removes it. */
void ql_record_set_property (QlRecord *self, QlNode node, const char *name, const char *value);

/* All of a node's properties, packed as ql-properties.h describes; NULL if it has none. */
const char *ql_record_get_properties (const QlRecord *self, QlNode node);
void ql_record_take_properties (QlRecord *self, QlNode node, char *properties);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlRecord, ql_record_free)
