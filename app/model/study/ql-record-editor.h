/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/tree/ql-record.h"

/* Changes a record, and can undo and redo what it has changed. The changes between two commits form
 * one edit. */
typedef struct _QlRecordEditor QlRecordEditor;

typedef struct
{
  QlNode from;          /* the node in view before the edit */
  QlNode to;            /* and after it */
  gboolean changes_all; /* the rule, or where every stone lies */
} QlRecordEdit;

/* @record must outlive the editor. */
QlRecordEditor *ql_record_editor_new (QlRecord *record);
void ql_record_editor_free (QlRecordEditor *self);

/* The node that plays @move after @fork. It is added if there is none. */
QlNode ql_record_editor_add_move (QlRecordEditor *self, QlNode fork, QlMove move);

/* The same, but a node that is added is only visited, which is no edit. It leaves the record at
 * the next Undo or Redo, or when it is left. Any change before that keeps it, as part of its edit.
 */
QlNode ql_record_editor_visit (QlRecordEditor *self, QlNode fork, QlMove move);
gboolean ql_record_editor_is_visiting (const QlRecordEditor *self);

/* Gives @end or, if that has left the tree, visits the moves that led to it. */
QlNode ql_record_editor_reach (QlRecordEditor *self, QlNode end);

/* Removes the visited nodes that do not lead to @node. */
void ql_record_editor_leave (QlRecordEditor *self, QlNode node);

/* Adds a copy of @top, a node of @source, and all below it after @fork. Gives the number of moves.
 */
guint
ql_record_editor_graft (QlRecordEditor *self, QlNode fork, const QlRecord *source, QlNode top);

/* Makes the main line that of @game, which starts from the same position, and takes its players and
 * result. Gives the end of that line. */
QlNode ql_record_editor_merge (QlRecordEditor *self, const QlRecord *game);

/* Makes first children of @node and of the nodes above it, short of @top. */
void ql_record_editor_promote (QlRecordEditor *self, QlNode node, QlNode top);

/* Deletes @node, which is not the root, and all that follows it. */
void ql_record_editor_delete (QlRecordEditor *self, QlNode node);

/* A NULL @value removes the property. */
void ql_record_editor_set_property (QlRecordEditor *self,
                                    QlNode node,
                                    const char *name,
                                    const char *value);

/* Replaces all values of a property. @values ends with NULL, and an empty list removes it. */
void ql_record_editor_set_values (QlRecordEditor *self,
                                  QlNode node,
                                  const char *name,
                                  const char *const *values);

void ql_record_editor_set_rule (QlRecordEditor *self, QlRule rule);

/* Rotates or mirrors the whole record. */
void ql_record_editor_transform (QlRecordEditor *self, int symmetry);

/* Ends an edit. Gives NULL if nothing has changed since the last. */
const QlRecordEdit *ql_record_editor_commit (QlRecordEditor *self, QlNode from, QlNode to);

/* Each gives the edit that it has undone or redone, and NULL if there is none. */
const QlRecordEdit *ql_record_editor_undo (QlRecordEditor *self);
const QlRecordEdit *ql_record_editor_redo (QlRecordEditor *self);

gboolean ql_record_editor_can_undo (const QlRecordEditor *self);
gboolean ql_record_editor_can_redo (const QlRecordEditor *self);
