/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-lesson-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-hint-text.h"
#include "model/learn/ql-lesson.h"
#include "model/learn/ql-open-twos.h"

static const QlLessonStep *
get_step (const QlExerciseView *view)
{
  return view->problem.data;
}

static QlColor
get_own_color (const QlExerciseView *view)
{
  return ql_position_get_turn (view->problem.position);
}

static QlPoint
get_own_last_move (const QlExerciseView *view)
{
  return g_array_index (view->moves, QlMove, (view->moves->len - 1) / 2 * 2).point;
}

const char *
ql_lesson_text_get_verdict (const QlExerciseView *view)
{
  if (view->state == QL_EXERCISE_SOLVED)
    return _ ("Well done!");
  if (view->state == QL_EXERCISE_WRONG)
    return view->judgement.cause != QL_CAUSE_NONE ? ql_cause_get_name (view->judgement.cause)
                                                  : _ ("Not this way");
  return get_own_color (view) == QL_COLOR_BLACK ? _ ("You play Black") : _ ("You play White");
}

static char *
describe_foul (const QlExerciseView *view)
{
  char *text =
      ql_label_foul_at (ql_position_get_losing_foul (view->position), get_own_last_move (view));

  ql_label_add_sentence (&text, _ ("In a game, that move would lose at once."));
  return text;
}

static char *
remark_on_success (const QlExerciseView *view)
{
  const QlPoint block = view->judgement.reply;
  g_autofree char *fact = NULL;

  if (get_step (view)->success != NULL)
    return g_strdup (get_step (view)->success);
  if (ql_position_get_losing_foul (view->position) != QL_FOUL_NONE)
    return describe_foul (view);
  if (block == QL_POINT_NONE || ql_position_get_foul_at (view->position, block) == QL_FOUL_NONE)
    return g_strdup (_ ("That is five in a row, and the game is yours."));
  fact = ql_label_foul_at (ql_position_get_foul_at (view->position, block), block);
  return g_strdup_printf (_ ("Black cannot block your four. %s."), fact);
}

static char *
remark_on_mistake (const QlExerciseView *view)
{
  g_autofree char *reason = view->judgement.cause == QL_CAUSE_FOUL
                                ? describe_foul (view)
                                : g_strdup (_ (view->judgement.reason));

  /* Translators: %s is a sentence or two on why a move is wrong. Try Again is a button. */
  return g_strdup_printf (_ ("%s Choose Try Again to take the move back."), reason);
}

char *
ql_lesson_text_dup_remark (const QlExerciseView *view)
{
  const QlPoint hint = ql_lesson_text_get_hint (view);
  g_autofree char *move = ql_label_point (hint);
  g_autofree char *reply = ql_label_point (ql_position_get_last_move (view->position));

  if (view->error != NULL)
    return g_strdup (view->error->message);
  if (view->state == QL_EXERCISE_SOLVED)
    return remark_on_success (view);
  if (view->state == QL_EXERCISE_WRONG)
    return remark_on_mistake (view);
  if (view->aid != QL_AID_NONE && view->solution.n_moves == 0)
    return g_strdup (_ ("There is no hint this far from the solution. Start again for one."));
  if (view->aid == QL_AID_MOVE)
    return g_strdup_printf (_ ("Play at %s."), move);
  if (view->aid == QL_AID_THREAT)
    return g_strdup (view->problem.threat.n_moves > 0
                         ? _ ("The numbered stones show what your opponent threatens.")
                         : _ ("Look at the lit stones, and along their lines."));
  if (view->state == QL_EXERCISE_JUDGING)
    return g_strdup (view->moves->len == 1 ? get_step (view)->text : "");
  if (view->moves->len == 0)
    return g_strdup (get_step (view)->text);
  return g_strdup_printf (_ ("Good. Your opponent answers at %s. Go on."), reply);
}

QlPoint
ql_lesson_text_get_hint (const QlExerciseView *view)
{
  const gboolean is_given = get_step (view)->is_example || view->aid >= QL_AID_MOVE;

  return is_given && view->state == QL_EXERCISE_TO_MOVE && view->solution.n_moves > 0
             ? view->solution.moves[0]
             : QL_POINT_NONE;
}

/* Takes @twos. */
static void
underlay_twos (QlMarks *marks, GArray *twos, QlTone tone)
{
  for (guint i = 0; i < twos->len; i++)
    {
      const QlOpenTwo two = g_array_index (twos, QlOpenTwo, i);

      ql_marks_add (marks, &(QlMark){ QL_MARK_LINE, two.from, two.to, .tone = tone,
                                      .spoken = C_ ("on a point", "open two") });
    }
  g_array_unref (twos);
}

/* Takes @twos, and lights their stones but for @move. */
static void
light_twos (QlMarks *marks, GArray *twos, QlPoint move, QlTone tone)
{
  for (guint i = 0; i < 2 * twos->len; i++)
    {
      const QlOpenTwo two = g_array_index (twos, QlOpenTwo, i / 2);
      const QlPoint stone = i % 2 == 0 ? two.from : two.to;

      if (stone != move)
        ql_marks_add (marks, &(QlMark){ QL_MARK_RING, stone, .tone = tone,
                                        .spoken = C_ ("on a point", "lit") });
    }
  g_array_unref (twos);
}

/* A foul ends the game and with it all threats, so its lines are looked at in freestyle. */
static QlPosition *
dup_as_freestyle (const QlPosition *position)
{
  QlPosition *copy = ql_position_new (QL_RULE_FREESTYLE, ql_position_get_size (position), NULL);

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      g_autoptr (QlPosition) before = copy;

      copy = ql_position_with_stone (before, stone, ql_position_get_color (position, stone));
    }
  return copy;
}

static void
mark_foul (QlMarks *marks, const QlPosition *position)
{
  g_autoptr (QlPosition) free = dup_as_freestyle (position);
  QlMark overline = { QL_MARK_LINE, .tone = QL_TONE_DANGER };

  if (ql_position_get_winning_row (free, &overline.point, &overline.to))
    ql_marks_add (marks, &overline);
  ql_hint_text_mark_threats (marks, free, QL_COLOR_WHITE);
}

/* The stones that the next move of the solution is about. */
static void
mark_clue (QlMarks *marks, const QlExerciseView *view)
{
  const QlGoals goals = get_step (view)->goals;
  const QlPoint move = view->solution.moves[0];

  if (goals & QL_GOAL_CLOSE_TWO)
    light_twos (marks, ql_open_twos_find_closed (view->position, move), move, QL_TONE_DANGER);
  if (goals & (QL_GOAL_TWO | QL_GOAL_TWO_TWOS))
    light_twos (marks, ql_open_twos_find_made (view->position, move), move, QL_TONE_ACCENT);
  if (view->problem.threat.n_moves > 0)
    ql_marks_add_moves (marks, view->problem.threat.moves, view->problem.threat.n_moves,
                        ql_color_opponent (get_own_color (view)));
  else if (goals & QL_GOALS_OF_THREATS)
    {
      const QlMoveExplanation explanation = ql_move_explain (view->position, move, NULL);

      ql_hint_text_mark_move (marks, view->position, &explanation);
    }
}

static void
mark_twos (QlMarks *marks, const QlExerciseView *view)
{
  const QlGoals goals = get_step (view)->goals;

  if (goals & (QL_GOAL_TWO | QL_GOAL_TWO_TWOS))
    underlay_twos (marks, ql_open_twos_find_made (view->problem.position, get_own_last_move (view)),
                   QL_TONE_GOOD);
  if (goals & QL_GOAL_CLOSE_TWO)
    underlay_twos (marks,
                   ql_open_twos_find (view->position, ql_color_opponent (get_own_color (view))),
                   QL_TONE_DANGER);
}

static void
mark_mistake (QlMarks *marks, const QlExerciseView *view)
{
  ql_marks_add (marks, &(QlMark){ QL_MARK_BADGE, get_own_last_move (view), .tone = QL_TONE_DANGER,
                                  .text = "?", .spoken = _ ("mistake") });
  ql_marks_add_moves (marks, view->judgement.line.moves, view->judgement.line.n_moves,
                      ql_color_opponent (get_own_color (view)));
}

static void
mark_success (QlMarks *marks, const QlExerciseView *view)
{
  const QlPoint block = view->judgement.reply;
  const QlColor own = get_own_color (view);

  ql_marks_add_moves (marks, view->judgement.line.moves, view->judgement.line.n_moves, own);
  if (block == QL_POINT_NONE)
    return;
  if (ql_position_get_foul_at (view->position, block) == QL_FOUL_NONE)
    ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, block, .color = ql_color_opponent (own) });
  else
    ql_marks_add (marks, &(QlMark){ QL_MARK_CANDIDATE, block, .tone = QL_TONE_DANGER, .text = "×",
                                    .spoken = _ ("forbidden") });
}

QlMarks *
ql_lesson_text_dup_marks (const QlExerciseView *view)
{
  const QlLessonStep *step = get_step (view);
  QlMarks *marks = ql_marks_new ();

  /* After a move, the letters would hide the marks of its answer. */
  for (int i = 0; i < step->letters.n_moves && view->moves->len == 0; i++)
    ql_marks_add (marks, &(QlMark){ QL_MARK_LABEL, step->letters.moves[i],
                                    .text = (const char[]){ (char) ('A' + i), '\0' } });
  if (view->moves->len > 0)
    {
      ql_hint_text_mark_threats (marks, view->position, get_own_color (view));
      mark_twos (marks, view);
    }
  if (ql_position_get_losing_foul (view->position) != QL_FOUL_NONE)
    mark_foul (marks, view->position);

  if (view->state == QL_EXERCISE_WRONG)
    mark_mistake (marks, view);
  else if (view->state == QL_EXERCISE_SOLVED)
    mark_success (marks, view);
  else if (view->state == QL_EXERCISE_TO_MOVE && view->solution.n_moves > 0 &&
           (step->is_example || view->aid != QL_AID_NONE))
    mark_clue (marks, view);
  return marks;
}
