/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/ql-marks.h"
#include "model/study/ql-record-editor.h"

#define QL_TYPE_STUDY (ql_study_get_type ())

/* A tree of variations and a place in it. Every edit can be undone. Nodes keep their numbers until
 * another record is loaded, and the place is always a visible node, as ql-tree.h defines it.
 *
 * Signals:
 *   "loaded": the record is another one, or is judged by another rule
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

/* The board may show the record rotated or mirrored. The position, moves, marks and points that
 * a study gives and takes are as the board shows them. These functions convert a point of the
 * record, and leave a pass alone. */
int ql_study_get_symmetry (QlStudy *self);
QlPoint ql_study_point_to_board (QlStudy *self, QlPoint point);
QlPoint ql_study_point_to_record (QlStudy *self, QlPoint point);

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

typedef enum
{
  QL_STEP_FIRST,
  QL_STEP_PREVIOUS,
  QL_STEP_NEXT,
  QL_STEP_LAST,
  QL_STEP_PREVIOUS_VARIATION, /* to another branch of the nearest fork behind */
  QL_STEP_NEXT_VARIATION,
  QL_STEP_MAIN_LINE, /* back to where the main line was left */
} QlStep;

/* Where @step leads; QL_NODE_NONE if nowhere else. */
QlNode ql_study_peek (QlStudy *self, QlStep step);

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

/* Deletes this node and all that follows. The root stays. */
void ql_study_delete (QlStudy *self);

/* Empty where there is none. Successive changes to one comment are one edit. */
const char *ql_study_get_comment (QlStudy *self);
void ql_study_set_comment (QlStudy *self, const char *comment);

void ql_study_set_rule (QlStudy *self, QlRule rule);

/* Any other edit. What is done with the editor between the two calls is undone in one step. The
 * study then goes to @node. */
QlRecordEditor *ql_study_begin_edit (QlStudy *self);
void ql_study_end_edit (QlStudy *self, QlNode node);

gboolean ql_study_can_undo (QlStudy *self);
void ql_study_undo (QlStudy *self);
gboolean ql_study_can_redo (QlStudy *self);
void ql_study_redo (QlStudy *self);
