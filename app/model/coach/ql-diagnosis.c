/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-diagnosis.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-points.h"
#include "model/coach/ql-hint-text.h"

/* The play is taken to be within this many points of the better move. */
#define PLAY_RADIUS 2

/* In plies: a five, or an open four. To miss that is plainer than to ignore a three. */
#define PLAIN_WIN 3

typedef struct
{
  const QlPosition *before;
  const QlPosition *after;
  const QlScoredLine *played;
  const QlScoredLine *best;
  QlCause oversight;
  QlDiagnosis diagnosis;
} Context;

/* Tells whether one cause holds and, if so, fills in its threats. */
typedef gboolean Check (Context *self);

/* Takes @threats, keeps those that are at least as urgent as @least, and tells if there are any. */
static gboolean
cite (Context *self, GArray *threats, QlThreatKind least)
{
  QlDiagnosis *diagnosis = &self->diagnosis;

  for (guint i = 0; i < MIN (threats->len, QL_MAX_EXPLAINED_THREATS); i++)
    if (g_array_index (threats, QlThreat, i).kind >= least)
      diagnosis->threats[diagnosis->n_threats++] = g_array_index (threats, QlThreat, i);
  g_array_unref (threats);
  return diagnosis->n_threats > 0;
}

static GArray *
find_made (const QlPosition *position, QlPoint move)
{
  return ql_threats_find_made (position, ql_position_get_turn (position), move);
}

static gboolean
fouls (Context *self)
{
  self->diagnosis.foul = ql_position_get_losing_foul (self->after);
  return self->diagnosis.foul != QL_FOUL_NONE;
}

static gboolean
misses_win (Context *self)
{
  const QlScoredLine *best = self->best;

  if (self->oversight == QL_CAUSE_MISSED_WIN)
    {
      const QlScoredLine win = ql_oversight_find_win (self->before);

      self->diagnosis.n_missed = ql_scored_line_count_winning_moves (&win);
      cite (self, ql_threats_find (self->before, self->diagnosis.color),
            win.mate == 1 ? QL_THREAT_FOUR : QL_THREAT_BROKEN_THREE);
    }
  else if (best->mate > 0 && self->played->mate <= 0 &&
           (self->oversight == QL_CAUSE_NONE || best->mate <= PLAIN_WIN))
    {
      self->diagnosis.n_missed = ql_scored_line_count_winning_moves (best);
      self->diagnosis.is_deep = ql_scored_line_is_deep (best);
      cite (self, find_made (self->before, best->moves[0]), QL_THREAT_BROKEN_THREE);
    }
  self->diagnosis.reply = QL_POINT_NONE;
  return self->diagnosis.n_missed > 0;
}

static gboolean
misses_visible_win (Context *self)
{
  return misses_win (self) && !self->diagnosis.is_deep;
}

static gboolean
ignores (Context *self)
{
  const QlCause cause = self->diagnosis.cause;

  if (self->oversight != cause)
    return FALSE;
  cite (self, ql_threats_find (self->after, ql_position_get_turn (self->after)),
        cause == QL_CAUSE_IGNORED_FOUR ? QL_THREAT_FOUR : QL_THREAT_BROKEN_THREE);
  self->diagnosis.reply = self->diagnosis.threats[0].points[0];
  return TRUE;
}

static gboolean
blocks_wrongly (Context *self)
{
  return ql_oversight_is_block (self->before, self->diagnosis.move) &&
         ql_oversight_is_block (self->before, self->best->moves[0]) &&
         cite (self, ql_threats_find (self->before, ql_position_get_turn (self->after)),
               QL_THREAT_BROKEN_THREE);
}

static gboolean
wastes_four (Context *self)
{
  if (!cite (self, find_made (self->before, self->diagnosis.move), QL_THREAT_FOUR))
    return FALSE;
  self->diagnosis.reply = ql_oversight_find_block (self->after);
  return self->diagnosis.reply != QL_POINT_NONE;
}

static gboolean
allows_fork (Context *self)
{
  g_autoptr (GArray) made = NULL;

  if (self->diagnosis.reply == QL_POINT_NONE)
    return FALSE;
  made = find_made (self->after, self->diagnosis.reply);
  return ql_threats_are_fork (made) && cite (self, g_steal_pointer (&made), QL_THREAT_BROKEN_THREE);
}

static gboolean
wastes_three (Context *self)
{
  return self->diagnosis.reply != QL_POINT_NONE &&
         cite (self, find_made (self->before, self->diagnosis.move), QL_THREAT_BROKEN_THREE) &&
         ql_oversight_is_block (self->after, self->diagnosis.reply);
}

static gboolean
is_too_far (Context *self)
{
  const QlPoint move = self->diagnosis.move;
  const QlPoint best = self->best->moves[0];

  return move != QL_POINT_PASS && best != QL_POINT_PASS &&
         !ql_point_touches_stone (self->before, move) &&
         (ql_point_touches_stone (self->before, best) ||
          ql_point_distance (move, best) > PLAY_RADIUS);
}

static gboolean
allows_win (Context *self)
{
  self->diagnosis.is_deep = ql_scored_line_is_deep (self->played);
  if (self->diagnosis.n_allowed > 0 && self->diagnosis.reply != QL_POINT_NONE)
    cite (self, find_made (self->after, self->diagnosis.reply), QL_THREAT_BROKEN_THREE);
  return self->diagnosis.n_allowed > 0;
}

/* Both moves take a point at which the opponent could have made a three or a four. */
static gboolean
denies_wrong_point (Context *self)
{
  const QlColor opponent = ql_position_get_turn (self->after);
  g_autoptr (GArray) denied = ql_threats_find_made (self->before, opponent, self->diagnosis.move);

  return denied->len > 0 &&
         cite (self, ql_threats_find_made (self->before, opponent, self->best->moves[0]),
               QL_THREAT_BROKEN_THREE);
}

/* Whether a stone @columns and @rows from the move would make a four with it. */
static gboolean
prepares_four_at (Context *self, int columns, int rows)
{
  const int column = ql_point_column (self->diagnosis.move) + columns;
  const int row = ql_point_row (self->diagnosis.move) + rows;
  g_autoptr (GArray) made = NULL;

  if (MIN (column, row) < 0)
    return FALSE;
  made = ql_threats_find_made (self->after, self->diagnosis.color, ql_point (column, row));
  return made->len > 0 && g_array_index (made, QlThreat, 0).kind == QL_THREAT_FOUR &&
         ql_threat_has_stone (&g_array_index (made, QlThreat, 0), self->diagnosis.move) &&
         cite (self, g_steal_pointer (&made), QL_THREAT_FOUR);
}

static gboolean
makes_closed_three (Context *self)
{
  g_autoptr (GArray) made = find_made (self->before, self->diagnosis.move);

  self->diagnosis.reply = QL_POINT_NONE;
  if (made->len > 0 || self->diagnosis.move == QL_POINT_PASS)
    return FALSE;
  for (int distance = 1; distance <= 4; distance++)
    for (int i = 0; i < 9; i++)
      if (prepares_four_at (self, distance * (i % 3 - 1), distance * (i / 3 - 1)))
        return TRUE;
  return FALSE;
}

/* A move gets the first cause that holds. Those that are easier to see come first. */
static const struct
{
  QlCause cause;
  Check *check;
} checks[] = {
  { QL_CAUSE_FOUL, fouls },
  { QL_CAUSE_MISSED_WIN, misses_visible_win },
  { QL_CAUSE_IGNORED_FOUR, ignores },
  { QL_CAUSE_IGNORED_THREE, ignores },
  { QL_CAUSE_WRONG_BLOCK, blocks_wrongly },
  { QL_CAUSE_WASTED_FOUR, wastes_four },
  { QL_CAUSE_ALLOWED_FORK, allows_fork },
  { QL_CAUSE_WASTED_THREE, wastes_three },
  { QL_CAUSE_TOO_FAR, is_too_far },
  { QL_CAUSE_ALLOWED_WIN, allows_win },
  { QL_CAUSE_WRONG_BLOCK, denies_wrong_point },
  { QL_CAUSE_WASTED_THREE, makes_closed_three },
  { QL_CAUSE_MISSED_WIN, misses_win },
};

QlDiagnosis
ql_diagnose (const QlPosition *position, const QlScoredLine *played, const QlScoredLine *best)
{
  g_autoptr (QlPosition) after = ql_position_play (position, played->moves[0], NULL);
  const QlCause oversight = ql_oversight_find (position, played->moves[0]);
  g_autoptr (GArray) made = find_made (position, played->moves[0]);
  const QlDiagnosis slow = {
    QL_CAUSE_SLOW,
    played->moves[0],
    ql_position_get_turn (position),
    .reply = played->n_moves > 1 ? played->moves[1] : QL_POINT_NONE,
    .n_allowed =
        played->mate < 0 && best->mate >= 0 ? ql_scored_line_count_winning_moves (played) : 0,
    .is_idle = made->len == 0 && !ql_oversight_is_block (position, played->moves[0]),
  };

  g_return_val_if_fail (after != NULL, slow);

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      Context context = { position, after, played, best, oversight, slow };

      context.diagnosis.cause = checks[i].cause;
      if (checks[i].check (&context))
        return context.diagnosis;
    }
  return slow;
}

static char *
describe_allowed_win (int n_moves)
{
  return g_strdup_printf (
      ngettext ("Allows a forced win in %d move", "Allows a forced win in %d moves", n_moves),
      n_moves);
}

/* For a cause whose own words do not name the reply. */
static char *
describe_with_reply (const char *words, const char *reply)
{
  char *text = g_strdup (words);
  /* Translators: in this and the next five, %s is a point such as H8. */
  g_autofree char *answer =
      reply != NULL ? g_strdup_printf (_ ("The opponent answers %s"), reply) : NULL;

  ql_label_add_sentence (&text, answer);
  return text;
}

char *
ql_diagnosis_describe (const QlDiagnosis *self)
{
  g_autofree char *reply = self->reply != QL_POINT_NONE ? ql_label_point (self->reply) : NULL;
  g_autofree char *win = describe_allowed_win (self->n_allowed);

  switch (self->cause)
    {
    case QL_CAUSE_IGNORED_FOUR:
      return g_strdup_printf (_ ("Does not block the four, so the opponent makes five at %s"),
                              reply);
    case QL_CAUSE_IGNORED_THREE:
      return g_strdup_printf (_ ("Does not stop the three, which becomes an open four at %s"),
                              reply);
    case QL_CAUSE_WASTED_FOUR:
      return g_strdup_printf (_ ("Spends a four for nothing: the opponent blocks it at %s"), reply);
    case QL_CAUSE_WASTED_THREE:
      if (reply == NULL)
        return g_strdup (_ ("Makes only a closed three, which cannot become an open four"));
      return g_strdup_printf (_ ("Spends a three for nothing: the opponent blocks it at %s"),
                              reply);
    case QL_CAUSE_ALLOWED_FORK:
      return g_strdup_printf (_ ("Allows a fork: %s makes two threats at once"), reply);
    case QL_CAUSE_FOUL:
      return ql_label_foul_at (self->foul, self->move);
    case QL_CAUSE_MISSED_WIN:
      if (self->n_missed == 1)
        return g_strdup (_ ("One more stone would have made five"));
      if (self->n_missed == 2 && self->n_threats > 0 && !ql_threat_is_four (&self->threats[0]))
        return g_strdup (_ ("One more stone would have made an open four, which wins"));
      if (self->is_deep)
        return g_strdup (_ ("There was a forced win, but a long one that is hard to see"));
      return g_strdup_printf (ngettext ("There was a forced win in %d move",
                                        "There was a forced win in %d moves", self->n_missed),
                              self->n_missed);
    case QL_CAUSE_WRONG_BLOCK:
      return describe_with_reply (_ ("Blocks in the wrong place"), reply);
    case QL_CAUSE_TOO_FAR:
      return describe_with_reply (_ ("Lies too far from the play"), reply);
    case QL_CAUSE_ALLOWED_WIN:
      return describe_with_reply (win, reply);
    default:
      if (self->is_idle && reply != NULL)
        /* Translators: %s is a point such as H8. */
        return g_strdup_printf (_ ("Makes no three or four, so the opponent is free to play %s"),
                                reply);
      return describe_with_reply (_ ("Does less than another move would"), reply);
    }
}

void
ql_diagnosis_mark (QlMarks *marks, const QlPosition *position, const QlDiagnosis *self)
{
  g_autofree char *reply = self->reply != QL_POINT_NONE ? ql_label_point (self->reply) : NULL;

  ql_hint_text_light_threats (marks, position, self->threats, self->n_threats, self->color);
  if (reply != NULL)
    ql_marks_add (marks, &(QlMark){ QL_MARK_LABEL, self->reply, .text = reply,
                                    .spoken = C_ ("on a point", "the opponent’s answer") });
}
