/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/explorer/ql-database.h"
#include "model/explorer/ql-exploration.h"
#include "model/explorer/ql-references.h"

#define QL_TYPE_EXPLORER (ql_explorer_get_type ())

/* The index of games as the window uses it. It answers one question at a time, and answers it again
 * whenever the games change. The library is indexed only while there is a question.
 *
 * Signals:
 *   "answered": there is a new answer
 *   "changed": the collections, or the progress or the report of an import, may differ
 *   "imported": an import has ended, and has a report */
G_DECLARE_FINAL_TYPE (QlExplorer, ql_explorer, QL, EXPLORER, GObject)

QlExplorer *ql_explorer_new (QlDatabase *database, QlLibrary *library);

/* Takes @question. NULL withdraws the last one. */
void ql_explorer_ask (QlExplorer *self, QlExploration *question);

/* (nullable): until "answered", it is that to an earlier question. */
const QlExploration *ql_explorer_get_answer (QlExplorer *self);

/* Whether the library is being indexed, so that the answer may still lack its games. */
gboolean ql_explorer_is_indexing (QlExplorer *self);
void ql_explorer_rebuild (QlExplorer *self);

/* The QlReferences, as they were when they were last read. */
GArray *ql_explorer_get_references (QlExplorer *self);
void ql_explorer_read_references (QlExplorer *self);
void ql_explorer_remove (QlExplorer *self, const char *name);

/* Games that name no rule get that of @board, which may be NULL. Does nothing during another
 * import. Cancelling keeps the games that have been counted as added.
 */
void ql_explorer_import (QlExplorer *self, GPtrArray *files, QlPosition *board);
void ql_explorer_cancel_import (QlExplorer *self);

/* The import that is under way, or NULL. Only its atomic members may be read. */
const QlReferenceImport *ql_explorer_get_import (QlExplorer *self);

/* What the last import did, or NULL. */
const char *ql_explorer_get_report (QlExplorer *self);
