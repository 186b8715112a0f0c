/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-game-summary.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-threats.h"
#include "model/base/ql-labels.h"
#include "model/play/ql-challenge.h"
#include "model/play/ql-rating-tracker.h"
#include "model/play/ql-series.h"
#include "model/play/ql-session-labels.h"
#include "model/roster/ql-roster-labels.h"

typedef enum
{
  DECISION_NONE,
  DECISION_MISSED_FIVE,
  DECISION_UNBLOCKED_FOUR,
  DECISION_FORBIDDEN_BLOCK,
  DECISION_DOUBLE_FOUR,
  DECISION_OPEN_FOUR,
  DECISION_UNBLOCKED_THREE,
  DECISION_DOUBLE_THREE,
  DECISION_FOUR_THREE,
} DecisionKind;

typedef struct
{
  DecisionKind kind;
  QlPoint point;
} Decision;

static const QlThreat *
get_threat (GArray *threats, guint index)
{
  return &g_array_index (threats, QlThreat, index);
}

/* The last move before move @end that placed a stone of @threat, or -1 if there is none. */
static int
find_latest_move (const QlGameState *game, const QlThreat *threat, int end)
{
  int move = end - 1;

  while (move >= 0 && !ql_threat_has_stone (threat, ql_game_state_get_move (game, move).point))
    move--;
  return move;
}

static gboolean
is_part_of (const QlThreat *part, const QlThreat *whole)
{
  for (int i = 0; i < part->n_stones; i++)
    if (!ql_threat_has_stone (whole, part->stones[i]))
      return FALSE;
  return TRUE;
}

/* An open four has grown from a three, so the move that made the three is the one to look at. */
static Decision
trace_open_four (const QlGameState *game, const QlThreat *four, int four_move)
{
  const QlPoint fourth = ql_game_state_get_move (game, four_move).point;
  const int three_move = find_latest_move (game, four, four_move);
  Decision decision = { DECISION_UNBLOCKED_THREE, fourth };
  gboolean had_three = FALSE;
  g_autoptr (GArray) threats = NULL;
  QlPoint third;

  if (three_move < 0)
    return (Decision){ DECISION_OPEN_FOUR, fourth };
  third = ql_game_state_get_move (game, three_move).point;
  threats =
      ql_threats_find (ql_game_state_get_move_entry (game, three_move + 1)->position, four->color);
  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = get_threat (threats, i);

      if (is_part_of (threat, four))
        had_three = TRUE;
      else if (ql_threat_has_stone (threat, third) && decision.kind == DECISION_UNBLOCKED_THREE)
        decision =
            (Decision){ ql_threat_is_four (threat) ? DECISION_FOUR_THREE : DECISION_DOUBLE_THREE,
                        third };
    }
  return had_three ? decision : (Decision){ DECISION_OPEN_FOUR, fourth };
}

static const QlThreat *
find_four_at (GArray *threats, QlPoint five)
{
  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = get_threat (threats, i);

      if (ql_threat_is_four (threat) &&
          (threat->points[0] == five || threat->points[threat->n_points - 1] == five))
        return threat;
    }
  return NULL;
}

/* Works back from the five, starting at the loser's last move, which is move @reply. */
static Decision
find_decision (const QlGameState *game, int reply)
{
  const QlPosition *last_chance = ql_game_state_get_move_entry (game, reply)->position;
  const QlMove five = ql_game_state_get_move (game, reply + 1);
  g_autoptr (GArray) of_winner = ql_threats_find (last_chance, five.color);
  g_autoptr (GArray) of_loser = ql_threats_find (last_chance, ql_color_opponent (five.color));
  const QlThreat *four = find_four_at (of_winner, five.point);
  const int four_move = four != NULL ? find_latest_move (game, four, reply) : -1;
  QlPoint fourth;

  if (four_move < 0 || ql_game_state_get_move (game, reply).color == five.color)
    return (Decision){ DECISION_NONE, QL_POINT_NONE };
  if (of_loser->len > 0 && ql_threat_is_four (get_threat (of_loser, 0)))
    return (Decision){ DECISION_MISSED_FIVE, get_threat (of_loser, 0)->points[0] };
  if (four->kind == QL_THREAT_OPEN_FOUR)
    return trace_open_four (game, four, four_move);

  fourth = ql_game_state_get_move (game, four_move).point;
  for (guint i = 0; i < of_winner->len; i++)
    {
      const QlThreat *other = get_threat (of_winner, i);

      if (ql_threat_is_four (other) && other->points[0] != five.point && other != four &&
          find_latest_move (game, other, reply) == four_move)
        return (Decision){ DECISION_DOUBLE_FOUR, fourth };
    }
  return (Decision){ ql_position_get_foul_at (last_chance, five.point) != QL_FOUL_NONE
                         ? DECISION_FORBIDDEN_BLOCK
                         : DECISION_UNBLOCKED_FOUR,
                     five.point };
}

static char *
describe_decision (Decision decision)
{
  g_autofree char *point = decision.kind != DECISION_NONE ? ql_label_point (decision.point) : NULL;

  switch (decision.kind)
    {
    case DECISION_MISSED_FIVE:
      /* Translators: how a game was decided. %s is a point such as H8, here and below. */
      return g_strdup_printf (_ ("The losing side could have made five first, at %s"), point);
    case DECISION_UNBLOCKED_FOUR:
      return g_strdup_printf (_ ("A four was left unblocked, and %s made it five"), point);
    case DECISION_FORBIDDEN_BLOCK:
      return g_strdup_printf (_ ("Black was forbidden to block the four at %s"), point);
    case DECISION_DOUBLE_FOUR:
      return g_strdup_printf (_ ("%s decided it, with two fours at once"), point);
    case DECISION_OPEN_FOUR:
      return g_strdup_printf (_ ("%s decided it, with an open four"), point);
    case DECISION_UNBLOCKED_THREE:
      return g_strdup_printf (_ ("A three was left unblocked, and %s made it an open four"), point);
    case DECISION_DOUBLE_THREE:
      return g_strdup_printf (_ ("%s decided it, with two threes at once"), point);
    case DECISION_FOUR_THREE:
      return g_strdup_printf (_ ("%s decided it, with a four and a three at once"), point);
    default:
      return NULL;
    }
}

static char *
describe_strength (QlRatingReport report)
{
  g_autofree char *before = ql_label_strength_figure (report.before);
  g_autofree char *after = ql_label_strength_figure (report.after);
  const char *rank = ql_label_rank (report.after);

  if (report.before == 0)
    /* Translators: figures such as 17.4, and a rank such as Novice, here and below. */
    return g_strdup_printf (_ ("Your strength is now %s (%s), on a scale from 0 to about 40"),
                            after, rank);
  if (g_str_equal (before, after))
    return g_strdup_printf (_ ("Your strength stays at %s (%s)"), after, rank);
  return g_strdup_printf (report.after > report.before
                              ? _ ("Your strength rises from %s to %s (%s)")
                              : _ ("Your strength falls from %s to %s (%s)"),
                          before, after, rank);
}

static char *
describe_score (QlSession *session)
{
  const QlGameState *game = ql_session_get_game (session);
  g_autofree char *black = ql_label_player (session, QL_COLOR_BLACK);
  g_autofree char *white = ql_label_player (session, QL_COLOR_WHITE);

  /* Translators: the running score of two people, as in "Score: Ann 2, Ben 1". */
  return g_strdup_printf (_ ("Score: %s %d, %s %d"), black,
                          ql_series_count_wins (game, QL_COLOR_BLACK), white,
                          ql_series_count_wins (game, QL_COLOR_WHITE));
}

static char *
describe_change (QlSession *session, QlRatingReport report)
{
  const QlChallenge challenge = ql_challenge_find_on_board (session);

  if (challenge.engine_id != NULL && *challenge.description != '\0')
    return g_strdup_printf ("%s: %s", challenge.name, challenge.description);
  switch (report.effect)
    {
    case QL_RATING_COUNTED:
      return describe_strength (report);
    case QL_RATING_HELPED:
      return g_strdup (
          _ ("Not counted in your progress, as you had help such as a hint or an undo"));
    case QL_RATING_SMALL_BOARD:
      return g_strdup_printf (_ ("Not rated, as the board is smaller than %d × %d"),
                              QL_MIN_RATED_SIZE, QL_MIN_RATED_SIZE);
    case QL_RATING_NOT_COUNTED:
      return g_strdup (_ ("This game is not rated"));
    default:
      return ql_session_has_two_people (session) ? describe_score (session) : NULL;
    }
}

QlGameSummary
ql_game_summary_describe (QlSession *session)
{
  const QlGameState *game = ql_session_get_game (session);
  const QlRatingReport report = ql_rating_tracker_get_report (session);
  const int reply = ql_game_state_get_n_moves (game) - 2;
  Decision decision = { DECISION_NONE, QL_POINT_NONE };
  char *feat = NULL;

  if (ql_session_get_state (session) != QL_SESSION_OVER)
    return (QlGameSummary){ .point = QL_POINT_NONE };
  if (ql_game_state_get_verdict (game).ending == QL_ENDING_ROW && reply >= 0)
    decision = find_decision (game, reply);
  if (report.first_beaten != NULL)
    {
      g_autofree char *name = ql_isolate_text (report.first_beaten);

      /* Translators: %s is an opponent's name. */
      feat = g_strdup_printf (_ ("You have beaten %s for the first time"), name);
    }
  return (QlGameSummary){ describe_decision (decision), decision.point, feat,
                          describe_change (session, report) };
}

void
ql_game_summary_clear (QlGameSummary *self)
{
  g_free (self->decision);
  g_free (self->feat);
  g_free (self->change);
}
