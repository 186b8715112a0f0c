/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study.h"

struct _QlStudy
{
  GObject parent_instance;

  QlRecord *record;
  QlNode node;
  QlPosition *position;
  GArray *moves; /* QlMove */
  GError *fault;

  GArray *changes; /* QlChange, the oldest first */
  guint n_applied; /* the rest have been undone */
  gboolean typing; /* whether the last edit is of this node's comment, and may grow */
};

typedef enum
{
  QL_CHANGE_LINK,
  QL_CHANGE_PROPERTY,
  QL_CHANGE_RULE,
} QlChangeKind;

/* One part of an edit. It holds the state that the record does not have, so exchanging the two both
 * does and undoes it. */
typedef struct
{
  QlChangeKind kind;
  QlNode node;
  gboolean attaches;
  QlNode before; /* the sibling that a detached node goes after */
  const char *name;
  char *value;
  QlRule rule;

  /* Of an edit's last part: the places before and after the edit. */
  gboolean ends_edit;
  QlNode from;
  QlNode to;
} QlChange;

void ql_change_clear (gpointer change);

/* Goes to @node of a record that has been edited, and tells of both. */
void ql_study_finish_edit (QlStudy *self, QlNode node, gboolean reloaded);
