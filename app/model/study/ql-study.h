/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/ql-marks.h"
#include "model/study/ql-record-editor.h"
#include "model/study/ql-transpositions.h"

#define QL_TYPE_STUDY (ql_study_get_type ())

/* A tree of variations and a place in it. Every edit can be undone. Nodes keep their numbers until
 * another record is loaded, and the place is always a visible node, as ql-tree.h defines it.
 *
 * A position borrows the replies, marks and comment of its transpositions and mirror images. A
 * borrowed reply that is played is only visited: see ql_record_editor_visit().
 *
 * Signals:
 *   "loaded": the record is another one, has been rotated or mirrored, or is judged by another rule
 *   "edited": the record differs
 *   "changed": anything that a getter gives may differ. After the other two. */
G_DECLARE_FINAL_TYPE (QlStudy, ql_study, QL, STUDY, GObject)

/* Starts as an empty freestyle board. */
QlStudy *ql_study_new (void);

/* Takes @record, and forgets the old one and its edits. Only QlStudyDocument calls this, since it
 * first saves those edits. */
void ql_study_load (QlStudy *self, QlRecord *record, QlNode node);

const QlRecord *ql_study_get_record (QlStudy *self);
QlNode ql_study_get_node (QlStudy *self);

/* (transfer none): as ql_transpositions_find_for() and ql_transpositions_list_borrowed() give them.
 */
const GArray *ql_study_get_transpositions (QlStudy *self);
const GArray *ql_study_get_borrowed_replies (QlStudy *self);

/* Whether the node in view is only being visited. */
gboolean ql_study_is_visiting (QlStudy *self);

/* (transfer none) */
QlPosition *ql_study_get_position (QlStudy *self);

/* The moves that lead here. */
const QlMove *ql_study_get_moves (QlStudy *self, int *n_moves);

/* Why a move on the way here cannot be played, or NULL. The position is then the one before it. */
const GError *ql_study_get_fault (QlStudy *self);

/* The labels and marks that the record puts on this position, and the moves of its variations. */
QlMarks *ql_study_dup_marks (QlStudy *self);

/* For a screen reader: the last move, whether it is in a variation or has any, and its comment. */
char *ql_study_describe (QlStudy *self);

void ql_study_go_to (QlStudy *self, QlNode node);

/* Goes along @moves from @node, and visits those that the tree lacks. */
void ql_study_visit (QlStudy *self, QlNode node, const QlMove *moves, int n_moves);

typedef enum
{
  QL_STEP_FIRST,
  QL_STEP_PREVIOUS,
  QL_STEP_NEXT,
  QL_STEP_LAST,
  QL_STEP_PREVIOUS_VARIATION, /* to another branch of the nearest fork behind */
  QL_STEP_NEXT_VARIATION,
  QL_STEP_MAIN_LINE,     /* back to where the main line was left */
  QL_STEP_TRANSPOSITION, /* to the next node that has the same position */
} QlStep;

/* Where @step leads, borrowed replies aside; QL_NODE_NONE if nowhere else. */
QlNode ql_study_peek (QlStudy *self, QlStep step);

/* These also take the borrowed replies, which come after a position's own. */
gboolean ql_study_can_step (QlStudy *self, QlStep step);
void ql_study_step (QlStudy *self, QlStep step);

/* Goes along @move for the side to move, and adds it if it is new. An occupied point and a Renju
 * foul are refused with the reason. */
gboolean ql_study_can_play (QlStudy *self);
gboolean ql_study_play (QlStudy *self, QlPoint move, GError **error);

/* Adds as much of a line as can be played, in one edit, and goes to its first move. */
void ql_study_add_line (QlStudy *self, const QlPoint *moves, int n_moves);

/* Makes the main line that of @game, which starts from the same position, and takes its players
 * and result. */
void ql_study_merge (QlStudy *self, const QlRecord *game);

/* Puts this variation first at its fork or, with @to_main_line, at every fork on the way. */
void ql_study_promote (QlStudy *self, gboolean to_main_line);

/* Deletes this node and all that follows. The root and a visited node cannot be deleted. */
gboolean ql_study_can_delete (QlStudy *self);
void ql_study_delete (QlStudy *self);

/* The node's own or else a borrowed one, which is edited where it lies. Empty where there is none.
 * Successive changes to one comment are one edit. */
const char *ql_study_get_comment (QlStudy *self);
void ql_study_set_comment (QlStudy *self, const char *comment);

void ql_study_set_rule (QlStudy *self, QlRule rule);

/* Rotates or mirrors the whole study: see ql_symmetry_apply(). */
void ql_study_transform (QlStudy *self, int symmetry);

/* Any other edit. What is done with the editor between the two calls is undone in one step. The
 * study then goes to @node. */
QlRecordEditor *ql_study_begin_edit (QlStudy *self);
void ql_study_end_edit (QlStudy *self, QlNode node);

gboolean ql_study_can_undo (QlStudy *self);
void ql_study_undo (QlStudy *self);
gboolean ql_study_can_redo (QlStudy *self);
void ql_study_redo (QlStudy *self);
