/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-guidance.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-threats.h"
#include "model/base/ql-labels.h"
#include "model/play/ql-session-labels.h"
#include "model/roster/ql-ladder.h"

/* Takes both, and either may be NULL. */
static char *
join (char *first, char *second)
{
  char *both;

  if (first == NULL || second == NULL)
    return first != NULL ? first : second;
  /* Translators: joins two sentences, each with its full stop. */
  both = g_strdup_printf (C_ ("two full sentences", "%1$s %2$s"), first, second);
  g_free (first);
  g_free (second);
  return both;
}

static char *
describe_stone (const QlOpeningStep *step, QlColor color)
{
  const gboolean black = color == QL_COLOR_BLACK;

  if (step->inside == 1)
    return g_strdup (_ ("Place a black stone on the centre."));
  if (step->inside > 0)
    return g_strdup_printf (black ? _ ("Place a black stone in the central %d × %d square.")
                                  : _ ("Place a white stone in the central %d × %d square."),
                            step->inside, step->inside);
  if (step->outside > 0)
    return g_strdup_printf (_ ("Place a black stone outside the central %d × %d square."),
                            step->outside, step->outside);
  return g_strdup (black ? _ ("Place a black stone anywhere.")
                         : _ ("Place a white stone anywhere."));
}

static char *
describe_placing (const QlOpeningState *opening, const QlPosition *position)
{
  const int to_balance = ql_opening_state_count_stones_to_balance (opening);
  char *text = describe_stone (opening->step, ql_position_get_turn (position));

  if (to_balance == 0)
    return text;
  if (opening->step->inside == 1 && to_balance == 1)
    return join (text, g_strdup (_ ("Your opponent may then take either colour.")));
  return join (text, g_strdup_printf (
                         _ ("Keep the game even: after stone %d, your opponent picks a colour."),
                         ql_position_get_n_stones (position) + to_balance));
}

static char *
describe_choice (const QlOpeningState *opening, const QlPosition *position)
{
  const QlOpeningStep *step = opening->step;

  if (step[1].kind == QL_STEP_OFFER)
    return g_strdup_printf (ngettext ("Choose your colour. Black then has to offer %d fifth move.",
                                      "Choose your colour. Black then has to offer %d fifth moves.",
                                      opening->n_wanted),
                            opening->n_wanted);
  if (step->more != NULL && step->more->kind == QL_STEP_OFFER)
    return g_strdup (_ (
        "Choose your colour, or stay Black and offer ten fifth moves, of which White keeps one."));
  if (step->more != NULL)
    return g_strdup (_ (
        "Choose your colour; White moves next. Or add two stones, and let your opponent choose."));
  return g_strdup (ql_position_get_turn (position) == QL_COLOR_BLACK
                       ? _ ("Choose your colour; Black moves next.")
                       : _ ("Choose your colour; White moves next."));
}

static char *
instruct (const QlOpeningState *opening, const QlPosition *position)
{
  switch (opening->step->kind)
    {
    case QL_STEP_PLACE:
      return describe_placing (opening, position);
    case QL_STEP_CHOOSE:
      return describe_choice (opening, position);
    case QL_STEP_DECLARE:
      return g_strdup (_ ("How many fifth moves must Black offer? More favour White, but your "
                          "opponent then picks a colour."));
    case QL_STEP_OFFER:
      return g_strdup_printf (
          _ ("Offer a fifth move: %d of %d. White keeps one, and no two may be symmetric."),
          opening->n_offers + 1, opening->n_wanted);
    case QL_STEP_KEEP:
      return g_strdup (_ ("Choose which of Black’s numbered fifth moves stays. Pick the weakest."));
    default:
      return NULL;
    }
}

static char *
describe_engine (QlSession *session, QlOpeningStepKind kind)
{
  g_autofree char *name = NULL;

  if (kind == QL_STEP_PLAY || kind == QL_STEP_DEAL)
    return NULL;
  name = ql_label_player (session, ql_session_get_actor (session));
  switch (kind)
    {
    case QL_STEP_CHOOSE:
      /* Translators: %s is an engine's name, here and in the next three. */
      return g_strdup_printf (_ ("%s is to choose a colour."), name);
    case QL_STEP_PLACE:
      return g_strdup_printf (_ ("%s is to place the next stone of the opening."), name);
    case QL_STEP_KEEP:
      return g_strdup_printf (_ ("%s is to keep one of the fifth moves."), name);
    default:
      return g_strdup_printf (_ ("%s is to weigh up the fifth moves."), name);
    }
}

/* The last choice of colour, of more stones or of a fair start that has been made since the actor
 * last acted; else QL_ACTION_NONE. */
static QlActionKind
find_news (const QlGameState *game)
{
  for (int i = ql_game_state_get_n_entries (game) - 1; i >= 0; i--)
    {
      const QlHistoryEntry *entry = ql_game_state_get_entry (game, i);
      const QlActionKind kind = entry->action.kind;

      if (entry->seat == ql_game_state_get_actor (game))
        break;
      if (kind == QL_ACTION_TAKE || kind == QL_ACTION_MORE || kind == QL_ACTION_DEALT)
        return kind;
    }
  return QL_ACTION_NONE;
}

static char *
describe_news (QlSession *session)
{
  const QlColor human = ql_session_get_lone_human (session);
  const QlActionKind news = find_news (ql_session_get_game (session));
  g_autofree char *name = NULL;

  if (news == QL_ACTION_DEALT)
    return g_strdup (_ ("The first stones were set up to favour neither side."));
  if (news == QL_ACTION_NONE || human == QL_COLOR_NONE)
    return NULL;

  name = ql_label_player (session, ql_color_opponent (human));
  if (news == QL_ACTION_MORE)
    return ql_session_get_opening_state (session)->step->kind == QL_STEP_CHOOSE
               /* Translators: %s is an engine's name, here and in the next two. */
               ? g_strdup_printf (_ ("%s added two stones."), name)
               : NULL;
  /* The colours are about to be chosen again. */
  if (ql_session_get_opening_state (session)->step->kind == QL_STEP_CHOOSE)
    return NULL;
  return g_strdup_printf (human == QL_COLOR_BLACK ? _ ("%s took White, so you have Black.")
                                                  : _ ("%s took Black, so you have White."),
                          name);
}

char *
ql_guidance_describe (QlSession *session)
{
  const QlOpeningState *opening = ql_session_get_opening_state (session);
  const QlPosition *position = ql_session_get_position (session);

  if (ql_session_get_state (session) == QL_SESSION_THINKING)
    return describe_engine (session, opening->step->kind);
  if (ql_session_get_state (session) != QL_SESSION_HUMAN_TO_MOVE)
    return NULL;

  if (ql_game_runner_get_draw_offer (ql_session_get_runner (session)) == QL_DRAW_OFFERED &&
      ql_session_get_lone_human (session) == QL_COLOR_NONE)
    return g_strdup (ql_position_get_turn (position) == QL_COLOR_BLACK
                         ? _ ("Black offers a draw. Does White accept?")
                         : _ ("White offers a draw. Does Black accept?"));
  return join (describe_news (session), instruct (opening, position));
}

const char *
ql_guidance_get_caption (QlSession *session)
{
  const QlPosition *position = ql_session_get_position (session);
  const QlColor turn = ql_position_get_turn (position);
  const QlThreat own = ql_threats_find_most_urgent (position, turn);
  const QlThreat other = ql_threats_find_most_urgent (position, ql_color_opponent (turn));

  if (ql_session_get_state (session) != QL_SESSION_HUMAN_TO_MOVE ||
      !ql_game_runner_allows (ql_session_get_runner (session), QL_ALLOW_HINTS))
    return NULL;
  if (own.n_stones > 0 && ql_threat_is_four (&own))
    return _ ("Green marks your four. One more stone, on a green diamond, wins.");
  if (other.n_stones > 0 && ql_threat_is_four (&other))
    return _ ("Red marks your opponent’s four. It becomes five on a red diamond.");
  if (own.n_stones > 0)
    return _ ("Green marks your three. It can become a four that cannot be stopped.");
  if (other.n_stones > 0)
    return _ ("Red marks your opponent’s three. It can become a four that cannot be stopped.");
  if (ql_position_get_n_stones (position) < 2 && ql_session_get_lone_human (session) == turn &&
      ql_ladder_count_games (ql_session_get_roster (session)) == 0)
    return _ ("A win counts for your progress only without a hint or an undo.");
  return NULL;
}
