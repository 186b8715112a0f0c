/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-tree-analysis.h"
#include "model/explorer/ql-explorer.h"
#include "model/learn/ql-course.h"
#include "model/learn/ql-puzzle-book.h"
#include "model/learn/ql-study-analysis.h"
#include "model/play/ql-session.h"
#include "model/storage/ql-library.h"

#define QL_TYPE_WORKSPACE (ql_workspace_get_type ())

/* All that a window shows, wired together. The session opens on the unfinished game, or else on a
 * new one. It follows the preferences and is saved after every edit. A game goes into the library
 * when it ends and when another takes its place, so the window never has to save one.
 *
 * Signal: "notice" (const char *message): something about storage, or an engine that crashed, that
 * the user has to be told. It is never emitted before the main loop runs. */
G_DECLARE_FINAL_TYPE (QlWorkspace, ql_workspace, QL, WORKSPACE, GObject)

/* Fails if the schema is not installed. */
QlWorkspace *ql_workspace_new (QlRegistry *registry, GError **error);

/* All (transfer none). Make no GSettings of your own: see ql_store_get_settings(). */
GSettings *ql_workspace_get_settings (QlWorkspace *self);
QlStore *ql_workspace_get_store (QlWorkspace *self);
QlRoster *ql_workspace_get_roster (QlWorkspace *self);
QlSession *ql_workspace_get_session (QlWorkspace *self);
QlLibrary *ql_workspace_get_library (QlWorkspace *self);
QlDatabase *ql_workspace_get_database (QlWorkspace *self);
QlExplorer *ql_workspace_get_explorer (QlWorkspace *self);
QlCourse *ql_workspace_get_course (QlWorkspace *self);
QlPuzzleBook *ql_workspace_get_puzzle_book (QlWorkspace *self);
QlStudyDocument *ql_workspace_get_study_document (QlWorkspace *self);
QlStudyAnalysis *ql_workspace_get_study_analysis (QlWorkspace *self);
QlTreeAnalysis *ql_workspace_get_tree_analysis (QlWorkspace *self);

/* Blocks until games and settings are on disk. Call it only before the program ends. */
void ql_workspace_flush (QlWorkspace *self);
