/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-labels.h"

#include <glib/gi18n.h>

#include "ql-ladder.h"
#include "ql-opening-names.h"

static const struct
{
  const char *name;
  const char *summary;
} rules[QL_N_RULES] = {
  [QL_RULE_FREESTYLE] = { N_ ("Freestyle"), N_ ("Five or more in a row win") },
  /* Translators: the name of a rule. */
  [QL_RULE_STANDARD] = { N_ ("Standard"), N_ ("Exactly five in a row win") },
  [QL_RULE_RENJU] = { N_ ("Renju"),
                      N_ ("Black may not make a double three, a double four or an overline") },
  [QL_RULE_CARO] = { N_ ("Caro"), N_ ("Five win unless blocked at both ends; six or more win") },
  [QL_RULE_CARO_EXACT] = { N_ ("Caro, Exactly Five"),
                           N_ ("Exactly five win, unless blocked at both ends") },
};

const char *
ql_label_color (QlColor color)
{
  return color == QL_COLOR_BLACK ? _ ("Black") : _ ("White");
}

const char *
ql_label_rule (QlRule rule)
{
  return _ (rules[rule].name);
}

const char *
ql_label_rule_summary (QlRule rule)
{
  return _ (rules[rule].summary);
}

char *
ql_label_board (const QlPosition *position)
{
  const int size = ql_position_get_size (position);

  /* Translators: a rule and the board's size. */
  return g_strdup_printf (_ ("%s · %d × %d"), ql_label_rule (ql_position_get_rule (position)), size,
                          size);
}

char *
ql_label_conditions (const QlPosition *position, QlOpeningRule opening)
{
  g_autofree char *name = ql_opening_name (position);
  g_autofree char *board = ql_label_board (position);

  /* Named openings, and the rules that lead to them, tell of Renju and so of the board. */
  if (name != NULL)
    return g_strjoin (" · ",
                      opening != QL_OPENING_FREE ? ql_opening_rule_get_name (opening)
                                                 : ql_label_rule (QL_RULE_RENJU),
                      name, NULL);
  return g_strjoin (" · ", board,
                    opening != QL_OPENING_FREE ? ql_opening_rule_get_name (opening) : NULL, NULL);
}

char *
ql_label_point (QlPoint point)
{
  if (point == QL_POINT_PASS)
    return g_strdup (C_ ("move", "Pass"));
  return g_ascii_strup (ql_point_format (point, (char[QL_POINT_TEXT_SIZE]){ 0 }), -1);
}

char *
ql_label_move (int number, QlMove move)
{
  g_autofree char *point = ql_label_point (move.point);

  /* Translators: for a screen reader, as in "Move 3, Black, H8". */
  return g_strdup_printf (_ ("Move %1$d, %2$s, %3$s"), number, ql_label_color (move.color), point);
}

const char *
ql_label_position (const QlPosition *position)
{
  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    return ql_label_outcome (ql_position_get_outcome (position));
  return ql_position_get_turn (position) == QL_COLOR_BLACK ? _ ("Black to move")
                                                           : _ ("White to move");
}

char *
ql_label_foul_at (QlFoul foul, QlPoint point)
{
  char text[QL_POINT_TEXT_SIZE];

  ql_point_format (point, text);
  text[0] = g_ascii_toupper (text[0]);
  if (foul == QL_FOUL_OVERLINE)
    return g_strdup_printf (_ ("%s is forbidden: it would make an overline, six or more in a row"),
                            text);
  if (foul == QL_FOUL_DOUBLE_FOUR)
    return g_strdup_printf (_ ("%s is forbidden: it would make a double four"), text);
  return g_strdup_printf (_ ("%s is forbidden: it would make a double three"), text);
}

gboolean
ql_label_refuse_foul (const QlPosition *position, QlPoint point, GError **error)
{
  const QlFoul foul = ql_position_get_foul_at (position, point);
  g_autofree char *reason = foul != QL_FOUL_NONE ? ql_label_foul_at (foul, point) : NULL;

  if (reason != NULL)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, reason);
  return reason == NULL;
}

const char *
ql_label_outcome (QlOutcome outcome)
{
  static const char *const labels[] = {
    [QL_OUTCOME_NONE] = N_ ("Unfinished"),
    [QL_OUTCOME_BLACK] = N_ ("Black wins"),
    [QL_OUTCOME_WHITE] = N_ ("White wins"),
    /* Translators: neither player has won. */
    [QL_OUTCOME_DRAW] = N_ ("Draw"),
  };

  return _ (labels[outcome]);
}

const char *
ql_label_ending (QlVerdict verdict, const QlPosition *last)
{
  const gboolean black_won = verdict.outcome == QL_OUTCOME_BLACK;

  switch (verdict.ending)
    {
    case QL_ENDING_ROW:
      return _ ("Five in a row");
    case QL_ENDING_FOUL:
      if (ql_position_get_losing_foul (last) == QL_FOUL_OVERLINE)
        return _ ("Black made a forbidden overline");
      if (ql_position_get_losing_foul (last) == QL_FOUL_DOUBLE_FOUR)
        return _ ("Black made a forbidden double four");
      return _ ("Black made a forbidden double three");
    case QL_ENDING_FULL_BOARD:
      return _ ("The board is full");
    case QL_ENDING_PASSES:
      return _ ("Both players passed");
    case QL_ENDING_RESIGNATION:
      return black_won ? _ ("White resigned") : _ ("Black resigned");
    case QL_ENDING_TIME:
      return black_won ? _ ("White ran out of time") : _ ("Black ran out of time");
    case QL_ENDING_AGREEMENT:
      return _ ("By agreement");
    case QL_ENDING_FORFEIT:
      return black_won ? _ ("White forfeited the game") : _ ("Black forfeited the game");
    default:
      return "";
    }
}

static QlEngineInfo *
look_up (QlRoster *roster, const QlPlayer *player)
{
  return ql_registry_lookup (ql_roster_get_registry (roster), ql_player_get_engine_id (player),
                             NULL);
}

char *
ql_label_player (QlSession *session, QlColor color)
{
  const QlPlayer *player = ql_session_get_player (session, color);
  QlEngineInfo *info;

  if (ql_player_is_human (player) && ql_session_get_player_name (session, color) != NULL)
    return g_strdup (ql_session_get_player_name (session, color));
  if (ql_session_get_lone_human (session) == color)
    return g_strdup (_ ("You"));
  if (ql_player_is_human (player) &&
      ql_opening_rule_has_swap (ql_session_get_procedure (session)->rule))
    return g_strdup (color == ql_session_get_opener (session) ? _ ("First Player")
                                                              : _ ("Second Player"));
  if (ql_player_is_human (player))
    return g_strdup (ql_label_color (color));
  info = look_up (ql_session_get_roster (session), player);
  return g_strdup (info != NULL ? ql_engine_info_get_name (info)
                                : ql_player_get_engine_id (player));
}

char *
ql_label_level (QlRoster *roster, const QlPlayer *player)
{
  const int level = ql_player_get_level (player);
  QlEngineInfo *info;
  int n_levels;

  if (ql_player_is_human (player))
    return g_strdup ("");
  info = look_up (roster, player);
  if (info == NULL)
    return g_strdup (_ ("Not installed"));
  n_levels = ql_engine_info_get_n_levels (info);
  if (ql_player_is_matched (player))
    /* Translators: the level that Match My Level has picked. */
    return g_strdup_printf (_ ("Level %d, matched"), level > 0 ? level : n_levels);
  if (n_levels == 1)
    return g_strdup ("");
  return g_strdup_printf (_ ("Level %d of %d"), level > 0 ? level : n_levels, n_levels);
}

char *
ql_label_rating (QlRoster *roster, const QlPlayer *player)
{
  const int rating = ql_ladder_rate (roster, player);

  if (rating == 0)
    return g_strdup (ql_player_is_human (player) ? "" : _ ("Unrated"));
  /* Translators: an engine's strength, as a number such as 1200. */
  return g_strdup_printf (_ ("Rating %d"), rating);
}

char *
ql_label_own_rating (QlRoster *roster)
{
  const guint n_games = ql_ladder_count_games (roster);

  if (n_games == 0)
    return g_strdup (_ ("Follows your wins and losses"));
  return g_strdup_printf (
      ngettext ("Your rating is %d, after %u game", "Your rating is %d, after %u games", n_games),
      ql_ladder_get_own_rating (roster), n_games);
}

static char *
describe_result (QlSession *session)
{
  const QlOutcome outcome = ql_session_get_verdict (session).outcome;
  const QlColor winner = outcome == QL_OUTCOME_BLACK ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  /* The seats may have been given to others since. */
  g_autoptr (QlGame) game = ql_session_dup_game (session);
  const QlColor human = ql_game_get_lone_human (game);
  const char *name = ql_game_get_player_name (game, winner);

  if (outcome == QL_OUTCOME_DRAW || human == QL_COLOR_NONE || (human != winner && name == NULL))
    return g_strdup (ql_label_outcome (outcome));
  /* Translators: %s is an engine's name. */
  return human == winner ? g_strdup (_ ("You win")) : g_strdup_printf (_ ("%s wins"), name);
}

static const char *
describe_turn (QlSession *session, QlColor actor)
{
  const QlProcedure *procedure = ql_session_get_procedure (session);
  const gboolean may_swap =
      !ql_procedure_is_over (procedure) && ql_opening_rule_has_swap (procedure->rule);

  if (ql_session_get_lone_human (session) == actor)
    return may_swap ? _ ("Your turn") : _ ("Your move");
  if (may_swap)
    return actor == ql_session_get_opener (session) ? _ ("First player’s turn")
                                                    : _ ("Second player’s turn");
  return actor == QL_COLOR_BLACK ? _ ("Black to move") : _ ("White to move");
}

char *
ql_label_status (QlSession *session)
{
  const QlColor turn = ql_session_get_actor (session);
  g_autofree char *name = turn != QL_COLOR_NONE ? ql_label_player (session, turn) : NULL;

  switch (ql_session_get_state (session))
    {
    case QL_SESSION_HUMAN_TO_MOVE:
      return g_strdup (describe_turn (session, turn));
    case QL_SESSION_THINKING:
      if (turn == QL_COLOR_NONE)
        return g_strdup (_ ("Setting up the board…"));
      /* Translators: %s is an engine's name. */
      return g_strdup_printf (_ ("%s is thinking…"), name);
    case QL_SESSION_PAUSED:
      return g_strdup (_ ("Paused"));
    case QL_SESSION_STALLED:
      if (turn == QL_COLOR_NONE)
        return g_strdup (_ ("The game cannot start"));
      /* Translators: %s is an engine's name. */
      return g_strdup_printf (_ ("%s cannot play"), name);
    case QL_SESSION_LOOKING_BACK:
      return g_strdup_printf (_ ("Move %d of %d"), ql_session_get_ply (session),
                              ql_session_get_n_moves (session));
    default:
      return describe_result (session);
    }
}

static const char *
name_side (QlGame *game, QlColor color)
{
  const QlPlayer *player = ql_game_get_player (game, color);

  if (ql_game_get_player_name (game, color) != NULL)
    return ql_game_get_player_name (game, color);
  if (!ql_player_is_human (player))
    return ql_player_get_engine_id (player);
  if (!ql_player_is_human (ql_game_get_player (game, ql_color_opponent (color))))
    return _ ("You");
  return ql_label_color (color);
}

char *
ql_label_game (QlGame *game)
{
  return ql_game_get_name (game) != NULL ? g_strdup (ql_game_get_name (game))
                                         : ql_label_players (game);
}

char *
ql_label_date (QlGame *game)
{
  GDateTime *utc = ql_game_get_modified (game);
  g_autoptr (GDateTime) local = g_date_time_to_local (utc);

  if (ql_game_get_date (game) != NULL)
    return g_strdup (ql_game_get_date (game));
  /* Translators: when a game was last played, in the format of g_date_time_format(). */
  return g_date_time_format (local != NULL ? local : utc, _ ("%-d %b %Y, %H:%M"));
}

char *
ql_label_players (QlGame *game)
{
  /* Translators: the players of Black and White. */
  return g_strdup_printf (_ ("%s – %s"), name_side (game, QL_COLOR_BLACK),
                          name_side (game, QL_COLOR_WHITE));
}

void
ql_label_add_sentence (char **text, const char *sentence)
{
  g_autofree char *before = NULL;

  if (sentence == NULL || *sentence == '\0')
    return;
  before = *text;
  /* Translators: joins two sentences, as in "You win. Five in a row". */
  *text = g_strdup_printf (C_ ("two sentences", "%1$s. %2$s"), before, sentence);
}

char *
ql_label_nodes (gint64 nodes)
{
  if (nodes >= 1000000)
    /* Translators: millions of positions that an engine has looked at. */
    return g_strdup_printf (_ ("%.1f M nodes"), nodes / 1e6);
  if (nodes >= 10000)
    /* Translators: thousands of positions that an engine has looked at. */
    return g_strdup_printf (_ ("%d k nodes"), (int) (nodes / 1000));
  /* Translators: positions that an engine has looked at. */
  return g_strdup_printf (ngettext ("%d node", "%d nodes", nodes), (int) nodes);
}
