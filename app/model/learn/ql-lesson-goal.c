/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-lesson-goal.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-threats.h"
#include "model/base/ql-points.h"
#include "model/learn/ql-lesson-search.h"
#include "model/learn/ql-open-twos.h"

/* From the edge, where all twenty possible fives through a point fit on the board. */
#define FULL_ROOM 4
/* From the centre, of Black's second stone under the Pro rule. */
#define PRO_DISTANCE 3

typedef struct
{
  QlPosition *before;
  QlPosition *after;
  QlPoint move;
  GArray *own;  /* the mover's threats after the move */
  GArray *left; /* the opponent's */
} Attempt;

static const QlThreat *
threat_at (const GArray *threats, guint index)
{
  return &g_array_index (threats, QlThreat, index);
}

static gboolean
has_four (const GArray *threats)
{
  return threats->len > 0 && ql_threat_is_four (threat_at (threats, 0));
}

static gboolean
is_foul (const Attempt *self)
{
  return ql_position_get_losing_foul (self->after) != QL_FOUL_NONE;
}

static gboolean
keeps_pro_rule (const Attempt *self)
{
  const int middle = ql_position_get_size (self->before) / 2;

  return ql_point_distance (self->move, ql_point (middle, middle)) >= PRO_DISTANCE;
}

static gboolean
wins (const Attempt *self)
{
  return ql_position_get_winning_row (self->after, &(QlPoint){ 0 }, &(QlPoint){ 0 });
}

static gboolean
blocks (const Attempt *self)
{
  return self->left->len == 0;
}

static gboolean
forks (const Attempt *self)
{
  g_autoptr (GArray) made =
      ql_threats_find_made (self->before, ql_position_get_turn (self->before), self->move);

  return ql_threats_are_fork (made);
}

static gboolean
makes_four (const Attempt *self)
{
  return has_four (self->own);
}

static gboolean
makes_three (const Attempt *self)
{
  for (guint i = 0; i < self->own->len; i++)
    if (!ql_threat_is_four (threat_at (self->own, i)) &&
        ql_threat_has_stone (threat_at (self->own, i), self->move))
      return TRUE;
  return FALSE;
}

static gboolean
makes_threat (const Attempt *self)
{
  return makes_four (self) || makes_three (self);
}

static gboolean
is_quiet (const Attempt *self)
{
  return !makes_threat (self);
}

static gboolean
has_room (const Attempt *self)
{
  const int column = ql_point_column (self->move);
  const int row = ql_point_row (self->move);

  return MIN (column, row) >= FULL_ROOM &&
         MAX (column, row) < ql_position_get_size (self->before) - FULL_ROOM;
}

static gboolean
closes_two (const Attempt *self)
{
  g_autoptr (GArray) twos = ql_open_twos_find_closed (self->before, self->move);

  return twos->len > 0;
}

static guint
count_twos (const Attempt *self)
{
  g_autoptr (GArray) twos = ql_open_twos_find_made (self->before, self->move);

  return twos->len;
}

static gboolean
makes_two (const Attempt *self)
{
  return count_twos (self) >= 1;
}

static gboolean
makes_two_twos (const Attempt *self)
{
  return count_twos (self) >= 2;
}

static gboolean
touches (const Attempt *self)
{
  return ql_point_touches_stone (self->before, self->move);
}

/* In the order of the flags. A goal is a fact of the board, or else needs a search. */
static const struct
{
  const char *id;
  gboolean (*holds) (const Attempt *self);
  const char *reason;
  QlLessonSearch *search;
} goal_table[] = {
  { "foul", is_foul,
    N_ ("Black may play there. That stone makes no double three, no double four "
        "and no overline.") },
  { "pro", keeps_pro_rule,
    N_ ("That is inside the central 5 × 5 square, where the Pro rule does "
        "not let this stone go.") },
  { "five", wins,
    N_ ("That is not five in a row. Four of your stones were on one line, and "
        "lacked just one point.") },
  { "block", blocks,
    N_ ("Your four is blocked, and the three is still there. You have spent a "
        "four and gained nothing.") },
  { "defend", .search = ql_lesson_search_defence },
  { "fork", forks,
    N_ ("That stone does not make two threats. Look for a point where two of your "
        "lines cross.") },
  { "four", makes_four, N_ ("That is no four. A four needs just one more stone to make five.") },
  { "three", makes_three,
    N_ ("That makes no open three. It takes three stones on one line, with "
        "room to grow at both ends.") },
  { "threat", makes_threat, N_ ("That makes no three or four, so your opponent has a free move.") },
  { "quiet", is_quiet,
    N_ ("Your opponent blocks, and that line is used up. Keep your threes and "
        "fours until they work together.") },
  { "prepare", .search = ql_lesson_search_preparation },
  { "room", has_room,
    N_ ("The edge cuts off some of the lines through that point. Stay at least "
        "four points away from it.") },
  { "close-two", closes_two,
    N_ ("Your opponent can still turn each open two into an open three. "
        "Play right beside a two, on its line, or in its gap.") },
  { "two", makes_two,
    N_ ("That stone makes no open two. It has to be on a free line with one of "
        "yours, at most three points away.") },
  { "two-twos", makes_two_twos,
    N_ ("That stone does not make two open twos. Look for a point "
        "that lines up with two of your stones.") },
  { "touch", touches,
    N_ ("That stone touches no other. From so far away it does little to hold "
        "your opponent back.") },
  { "even", .search = ql_lesson_search_balance },
  { "win-by-fours", .search = ql_lesson_search_fours },
  { "win", .search = ql_lesson_search_win },
};

G_STATIC_ASSERT (1 << (G_N_ELEMENTS (goal_table) - 1) == QL_GOAL_WIN);

QlGoals
ql_goal_from_id (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (goal_table); i++)
    if (g_str_equal (id, goal_table[i].id))
      return 1 << i;
  return 0;
}

/* A point of the most urgent of @threats that the side to move may take, or QL_POINT_NONE. */
static QlPoint
find_reply (const Attempt *self, const GArray *threats)
{
  for (int i = 0; threats->len > 0 && i < threat_at (threats, 0)->n_points; i++)
    if (ql_position_get_foul_at (self->after, threat_at (threats, 0)->points[i]) == QL_FOUL_NONE)
      return threat_at (threats, 0)->points[i];
  return QL_POINT_NONE;
}

/* Whether the move loses in a way that no lesson allows. */
static gboolean
is_blunder (const Attempt *self, QlJudgement *judgement)
{
  if (is_foul (self))
    *judgement = ql_judgement_wrong (QL_POINT_NONE, QL_CAUSE_FOUL,
                                     N_ ("In a game, that move would lose at once."));
  else if (has_four (self->left))
    *judgement = ql_judgement_wrong (
        find_reply (self, self->left), QL_CAUSE_IGNORED_FOUR,
        N_ ("Your opponent had a four, and makes five. Only a five of your own comes before "
            "blocking a four."));
  else if (self->left->len > 0 && !has_four (self->own))
    *judgement = ql_judgement_wrong (
        find_reply (self, self->left), QL_CAUSE_IGNORED_THREE,
        N_ ("Your opponent’s three was still open. Now it is an open four, and you cannot block "
            "both ends."));
  else
    return FALSE;
  return TRUE;
}

static QlCause
name_cause (QlGoals missed, const Attempt *self)
{
  if (missed & QL_GOAL_FIVE)
    return QL_CAUSE_MISSED_WIN;
  if (missed & (QL_GOAL_BLOCK | QL_GOAL_QUIET))
    return makes_four (self) ? QL_CAUSE_WASTED_FOUR : QL_CAUSE_WASTED_THREE;
  return QL_CAUSE_NONE;
}

QlJudgement
ql_goals_judge (QlGoals goals, QlPosition *position, QlPoint move, QlProofs *proofs)
{
  const QlColor color = ql_position_get_turn (position);
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  g_autoptr (GArray) own = ql_threats_find (after, color);
  g_autoptr (GArray) left = ql_threats_find (after, ql_color_opponent (color));
  const Attempt attempt = { position, after, move, own, left };
  QlJudgement judgement = { QL_JUDGEMENT_SOLVED, QL_POINT_NONE };

  if (wins (&attempt) || (!(goals & QL_GOAL_FOUL) && is_blunder (&attempt, &judgement)))
    return judgement;
  for (guint i = 0; i < G_N_ELEMENTS (goal_table) && judgement.kind != QL_JUDGEMENT_WRONG; i++)
    {
      if (!(goals & 1 << i))
        continue;
      if (goal_table[i].search != NULL)
        judgement = goal_table[i].search (position, move, proofs);
      else if (!goal_table[i].holds (&attempt))
        judgement = ql_judgement_wrong (find_reply (&attempt, own), name_cause (1 << i, &attempt),
                                        goal_table[i].reason);
    }
  return judgement;
}
