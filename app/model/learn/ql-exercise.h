/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-analyzer.h"
#include "model/analysis/ql-scored-line.h"
#include "model/coach/ql-cause.h"

typedef enum
{
  QL_JUDGEMENT_WRONG,
  QL_JUDGEMENT_GOES_ON, /* the move is right, and there is more to find after the reply */
  QL_JUDGEMENT_SOLVED,
} QlJudgementKind;

typedef struct
{
  QlJudgementKind kind;
  QlPoint reply;      /* or QL_POINT_NONE. It is put on the board, unless the problem is solved */
  QlScoredLine line;  /* why; with QL_JUDGEMENT_GOES_ON, the solution after the reply */
  QlCause cause;      /* of a wrong move, if the judge names one */
  const char *reason; /* the same in a static sentence that is to be translated; or NULL */
} QlJudgement;

static inline QlJudgement
ql_judgement_wrong (QlPoint reply, QlCause cause, const char *reason)
{
  return (QlJudgement){ QL_JUDGEMENT_WRONG, reply, .cause = cause, .reason = reason };
}

typedef struct _QlProblem QlProblem;

/* Judges @move, which is legal in the position of @job. It runs on an analyzer's thread. */
typedef QlJudgement (*QlJudgeFunc) (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem);

/* What an exercise asks. A new kind of exercise is a judge and a function that fills this in. */
struct _QlProblem
{
  QlPosition *position;
  QlJudgeFunc judge;
  QlScoredLine solution;
  QlScoredLine threat;   /* what the opponent threatens, which the first hint shows; or none */
  QlScoredLine mistake;  /* a line that is already known to be wrong, or none */
  gconstpointer data;    /* for the judge */
  gboolean has_clue;     /* even without a threat, the first hint stops short of the move */
  gboolean judges_fouls; /* a foul is played and judged, rather than refused */
  GBytes *bytes; /* for the judge, in place of @data that might go while it runs. May be NULL */
};

typedef enum
{
  QL_EXERCISE_TO_MOVE,
  QL_EXERCISE_JUDGING,
  QL_EXERCISE_WRONG, /* until the move is taken back */
  QL_EXERCISE_SOLVED,
} QlExerciseState;

/* A hint lasts for one move, and the solution for as long as it is followed. */
typedef enum
{
  QL_AID_NONE,
  QL_AID_THREAT,
  QL_AID_MOVE,
  QL_AID_SOLUTION,
} QlAid;

/* All that there is to show of an exercise. */
typedef struct
{
  QlProblem problem;
  QlPosition *position;
  GArray *moves; /* the QlMoves that have led here from the problem's position */
  QlExerciseState state;
  QlJudgement judgement; /* of the player's last move, if there is one */
  GError *error;         /* why that move was taken back without being judged, or NULL */
  QlScoredLine solution; /* from the last position in which the player was to move */
  gboolean is_detour;    /* the last move is right, but the solution had a quicker way */
  QlAid aid;
  gboolean was_helped; /* there has been aid or a wrong move since the problem was set */
} QlExerciseView;

#define QL_TYPE_EXERCISE (ql_exercise_get_type ())

/* The player's try at a problem: each move is judged off the main thread, and answered on the
 * board.
 *
 * Signals:
 *   "changed": the view may differ
 *   "moved": a stone has just been placed. After "changed" */
G_DECLARE_FINAL_TYPE (QlExercise, ql_exercise, QL, EXERCISE, GObject)

QlExercise *ql_exercise_new (void);

/* Copies @problem, with a reference to its position and bytes, and drops all that was done for the
 * previous one. */
void ql_exercise_set_problem (QlExercise *self, const QlProblem *problem);

/* A reply comes no sooner than this after the move, so that the two can be told apart. */
void ql_exercise_set_reply_delay (QlExercise *self, int delay_ms);

/* NULL until there is a problem, and from then on always the same. */
const QlExerciseView *ql_exercise_get_view (QlExercise *self);

/* Has @analyzer judge a move in an unsolved exercise. It replaces one that is wrong or still being
 * judged. An occupied point is refused with the reason, and so as a rule is a Renju foul. */
gboolean ql_exercise_play (QlExercise *self, QlAnalyzer *analyzer, QlPoint point, GError **error);

/* Takes back a wrong move, and otherwise starts again. */
void ql_exercise_retry (QlExercise *self);

/* Both first take back a move that is wrong or still being judged. A hint is the next step of aid,
 * short of the solution. */
void ql_exercise_give_hint (QlExercise *self);
void ql_exercise_show_solution (QlExercise *self);
