/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint-steps.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-hint-text.h"

/* The board is tiled with areas of this many points a side, so the move may be any point of one. */
#define AREA_SIDE 3

QlHintStep
ql_hint_steps_get_next (const QlHint *hint, QlHintStep step)
{
  if (step == QL_HINT_STEP_MOVE)
    return QL_HINT_STEP_IDEA;
  return hint->state == QL_HINT_LOST || hint->explanation.move == QL_POINT_PASS ? QL_HINT_STEP_MOVE
                                                                                : step + 1;
}

static const char *
describe_win (QlExplanationKind kind)
{
  switch (kind)
    {
    case QL_EXPLANATION_WINS:
      return _ ("You can win at once. Look for your four");
    case QL_EXPLANATION_OPEN_FOUR:
      return _ ("You can win. Look for a three to make an open four of");
    case QL_EXPLANATION_DOUBLE_FOUR:
    case QL_EXPLANATION_FOUR_THREE:
      return _ ("You can win. Look for a point that makes two threats");
    case QL_EXPLANATION_FORBIDDEN_BLOCK:
      return _ ("You can win. Look for a four that Black may not block");
    default:
      return _ ("You can force a win. Look for the move that starts it");
    }
}

static const char *
describe_loss (const QlHint *hint)
{
  if (!hint->is_overrun)
    return _ ("The game is lost: the opponent can force a win");
  if (hint->n_standing > 1)
    return _ ("The game is lost: one stone cannot stop both threats");
  return _ ("The game is lost: the five cannot be stopped");
}

static const char *
describe_threat (const QlHint *hint)
{
  if (hint->threat.mate == 1)
    return _ ("The opponent has a four. Look for the block");
  if (hint->n_standing > 0)
    return _ ("The opponent has a three. Block it, or answer with a four");
  return _ ("The opponent threatens a forced win. Look for a defence");
}

static const char *
describe_plan (QlExplanationKind kind)
{
  switch (kind)
    {
    case QL_EXPLANATION_FOUR_THREE:
    case QL_EXPLANATION_FOUR:
    case QL_EXPLANATION_DOUBLE_THREE:
    case QL_EXPLANATION_THREE:
    case QL_EXPLANATION_THREATENS_FOURS:
      return _ ("Look for a threat that the opponent must answer");
    case QL_EXPLANATION_DENIES:
      return _ ("Look for the point that the opponent wants next");
    default:
      return _ ("Nothing is urgent. Look for a point that builds your shape");
    }
}

char *
ql_hint_steps_describe (const QlHint *hint, QlHintStep step)
{
  if (step == QL_HINT_STEP_AREA)
    return g_strdup (_ ("The move is in the light square"));
  if (step == QL_HINT_STEP_MOVE)
    {
      char *text = ql_hint_text_describe_hint (&hint->explanation);

      if (hint->state == QL_HINT_LOST)
        ql_label_add_sentence (&text, _ ("This only puts off the loss"));
      return text;
    }
  switch (hint->state)
    {
    case QL_HINT_WINNING:
      return g_strdup (describe_win (hint->explanation.kind));
    case QL_HINT_LOST:
      return g_strdup (describe_loss (hint));
    case QL_HINT_THREATENED:
      return g_strdup (describe_threat (hint));
    default:
      return g_strdup (describe_plan (hint->explanation.kind));
    }
}

static void
mark_area (QlMarks *marks, const QlPosition *position, QlPoint move)
{
  const int last = ql_position_get_size (position) - AREA_SIDE;
  const int left = MIN (ql_point_column (move) / AREA_SIDE * AREA_SIDE, last);
  const int bottom = MIN (ql_point_row (move) / AREA_SIDE * AREA_SIDE, last);

  for (int i = 0; i < AREA_SIDE * AREA_SIDE; i++)
    ql_marks_add (marks,
                  &(QlMark){ QL_MARK_ZONE, ql_point (left + i % AREA_SIDE, bottom + i / AREA_SIDE),
                             .spoken = C_ ("on a point", "near the hint") });
}

void
ql_hint_steps_mark (QlMarks *marks, const QlPosition *position, const QlHint *hint, QlHintStep step)
{
  const QlColor color = hint->explanation.color;
  const gboolean is_lost = hint->state == QL_HINT_LOST;
  QlScoredLine line = is_lost ? hint->loss : hint->threat;

  ql_hint_text_light_threats (marks, position, hint->standing, hint->n_standing, color);
  /* The move's own point has to stay free for it. */
  for (int i = 0; i < line.n_moves && step == QL_HINT_STEP_MOVE; i++)
    if (line.moves[i] == hint->explanation.move)
      line.moves[i] = QL_POINT_PASS;
  /* Fours and threes that are all there is to see need no line. */
  if (is_lost ? !hint->is_overrun : hint->n_standing == 0)
    ql_marks_add_moves (marks, line.moves, line.n_moves,
                        is_lost ? color : ql_color_opponent (color));
  if (step == QL_HINT_STEP_AREA)
    mark_area (marks, position, hint->explanation.move);
  if (step == QL_HINT_STEP_MOVE)
    ql_hint_text_mark_move (marks, position, &hint->explanation);
}
