/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-exercise.h"
#include "model/learn/ql-repertoire.h"
#include "model/settings/ql-store.h"

typedef enum
{
  QL_DRILL_PREPARING,
  QL_DRILL_READY, /* before a round, and after one */
  QL_DRILL_ASKING,
  QL_DRILL_LINE_DONE,
} QlDrillState;

/* All that there is to show of a drill. The counts are of positions. */
typedef struct
{
  QlDrillState state;
  QlColor color;
  const QlRecord *record;
  QlPosition *start;

  /* While it is ready. */
  guint n_positions;
  guint n_due;
  guint n_new;
  guint days_to_wait; /* until the first of the others is due */

  /* Of this round or the last. */
  guint n_asked;
  guint n_missed;
  guint n_left; /* not counting those that only lead back to a miss */

  /* During a round. */
  const QlExerciseView *exercise; /* the position that is asked */
  GArray *answers;                /* its right moves, as QlTreeReply */
  QlNode answered;                /* the line's last right move, or QL_NODE_NONE */
  gboolean comes_back;            /* the line has had a miss */
} QlDrillView;

#define QL_TYPE_DRILL (ql_drill_get_type ())

/* Asks for one side's moves in a study, line by line, and plays the other side's. Each position is
 * a problem of one QlExercise. A round lasts until every position in it has been answered without
 * help, so a line with a miss comes back.
 *
 * Signal: "changed": the view may differ */
G_DECLARE_FINAL_TYPE (QlDrill, ql_drill, QL, DRILL, GObject)

/* It works on a copy of @record. */
QlDrill *ql_drill_new (QlStore *store, const QlRecord *record, const GDate *today);

/* Finds the positions of @color from @start on, off the main thread. QL_COLOR_NONE stands for the
 * colour that was drilled last. */
void ql_drill_prepare (QlDrill *self, QlPosition *start, QlColor color);

const QlDrillView *ql_drill_get_view (QlDrill *self);

/* (transfer none): for hints, the delay of replies and "moved". Moves go through ql_drill_play().
 */
QlExercise *ql_drill_get_exercise (QlDrill *self);

/* Begins a round of the positions that are due or new or, with @takes_all, of every one. */
void ql_drill_start (QlDrill *self, gboolean takes_all);

/* As ql_exercise_play(), while the drill is asking. */
gboolean ql_drill_play (QlDrill *self, QlPoint point, GError **error);

/* After a line, begins the next or ends the round. */
void ql_drill_go_on (QlDrill *self);
void ql_drill_stop (QlDrill *self);
