/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/base/ql-marks.h"
#include "records/tree/ql-record.h"

/* What guides the hand that plays. Each point may be %QL_POINT_NONE. */
typedef struct
{
  QlPoint ghost;     /* where the side to move would play */
  QlPoint cursor;    /* the keyboard's place */
  QlPoint crosshair; /* a tap that awaits its confirmation */
  QlPoint hint;
  gboolean fouls; /* whether to cross out Black's forbidden points */
  QlColor held;   /* of the ghost; %QL_COLOR_NONE for the side to move */
} QlBoardCues;

#define QL_TYPE_BOARD_VIEW (ql_board_view_get_type ())

/* A picture of a position, to be given a square. It takes no input: QlBoardWidget adds that.
 * Properties: "show-coordinates" and "show-numbers". */
G_DECLARE_FINAL_TYPE (QlBoardView, ql_board_view, QL, BOARD_VIEW, GtkWidget)

/* Gives every view of the program the style of this name in the settings. */
void ql_board_view_set_default_style (const char *name);

/* With @animate, the last stone falls into place. */
void ql_board_view_set_position (QlBoardView *self, QlPosition *position, gboolean animate);
void ql_board_view_set_cues (QlBoardView *self, const QlBoardCues *cues);
const QlBoardCues *ql_board_view_get_cues (QlBoardView *self);

/* The moves that led to the position, passes among them, which number its stones. A stone that is
 * not among them has no number. */
void ql_board_view_set_moves (QlBoardView *self, const QlMove *moves, int n_moves);

/* 0 for a point without one. */
int ql_board_view_get_number (QlBoardView *self, QlPoint point);

void ql_board_view_set_marks (QlBoardView *self, QlMarks *marks);
QlMarks *ql_board_view_get_marks (QlBoardView *self);

/* These two work in the widget's coordinates, once it has a position. */
QlPoint ql_board_view_get_point_at (QlBoardView *self, double x, double y);
graphene_rect_t ql_board_view_get_point_bounds (QlBoardView *self, QlPoint point);
