/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The translated words that the window and the command line share. All are plain text, not markup,
 * and none ends in a full stop. */

#pragma once

#include "ql-session.h"

/* "Black" */
const char *ql_label_color (QlColor color);

/* "Freestyle", and "Five or more in a row win" */
const char *ql_label_rule (QlRule rule);
const char *ql_label_rule_summary (QlRule rule);

/* "Freestyle · 15 × 15" */
char *ql_label_board (const QlPosition *position);

/* The same with the opening rule, or "RIF · Kagetsu (D4)" once a Renju opening has a name. */
char *ql_label_conditions (const QlPosition *position, QlOpeningRule opening);

/* "H8" or "Pass" */
char *ql_label_point (QlPoint point);

/* "Move 3, Black, H8" */
char *ql_label_move (int number, QlMove move);

/* "Black to move", "White wins" or "Draw" */
const char *ql_label_position (const QlPosition *position);

/* "H8 is forbidden: it would make a double three" */
char *ql_label_foul_at (QlFoul foul, QlPoint point);

/* Fails with that, as QL_ERROR_ILLEGAL_MOVE, if @point is forbidden to the side to move. */
gboolean ql_label_refuse_foul (const QlPosition *position, QlPoint point, GError **error);

/* "Black wins", "Draw" or "Unfinished" */
const char *ql_label_outcome (QlOutcome outcome);

/* "Five in a row", "White resigned"; empty if there is nothing to say. @last is the final position.
 */
const char *ql_label_ending (QlVerdict verdict, const QlPosition *last);

/* "You", "Black", "First Player", "Master", or a person's name from the record */
char *ql_label_player (QlSession *session, QlColor color);

/* "Level 4 of 10" or "Not installed"; empty for a person and for an engine with one level. */
char *ql_label_level (QlRoster *roster, const QlPlayer *player);

/* "Rating 1200" or "Unrated"; empty for a person. */
char *ql_label_rating (QlRoster *roster, const QlPlayer *player);

/* "Your rating is 1140, after 12 games", or what Match My Level does before there is one. */
char *ql_label_own_rating (QlRoster *roster);

/* "950 nodes" or "1.2 M nodes" */
char *ql_label_nodes (gint64 nodes);

/* "Your move", "Master is thinking…", "You win", "Move 3 of 20" */
char *ql_label_status (QlSession *session);

/* The game's name, or else "You – Master" */
char *ql_label_game (QlGame *game);

/* Replaces *@text with it and @sentence, unless that is NULL or empty. */
void ql_label_add_sentence (char **text, const char *sentence);

/* "You – Master" */
char *ql_label_players (QlGame *game);

/* "2 Jan 2026, 14:05" in local time, or what the record of a game from elsewhere says */
char *ql_label_date (QlGame *game);
